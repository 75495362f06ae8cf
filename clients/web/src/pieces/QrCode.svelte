<!-- @component A link as a QR code, as wide as what holds it. -->
<script lang="ts">
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';

  let { text }: { text: string | undefined } = $props();

  const square = new Loaded(async () => {
    const link = text;
    if (!link) return undefined;
    const { data, size } = (await import('uqr')).encode(link, { border: 2 });
    const dots = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: dots.join('') };
  });
</script>

<div>
  {#if square.value}
    {const { size, path } = $derived(square.value)}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={t('web-qr')} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  {/if}
</div>

<style>
  div {
    aspect-ratio: 1;
    border-radius: 5%;
    background: var(--cream);
    overflow: hidden;
  }
  svg {
    display: block;
    fill: #10241a;
  }
</style>
