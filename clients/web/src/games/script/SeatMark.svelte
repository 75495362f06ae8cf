<!-- @component A seat's counter, in a game that has them, so that its shape can be learnt. -->
<script lang="ts">
  import type { ViewOf } from '../../api/types';
  import Disc from './Disc.svelte';
  import { spotsOf } from './scene';

  let { view, seat }: { view: ViewOf<'script'>; seat: number } = $props();

  const isUsed = $derived(
    spotsOf(view.scene).some((spots) => spots.some(({ item }) => (item.disc ?? item.tint) != null)),
  );
</script>

{#if isUsed}<span><Disc {seat} /></span>{/if}

<style>
  span {
    display: inline-grid;
    width: 1.15em;
    margin-right: 0.25em;
    vertical-align: -0.2em;
  }
</style>
