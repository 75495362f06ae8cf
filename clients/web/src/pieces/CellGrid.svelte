<!--
@component
A board of square cells that fills its parent's width. It is one tab stop: arrows, Home and End move within it,
and Enter or Space picks. Style it with `--gap`, `--cell-colour` and `--cell-radius`; the content of a cell
may be sized in `cqw`, hundredths of that cell. In a parent that scrolls the axes stay in sight, on `--axis-colour`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellAt, type Position } from './cell';

  type Cell = Position & { cell: string };

  interface Props {
    rows: number;
    columns: number;
    label: string;
    /** What a screen reader says after the cell's name. */
    describe: (at: Cell) => string;
    isEnabled?: (at: Cell) => boolean;
    onpick?: (at: Cell) => void;
    /** A right click, or a long press. */
    onsecondary?: (at: Cell) => void;
    /** Any other key. */
    onkey?: (at: Cell, event: KeyboardEvent) => void;
    /** The cell that a hint names. */
    hinted?: string;
    /** Shows row letters and column numbers. */
    axes?: boolean;
    children: Snippet<[Cell]>;
  }

  const LONG_PRESS_MS = 400;

  let {
    rows,
    columns,
    label,
    describe,
    isEnabled = () => true,
    hinted,
    axes,
    children,
    ...on
  }: Props = $props();

  let grid = $state<HTMLElement>();
  let cursor = $state<Position>({ row: 0, column: 0 });
  let pressTimer: ReturnType<typeof setTimeout> | undefined;
  let press: 'mouse' | 'touch' | 'long' = 'mouse';

  const cells = $derived(
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => ({ row, column, cell: cellAt(row, column) })),
    ),
  );
  const within = ({ row, column }: Position) =>
    cellAt(Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(column, columns - 1)));
  const tabStop = $derived(within(cursor));

  function onkeydown(at: Cell, event: KeyboardEvent) {
    press = 'mouse';
    const steps: Record<string, Partial<Position>> = {
      ArrowUp: { row: at.row - 1 },
      ArrowDown: { row: at.row + 1 },
      ArrowLeft: { column: at.column - 1 },
      ArrowRight: { column: at.column + 1 },
      Home: { column: 0 },
      End: { column: columns - 1 },
    };
    const step = steps[event.key];
    if (!step || event.altKey) return on.onkey?.(at, event);
    event.preventDefault();
    grid?.querySelector<HTMLElement>(`[data-cell="${within({ ...at, ...step })}"]`)?.focus();
  }

  // Not every phone turns a long press into a context menu, so it is timed here.
  function onpointerdown(at: Cell, event: PointerEvent) {
    press = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    if (press === 'mouse' || !on.onsecondary) return;
    pressTimer = setTimeout(() => {
      press = 'long';
      on.onsecondary?.(at);
    }, LONG_PRESS_MS);
  }

  function oncontextmenu(at: Cell, event: Event) {
    if (!on.onsecondary) return;
    event.preventDefault();
    if (press === 'mouse') on.onsecondary(at);
  }

  const endPress = () => clearTimeout(pressTimer);
</script>

<div class={['grid', { axes }]} role="grid" aria-label={label} bind:this={grid}>
  {#if axes}
    <div class="numbers" aria-hidden="true">
      <span class="letter"></span>
      {#each { length: columns }, column}<span>{column + 1}</span>{/each}
    </div>
  {/if}
  {#each cells as line, row (row)}
    <div role="row">
      {#if axes}<span class="letter" aria-hidden="true">{cellAt(row, 0)[0]}</span>{/if}
      {#each line as at (at.cell)}
        <div role="gridcell">
          <button
            type="button"
            class={{ hinted: hinted === at.cell }}
            data-cell={at.cell}
            tabindex={at.cell === tabStop ? 0 : -1}
            aria-label="{at.cell.toUpperCase()}, {describe(at)}"
            aria-disabled={!isEnabled(at)}
            onclick={() => press !== 'long' && isEnabled(at) && on.onpick?.(at)}
            onfocus={() => (cursor = at)}
            onkeydown={(event) => onkeydown(at, event)}
            oncontextmenu={(event) => oncontextmenu(at, event)}
            onpointerdown={(event) => onpointerdown(at, event)}
            onpointerup={endPress}
            onpointerleave={endPress}
            onpointercancel={endPress}
          >
            {@render children(at)}
          </button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .grid,
  .grid > div {
    display: grid;
    gap: var(--gap, 2px);
    width: 100%;
  }
  .grid > div {
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
  }
  /* An axis and its gap take 1rem. */
  .axes {
    --axis: calc(1rem - var(--gap, 2px));
  }
  .axes > div {
    grid-template-columns: var(--axis);
  }
  [role='gridcell'] {
    position: relative;
    aspect-ratio: 1;
    container-type: inline-size;
  }
  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: var(--cell-radius, 3px);
    background: var(--cell-colour, #0003);
    user-select: none;
    -webkit-touch-callout: none;
  }
  [role='gridcell']:has(:focus-visible, .hinted) {
    z-index: 1;
  }
  button:focus-visible {
    outline-offset: -2px;
  }
  @media (hover: hover) {
    button[aria-disabled='false']:hover {
      background-image: linear-gradient(#fff2, #fff2);
    }
  }
  span {
    display: grid;
    place-items: center;
    font-size: 0.68rem;
    line-height: 1;
    color: var(--soft);
    text-transform: uppercase;
  }
  .numbers,
  .letter {
    position: sticky;
    background: var(--axis-colour, none);
    box-shadow: 0 0 0 var(--gap, 2px) var(--axis-colour, transparent);
  }
  .numbers {
    top: 0;
    z-index: var(--axis-layer, auto);
    height: var(--axis);
  }
  .letter {
    left: 0;
    z-index: calc(var(--axis-layer, 1) - 1);
  }
</style>
