<!-- @component A pile of chips, with their number on top. -->
<script lang="ts">
  const MOST_DRAWN = 5;

  let { count }: { count: number } = $props();

  const layers = $derived(Math.min(count, MOST_DRAWN));
  const top = $derived(Math.min(0, 3 - 3 * layers));
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  {#each { length: layers }, layer}
    <circle cy={top + 6 * (layers - 1 - layer)} r="36" fill="#f3e3b8" stroke="#8a6a2a" stroke-width="2" />
  {:else}
    <circle r="36" fill="#0006" stroke="#fff6" stroke-width="2" stroke-dasharray="6 5" />
  {/each}
  <text
    y={top}
    dy=".35em"
    font-size={Math.min(42, 100 / String(count).length)}
    fill={count ? '#2a1f05' : '#fff'}
  >
    {count}
  </text>
</svg>

<style>
  text {
    font-weight: 700;
    text-anchor: middle;
  }
</style>
