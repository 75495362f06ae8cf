<script lang="ts">
  import { windChain } from './chain';
  import Place from './Place.svelte';
  import { roam } from './roam';
  import type { Spot } from './scene';
  import type { Table } from './table.svelte';

  /** Half a tile, in pixels. */
  const [LEAST, MOST] = [24, 42];

  let { table, spots, label, width }: { table: Table; spots: Spot[]; label: string; width: number } =
    $props();

  const columns = $derived(Math.max(6, Math.floor(width / Math.max(LEAST, Math.min(MOST, width / 20)))));
  const chain = $derived(
    windChain(
      spots.map(({ item }) => Boolean(item.turned)),
      columns,
    ),
  );
  const length = (halves: number) => `calc(var(--unit) * ${halves})`;
</script>

<div class="room" style:--unit="calc(100cqw / {columns})">
  {#if width}
    <div
      class="chain"
      role="group"
      aria-label={label || undefined}
      style:width={length(chain.width)}
      style:height={length(chain.height)}
      {@attach roam}
    >
      {#each chain.links as { x, y, isUpright, isReversed }, index (index)}
        {const spot = $derived(spots[index])}
        <div
          style:left={length(x)}
          style:top={length(y)}
          style:width={length(isUpright ? 1 : 2)}
          style:height={length(isUpright ? 2 : 1)}
        >
          {#if spot}<Place {table} {spot} shape="link" {isUpright} {isReversed} />{/if}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  /* It starts with room to grow, so that what lies below stays put. */
  .room {
    display: grid;
    place-items: center;
    min-height: calc(var(--unit) * 6);
  }
  .chain {
    position: relative;
  }
  .chain > div {
    position: absolute;
  }
</style>
