<!-- @component The time left, as a ring or as a bar. It shows nothing where there is no clock. -->
<script lang="ts">
  import { formatSeconds, type Clock } from '../match/clock';
  import { spanText } from '../match/span';
  import { t } from '../state/messages.svelte';

  /** With more left than this, nobody counts seconds. */
  const MOST_COUNTED = 2 * 3600;

  let { clock, bar = false }: { clock: Clock; bar?: boolean } = $props();

  const seconds = $derived(clock.remainingMs === null ? null : Math.ceil(clock.remainingMs / 1000));
</script>

{#if seconds !== null}
  <span class={['countdown', { bar, low: clock.isLow }]} role="timer" aria-label={t('web-time-left')}>
    {#if bar}
      <span class="track"><span style:scale="{clock.share} 1"></span></span>
    {:else}
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <circle r="9" opacity=".25" />
        <circle r="9" pathLength="1" stroke-dasharray="{clock.share} 1" transform="rotate(-90)" />
      </svg>
    {/if}
    {seconds > MOST_COUNTED ? spanText(seconds * 1000) : formatSeconds(seconds)}
  </span>
{/if}

<style>
  .countdown {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .low {
    color: var(--bad);
  }
  svg {
    width: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 4.5;
  }
  .bar {
    width: 100%;
  }
  .track {
    flex: 1;
    height: 0.5rem;
    border-radius: 1rem;
    background: #0004;
    overflow: hidden;
  }
  .track span {
    display: block;
    height: 100%;
    background: currentColor;
    transform-origin: left;
    transition: scale 0.2s linear;
  }
</style>
