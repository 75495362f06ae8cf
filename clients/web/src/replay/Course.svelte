<!-- @component How a seat stood after each of its moves, with its mistakes marked. A tap goes to the nearest move. -->
<script lang="ts">
  import { isFault, type Reviewing } from './review.svelte';

  let { reviewing, label }: { reviewing: Reviewing; label: string } = $props();

  const { moves, judged } = $derived(reviewing);
  const xOf = (index: number) => ((index + 0.5) / moves.length) * 100;
  /** A forced move has no measure, and keeps the one before. A game with none at all shows its mistakes. */
  const standings = $derived.by(() => {
    let last = moves.find(({ standing }) => standing != null)?.standing;
    return moves.map((move) => (last = move.standing ?? last) ?? (isFault(move) ? 0 : 100));
  });
  const yOf = (index: number) => 86 - 0.72 * (standings[index] ?? 0);
  const points = $derived(moves.map((_, index) => `${xOf(index)},${yOf(index)}`).join(' '));

  function pick(event: MouseEvent & { currentTarget: Element }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const move = moves[Math.floor(((event.clientX - left) / width) * moves.length)];
    if (move) reviewing.show(move);
  }
</script>

<!-- The transport and the next mistake's button do the same from the keyboard. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<svg role="img" aria-label={label} onclick={pick}>
  <line x1="0" x2="100%" y1="50%" y2="50%" />
  <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline {points} /></svg>
  {#each moves as move, index (move.version)}
    <circle
      class={[move.verdict, { shown: move === judged }]}
      cx="{xOf(index)}%"
      cy="{yOf(index)}%"
      r={isFault(move) || move === judged ? 4.5 : 2}
    />
  {/each}
</svg>

<style>
  [role='img'] {
    display: block;
    width: 100%;
    height: 2.5rem;
    border-radius: 0.5rem;
    background: var(--sunken);
    cursor: pointer;
  }
  line {
    stroke: var(--line);
    stroke-dasharray: 3 3;
  }
  polyline {
    fill: none;
    stroke: var(--soft);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  circle {
    fill: var(--good);
  }
  .mistake {
    fill: #d98a00;
  }
  .blunder {
    fill: var(--bad);
  }
  .shown {
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
