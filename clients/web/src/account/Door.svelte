<!-- @component Where an invitation's link leads, and all that a closed server shows to a stranger. -->
<script lang="ts">
  import { Failure } from '../api/failure';
  import Choice from '../pieces/Choice.svelte';
  import { door } from '../state/door.svelte';
  import { t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
  import { codeIn } from './codes';
  import EnterCode from './EnterCode.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import Languages from './Languages.svelte';
  import LogIn from './LogIn.svelte';

  const WAYS = ['account-way-invited', 'account-log-in', 'account-way-move'];

  const linked = $derived(router.parts[0] === 'join' ? codeIn(router.hash) : '');
  const ways = $derived(session.isBanned ? WAYS.slice(1) : WAYS);
  let picked = $state(session.lostLogin && !router.hash ? 'account-log-in' : '');
  const way = $derived(ways.find((it) => it === picked) ?? ways[0] ?? '');

  async function enter(typed: (name: string) => string) {
    if (!typed('name').trim()) throw new Failure(400, 'invalid_request', '', 'name_blank');
    await session.enter(typed('name'), codeIn(typed('code')));
    if (router.parts[0] === 'join') router.replace('/');
  }
</script>

<svelte:head><title>Tapete · {t('app-tagline')}</title></svelte:head>

<div class="stack narrow">
  {#if session.token && !session.isBanned}
    <h1>{t('account-door-inside', { name: session.name })}</h1>
    <p>{t('account-door-unspent')}</p>
    <div class="row"><a class="button primary" href="/">{t('menu-home')}</a></div>
  {:else}
    <h1>
      {t(door.isClosed && (!linked || session.isBanned) ? 'account-door-closed' : 'account-door-welcome')}
    </h1>
    <section class="panel stack">
      <Choice
        label={t('account-way')}
        values={ways}
        name={(it) => t(it)}
        chosen={[way]}
        onpick={(it) => (picked = it)}
      />
      {#if way === 'account-way-invited'}
        <Form action={t('account-door-enter')} tone="primary" send={enter}>
          <Field
            label={t('settings-name-ask')}
            name="name"
            autocomplete="nickname"
            autocapitalize="words"
            maxlength={32}
          />
          <Field
            label={t('account-door-code')}
            name="code"
            autocomplete="off"
            value={linked}
            help={linked ? undefined : t('account-door-help')}
          />
        </Form>
      {:else if way === 'account-log-in'}
        <LogIn />
      {:else}
        <EnterCode />
      {/if}
    </section>
    <Languages />
  {/if}
</div>
