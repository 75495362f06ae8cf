<!-- @component A draw or a call-off that stands, with the player's answers to it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { play } from '../pieces/sound';
  import { t } from '../state/messages.svelte';
  import { notices, notify } from '../state/notices.svelte';
  import type { Sitting } from './sitting.svelte';
  import { proposalText } from './status';

  let { sitting }: { sitting: Sitting } = $props();

  const { match, own, isAsked } = $derived(sitting);
  const text = $derived(proposalText(sitting));
  let stood = false;

  $effect(() => {
    const now = text;
    untrack(() => {
      if (now && isAsked) play('turn');
      // The console tells it by itself.
      if (now && isAsked && !notices.divert) notify(now);
      if (!now && stood && match.status === 'playing') notify(t('proposal-dropped'));
    });
    stood = Boolean(now);
  });
</script>

{#if text && own.length}
  <div class="panel row spread" role="group" aria-label={text}>
    <p>{isAsked ? t(`web-agree-${match.proposal?.to}`) : text}</p>
    <div class="row">
      <button type="button" class="button" onclick={() => sitting.propose(undefined)}>
        {t(isAsked ? 'proposal-decline' : 'proposal-withdraw')}
      </button>
      {#if isAsked}
        <button type="button" class="button primary" onclick={() => sitting.propose(match.proposal?.to)}>
          {t('proposal-accept')}
        </button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .panel {
    gap: 0.3rem 0.5rem;
    margin-bottom: 0.5rem;
    padding: 0.35rem 0.4rem 0.35rem 0.75rem;
    border-color: var(--accent);
    font-size: 0.88rem;
    animation: rise 0.2s;
  }
  p {
    flex: 1 1 6rem;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .row .row {
    gap: 0.3rem;
  }
  button {
    padding-inline: 0.75rem;
  }
</style>
