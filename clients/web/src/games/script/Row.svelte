<script lang="ts">
  import Place from './Place.svelte';
  import { roam } from './roam';
  import { SMALL } from './room';
  import { kindOf, type Item, type Kind, type Part, type Spot } from './scene';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    part: Extract<Part, { type: 'row' }>;
    spots: Spot[];
    label: string;
    /** What an empty place is shaped for, where nothing in the row says. */
    blank: Kind | undefined;
  }

  let { table, part, spots, label, blank }: Props = $props();

  const usual = $derived(part.items.map(kindOf).find((kind) => kind && kind !== 'text') ?? blank);

  /** Width and height, in cards' widths. A text takes what it needs. */
  function sizeOf(item: Item): (number | undefined)[] {
    const kind = kindOf(item) ?? usual;
    if (kind === 'text') return [undefined, 0.8];
    const size =
      kind === 'card' ? [1, 1.4] : kind === 'domino' ? [1.2, 0.6] : kind === 'count' ? [1, 1] : [0.8, 0.8];
    return item.turned ? size.toReversed() : size;
  }

  const isEven = $derived(new Set(part.items.map((item) => sizeOf(item)[1])).size === 1);
</script>

<div
  class={['items', { chain: part.chain, isEven }]}
  role="group"
  aria-label={label || undefined}
  style:--unit="calc(var(--size) * {part.small ? SMALL : 1})"
  {@attach roam}
>
  {#each spots as spot, index (index)}
    {const [width, height] = $derived(sizeOf(spot.item))}
    {const caption = $derived(table.wording.say(spot.item.label))}
    <div class="item">
      <div
        class={['box', { isText: !width }]}
        style:width={width && `calc(var(--unit) * ${width})`}
        style:--height="calc(var(--unit) * {height})"
      >
        <Place
          {table}
          {spot}
          shape={(kindOf(spot.item) ?? usual ?? 'disc') === 'disc' ? 'loose-round' : 'loose'}
          isUpright={spot.item.turned}
        />
      </div>
      {#if caption}<span aria-hidden="true">{caption}</span>{/if}
    </div>
  {/each}
</div>

<style>
  .items {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem max(0.25rem, var(--unit) * 0.12);
    width: 100%;
    padding-top: 0.15rem;
  }
  .isEven {
    align-items: start;
  }
  .chain {
    column-gap: 0;
  }
  .item {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    max-width: 100%;
  }
  .box {
    height: var(--height);
  }
  .isText {
    display: grid;
    min-width: var(--height);
    height: auto;
    min-height: var(--height);
  }
  span {
    max-width: max(4.4rem, 12cqw);
    padding-inline: 0.1rem;
    color: var(--soft);
    font-size: clamp(0.72rem, 1.8cqw, 0.85rem);
    line-height: 1.15;
  }
</style>
