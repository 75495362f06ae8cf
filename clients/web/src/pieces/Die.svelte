<!-- @component A die's face, or a question mark for one yet to be thrown. Label whatever holds it. -->
<script lang="ts">
  /** For each face, its pips among nine places read row by row. */
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  let { value }: { value: number | undefined } = $props();
</script>

<svg class={{ thrown: value }} viewBox="-2 -2 4 4" aria-hidden="true">
  <rect x="-2" y="-2" width="4" height="4" rx="0.75" />
  {#each PIPS[value ?? 0] ?? [] as place (place)}
    <circle cx={(place % 3) - 1} cy={Math.floor(place / 3) - 1} r="0.37" />
  {:else}
    <path d="M-.6-.5c0-.9 1.2-.9 1.2 0C.6 0 0 0 0 .45M0 1.05v0" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    fill: var(--card-black);
    filter: drop-shadow(0 2px 2px #0007);
  }
  .thrown {
    animation: tumble 0.4s ease-out;
  }
  rect {
    fill: var(--cream);
  }
  path {
    fill: none;
    stroke: #6d756f;
    stroke-width: 0.32;
    stroke-linecap: round;
  }
  @keyframes tumble {
    from {
      rotate: -270deg;
      scale: 0.5;
    }
  }
</style>
