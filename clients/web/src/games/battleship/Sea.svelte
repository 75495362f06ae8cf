<!-- @component A square of water: a `CellGrid`, with a layer of ships under its cells. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import CellGrid from '../../pieces/CellGrid.svelte';

  type Props = Omit<ComponentProps<typeof CellGrid>, 'rows' | 'columns' | 'axes' | 'children'> & {
    size: number;
    fleet: Snippet;
    mark?: Snippet<[string]>;
    isLit?: boolean;
  };

  /** Narrower cells leave no room for the numbers of the columns. */
  const LABELLED_CELL_PX = 17;

  let { size, fleet, mark, isLit, ...grid }: Props = $props();

  let width = $state(Infinity);
  const axes = $derived(width / size >= LABELLED_CELL_PX);
</script>

<div class={['sea', { axes, lit: isLit }]} style:--size={size} bind:clientWidth={width}>
  <div class="water">{@render fleet()}</div>
  <CellGrid rows={size} columns={size} {axes} {...grid}>
    {#snippet children({ cell })}{@render mark?.(cell)}{/snippet}
  </CellGrid>
</div>

<style>
  .sea {
    --gap: 0px;
    --cell-colour: transparent;
    --cell-radius: 0;
    position: relative;
  }
  .water {
    --pitch: calc(100% / var(--size));
    position: absolute;
    inset: 0;
    border-radius: 0.25rem;
    background:
      linear-gradient(#ffffff26 1px, transparent 0) 0 0 / 100% var(--pitch),
      linear-gradient(90deg, #ffffff26 1px, transparent 0) 0 0 / var(--pitch) 100%,
      radial-gradient(#1b5f94, #123f68);
    box-shadow: 0 0 0 2px #0a2742;
  }
  .axes .water {
    inset: 1rem 0 0 1rem;
  }
  .lit .water {
    box-shadow: 0 0 0 2px var(--gold);
  }
</style>
