<!-- @component Holds what may be wider than the page. It takes the focus, so that the arrow keys scroll it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section tabindex="0" aria-label={label}>{@render children()}</section>

<style>
  section {
    position: relative;
    overflow-x: auto;
  }
</style>
