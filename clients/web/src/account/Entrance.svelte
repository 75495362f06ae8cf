<!-- @component A guest's two ways to an account. -->
<script lang="ts">
  import Choice from '../pieces/Choice.svelte';
  import { t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import { createAccount } from './actions';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import LogIn from './LogIn.svelte';
  import NewPassword from './NewPassword.svelte';

  let way = $state(session.lostLogin ? 'account-log-in' : 'account-create');

  async function create(typed: (name: string) => string) {
    await createAccount(typed('login'), typed('new'));
    notify(t('account-created'));
  }
</script>

<section class="panel stack">
  <p>{t('account-guest')}</p>
  <Choice
    label={t('account-way')}
    values={['account-create', 'account-log-in']}
    name={(it) => t(it)}
    chosen={[way]}
    onpick={(it) => (way = it)}
  />
  {#if way === 'account-create'}
    <Form action={t('account-create')} tone="primary" send={create}>
      <Field label={t('account-login')} name="login" autocomplete="username" help={t('account-login-help')} />
      <NewPassword label={t('account-password')} />
    </Form>
  {:else}
    <LogIn />
  {/if}
</section>
