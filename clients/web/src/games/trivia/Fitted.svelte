<!-- @component Fills its place, and sets what it holds in the largest type at which all of it shows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const SMALLEST_SCALE = 0.3;
  const HALVINGS = 6;

  let { children }: { children: Snippet } = $props();

  function fit(box: HTMLElement) {
    const content = box.firstElementChild as HTMLElement;
    const fitsAt = (scale: number) => {
      content.style.fontSize = `${scale}em`;
      return content.offsetHeight <= box.clientHeight;
    };
    const resize = () => {
      if (fitsAt(1)) return;
      let [fitting, tooLarge] = [SMALLEST_SCALE, 1];
      for (let step = 0; step < HALVINGS; step++) {
        const scale = (fitting + tooLarge) / 2;
        if (fitsAt(scale)) fitting = scale;
        else tooLarge = scale;
      }
      fitsAt(fitting);
    };
    // New elements are fitted before they are painted; anything else that changes a size, just after.
    const changes = new MutationObserver(resize);
    changes.observe(content, { childList: true, subtree: true });
    let frame = 0;
    const sizes = new ResizeObserver(() => (frame = requestAnimationFrame(resize)));
    [box, content].forEach((element) => sizes.observe(element));
    return () => {
      changes.disconnect();
      sizes.disconnect();
      cancelAnimationFrame(frame);
    };
  }
</script>

<div class="fitted" {@attach fit}><div>{@render children()}</div></div>

<style>
  .fitted {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
    min-height: 0;
  }
</style>
