<!-- @component The first of a long list and whichever must be kept, with a button for the rest. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { t } from '../state/messages.svelte';

  interface Props {
    items: Item[];
    most: number;
    keeps: (item: Item) => boolean;
    children: Snippet<[Item[]]>;
  }

  let { items, most, keeps, children }: Props = $props();

  let showsAll = $state(false);

  const shown = $derived(items.filter((item, index) => showsAll || index < most || keeps(item)));
</script>

{@render children(shown)}
{#if items.length > most}
  <button type="button" class="button" onclick={() => (showsAll = !showsAll)}>
    {showsAll ? t('tournament-show-fewer') : t('tournament-show-all', { count: items.length })}
  </button>
{/if}
