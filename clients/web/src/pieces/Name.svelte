<!-- @component A seat's name on one line. Where it does not fit, the tag that tells it apart stays in sight. -->
<script lang="ts">
  import type { SeatLabel } from '../games/contract';
  import { t } from '../state/messages.svelte';

  let { seat }: { seat: Pick<SeatLabel, 'untagged' | 'tag'> } = $props();
</script>

<span class="label-line">
  <span class="clipped">{seat.untagged}</span>{#if seat.tag}<span class="seat-tag">
      {t('tagged-name', { name: '', tag: seat.tag })}
    </span>{/if}
</span>

<style>
  .label-line {
    display: inline-flex;
    min-width: 0;
    max-width: 100%;
    vertical-align: bottom;
  }
  .seat-tag {
    flex: none;
    white-space: pre;
  }
</style>
