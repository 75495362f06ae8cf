<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { ScreenProps } from '../contract';
  import { scripts } from '../scripts.svelte';
  import Chain from './Chain.svelte';
  import Fault from './Fault.svelte';
  import Grid from './Grid.svelte';
  import MapBoard from './MapBoard.svelte';
  import { Motion } from './motion';
  import { isChain, roomOf } from './room';
  import Row from './Row.svelte';
  import { has } from './scene';
  import SpareMoves from './SpareMoves.svelte';
  import { Table } from './table.svelte';

  let props: ScreenProps<'script'> = $props();

  const table = new Table(() => props);
  const { view, seats, t } = $derived(props);
  const { scene, wording } = $derived(table);
  const room = $derived(roomOf(scene));
  const blank = $derived(has(scene, 'card') ? 'card' : has(scene, 'domino') ? 'domino' : undefined);
  const hasRandomBots = $derived(
    scripts.files.get(props.options.hash ?? '')?.bots === 'random' &&
      seats.some(({ kind }) => kind === 'bot'),
  );
  const drawers = $derived(view.secrets && { own: view.secrets.own, hidden: view.secrets.hidden });

  let root = $state<HTMLElement>();
  const motion = $derived(root && new Motion(root));

  $effect(() => {
    void [scene, props.you];
    motion?.play();
  });
  // A new width moves everything, and that is no move.
  let width = $state(0);
  $effect(() => {
    void width;
    void tick().then(() => untrack(() => motion?.measure()));
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !table.picked) return;
    root?.querySelector<HTMLElement>('[aria-pressed=true][data-use]')?.focus();
    table.putBack();
  }

  /** After a pick by key the focus goes to the first target, unless a grid's arrows lead there. */
  async function onclick({ detail, target }: MouseEvent) {
    if (!(target instanceof Element) || !target.closest('button')) return table.putBack();
    await tick();
    const first = root?.querySelector<HTMLElement>('[data-use=put]');
    if (!detail && first && !target.closest('[role=grid]')?.contains(first)) first.focus();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (these come up from its buttons) -->
<div
  class="scene"
  style:--size={room.size}
  style:--board-height={room.boardHeight}
  bind:this={root}
  bind:clientWidth={width}
  {onkeydown}
  {onclick}
>
  <p class={['caption', { isPicking: table.picked }]} aria-live={view.secrets ? 'off' : 'polite'}>
    {table.picked ? t('scene-picked') : wording.say(scene.status)}
  </p>
  {#each scene.parts as part, index (index)}
    {const spots = $derived(table.parts[index] ?? [])}
    {#if part.type === 'text'}
      <p>{wording.say(part.text)}</p>
    {:else if spots.length || wording.say(part.label)}
      {const label = $derived(wording.say(part.label))}
      <div class="part">
        {#if label}<p class="title">{label}</p>{/if}
        {#if !spots.length}
          <p class="soft">–</p>
        {:else if part.type === 'grid'}
          <Grid {table} {part} {spots} {label} isFlipped={part.flip != null && part.flip === props.you} />
        {:else if part.type === 'map'}
          <MapBoard {table} links={part.links ?? []} {spots} {label} />
        {:else if isChain(part)}
          <Chain {table} {spots} {label} {width} />
        {:else}
          <Row {table} {part} {spots} {label} {blank} />
        {/if}
      </div>
    {/if}
  {/each}
  {#if table.spare.length}<SpareMoves {table} />{/if}
  {#if view.fault}<Fault fault={view.fault} />{/if}
  {#if hasRandomBots}<p class="title">{t('script-random-bots')}</p>{/if}
  {#if drawers && (drawers.own.length || drawers.hidden != null)}
    <details>
      <summary>{t('scene-secrets')}</summary>
      <code>{JSON.stringify(drawers)}</code>
    </details>
  {/if}
</div>

<style>
  .scene {
    /* On a phone the status bar takes some of the screen's height. */
    --bar: 2.2rem;
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.3rem, 1.2cqw, 0.7rem);
    text-align: center;
    overflow-wrap: anywhere;
  }
  @media (min-width: 60rem) {
    .scene {
      --bar: 0rem;
    }
  }
  p {
    white-space: pre-line;
  }
  .caption {
    min-height: 1.2em;
    font-size: clamp(0.85rem, 2.4cqw, 1.05rem);
    font-weight: 600;
    line-height: 1.2;
  }
  .isPicking {
    color: var(--gold);
  }
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.25rem;
  }
  .title,
  details {
    color: var(--soft);
    font-size: clamp(0.75rem, 2cqw, 0.88rem);
    line-height: 1.2;
  }
  summary {
    padding: 0.4rem;
    cursor: pointer;
  }
</style>
