<!-- @component The games that a tournament's rounds take in turn. -->
<script lang="ts">
  import type { GameInfo } from '../api/types';
  import { faceOf } from '../games/faces';
  import { idOf } from '../games/registry';
  import Dialog from '../pieces/Dialog.svelte';
  import Icon from '../pieces/Icon.svelte';
  import { fieldsOfGame } from '../setup/fields';
  import type { Offer } from '../setup/start';
  import { t } from '../state/messages.svelte';
  import { settings } from '../state/settings.svelte';
  import { MAX_GAMES, optionsOf, type GamePick } from './draft';
  import GameOptions from './GameOptions.svelte';

  interface Props {
    picks: GamePick[];
    catalogue: GameInfo[];
    /** Of the games picked, once they have arrived. */
    offerOf: (id: string) => Offer | undefined;
  }

  let { picks = $bindable(), catalogue, offerOf }: Props = $props();

  /** The place in the list that is being filled, or whose options are open. */
  let choosing = $state<number>();
  let tuning = $state<number>();

  const tuned = $derived(picks[tuning ?? -1]);
  const offer = $derived(tuned && offerOf(tuned.id));
  const hasOptions = (id: string) => catalogue.some((it) => idOf(it) === id && fieldsOfGame(it).length);

  function choose(id: string) {
    if (choosing !== undefined && picks[choosing]?.id !== id) picks[choosing] = { id };
    choosing = undefined;
  }
</script>

<fieldset>
  <legend class="label">{t('tournament-new-games')}</legend>
  <ol>
    {#each picks as pick, index (index)}
      {const { name: game, icon } = $derived(faceOf(pick.id))}
      <li>
        <button
          type="button"
          class="game"
          aria-label={t('tournament-new-change-game', { game })}
          onclick={() => (choosing = index)}
        >
          <img src={icon} alt="" width="40" height="40" /><span class="clipped">{game}</span>
          <Icon name="pencil" />
        </button>
        {#if hasOptions(pick.id)}
          <button
            type="button"
            class="button quiet round"
            aria-label={t('tournament-new-options', { game })}
            onclick={() => (tuning = index)}
          >
            <Icon name="settings" />
          </button>
        {/if}
        {#if picks.length > 1}
          <button
            type="button"
            class="button quiet round"
            aria-label={t('tournament-new-remove-game', { game })}
            onclick={() => picks.splice(index, 1)}
          >
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  <div class="row spread">
    {#if picks.length < MAX_GAMES}
      <button type="button" class="button" onclick={() => (choosing = picks.length)}>
        <Icon name="plus" />{t('tournament-new-add-game')}
      </button>
    {/if}
    {#if picks.length > 1}<p class="help">{t('tournament-new-games-help')}</p>{/if}
  </div>
</fieldset>

{#if choosing !== undefined}
  <Dialog title={t('web-pick-game')} onclose={() => (choosing = undefined)}>
    <div class="catalogue">
      {#each catalogue.map(idOf) as id (id)}
        {const { name, icon } = $derived(faceOf(id))}
        <button type="button" class="wrapped" onclick={() => choose(id)}>
          <img src={icon} alt="" width="64" height="64" />{name}
        </button>
      {/each}
    </div>
  </Dialog>
{:else if tuned && offer}
  <GameOptions
    {offer}
    options={optionsOf(tuned, offer.info, settings.language)}
    onchange={(options) => (tuned.options = options)}
    onclose={() => (tuning = undefined)}
  />
{/if}

<style>
  fieldset {
    min-width: 0;
    border: 0;
  }
  li {
    display: flex;
    margin-bottom: 0.35rem;
    border-radius: 0.7rem;
    background: var(--sunken);
  }
  .game {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    padding: 0.2rem;
    font-weight: 600;
  }
  .game :global(svg) {
    color: var(--soft);
    font-size: 0.75rem;
  }
  img {
    border-radius: 0.55rem;
    background: var(--baize);
  }
  .help {
    margin: 0;
  }
  .catalogue {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    align-items: start;
    gap: 0.75rem 0.25rem;
  }
  .catalogue button {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    font-size: 0.85rem;
    font-weight: 600;
    line-height: 1.15;
  }
</style>
