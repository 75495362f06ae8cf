<!-- @component A card of the Spanish deck. As on a printed one, the breaks in its frame tell the suit. -->
<script lang="ts">
  import type { SpanishSuit as Suit } from './cards';
  import SpanishSuit from './SpanishSuit.svelte';

  let { rank, suit }: { rank: number; suit: Suit } = $props();

  /** How many pips each row has, from the top. */
  const ROUND = [[1], [1, 1], [1, 1, 1], [2, 2], [2, 1, 2], [2, 2, 2], [2, 1, 2, 2], [2, 2, 2, 2], [3, 3, 3]];
  const LONG = [[1], [2], [3], [2, 2], [2, 1, 2], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3]];
  const BREAKS = { coins: [], cups: [0], swords: [-11, 11], batons: [-17, 0, 17] };
  /** A figure's dress, and its trimming. */
  const DRESS = {
    coins: ['#2f6db3', '#c9372c'],
    cups: ['#c9372c', '#3f8f4f'],
    swords: ['#e0a126', '#2f6db3'],
    batons: ['#3f8f4f', '#c9372c'],
  };

  const isLong = $derived(suit === 'swords' || suit === 'batons');
  const [dress, trim] = $derived(DRESS[suit]);
  const pips = $derived.by(() => {
    const rows = (isLong ? LONG : ROUND)[rank - 1] ?? [];
    const widest = Math.max(...rows);
    const isStaggered = rows[1] === 1 && widest > 1;
    const depth = rows.length - (isStaggered ? (isLong ? 1 : 0.45) : 0);
    const height = Math.min(92 / depth, isLong ? 104 : 84 / (widest + 0.25), 104);
    const scale = Math.min(height / (isLong ? 66 : 41), isLong ? 0.4 + 2 / widest / 1.1 : 2);
    const step = rows.length > 1 ? (Math.min(94, height * rows.length + 8) - height) / (rows.length - 1) : 0;
    const apart = isLong
      ? widest === 3
        ? 24
        : isStaggered
          ? 46
          : 38
      : widest === 3
        ? 26
        : rank === 5
          ? 48
          : 40;
    return rows.flatMap((count, row) =>
      Array.from({ length: count }, (_, place) => {
        const x = (place - (count - 1) / 2) * apart;
        return `translate(${x} ${(row - (rows.length - 1) / 2) * step}) scale(${isLong && rank > 6 ? 0.48 : scale})`;
      }),
    );
  });
</script>

{#snippet head(x: number, y: number)}
  <g transform="translate({x} {y})">
    <path d="M-9-3q-3 9-1 13h20q2-4-1-13z" fill="#7a4b2a" />
    <ellipse rx="7.5" ry="9" cy="1" fill="#f3cfa8" />
    {#if rank === 12}
      <path d="M-7.5 3q4 3 7.5 1 3.5 2 7.5-1Q7 14 0 18-7 14-7.5 3z" fill="#eee9dc" />
      <path d="M-9-4l-3-14 7 6 5-9 5 9 7-6-3 14z" fill="#f2bd35" />
    {:else}
      <path d="M4-10q6-10 14-7-3 7-11 9z" fill="#f2bd35" />
      <path d="M-12-3q0-10 12-10T12-3z" fill={trim} />
    {/if}
    <path d="M-3 0v.6M3 0v.6" stroke-width="1.7" />
    <path d="M-2 6q2 1.2 4 0" fill="none" />
  </g>
{/snippet}

<svg viewBox="-50 -70 100 140" aria-hidden="true">
  <rect x="-49.5" y="-69.5" width="99" height="139" rx="8" fill="#fffaea" stroke="#cfc7b0" />
  <rect x="-44" y="-64" width="88" height="128" rx="2" fill="none" stroke="#3a2a20" />
  {#each BREAKS[suit] as x (x)}<path d="M{x - 4}-64h8m-8 128h8" stroke="#fffaea" stroke-width="3" />{/each}
  <g
    transform={rank > 9 ? 'translate(1 -2) scale(.9)' : undefined}
    stroke="#3a2a20"
    stroke-width="0.9"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    {#each pips as transform (transform)}<g {transform}><SpanishSuit {suit} /></g>{/each}
    {#if rank > 9}<ellipse cy="52" rx="31" ry="4" fill="#d9dfa8" stroke="none" />{/if}
    {#if rank === 10}
      <path d="M0 16h8L6 48H1zm11 0h8l1 32h-5z" fill={trim} />
      <path d="M0 46h7v6H-6zm14 0h7l6 6H14z" fill="#5a351c" />
      <path d="M-1-22-14-10l-7-5-3 5 10 8L1-11zm21 0L31-6l-9 9-4-4 5-5-6-7z" fill={trim} />
      <path d="M-1-23q10-5 21 0L18 0l6 20q-15 6-29 0L1 0z" fill={dress} />
      <path d="M1-2h17v5H1zM7.5-24h4v22h-4z" fill="#f2bd35" />
      {@render head(9.5, -35)}
    {:else if rank === 11}
      <path d="M29 12q12 2 9 28-7-8-9-20z" fill="#5a351c" />
      <path
        d="M-13 10H22q11 2 10 15l-3 12 2 15h-6l-3-14-3-7-3 8 2 13h-6L9 33H-7l-1 19h-6l-1-21-9 1 1 10-5 1-3-15 11-6-3-11-8 5q-7 0-6-6l10-16-1-7 6 4q9 2 10 20z"
        fill="#e9e0cf"
      />
      <path d="M-23-10q14 0 16 20l-7 1q0-14-9-21z" fill="#5a351c" />
      <path d="M-28-1v.5" stroke-width="2" />
      <path d="M-3 10h24v16H-3z" fill={trim} />
      <path d="M3-23q9-4 18 0l-1 35-9 4v14H3V8z" fill={dress} />
      <path d="M3-23l-12 4-7-6-3 5 9 8 14-2z" fill={trim} />
      <path d="M3-1h17.5v4H3z" fill="#f2bd35" />
      <path d="M3 27h8v9H-2z" fill="#5a351c" />
      {@render head(12, -34)}
    {:else if rank === 12}
      <path d="M-4-20q13-7 26 0L34 51H-17z" fill={trim} />
      <path d="M2-21h14l6 72H-4z" fill={dress} />
      <path d="M-4-20-14-10l-7-5-3 6 10 10L0-8z" fill={trim} />
      <path d="M-6-20q15-8 30 0l1 9q-16 7-32 0zm-10 65h49l1 6h-51z" fill="#fffdf6" />
      <path d="M0 4h18v5H0zm7 5h4v36H7z" fill="#f2bd35" />
      <path d="M-2-16v2m22-2v2M-9 47v2m9-2v2m18-2v2m9-2v2" stroke-width="1.6" />
      {@render head(9, -33)}
    {/if}
    {#if rank > 9}
      {const [x, y] = $derived(rank === 11 ? [-17, -22] : [-23, -13])}
      <g
        transform="translate({x} {y - (isLong ? 12 : 13) + (rank === 11 ? 2 : 0)}) scale({isLong
          ? 0.56
          : 0.68})"
      >
        <SpanishSuit {suit} />
      </g>
      <circle cx={x} cy={y + 1} r="3" fill="#f3cfa8" />
    {/if}
  </g>
  {#each [0, 180] as turn (turn)}<text x="-41.5" y="-48.5" transform="rotate({turn})">{rank}</text>{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 4px #0006;
  }
  text {
    fill: #2a1f15;
    font: 700 17px var(--text-font);
    letter-spacing: -1px;
  }
</style>
