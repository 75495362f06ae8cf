<script lang="ts">
  import Confirm from '../pieces/Confirm.svelte';
  import Dialog from '../pieces/Dialog.svelte';
  import { t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import { changePassword, deletePlayer, logOut } from './actions';
  import Entrance from './Entrance.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import NewPassword from './NewPassword.svelte';
  import OtherDevice from './OtherDevice.svelte';
  import Tokens from './Tokens.svelte';

  let dialog = $state<'password' | 'delete' | 'leave'>();
  /** A new password ends other log-ins, so the list of them is fetched again. */
  let passwordsChanged = $state(0);

  const close = () => (dialog = undefined);

  async function change(typed: (name: string) => string) {
    await changePassword(typed('current'), typed('new'));
    passwordsChanged++;
    close();
    notify(t('account-changed'));
  }

  async function erase(typed: (name: string) => string) {
    await deletePlayer(typed('current'));
    close();
    notify(t('account-deleted'));
  }

  async function leave() {
    if (await logOut()) notify(t('account-logged-out'));
    else notify(t('account-logged-out-untold'), 'bad');
  }

  // A dialog is about the player who opened it, and nobody who takes their place.
  $effect(() => {
    void session.token;
    close();
  });
</script>

<svelte:head><title>{t('menu-account')} · Tapete</title></svelte:head>

{#snippet currentPassword()}
  <!-- It tells a password manager whose password this is. -->
  <input type="text" autocomplete="username" value={session.login} hidden />
  <Field label={t('account-current-password')} name="current" autocomplete="current-password" />
{/snippet}

<div class="stack narrow">
  <h1>{t('menu-account')}</h1>
  {#if session.login}
    <section class="panel stack">
      <p>{t('account-signed-in', { login: session.login })}</p>
      {#if session.isProgram}<p>{t('account-program')}</p>{/if}
      <div class="row">
        <button type="button" class="button" onclick={leave}>{t('account-log-out')}</button>
        {#if !session.isBanned}
          <button type="button" class="button" onclick={() => (dialog = 'password')}>
            {t('account-change-password')}
          </button>
        {/if}
      </div>
    </section>
  {:else}
    {#key session.lostLogin}<Entrance />{/key}
    {#if session.hasMoved}
      <div class="row">
        <button type="button" class="button" onclick={() => (dialog = 'leave')}>
          {t('account-log-out')}
        </button>
      </div>
    {/if}
  {/if}
  {#key session.token}<OtherDevice />{/key}
  {#if session.id && !session.isBanned}
    {#key passwordsChanged}<Tokens />{/key}
    <div class="row spread">
      <p class="help">{t('account-player-id', { id: session.id })}</p>
      <button type="button" class="button danger" onclick={() => (dialog = 'delete')}>
        {t('account-delete')}
      </button>
    </div>
  {/if}
</div>

{#if dialog === 'password'}
  <Dialog title={t('account-change-password')} onclose={close}>
    <Form action={t('web-save')} tone="primary" send={change}>
      {@render currentPassword()}
      <NewPassword label={t('account-new-password')} />
      <p class="help">{t('account-change-help')}</p>
    </Form>
  </Dialog>
{:else if dialog === 'leave'}
  <Confirm
    title={t('account-log-out')}
    question={t('account-move-leave', { name: session.name })}
    no={t('cancel')}
    yes={t('account-log-out')}
    onyes={leave}
    onclose={close}
  />
{:else if dialog === 'delete'}
  <Dialog title={t('account-delete')} onclose={close}>
    <Form action={t('account-delete-confirm')} tone="danger" send={erase}>
      <p>{t('account-delete-help')}</p>
      {#if session.login}{@render currentPassword()}{/if}
    </Form>
  </Dialog>
{/if}
