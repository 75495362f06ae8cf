<!-- @component A seat's counter. It turns over when it changes seat. -->
<script lang="ts">
  import { motionMs } from '../../pieces/motion';
  import { COLOURS, STAMPS } from './colours';

  const FLIP_MS = 400;

  let { seat, crown = false }: { seat: number; crown?: boolean } = $props();

  let svg = $state<SVGElement>();
  let last: number | undefined;

  $effect(() => {
    if (last !== undefined && last !== seat && motionMs(FLIP_MS)) {
      const [was, is] = [COLOURS[last], COLOURS[seat]];
      const frames = { scale: ['1 1', '0 1.1', '0 1.1', '1 1'], color: [was, was, is, is] as string[] };
      svg?.animate({ ...frames, offset: [0, 0.5, 0.5, 1] }, FLIP_MS);
    }
    last = seat;
  });
</script>

<svg viewBox="-46 -46 92 92" style:color={COLOURS[seat]} aria-hidden="true" bind:this={svg}>
  <circle cy="4" r="44" fill="#0005" />
  <circle r="43" fill="currentColor" stroke="#000b" stroke-width="3.5" />
  <circle r="32" fill="none" stroke="#0002" stroke-width="4" />
  <path d="M-31-18A36 36 0 0 1-6-35" fill="none" stroke="#fff8" stroke-width="4" stroke-linecap="round" />
  {#if crown}
    <path d="M-22 20-28-15-13-4 0-26 13-4l15-11-6 35z" fill="#2b1c0c" />
    <path d={STAMPS[seat]} transform="translate(0 7) scale(.52)" fill="currentColor" />
  {:else}
    <path d={STAMPS[seat]} fill="#0008" />
  {/if}
</svg>

<style>
  svg {
    overflow: visible;
  }
</style>
