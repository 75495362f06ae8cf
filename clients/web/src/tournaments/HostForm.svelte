<script lang="ts">
  import { createOnce } from '../api/creating';
  import type { GameInfo } from '../api/types';
  import { idOf } from '../games/registry';
  import Choice from '../pieces/Choice.svelte';
  import Icon from '../pieces/Icon.svelte';
  import LongForm from '../pieces/LongForm.svelte';
  import Stepper from '../pieces/Stepper.svelte';
  import Switch from '../pieces/Switch.svelte';
  import { loadOffer } from '../setup/start';
  import { Loaded } from '../state/loaded.svelte';
  import { SLOW_CLOCKS } from '../setup/plan';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import { Single } from '../state/single.svelte';
  import { recall, remember } from '../state/stored';
  import { firstDraft, presetOf, PRESETS, requestOf, type Draft, type PresetName } from './draft';
  import { estimate, MAX_ENTRANTS } from './estimate';
  import GameList from './GameList.svelte';
  import { command } from './live.svelte';
  import { knownName, takeName } from '../pieces/naming';
  import Terms from './Terms.svelte';
  import { lengthText } from './wording';

  let { catalogue }: { catalogue: GameInfo[] } = $props();

  const id = $props.id();
  const creating = new Single();
  const infoOf = (game: string) => catalogue.find((it) => idOf(it) === game);
  const kept = { ...firstDraft(), ...recall<Draft>('hosting', 'tab') };
  // A scripted game may have gone since.
  let draft = $state(kept.games.every((pick) => infoOf(pick.id)) ? kept : firstDraft());
  let ownName = $state(knownName());

  const games = $derived(
    draft.games.flatMap((pick) => {
      const info = infoOf(pick.id);
      return info ? { pick, info } : [];
    }),
  );
  const offers = new Loaded(() => Promise.all(games.map(({ info }) => loadOffer(info))));
  const offerOf = (game: string) => offers.value?.find((it) => it && idOf(it.info) === game) ?? undefined;
  const entrants = $derived(Math.min(draft.expected, MAX_ENTRANTS[draft.format]));
  const { rounds, minutes } = $derived.by(() => {
    const paces = games.map(({ pick, info }) => ({
      minutes: info.minutes ?? 0,
      isOneRound: offerOf(pick.id)?.game.setup?.isOneRound,
    }));
    return estimate(draft, paces, entrants);
  });
  const presetName = $derived(t(`tournament-preset-${draft.preset}`));

  $effect(() => remember('hosting', draft, 'tab'));

  async function create() {
    if (draft.plays) await takeName(ownName);
    const body = requestOf({ ...draft, name: draft.name.trim() || presetName }, games, settings.language);
    const made = await createOnce((api, headers) => api.POST('/tournaments', { body, headers }));
    if (draft.plays) await attempt(command(made.id, 'join'));
    router.replace(`/t/${made.id}`);
    scrollTo(0, 0);
  }
  const note = $derived(
    t(SLOW_CLOCKS.includes(draft.clock ?? 0) ? 'tournament-estimate-slow' : 'tournament-estimate', {
      entrants: t('tournament-entrants-count', { count: entrants }),
      rounds: t('tournament-rounds-count', { count: rounds }),
      time: lengthText(minutes),
    }),
  );

  function submit(event: Event) {
    event.preventDefault();
    // Enter in a game's options is not meant for the whole form.
    if (document.querySelector('dialog[open]')) return;
    void creating.run(() => attempt(create()));
  }
</script>

<LongForm onsubmit={submit} isBusy={creating.isBusy} {note}>
  <div class="panel stack">
    <div class="presets">
      <Choice
        label={t('tournament-preset')}
        help={t(`tournament-preset-${draft.preset}-help`)}
        values={Object.keys(PRESETS) as PresetName[]}
        name={(it) => t(`tournament-preset-${it}`)}
        chosen={[draft.preset]}
        onpick={(it) => Object.assign(draft, presetOf(it))}
      />
    </div>
    <div>
      <label class="label" for={id}>{t('tournament-new-name')}</label>
      <input {id} class="input" type="text" maxlength="60" placeholder={presetName} bind:value={draft.name} />
    </div>
    <GameList bind:picks={draft.games} {catalogue} {offerOf} />
  </div>

  <div class="panel stack">
    <Switch label={t('tournament-new-play')} checked={draft.plays} onchange={(it) => (draft.plays = it)} />
    {#if draft.plays}
      <div>
        <label class="label" for="{id}-own">{t('settings-name-ask')}</label>
        <input
          id="{id}-own"
          class="input"
          type="text"
          autocomplete="nickname"
          maxlength="32"
          placeholder={session.name}
          bind:value={ownName}
        />
      </div>
    {/if}
    <Stepper
      label={t('tournament-new-expected')}
      help={t('tournament-new-expected-help')}
      value={entrants}
      min={2}
      max={MAX_ENTRANTS[draft.format]}
      onchange={(it) => (draft.expected = it)}
    />
    <details>
      <summary>{t('tournament-new-more')}</summary>
      <div class="stack"><Terms bind:draft {rounds} /></div>
    </details>
  </div>

  {#snippet action()}<Icon name="trophy" />{t('tournament-new-create')}{/snippet}
</LongForm>

<style>
  input {
    width: 100%;
  }
  .presets :global(.row) {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .presets :global(label) {
    min-height: 3.1rem;
    padding-inline: 0.5rem;
    border-radius: 0.8rem;
    line-height: 1.15;
    text-align: center;
  }
  summary {
    padding-block: 0.6rem;
    font-weight: 600;
    cursor: pointer;
  }
</style>
