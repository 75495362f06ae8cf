<!-- @component Says, on every page, that the player is banned, has been logged out or is unknown to the server. -->
<script lang="ts">
  import { t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
</script>

{#if session.isBanned}
  <p class="panel" role="alert">{t('refused-banned')}</p>
{:else if session.missed}
  <div class="panel row spread" role="alert">
    <p>
      {#if session.lostLogin}
        {t('refused-logged_out')} {t('web-login-kept')}
      {:else}
        {t(session.missed.hasOtherData ? 'web-other-data' : 'web-not-known', { name: session.missed.name })}
        {#if !session.isShutOut}{t('web-stand-in')}{/if}
      {/if}
    </p>
    <div class="row">
      {#if session.lostLogin && router.parts[0] !== 'account' && !session.isShutOut}
        <a class="button primary" href="/account">{t('account-log-in')}</a>
      {/if}
      <button type="button" class="button" onclick={() => session.closeNotice()}>
        {t('web-understood')}
      </button>
    </div>
  </div>
{/if}

<style>
  .panel {
    margin-bottom: 0.75rem;
    padding: 0.65rem 0.85rem;
    border-color: var(--bad);
    font-size: clamp(0.875rem, 2.5vw, 1rem);
    line-height: 1.35;
  }
  div > div {
    margin-left: auto;
  }
  div > p {
    flex: 1 1 18rem;
    overflow-wrap: anywhere;
  }
</style>
