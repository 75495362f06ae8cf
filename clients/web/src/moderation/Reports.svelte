<script lang="ts">
  import { t } from '../state/messages.svelte';
  import { Paged } from '../state/paged.svelte';
  import { session } from '../state/session.svelte';
  import Act from './Act.svelte';
  import Ban from './Ban.svelte';
  import List from './List.svelte';
  import { timeOf } from './wording';

  /** `find` shows all that is known of a player. */
  let { find }: { find: (id: string) => void } = $props();

  const list = new Paged((after) =>
    session.ask((api) => api.GET('/moderation/reports', { params: { query: { after } } })),
  );
  const ondone = () => list.reload();
</script>

<List {list} keyOf={({ id }) => id} empty={t('moderation-no-reports')}>
  {#snippet row({ id, player, reporter, banned, match, message, quote, text, created_at })}
    <h2 class="row">
      <bdi>{player.name}</bdi>{#if banned}<span class="tag">{t('moderation-banned')}</span>{/if}
    </h2>
    {#if quote}<p>{t('moderation-wrote')} <q dir="auto">{quote}</q></p>{/if}
    <p class="soft">{t('moderation-reported-by', { name: reporter.name, time: timeOf(created_at) })}</p>
    {#if text}<p dir="auto">{text}</p>{/if}
    <div class="row">
      <button type="button" class="button" onclick={() => find(player.id)}>
        {t('moderation-see-player')}
      </button>
      {#if match}<a class="button" href="/m/{match}">{t('moderation-see-match')}</a>{/if}
      {#if match && message != null}
        {const params = $derived({ path: { id: match, number: message } })}
        <Act
          label={t('web-chat-erase')}
          call={(api) => api.DELETE('/moderation/matches/{id}/chat/{number}', { params })}
          {ondone}
        />
      {/if}
      <Ban {player} isBanned={banned} {ondone} />
      <Act
        label={t('moderation-close')}
        call={(api) => api.DELETE('/moderation/reports/{id}', { params: { path: { id } } })}
        {ondone}
      />
    </div>
  {/snippet}
</List>
