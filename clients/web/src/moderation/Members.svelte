<script lang="ts">
  import { t } from '../state/messages.svelte';
  import { Paged } from '../state/paged.svelte';
  import { session } from '../state/session.svelte';
  import List from './List.svelte';
  import Member from './Member.svelte';

  let { search = $bindable() }: { search: string } = $props();

  const list = new Paged((after) => {
    const query = { search: search.trim() || undefined, after };
    return session.ask((api) => api.GET('/moderation/players', { params: { query } }));
  });
</script>

<input
  class="input"
  type="search"
  autocomplete="off"
  aria-label={t('moderation-search')}
  placeholder={t('moderation-search')}
  bind:value={search}
/>
<List {list} keyOf={({ player }) => player.id} empty={t('moderation-no-players')}>
  {#snippet row(member)}<Member {member} ondone={() => list.reload()} />{/snippet}
</List>
