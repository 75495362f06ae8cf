<!-- @component Shows the current notice. Nothing outside a modal dialog can lie over it, so each has one of these. -->
<script lang="ts" module>
  /** The last is the one on top. */
  let places = $state.raw<string[]>([]);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { notices } from '../state/notices.svelte';
  import { mayShow } from '../state/secrecy.svelte';

  const id = $props.id();

  onMount(() => {
    places = [...places, id];
    return () => (places = places.filter((it) => it !== id));
  });
</script>

<div role="alert">
  {#key notices.current}
    {#if notices.current && mayShow(notices.current) && places.at(-1) === id}
      <p class={notices.current.tone}>{notices.current.text}</p>
    {/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    z-index: 100;
    width: fit-content;
    inset: 0.4rem 0.75rem auto;
    max-width: 34rem;
    margin-inline: auto;
    padding: 0.6rem 1.1rem;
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
