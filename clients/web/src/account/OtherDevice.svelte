<!-- @component The way to go on at another device with no password, and to take over from one. -->
<script lang="ts">
  import Invitation from '../match/Invitation.svelte';
  import Dialog from '../pieces/Dialog.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import { Single } from '../state/single.svelte';

  /** The server's, counted here because this device's clock may be wrong. */
  const LIFE_MS = 300_000;

  const asking = new Single();
  let code = $state<string>();

  const offer = async () => ({ code } = await session.act((api) => api.PUT('/me/transfer')));

  $effect(() => {
    if (!code) return;
    const timer = setTimeout(() => (code = undefined), LIFE_MS);
    return () => clearTimeout(timer);
  });
</script>

<section class="panel stack">
  <h2>{t('account-move')}</h2>
  <div class="row">
    {#if session.id && !session.isBanned}
      <button type="button" class="button" onclick={() => asking.run(() => attempt(offer()))}>
        {t('account-move-offer')}
      </button>
    {/if}
    <a class="button" href="/move">{t('account-way-move')}</a>
  </div>
</section>

{#if code}
  <Dialog title={t('account-move-offer')} onclose={() => (code = undefined)}>
    <div class="stack centred"><Invitation id={code} section="move" help={t('account-move-help')} /></div>
  </Dialog>
{/if}
