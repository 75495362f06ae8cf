<!-- @component The layout of a match and of its replay: the baize, and the rest around it or, on a wide page, beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { t } from '../state/messages.svelte';

  interface Props extends Omit<HTMLAttributes<HTMLElement>, 'title' | 'children'> {
    title: string;
    subtitle: string;
    /** Under the subtitle. */
    note?: string;
    /** Beside the title. */
    aside?: Snippet;
    seats: Snippet;
    /** The head of the baize. */
    bar: Snippet;
    screen: Snippet;
    controls: Snippet;
    /** The controls stay within reach however tall the table grows. */
    pinsControls?: boolean;
    more: Snippet;
    felt?: HTMLElement;
  }

  let {
    title,
    subtitle,
    note,
    aside,
    seats,
    bar,
    screen,
    controls,
    pinsControls = false,
    more,
    felt = $bindable(),
    class: kind,
    ...attributes
  }: Props = $props();
</script>

<div class={['stage', kind, { pinsControls }]} {...attributes}>
  <div class="heading">
    <div>
      <h1>{title}</h1>
      <p class="help">{subtitle}</p>
      {#if note}<p class="help">{note}</p>{/if}
    </div>
    {@render aside?.()}
  </div>
  <div class="seats">{@render seats()}</div>
  <section class="felt" aria-label={t('web-table')} bind:this={felt}>
    {@render bar()}
    <div class="screen">{@render screen()}</div>
  </section>
  <div class="controls">{@render controls()}</div>
  <div class="stack more">{@render more()}</div>
</div>

<style>
  .stage {
    /* What a game's screen may fill without the page having to scroll. */
    --screen-height: max(16rem, 100svh - var(--around, 11.5rem) - var(--console-height, 0rem));
    display: grid;
    grid-template: 'seats' 'felt' 'controls' 'heading' 'more' / minmax(0, 1fr);
    gap: 0.5rem;
    margin-inline: -0.375rem;
  }
  .pinsControls {
    --around: 15.5rem;
  }
  .pinsControls.review {
    --around: 21.5rem;
  }
  .heading {
    grid-area: heading;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 0.4rem;
  }
  h1 {
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
  .seats {
    grid-area: seats;
    display: flex;
    gap: 0.375rem;
  }
  .seats > :global(ol) {
    flex: 1;
  }
  .felt {
    grid-area: felt;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: calc(var(--screen-height) + 1rem);
    padding: 0.25rem 0.5rem 0.6rem;
  }
  .pinsControls .felt {
    min-height: calc(var(--screen-height) + 3.5rem);
  }
  .screen {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    container-type: inline-size;
  }
  .controls {
    grid-area: controls;
  }
  .pinsControls .controls {
    position: sticky;
    bottom: 0;
    z-index: 3;
    padding: 0.1rem 0.5rem 0.4rem;
    border-radius: 0.8rem;
    background: var(--surface);
  }
  .more {
    grid-area: more;
    gap: inherit;
  }
  .more :global(.panel) {
    padding-block: 0.75rem;
  }
  .more :global(.panel > h2) {
    margin-bottom: 0.4rem;
    font-size: 1.05rem;
  }
  @media (min-width: 60rem) {
    .stage {
      --screen-height: clamp(24rem, 100svh - 12rem, 46rem);
      grid-template: 'felt heading' 'felt seats' 'felt controls' 'felt more' 1fr / minmax(0, 1fr) 19rem;
      gap: 0.75rem 1.25rem;
      margin-inline: 0;
    }
    .stage .felt {
      align-self: start;
      min-height: calc(var(--screen-height) + 6.6rem);
      padding: 0.9rem 1.5rem 1.5rem;
    }
  }
</style>
