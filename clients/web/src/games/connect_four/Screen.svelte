<script lang="ts">
  import { arrowKeys } from '../../pieces/arrows';
  import { positionOf } from '../../pieces/cell';
  import { isForTable } from '../../pieces/keys';
  import type { ScreenProps } from '../contract';
  import Disc from './Disc.svelte';

  const [COLUMNS, ROWS, STEP] = [7, 6, 100];
  const holes = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const [x, y] = [(index % COLUMNS) * STEP, Math.floor(index / COLUMNS) * STEP];
    return `M${x - 40} ${y}a40 40 0 1 0 80 0a40 40 0 1 0-80 0z`;
  }).join('');

  let { view, nameOf, you, choices, hint, send, t }: ScreenProps<'connect_four'> = $props();

  const line = $derived(view.ending?.line ?? []);
  const last = $derived(view.moves.at(-1));
  const isOpen = (column: number) => choices.some((choice) => choice.column === column);
  const drop = (column: number) => isOpen(column) && send({ type: 'drop', column });

  function centreOf(cell: string): string {
    const { row, column } = positionOf(cell);
    return `translate(${column * STEP} ${row * STEP})`;
  }

  function describe(column: number): string {
    const owners = view.board.flatMap((row) => row[column - 1] ?? []).reverse();
    return owners.length
      ? t('connect_four-column-holds', { column, discs: owners.map(nameOf).join(', ') })
      : t('connect_four-column-empty', { column });
  }
</script>

<svelte:window onkeydown={(event) => isForTable(event) && !event.repeat && drop(Number(event.key))} />

{#if view.puzzle && !view.ending}
  {const count = $derived(view.puzzle.win_in - Math.ceil((view.moves.length - view.puzzle.given) / 2))}
  <p class="aim">{t('connect_four-puzzle', { count })}</p>
{/if}

<div class="board">
  <svg viewBox="-64 -160 728 780" aria-hidden="true">
    <rect x="-50" y="-50" width="700" height="600" fill="#0005" />
    {#each view.moves as cell, index (`${index} ${cell}`)}
      <g transform={centreOf(cell)}>
        <g
          class={['disc', { falls: cell === last, faded: line.length && !line.includes(cell) }]}
          style:--rows={positionOf(cell).row + 1}
        >
          <Disc seat={(view.starter + index) % 2} />
        </g>
      </g>
    {/each}
    <path class="frame" d="M-42-60h684q20 0 20 20v654h-724V-40q0-20 20-20z{holes}" />
    <path class="rims" d={holes} />
    {#each { length: COLUMNS }, index}
      <text x={index * STEP} y="594">{index + 1}</text>
    {/each}
    {#each line.length ? line : view.moves.slice(-1) as cell (cell)}
      <circle class={line.length ? 'winning' : 'last'} r="41" transform={centreOf(cell)} />
    {/each}
  </svg>

  <div class="columns" role="group" aria-label={t('web-board')} {@attach arrowKeys}>
    {#each { length: COLUMNS }, index}
      {const column = $derived(index + 1)}
      <button
        type="button"
        class={{ hinted: hint?.column === column }}
        data-column={column}
        aria-label={describe(column)}
        aria-disabled={!isOpen(column)}
        onclick={() => drop(column)}
      >
        {#if you !== null && isOpen(column)}
          <svg viewBox="-50 -50 100 100" aria-hidden="true"><Disc seat={you} /></svg>
        {/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .aim {
    position: absolute;
    inset: 0 0 auto;
    color: var(--gold);
    font-weight: 700;
    text-align: center;
  }
  .board {
    position: relative;
    width: min(100%, var(--screen-height) * 0.93, 38rem);
    margin-inline: auto;
  }
  svg {
    display: block;
    width: 100%;
  }
  .frame {
    fill: #1f56b3;
    fill-rule: evenodd;
  }
  .rims {
    fill: none;
    stroke: #143b80;
    stroke-width: 4;
  }
  text {
    fill: var(--cream);
    font-size: 34px;
    font-weight: 600;
    text-anchor: middle;
  }
  .disc {
    transition: filter 0.4s 0.5s;
  }
  .falls {
    animation: fall calc(0.25s + var(--rows) * 0.05s) ease-in;
  }
  .faded {
    filter: brightness(0.72);
  }
  .last,
  .winning {
    fill: none;
    stroke: #fff;
    stroke-width: 5;
    animation: appear 0.2s 0.5s backwards;
  }
  .winning {
    stroke-width: 11;
  }
  .columns {
    position: absolute;
    inset: 0 1.92%;
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }
  button {
    display: flex;
    align-items: start;
    border-radius: 2.5rem 2.5rem 0.5rem 0.5rem;
  }
  button:focus-visible {
    outline-offset: -2px;
  }
  button svg {
    opacity: 0;
    transition: opacity 0.1s;
  }
  button:is(:focus-visible, .hinted) svg {
    opacity: 1;
  }
  @media (hover: hover) {
    button[aria-disabled='false']:hover {
      background: #ffffff14;
    }
    button:hover svg {
      opacity: 1;
    }
  }
  @keyframes fall {
    from {
      translate: 0 calc(var(--rows) * -100px - 10px);
    }
    72%,
    to {
      translate: 0 0;
    }
    72% {
      animation-timing-function: ease-out;
    }
    86% {
      translate: 0 -14px;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
