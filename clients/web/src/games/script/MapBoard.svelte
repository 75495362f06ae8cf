<script lang="ts">
  import { t } from '../../state/messages.svelte';
  import Board from './Board.svelte';
  import { centreOf, frameOf, isSquare } from './map';
  import Place from './Place.svelte';
  import { roam } from './roam';
  import type { Item, Spot } from './scene';
  import type { Table } from './table.svelte';

  let { table, spots, links, label }: { table: Table; spots: Spot[]; links: number[][]; label: string } =
    $props();

  const frame = $derived(frameOf(spots.map(({ item }) => item)));
  const rim = $derived(frame.hasSquares ? Math.max(frame.width, frame.height) / frame.unit / 70 : 0.18);
  const across = $derived(frame.width / frame.unit + 2 * rim);
  const down = $derived(frame.height / frame.unit + 2 * rim);

  /** In pieces, from the board's corner. */
  function boxOf(item: Item = {}) {
    const [{ x, y }, { left, top, unit }] = [centreOf(item), frame];
    return {
      x: rim + (x - left) / unit,
      y: rim + (y - top) / unit,
      w: (item.w ?? unit) / unit,
      h: (item.h ?? unit) / unit,
    };
  }

  const lines = $derived(
    links
      .map((ends) => ends.map((end) => boxOf(spots[end]?.item)).map(({ x, y }) => `${x} ${y}`))
      .map((ends) => `M${ends.join('L')}`)
      .join(''),
  );
  /** Lines lie on the squares that come first, and under all else. */
  const firstPoint = $derived(spots.findIndex(({ item }) => !isSquare(item)));
</script>

<Board {across} {down} isForgiving={frame.hasSquares}>
  <div
    class={['map', { hasSquares: frame.hasSquares }]}
    role="group"
    aria-label={label || t('scene-board')}
    style:height="calc(var(--unit) * {down})"
    {@attach roam}
  >
    {#each spots as spot, index (index)}
      {const { x, y, w, h } = $derived(boxOf(spot.item))}
      {#if lines && index === Math.max(firstPoint, 0)}
        <svg viewBox="0 0 {across} {down}" aria-hidden="true"><path d={lines} /></svg>
      {/if}
      <div
        style:left="{((x - w / 2) / across) * 100}%"
        style:top="{((y - h / 2) / down) * 100}%"
        style:width="{(w / across) * 100}%"
        style:height="{(h / down) * 100}%"
        style:--side="calc(var(--unit) * {Math.min(w, h)})"
      >
        <Place
          {table}
          {spot}
          shape={isSquare(spot.item) ? 'square' : frame.hasSquares ? 'token' : lines ? 'point' : 'socket'}
        />
      </div>
    {/each}
  </div>
</Board>

<style>
  .map {
    position: relative;
    z-index: 0;
    border-radius: 0.6rem;
    background: radial-gradient(#7a4b2a, #5a351c);
    box-shadow:
      inset 0 0 0 1px #ffffff24,
      0 0.2rem 0.6rem #0007;
  }
  .hasSquares {
    background: #4a2c17;
  }
  .map > * {
    position: absolute;
    pointer-events: none;
  }
  svg {
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: #ecd9b0;
    stroke-width: 0.06;
    stroke-linecap: round;
  }
  .hasSquares svg {
    stroke: #9a7b4f;
  }
</style>
