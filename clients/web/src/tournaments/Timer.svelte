<!-- @component The time until the next round, or the first. -->
<script lang="ts">
  import type { Tournament } from './types';
  import { countdownText } from './wording';

  let { view, dueAt }: { view: Tournament; dueAt: number } = $props();

  let seconds = $state(0);

  $effect(() => {
    const tick = () => (seconds = Math.max(0, Math.ceil((dueAt - performance.now()) / 1000)));
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  });
</script>

<span role="timer">{countdownText(view, seconds)}</span>

<style>
  span {
    color: var(--gold);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
</style>
