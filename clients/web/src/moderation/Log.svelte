<script lang="ts">
  import { t } from '../state/messages.svelte';
  import { Paged } from '../state/paged.svelte';
  import { session } from '../state/session.svelte';
  import List from './List.svelte';
  import { actText, authorOf, timeOf } from './wording';

  const list = new Paged((after) =>
    session.ask((api) => api.GET('/moderation/log', { params: { query: { after } } })),
  );
</script>

<List {list} empty={t('moderation-no-log')}>
  {#snippet row(logged)}
    <p>
      {actText(logged)}<br /><small class="soft">{authorOf(logged.moderator)} · {timeOf(logged.at)}</small>
    </p>
  {/snippet}
</List>
