<script lang="ts">
  import { untrack } from 'svelte';
  import { idOf } from '../games/registry';
  import { scripts } from '../games/scripts.svelte';
  import Choice from '../pieces/Choice.svelte';
  import Icon from '../pieces/Icon.svelte';
  import LongForm from '../pieces/LongForm.svelte';
  import Stepper from '../pieces/Stepper.svelte';
  import Switch from '../pieces/Switch.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import { Single } from '../state/single.svelte';
  import { remember } from '../state/stored';
  import { range } from './fields';
  import OptionField from './OptionField.svelte';
  import { botsField, headcount, LEVELS, mayBeStrict, modesOf, SLOW_CLOCKS, type Mode } from './plan';
  import {
    applies,
    optionFields,
    recallDraft,
    startDraft,
    staysPrivate,
    takesLatecomers,
    type Offer,
  } from './start';
  import { clockLabel } from './wording';

  /** With a `rival`, it is a challenge to that player. */
  let { offer, mode, rival }: { offer: Offer; mode: Mode; rival?: string } = $props();

  const FOR_TWO = { people: 2, extraBots: 0, isHost: false, isPublic: false };

  const draft = $state(untrack(() => ({ ...recallDraft(offer), ...(rival ? FOR_TWO : {}) })));
  const starting = new Single();

  const key = $derived(idOf(offer.info));
  const hasRandomBots = $derived(scripts.files.get(offer.info.hash ?? '')?.bots === 'random');
  const setup = $derived(offer.game.setup ?? {});
  const count = $derived(headcount(mode, offer.info, draft));
  const fields = $derived(
    optionFields(offer).filter(
      ({ name }) => applies(offer, name, draft) && !setup.ownOptions?.includes(name),
    ),
  );
  const ownClock = $derived(offer.info.turn_seconds);
  const clocks = $derived.by(() => {
    const timed = (setup.clocks ?? [15, 30, 60, 180]).filter((seconds) => seconds !== ownClock);
    const slow = SLOW_CLOCKS.filter((it) => (mode === 'online' && !draft.isHost) || it === draft.clock);
    return [...[null, ...timed].sort((one, other) => (one ?? ownClock) - (other ?? ownClock)), ...slow, 0];
  });

  function clockName(seconds: number | null): string {
    if (seconds === null) return ownClock ? clockLabel(ownClock) : t('clock-default');
    return seconds === setup.turbo ? t('clock-turbo', { seconds }) : clockLabel(seconds);
  }

  /** A host starts when the class is in, and the seats that are still open go. So they all open, unless a number was chosen. */
  function host(isHost: boolean) {
    const [fewest, most] = count.peopleSpan;
    if (takesLatecomers(offer, draft) && count.people === (isHost ? fewest : most))
      draft.people = isHost ? most - count.bots : fewest;
    draft.isHost = isHost;
  }

  function start(event: Event) {
    event.preventDefault();
    remember(`setup.${key}`, draft);
    void starting.run(() => attempt(startDraft(offer, mode, { ...draft, rival }), offer.info.game));
  }
</script>

{#snippet counter(label: string, value: number, [min, max]: [number, number], set: (value: number) => void)}
  {#if max - min > 5}
    <Stepper {label} {value} {min} {max} onchange={set} />
  {:else if max > min}
    <Choice {label} values={range(min, max)} name={String} chosen={[value]} onpick={set} />
  {/if}
{/snippet}

<LongForm onsubmit={start} isBusy={starting.isBusy}>
  {#if !rival}<div class="panel stack">
      <Choice
        label={t('web-mode')}
        values={modesOf(offer.info)}
        name={(it) => t(`web-mode-${it}`)}
        chosen={[mode]}
        onpick={(it) => router.replace(`/new/${key}/${it}`)}
      />
      {@render counter(t('web-people'), count.people, count.peopleSpan, (it) => (draft.people = it))}
      {#if mode === 'local'}
        {#each range(2, count.people) as number (number)}
          {const label = $derived(t('player-number', { number }))}
          <input
            class="input"
            type="text"
            maxlength="32"
            aria-label={label}
            placeholder={label}
            bind:value={draft.names[number - 2]}
          />
        {/each}
      {/if}
      {@render counter(t('new-bots'), count.bots, count.botSpan, (it) => (draft[botsField(mode)] = it))}
      {#if count.bots}
        <Choice
          label={t('new-level')}
          help={hasRandomBots ? t('script-random-bots') : undefined}
          values={LEVELS}
          name={(it) => t(`level-${it}`)}
          chosen={[draft.level]}
          onpick={(it) => (draft.level = it)}
        />
      {/if}
      {#if mode === 'online'}
        {const isBound = $derived(staysPrivate(offer, draft))}
        <Choice
          label={t('web-visibility')}
          help={t(isBound ? `${key}-stays-private` : draft.isPublic ? 'web-public-help' : 'web-private-help')}
          values={isBound ? [false] : [false, true]}
          name={(it) => t(it ? 'visibility-public' : 'visibility-private')}
          chosen={[draft.isPublic && !isBound]}
          onpick={(it) => (draft.isPublic = it)}
        />
        {#if setup.canHost}
          <Switch label={t('web-host')} help={t('web-host-help')} checked={draft.isHost} onchange={host} />
          {#if draft.isHost}
            <Switch
              label={t(`${key}-host-paced`)}
              help={t(`${key}-host-paced-help`)}
              checked={draft.hostPaced}
              onchange={(it) => (draft.hostPaced = it)}
            />
          {/if}
          {#if draft.isHost && takesLatecomers(offer, draft)}
            <Switch
              label={t(`${key}-late-joins`)}
              help={t(`${key}-late-joins-help`)}
              checked={draft.lateJoins}
              onchange={(it) => (draft.lateJoins = it)}
            />
          {/if}
        {/if}
      {:else if mode !== 'watch'}
        <Switch
          label={t('new-practice')}
          help={t('new-practice-help')}
          checked={draft.practice}
          onchange={(it) => (draft.practice = it)}
        />
      {/if}
    </div>{/if}

  <div class="panel stack">
    {#each fields as field (field.name)}
      <OptionField
        info={offer.info}
        {field}
        value={draft.options[field.name]}
        onchange={(it) => (draft.options[field.name] = it)}
      />
    {/each}
    {#if setup.Options}
      <setup.Options
        options={draft.options as never}
        party={{ seats: count.people + count.bots, rounds: draft.bestOf }}
        change={(changes) => Object.assign(draft.options, changes)}
      />
    {/if}
    {#if !setup.isOneRound}
      <Choice
        label={t('new-rounds')}
        values={[1, 3, 5, 7]}
        name={(it) => t('best-of', { count: it })}
        chosen={[draft.bestOf]}
        onpick={(it) => (draft.bestOf = it)}
      />
    {/if}
    <Choice
      label={t('new-clock')}
      values={clocks}
      name={clockName}
      chosen={[draft.clock]}
      onpick={(it) => (draft.clock = it)}
    />
    {#if mayBeStrict(mode, draft)}
      <Switch
        label={t('new-forfeit')}
        help={t('new-forfeit-help')}
        checked={draft.isStrict}
        onchange={(it) => (draft.isStrict = it)}
      />
    {/if}
  </div>

  {#snippet action()}
    <Icon name="play" />{t(rival ? 'challenge-send' : mode === 'online' ? 'web-create' : 'new-start')}
  {/snippet}
</LongForm>
