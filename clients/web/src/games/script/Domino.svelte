<!-- @component A tile, or with no ends its back. The first end is on the left, or on top. -->
<script lang="ts">
  /** For each number, its pips among nine places read row by row. Higher ones are written. */
  const PIPS = ['', '4', '26', '246', '0268', '02468', '012678', '0124678', '01235678', '012345678'];

  let { ends, isUpright = false }: { ends: number[] | undefined; isUpright?: boolean } = $props();
</script>

<svg viewBox={isUpright ? '-20 -40 40 80' : '-40 -20 80 40'} aria-hidden="true">
  <g transform="rotate({isUpright ? 90 : 0})">
    <rect class={{ back: !ends }} x="-39.3" y="-19.3" width="78.6" height="38.6" rx="5" />
    {#if ends}
      <path d="M0-15v30" stroke="#8d8368" stroke-width="1.5" />
      <circle r="2" fill="#b98c25" />
      {#each ends as end, half (half)}
        <g transform="translate({half ? 20 : -20})">
          {#if end < PIPS.length}
            {#each [...(PIPS[end] ?? '')].map(Number) as place (place)}
              <circle cx={((place % 3) - 1) * 10} cy={(Math.floor(place / 3) - 1) * 10} r="3.8" />
            {/each}
          {:else}
            <text y="8" transform="rotate({isUpright ? -90 : 0})">{end}</text>
          {/if}
        </g>
      {/each}
    {:else}
      <path d="M-33-13h66v26h-66zM0-8l14 8L0 8l-14-8z" fill="none" stroke="#eec76a" stroke-width="1.2" />
    {/if}
  </g>
</svg>

<style>
  svg {
    fill: var(--card-black);
    filter: drop-shadow(0 1px 1.5px #0008);
  }
  rect {
    fill: var(--ivory, #fdf8ec);
    stroke: #8d8368;
  }
  .back {
    fill: #26221d;
  }
  text {
    font: 700 23px var(--text-font);
    text-anchor: middle;
  }
</style>
