<!-- @component Where another device's link leads. It says who comes, and who makes way, before it spends the code. -->
<script lang="ts">
  import type { Player } from '../api/types';
  import Pending from '../pieces/Pending.svelte';
  import { explain, t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
  import { moveHere, previewMove } from './actions';
  import { codeIn } from './codes';
  import EnterCode from './EnterCode.svelte';
  import Form from './Form.svelte';
  import { untrack } from 'svelte';

  const code = $derived(codeIn(router.hash));
  // Not `Loaded`, whose retries of a wrong code would use up the address's tries.
  const preview = $derived.by(() => {
    const typed = code;
    return typed ? untrack(() => previewMove(typed)) : undefined;
  });

  async function take({ name }: Player) {
    await moveHere(code);
    router.replace('/');
    notify(t('account-logged-in', { name }));
  }
</script>

<svelte:head><title>{t('account-move')} · Tapete</title></svelte:head>

<div class="stack narrow">
  <h1>{t('account-move')}</h1>
  <section class="panel stack wrapped">
    {#await preview}
      <Pending />
    {:then player}
      {#if !player}
        <EnterCode />
      {:else if player.id === session.id}
        <p>{t('account-door-inside', { name: player.name })}</p>
        <div class="row"><a class="button primary" href="/">{t('menu-home')}</a></div>
      {:else}
        <Form
          action={t('account-move-confirm', { name: player.name })}
          tone="primary"
          send={() => take(player)}
        >
          <p>{t('account-move-brings', { name: player.name })}</p>
          {#if session.token}<p><b>{t('account-move-replaces', { name: session.name })}</b></p>{/if}
        </Form>
        <div class="row"><a class="button" href="/">{t('cancel')}</a></div>
      {/if}
    {:catch error}
      <p class="fault" role="alert">{explain(error)}</p>
      <EnterCode />
    {/await}
  </section>
</div>
