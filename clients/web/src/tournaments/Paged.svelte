<!-- @component A list on a screen that nobody scrolls: it shows what fits, and turns its own pages. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';

  const PAGE_MS = 7000;

  interface Props {
    title: string;
    items: Item[];
    /** How many fit. */
    size: number;
    children: Snippet<[Item[]]>;
  }

  let { title, items, size, children }: Props = $props();

  let turns = $state(0);
  let isHeld = $state(false);

  const pages = $derived(Math.max(1, Math.ceil(items.length / size)));
  /** Spread evenly, so that the last page is not one item alone. */
  const length = $derived(Math.ceil(items.length / pages));
  const page = $derived(turns % pages);

  $effect(() => {
    if (pages === 1 || isHeld) return;
    const next = page + 1;
    const timer = setTimeout(() => (turns = next), PAGE_MS);
    return () => clearTimeout(timer);
  });
</script>

<section aria-label={title}>
  <div>
    <h2>{title}</h2>
    {#if pages > 1}
      <button type="button" title={t('tournament-next-page')} onclick={() => (turns = page + 1)}>
        {page + 1}/{pages}
      </button>
      <button
        type="button"
        aria-label={t('tournament-hold-page')}
        aria-pressed={isHeld}
        onclick={() => (isHeld = !isHeld)}
      >
        <Icon name={isHeld ? 'play' : 'pause'} />
      </button>
    {/if}
  </div>
  {@render children(items.slice(page * length, (page + 1) * length))}
</section>

<style>
  section {
    min-width: 0;
  }
  div {
    display: flex;
    align-items: center;
    gap: 0.4em;
    height: 1.7em;
  }
  h2 {
    flex: 1;
    font-size: 1em;
  }
  button {
    display: grid;
    place-items: center;
    min-width: 24px;
    min-height: 24px;
    color: var(--soft);
    font-size: 0.7em;
  }
</style>
