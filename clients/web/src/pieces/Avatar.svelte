<!-- @component A seat's chip, in its colour. It is decoration: put the name beside it. -->
<script lang="ts">
  import type { SeatLabel } from '../games/contract';
  import Icon from './Icon.svelte';

  let { seat }: { seat: SeatLabel } = $props();
</script>

<span class={seat.kind} style:--colour={seat.colour} aria-hidden="true">
  {#if seat.kind === 'bot' || seat.program}
    <Icon name="bot" />
  {:else if seat.kind === 'human'}
    {seat.initial}
  {/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2.3em;
    height: 2.3em;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--colour) 76%, #0000 79%),
      repeating-conic-gradient(#fffdf6 0 15deg, var(--colour) 0 45deg);
    box-shadow: 0 1px 3px #0006;
    color: #14201a;
    font-size: 0.9em;
    font-weight: 800;
    line-height: 1;
    text-transform: uppercase;
  }
  .open {
    border: 2px dashed var(--soft);
    background: none;
    box-shadow: none;
  }
</style>
