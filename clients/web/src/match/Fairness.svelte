<script lang="ts">
  import type { Match } from '../api/types';
  import { copyText } from '../pieces/clipboard';
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';

  let { match, mayReplay = true }: { match: Match; mayReplay?: boolean } = $props();

  const command = $derived(`tapete verify ${location.origin}/m/${match.id}`);
</script>

<details class="help" open={match.status === 'finished' && mayReplay}>
  <summary>{t('web-fair')}</summary>
  {#if match.daily && Date.now() < match.daily.ends_at}
    <p>{t('daily-sealed')}</p>
  {:else if match.status === 'finished' && mayReplay}
    <p>{t('web-fair-verify')}</p>
    <p class="row command">
      <code>{command}</code>
      <button
        type="button"
        class="button quiet round"
        aria-label={t('web-fair-copy')}
        onclick={() => copyText(command)}
      >
        <Icon name="copy" />
      </button>
    </p>
  {:else}
    <p>{t('web-fair-help')}</p>
  {/if}
  <p><b>{t('web-fair-commitment')}</b> <code>{match.fairness.commitment}</code></p>
  {#if match.fairness.seed}<p><b>{t('web-fair-seed')}</b> <code>{match.fairness.seed}</code></p>{/if}
</details>

<style>
  details {
    margin: 0 0.4rem;
  }
  summary {
    padding-block: 0.3rem;
    cursor: pointer;
  }
  p {
    margin-top: 0.4rem;
  }
  code {
    display: block;
    overflow-wrap: anywhere;
  }
  .command {
    flex-wrap: nowrap;
    justify-content: space-between;
    color: var(--ink);
  }
  button {
    flex: none;
  }
</style>
