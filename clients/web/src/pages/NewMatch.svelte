<script lang="ts">
  import type { GameKey } from '../api/types';
  import { faceOf } from '../games/faces';
  import { idOf, isCompiled, listGames, loadGame } from '../games/registry';
  import { labelled } from '../match/names';
  import { findPlayer } from '../people/requests';
  import Pending from '../pieces/Pending.svelte';
  import Rules from '../pieces/Rules.svelte';
  import { modesOf } from '../setup/plan';
  import SetupForm from '../setup/SetupForm.svelte';
  import { loadOffer, subjectOf } from '../setup/start';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import Missing from './Missing.svelte';

  const key = router.parts[1] ?? '';
  const mode = $derived(router.parts[2]);
  const rival = $derived(mode === 'online' ? router.parts[3] : undefined);

  const offer = new Loaded(async () => {
    const [games] = await Promise.all([listGames(), isCompiled(key) && loadGame(key as GameKey)]);
    return loadOffer(games.find((it) => idOf(it) === key));
  });
  const challenged = new Loaded(async () => (rival ? findPlayer(rival) : null));
  const subject = $derived(offer.value ? subjectOf(offer.value.info) : undefined);
  const face = $derived(subject && faceOf(subject));
</script>

<svelte:head><title>{face ? `${face.name} · ` : ''}Tapete</title></svelte:head>

{#if offer.value && subject && face}
  {const modes = $derived(modesOf(offer.value.info))}
  <div class="stack">
    <div class="felt">
      <img src={face.icon} alt="" width="120" height="120" />
      <div>
        <h1>{face.name}</h1>
        <p class="soft">{face.tagline}</p>
      </div>
      <Rules game={subject} />
    </div>
    {#if rival}
      <h2 class="wrapped">
        {challenged.value ? t('challenge-whom', { name: labelled(challenged.value, t) }) : t('challenge')}
      </h2>
    {/if}
    {#key rival}<SetupForm
        {rival}
        offer={offer.value}
        mode={modes.find((it) => it === mode) ?? modes[0] ?? 'bots'}
      />{/key}
  </div>
{:else if offer.value === null}
  <Missing text={t('web-no-screen')} />
{:else}
  <Pending error={offer.error} />
{/if}

<style>
  .stack {
    gap: 0.75rem;
    max-width: 60rem;
    margin-inline: auto;
  }
  .felt {
    display: flex;
    align-items: center;
    gap: clamp(0.4rem, 2vw, 1.25rem);
    padding: clamp(0.4rem, 2vw, 1rem) clamp(0.3rem, 2.4vw, 2rem);
  }
  .felt > div {
    flex: 1;
    overflow-wrap: anywhere;
  }
  img {
    width: clamp(4rem, 11vw, 7rem);
    height: auto;
    aspect-ratio: 1;
  }
  h1 {
    font-size: clamp(1.35rem, 4vw, 2.2rem);
  }
  p {
    font-size: clamp(0.82rem, 2vw, 1rem);
    line-height: 1.3;
  }
</style>
