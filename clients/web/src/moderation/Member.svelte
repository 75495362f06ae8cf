<!-- @component All that a moderator knows of a player, and can do about them. -->
<script lang="ts">
  import Field from '../account/Field.svelte';
  import Form from '../account/Form.svelte';
  import type { Schemas } from '../api/types';
  import { gameName } from '../games/faces';
  import { labelled } from '../match/names';
  import { labelSeats } from '../match/seats';
  import { copyText } from '../pieces/clipboard';
  import Dialog from '../pieces/Dialog.svelte';
  import NameField from '../pieces/NameField.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import Act from './Act.svelte';
  import Ban from './Ban.svelte';
  import { authorOf, timeOf } from './wording';

  let { member, ondone }: { member: Schemas['Member']; ondone: () => void } = $props();

  const { player, login, banned, moderator } = $derived(member);
  const params = $derived({ path: { id: player.id } });
  let dialog = $state<'name' | 'password'>();
  let reset = $state.raw<Schemas['ResetLogin']>();

  function close() {
    dialog = reset = undefined;
    ondone();
  }

  async function rename(name: string) {
    await session.ask((api) =>
      api.PATCH('/moderation/players/{id}', { params, body: { name: name.trim() } }),
    );
  }

  async function resetPassword(typed: (name: string) => string) {
    const body = { login: typed('login') || undefined };
    reset = await session.ask((api) => api.POST('/moderation/players/{id}/password', { params, body }));
  }
</script>

<h2 class="row">
  <bdi>{labelled(player, t)}</bdi>
  {#if moderator}<span class="tag">{t('moderation-moderator')}</span>{/if}
  {#if banned}<span class="tag">{t('moderation-banned')}</span>{/if}
</h2>
<div class="help">
  <p>{login ?? t('moderation-guest')} · {player.id}</p>
  <p>
    {member.online ? t('moderation-online') : t('moderation-seen', { time: timeOf(member.last_seen_at) })}
  </p>
  <p>
    {t(member.invitation ? 'moderation-invited' : 'moderation-came', {
      time: timeOf(member.created_at),
      name: authorOf(member.invited_by),
    })}
  </p>
</div>
{#each member.matches as match (match.id)}
  {const names = $derived(labelSeats(match, t).map(({ name }) => name))}
  <div class="row spread">
    <a href="/m/{match.id}">{gameName(match.setup)}: {names.slice(0, 4).join(', ')}</a>
    <Act
      label={t('moderation-end')}
      question={t('moderation-end-confirm')}
      call={(api) => api.DELETE('/moderation/matches/{id}', { params: { path: { id: match.id } } })}
      {ondone}
    />
  </div>
{/each}
{#if !moderator}
  <div class="row">
    <button type="button" class="button" onclick={() => (dialog = 'name')}>{t('moderation-rename')}</button>
    <button type="button" class="button" onclick={() => (dialog = 'password')}>
      {t('moderation-reset')}
    </button>
    <Ban {player} isBanned={banned} {ondone} />
  </div>
{/if}

{#if dialog === 'name'}
  <Dialog title={t('moderation-rename')} onclose={close}>
    <NameField name={player.name} {rename} onsaved={close} />
  </Dialog>
{:else if dialog === 'password'}
  <Dialog title={t('moderation-reset')} onclose={close}>
    {#if reset}
      {const { login, password } = $derived(reset)}
      <p>{t('moderation-reset-done', { name: player.name })}</p>
      <p>{t('account-login')}: <code>{login}</code><br />{t('account-password')}: <code>{password}</code></p>
      <button type="button" class="button primary" onclick={() => copyText(password)}>{t('web-copy')}</button>
    {:else}
      <Form action={t('moderation-reset')} tone="danger" send={resetPassword}>
        <p>{t('moderation-reset-confirm', { name: player.name })}</p>
        {#if !login}
          <Field
            label={t('account-login')}
            name="login"
            autocomplete="off"
            help={t('moderation-reset-guest')}
          />
        {/if}
      </Form>
    {/if}
  </Dialog>
{/if}

<style>
  code {
    user-select: all;
  }
  .help {
    margin: 0;
  }
</style>
