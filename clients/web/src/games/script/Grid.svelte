<!-- @component A grid is one tab stop: arrows, Home and End move within it, and pass over its gaps. -->
<script lang="ts">
  import { range } from '../../setup/fields';
  import { cellAt } from '../../pieces/cell';
  import { t } from '../../state/messages.svelte';
  import Board from './Board.svelte';
  import Place from './Place.svelte';
  import type { Part, Spot } from './scene';
  import type { Table } from './table.svelte';

  /** The frame, which holds the axes, in cells. */
  const RIM = 0.32;

  interface Props {
    table: Table;
    part: Extract<Part, { type: 'grid' }>;
    spots: Spot[];
    label: string;
    isFlipped: boolean;
  }

  let { table, part, spots, label, isFlipped }: Props = $props();

  let grid = $state<HTMLElement>();
  let cursor = $state<string>();

  const inOrder = (count: number) => (isFlipped ? range(0, count - 1).reverse() : range(0, count - 1));
  const rows = $derived(inOrder(part.rows.length));
  const columns = $derived(inOrder(Math.max(...part.rows.map(({ length }) => length))));
  const rim = $derived(RIM * Math.max(1, Math.max(rows.length, columns.length) / 9));
  const byCell = $derived(new Map(spots.map((spot) => [spot.cell, spot])));
  const tabStop = $derived((byCell.get(cursor) ?? spots.find((it) => table.useOf(it)) ?? spots[0])?.cell);

  function onkeydown(row: number, column: number, event: KeyboardEvent) {
    const [inRow, inColumn] = [columns.map((it) => cellAt(row, it)), rows.map((it) => cellAt(it, column))];
    const after = (cells: string[]) => cells.slice(cells.indexOf(cellAt(row, column)) + 1);
    const ahead = {
      ArrowUp: after(inColumn.toReversed()),
      ArrowDown: after(inColumn),
      ArrowLeft: after(inRow.toReversed()),
      ArrowRight: after(inRow),
      Home: inRow,
      End: inRow.toReversed(),
    }[event.key];
    if (!ahead || event.altKey) return;
    event.preventDefault();
    // Where gaps cut a cell off from its row and column, left and right still come to it.
    const all = rows.flatMap((it) => columns.map((other) => cellAt(it, other)));
    const beyond = { ArrowRight: after(all), ArrowLeft: after(all.toReversed()) }[event.key] ?? [];
    const next = [...ahead, ...(spots.length < all.length ? beyond : [])].find((cell) => byCell.has(cell));
    grid?.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  }
</script>

<Board across={columns.length + 2 * rim} down={rows.length + 2 * rim}>
  <div
    class={['grid', { checkered: part.checkered }]}
    role="grid"
    aria-label={label || t('scene-board')}
    style:--rim="calc(var(--unit) * {rim})"
    bind:this={grid}
  >
    <div class="numbers" aria-hidden="true">
      {#each columns as column (column)}<span>{column + 1}</span>{/each}
    </div>
    {#each rows as row (row)}
      <div role="row">
        <span class="letter" aria-hidden="true">{cellAt(row, 0)[0]}</span>
        {#each columns as column (column)}
          {const spot = $derived(byCell.get(cellAt(row, column)))}
          <div role="gridcell" class={{ dark: (row + column) % 2 }}>
            {#if spot}
              <Place
                {table}
                {spot}
                shape="cell"
                tabindex={spot.cell === tabStop ? 0 : -1}
                onfocus={() => (cursor = spot.cell)}
                onkeydown={(event) => onkeydown(row, column, event)}
              />
            {/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
</Board>

<style>
  .grid {
    --ground: #17734b;
    --ground-line: #0a3b27;
    padding: 0 var(--rim) var(--rim) 0;
    border-radius: calc(var(--rim) * 0.8);
    background: #4a2c17;
    box-shadow:
      inset 0 0 0 1px #ffffff24,
      0 0.2rem 0.6rem #0007;
  }
  .checkered {
    --ground: #ecd9b0;
    --ground-ink: #2a1f05;
    --ground-line: transparent;
  }
  .checkered .dark {
    --ground: #7a4b2a;
    --ground-ink: var(--cream);
  }
  .grid > div {
    display: flex;
  }
  [role='gridcell'] {
    flex: none;
    width: var(--unit);
    height: var(--unit);
  }
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--rim);
    color: #ecd9b0;
    font-size: min(var(--rim) * 0.8, var(--unit) * 0.62, 0.8rem);
    line-height: 1;
    white-space: nowrap;
  }
  .numbers {
    height: var(--rim);
    padding-left: var(--rim);
  }
  .numbers span {
    width: var(--unit);
  }
</style>
