<script lang="ts">
  import { t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import { logIn } from './actions';
  import Field from './Field.svelte';
  import Form from './Form.svelte';

  async function enter(typed: (name: string) => string) {
    await logIn(typed('login'), typed('password'));
    notify(t('account-logged-in', { name: session.name }));
  }
</script>

<Form action={t('account-log-in')} tone="primary" send={enter}>
  <Field label={t('account-login')} name="login" autocomplete="username" value={session.lostLogin} />
  <Field label={t('account-password')} name="password" autocomplete="current-password" />
  {#if session.token && !session.isBanned}<p class="help">{t('account-log-in-help')}</p>{/if}
</Form>
