<script lang="ts">
  import { formatSeconds } from '../../match/clock';
  import Icon from '../../pieces/Icon.svelte';
  import type { ScreenProps } from '../contract';
  import { minesLeft } from './board';
  import Emblem from './Emblem.svelte';
  import Field from './Field.svelte';
  import Race from './Race.svelte';

  /** Boards with more cells a side than this can be enlarged. */
  const ROOMY_SIDE = 10;
  const TOOLS = [
    ['dig', 'spade'],
    ['flag', 'flag'],
  ] as const;

  let { view, seats, you, canMove, hint, send, clock, t }: ScreenProps<'minesweeper'> = $props();

  let tool = $state<'dig' | 'flag'>('dig');
  let isZoomed = $state(false);

  const own = $derived(view.board ? view.progress[you ?? 0] : undefined);
  const hasField = $derived(Boolean(view.board ?? view.field));
  const timeMs = $derived.by(() => {
    const isTicking = (own?.status ?? 'digging') === 'digging';
    if (isTicking && clock.elapsedMs !== null && view.started_ms != null)
      return Math.max(0, clock.elapsedMs - view.started_ms);
    return own?.time_ms ?? Math.max(...view.progress.map((it) => it.time_ms));
  });
</script>

<div
  class="stack centred"
  style:--racers={view.progress.length > 1 ? Math.ceil(view.progress.length / 3) : 0}
>
  {#if view.progress.length > 1}<Race {view} {seats} {t} />{/if}

  <div class="row centred">
    <p class="gauge">
      <Emblem name="mine" /><span class="unseen">{t('minesweeper-mines')}</span>{minesLeft(view) ?? '?'}
    </p>
    <p class="gauge">
      <Icon name="clock" /><span class="unseen">{t('minesweeper-time')}</span>
      {formatSeconds(Math.floor(timeMs / 1000))}
    </p>
    {#if canMove}
      {#each TOOLS as [name, emblem] (name)}
        <button
          type="button"
          class={['button round', { primary: tool === name }]}
          title={t(`minesweeper-${name}`)}
          aria-label={t(`minesweeper-${name}`)}
          aria-pressed={tool === name}
          onclick={() => (tool = name)}
        >
          <Emblem name={emblem} />
        </button>
      {/each}
    {/if}
    {#if hasField && Math.max(view.rows, view.columns) > ROOMY_SIDE}
      <button
        type="button"
        class="button round"
        title={t('minesweeper-zoom')}
        aria-label={t('minesweeper-zoom')}
        aria-pressed={isZoomed}
        onclick={() => (isZoomed = !isZoomed)}
      >
        <Icon name={isZoomed ? 'minus' : 'plus'} />
      </button>
    {/if}
  </div>

  {#if hasField}
    <div class={['ground', { shaken: own?.status === 'exploded' }]}>
      <Field {view} {canMove} {hint} {send} {t} {tool} {isZoomed} />
    </div>
  {/if}

  <div class="foot" role="status">
    {#if own?.status === 'exploded'}
      <p class="closing boom">{t('minesweeper-boom')}</p>
    {:else if own?.status === 'cleared'}
      <p class="closing">{t('minesweeper-congratulations')}</p>
    {:else if canMove && !view.classic}
      <p class="help">{t('minesweeper-help')}</p>
    {:else if !hasField}
      <p class="help">{t('minesweeper-covered')}</p>
    {/if}
  </div>
</div>

<style>
  .stack {
    --field-height: calc(var(--screen-height) - 5.6rem - var(--racers) * 1.9rem);
    gap: 0.3rem;
  }
  .row {
    gap: 0.35rem;
    min-height: 2.75rem;
  }
  .gauge {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.4rem 0.6rem;
    border-radius: 2rem;
    background: var(--sunken);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .ground {
    max-width: 100%;
  }
  .shaken {
    animation: shake 0.45s;
  }
  .foot {
    min-height: 2.1rem;
  }
  .help {
    margin: 0;
    font-size: 0.8rem;
    line-height: 1.25;
  }
  .closing {
    color: var(--gold);
    font: 600 clamp(1.3rem, 6cqw, 1.7rem) / 1.2 var(--display-font);
    animation: rise 0.4s ease-out;
  }
  .boom {
    color: var(--bad);
  }
</style>
