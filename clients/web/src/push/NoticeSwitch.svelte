<!-- @component Turns notices on or off, or says why this browser can have none. -->
<script lang="ts">
  import Switch from '../pieces/Switch.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import { subscriber } from './keeping.svelte';
  import { obstacle, subscribe, unsubscribe } from './subscription';

  const isImpossible = obstacle() === 'insecure' || obstacle() === 'unsupported';
  const isSubscribed = () => !obstacle() && session.id !== undefined && subscriber() === session.id;

  let why = $state(obstacle());
  let isOn = $derived(isSubscribed());
  /** Taps take effect in their order. */
  let changing = Promise.resolve();

  function change(isWanted: boolean) {
    isOn = isWanted;
    // Browsers ask only straight after a tap.
    const asked = isWanted ? Notification.requestPermission() : undefined;
    changing = changing.then(async () => {
      await asked;
      await attempt((isWanted ? subscribe() : unsubscribe()).then((it) => (why = it)));
      isOn = isSubscribed();
    });
  }
</script>

<div>
  {#if isImpossible}
    <b>{t('web-push')}</b>
  {:else}
    <Switch label={t('web-push')} help={t('web-push-help')} checked={isOn} onchange={change} />
  {/if}
  <p class="help" role="status">{why ? t(`web-push-${why}`) : ''}</p>
</div>

<style>
  b {
    font-weight: 600;
  }
  p:empty {
    margin: 0;
  }
</style>
