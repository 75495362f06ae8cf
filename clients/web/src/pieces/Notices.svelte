<!-- @component Shows the current notice. It is a popover, as nothing else can lie over an open dialog. -->
<script lang="ts">
  import { notices } from '../state/notices.svelte';
  import { mayShow } from '../state/secrecy.svelte';
</script>

<div role="alert">
  {#key notices.current}
    {#if notices.current && mayShow(notices.current)}
      <p class={notices.current.tone} popover="manual" {@attach (it) => it.showPopover()}>
        {notices.current.text}
      </p>
    {/if}
  {/key}
</div>

<style>
  p {
    inset: 0.4rem 0.75rem auto;
    max-width: 34rem;
    margin-inline: auto;
    padding: 0.6rem 1.1rem;
    border: 0;
    border-radius: 0.8rem;
    background: var(--ink);
    box-shadow: 0 0.4rem 1.5rem #0006;
    color: var(--surface);
    font-weight: 600;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: rise 0.2s ease-out;
  }
  /* It may be telling of the match that the header leads to. */
  :global(body:has(.elsewhere)) p {
    top: 3.25rem;
  }
  .bad {
    background: #a51f2b;
    color: #fff;
  }
</style>
