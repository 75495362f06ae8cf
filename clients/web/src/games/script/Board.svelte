<!-- @component Fits a grid or a map to the screen. One too fine for a finger can be enlarged, and then scrolls within itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../pieces/Icon.svelte';
  import { t } from '../../state/messages.svelte';

  const TOO_FINE_PX = 22;

  interface Props {
    /** In pieces. */
    across: number;
    down: number;
    /** Its pieces lie apart, and a tap near one counts for it, so it may be finer. */
    isForgiving?: boolean;
    children: Snippet;
  }

  let { across, down, isForgiving = false, children }: Props = $props();

  let room = $state(0);
  let isZoomed = $state(false);

  const isFine = $derived(room > 0 && room / across < (isForgiving ? TOO_FINE_PX / 2 : TOO_FINE_PX));
</script>

<div class="measure" style:--across={across} style:--down={down} bind:clientWidth={room}></div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class={['window', { isZoomed: isZoomed && isFine }]} tabindex={isZoomed && isFine ? 0 : undefined}>
  <div class="board" style:--across={across} style:--down={down}>{@render children()}</div>
</div>
{#if isFine}
  <button type="button" class="button" onclick={() => (isZoomed = !isZoomed)}>
    <Icon name={isZoomed ? 'minus' : 'plus'} />{t(isZoomed ? 'scene-zoom-out' : 'scene-zoom-in')}
  </button>
{/if}

<style>
  /* `--unit` is the room of one piece. */
  .measure,
  .board {
    --unit: min(100cqw / var(--across), var(--board-height) / var(--down), 5.5rem);
    width: calc(var(--unit) * var(--across));
  }
  .measure {
    position: absolute;
  }
  .isZoomed {
    max-width: 100%;
    max-height: var(--board-height);
    overflow: auto;
  }
  .isZoomed .board {
    --unit: 2.25rem;
  }
</style>
