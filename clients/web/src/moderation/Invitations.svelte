<script lang="ts">
  import Invitation from '../match/Invitation.svelte';
  import Choice from '../pieces/Choice.svelte';
  import Dialog from '../pieces/Dialog.svelte';
  import { DAY_SECONDS } from '../setup/plan';
  import { door } from '../state/door.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { Paged } from '../state/paged.svelte';
  import { session } from '../state/session.svelte';
  import { Single } from '../state/single.svelte';
  import Act from './Act.svelte';
  import List from './List.svelte';
  import { authorOf, timeOf } from './wording';

  const list = new Paged((after) =>
    session.ask((api) => api.GET('/moderation/invitations', { params: { query: { after } } })),
  );
  const inviting = new Single();
  let uses = $state(1);
  let days = $state(7);
  let shown = $state<string>();

  async function invite() {
    const body = { uses, expires_in_seconds: days * DAY_SECONDS };
    shown = (await session.ask((api) => api.POST('/moderation/invitations', { body }))).code;
    list.reload();
  }
</script>

<section class="panel stack">
  {#if !door.isClosed}<p class="help">{t('moderation-open-server')}</p>{/if}
  <Choice
    label={t('moderation-uses')}
    values={[1, 5, 30, 200]}
    name={String}
    chosen={[uses]}
    onpick={(it) => (uses = it)}
  />
  <Choice
    label={t('moderation-life')}
    values={[1, 7, 30]}
    name={(count) => t('time-days', { count })}
    chosen={[days]}
    onpick={(it) => (days = it)}
  />
  <div class="row">
    <button
      type="button"
      class="button primary"
      aria-disabled={inviting.isBusy}
      onclick={() => inviting.run(() => attempt(invite()))}
    >
      {t('moderation-invite')}
    </button>
  </div>
</section>

<List {list} keyOf={({ code }) => code} empty={t('moderation-no-invitations')}>
  {#snippet row({ code, used, uses, created_by, expires_at })}
    <p><b><code>{code}</code></b></p>
    <p class="help">
      {t('moderation-invitation', { used, uses, name: authorOf(created_by), time: timeOf(expires_at) })}
    </p>
    <div class="row">
      <button type="button" class="button" onclick={() => (shown = code)}>{t('moderation-show')}</button>
      <Act
        label={t('account-token-revoke')}
        call={(api) => api.DELETE('/moderation/invitations/{code}', { params: { path: { code } } })}
        ondone={() => list.reload()}
      />
    </div>
  {/snippet}
</List>

{#if shown}
  <Dialog title={t('account-door-code')} onclose={() => (shown = undefined)}>
    <div class="stack centred"><Invitation id={shown} section="join" /></div>
  </Dialog>
{/if}
