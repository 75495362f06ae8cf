<!-- @component Panels of settings, side by side where they fit, over a button that stays in sight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    onsubmit: (event: Event) => void;
    isBusy: boolean;
    /** A line above the button. */
    note?: string;
    action: Snippet;
    children: Snippet;
  }
  let { onsubmit, isBusy, note, action, children }: Props = $props();
</script>

<form {onsubmit}>
  {@render children()}
  <div class="go">
    {#if note}<p role="status">{note}</p>{/if}
    <button type="submit" class="button primary large" aria-disabled={isBusy}>{@render action()}</button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: 0.75rem 1rem;
    overflow-wrap: anywhere;
  }
  .go {
    position: sticky;
    bottom: 0;
    grid-column: 1 / -1;
    padding: 0.9rem 0 0.6rem;
    background: linear-gradient(#0000, var(--page) 0.7rem);
    text-align: center;
  }
  p {
    margin-bottom: 0.35rem;
    font-size: 0.9rem;
    font-weight: 600;
  }
  button {
    width: min(22rem, 100%);
  }
</style>
