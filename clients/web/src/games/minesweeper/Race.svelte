<!-- @component How far each seat has got, which is all that rivals and spectators see. -->
<script lang="ts">
  import Name from '../../pieces/Name.svelte';
  import type { Scene } from '../contract';
  import { percentDug } from './board';

  let { view, seats, t }: Pick<Scene<'minesweeper'>, 'view' | 'seats' | 't'> = $props();
</script>

<ol class={{ alone: !view.board && !view.field }} aria-label={t('minesweeper-progress')}>
  {#each view.progress as { status, dug }, seat (seat)}
    {const percent = $derived(percentDug(view, dug))}
    {const label = $derived(seats[seat])}
    <li class={status} style:--colour={label?.colour}>
      <span class="clipped">
        {#if label}<Name seat={label} />{/if}
      </span>
      <b>
        {#if status === 'exploded' || status === 'late'}{t(`minesweeper-standing-${status}`)}
        {:else if view.mines == null}{dug}
        {:else}{percent}%{/if}
      </b>
      <div><div style:width="{percent}%"></div></div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: 0.2rem clamp(0.6rem, 3cqw, 1.75rem);
    margin-bottom: 0.15rem;
    width: min(100%, 44rem);
    font-size: 0.8rem;
    text-align: left;
  }
  .alone {
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: min(90%, 28rem);
    margin-bottom: 1rem;
    font-size: 1.1rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0.3rem;
  }
  li > div {
    grid-column: 1 / -1;
    overflow: hidden;
    border-radius: 1em;
    background: var(--sunken);
  }
  div div {
    height: 0.5em;
    background: var(--colour);
    transition: width 0.3s;
  }
  :is(.exploded, .late) b {
    color: var(--bad);
  }
  :is(.exploded, .late) div div {
    opacity: 0.4;
  }
</style>
