<!-- @component The way on from a match that is over: offer a rematch, answer or withdraw one, or go to it. -->
<script lang="ts">
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { Single } from '../state/single.svelte';
  import type { Sitting } from './sitting.svelte';

  /** `text` says where the offer stands, or what became of it. */
  let { sitting, text }: { sitting: Sitting; text: string | undefined } = $props();

  const asking = new Single();
  const { rematch } = $derived(sitting.live);
  const { offer, isOffered, isAwaited, isJoined } = $derived(rematch);
  const isUnmet = $derived(!sitting.hasStarted && sitting.match.origin?.kind === 'quick');
  const ask = () => asking.run(() => sitting.playAgain());
  const drop = () => asking.run(() => attempt(rematch.drop()));
</script>

<div class={{ offer: text }}>
  {#if text}<p>{text}</p>{/if}
  {#if isOffered || isAwaited}
    <button type="button" class="button" aria-disabled={asking.isBusy} onclick={drop}>
      {t(isOffered ? 'rematch-decline' : 'rematch-withdraw')}
    </button>
    {#if isOffered}
      <button type="button" class="button primary isOffered" aria-disabled={asking.isBusy} onclick={ask}>
        {t('rematch-accept')}
      </button>
    {/if}
  {:else if offer?.status === 'playing'}
    <a class="button primary" href="/m/{offer.id}">
      <Icon name={isJoined ? 'play' : 'eye'} />{t(isJoined ? 'web-rematch-go' : 'web-rematch-watch')}
    </a>
  {:else if !offer && sitting.mayPlayAgain && (sitting.hasStarted || isUnmet)}
    <button type="button" class="button primary" aria-disabled={asking.isBusy} onclick={ask}>
      <Icon name="again" />{t(isUnmet ? 'web-seek-again' : 'action-again')}
    </button>
  {/if}
</div>

<style>
  div {
    display: contents;
  }
  .offer {
    display: flex;
    flex: 0 1 28rem;
    align-items: center;
    gap: 0.35rem;
    margin-bottom: 0.35rem;
    padding: 0.3rem 0.3rem 0.3rem 0.7rem;
    border-radius: 0.8rem;
    background: var(--sunken);
  }
  p {
    flex: 1;
    font-size: 0.88rem;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .button {
    flex: none;
    padding-inline: 0.8rem;
    font-size: 0.92rem;
  }
  .isOffered {
    animation: glow 0.9s infinite alternate;
  }
  @keyframes glow {
    to {
      box-shadow: 0 0 1rem 3px var(--gold);
    }
  }
</style>
