<!-- @component One of the moderators' lists, with the way to its next page. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import Pending from '../pieces/Pending.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import type { Paged } from '../state/paged.svelte';

  interface Props {
    list: Paged<Item>;
    /** What keeps an item's open dialog its own when the list changes. */
    keyOf?: (item: Item) => string;
    empty: string;
    row: Snippet<[Item]>;
  }

  let { list, keyOf, empty, row }: Props = $props();
</script>

{#if list.first.error || !list.first.value}
  <Pending error={list.first.error} />
{:else if list.items.length}
  <ul class="stack">
    {#each list.items as item, index (keyOf?.(item) ?? index)}<li class="panel stack">
        {@render row(item)}
      </li>{/each}
  </ul>
  {#if list.next}
    <button type="button" class="button" onclick={() => attempt(list.showMore())}>{t('web-more')}</button>
  {/if}
{:else}
  <p class="soft">{empty}</p>
{/if}

<style>
  ul,
  li {
    gap: 0.5rem;
  }
  li {
    padding: 0.75rem;
  }
</style>
