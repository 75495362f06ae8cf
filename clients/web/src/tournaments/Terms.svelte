<!-- @component What a preset sets, for a host who wants it otherwise. -->
<script lang="ts">
  import Choice from '../pieces/Choice.svelte';
  import Stepper from '../pieces/Stepper.svelte';
  import Switch from '../pieces/Switch.svelte';
  import { SLOW_CLOCKS } from '../setup/plan';
  import { clockLabel } from '../setup/wording';
  import { t } from '../state/messages.svelte';
  import type { Draft } from './draft';

  /** `rounds` is how many the estimate comes to. */
  let { draft = $bindable(), rounds }: { draft: Draft; rounds: number } = $props();

  const id = $props.id();
  const isContest = $derived(draft.preset === 'contest');
</script>

<Choice
  label={t('tournament-new-format')}
  help={t(`tournament-format-${draft.format}-help`)}
  values={['swiss', 'round_robin', 'knockout'] as const}
  name={(it) => t(`tournament-format-${it}`)}
  chosen={[draft.format]}
  onpick={(it) => (draft.format = it)}
/>
{#if draft.format === 'swiss'}
  <Switch
    label={t('tournament-new-fixed-rounds')}
    help={t('tournament-new-fixed-rounds-help')}
    checked={draft.rounds !== null}
    onchange={(it) => (draft.rounds = it ? rounds : null)}
  />
  {#if draft.rounds !== null}
    <Stepper
      label={t('tournament-new-rounds')}
      value={draft.rounds}
      min={1}
      max={50}
      onchange={(it) => (draft.rounds = it)}
    />
  {/if}
{/if}
<Choice
  label={t('tournament-new-clock')}
  values={isContest ? [1, 2, 5, 10, 30, 60] : [null, 5, 15, 30, 60, 180, ...SLOW_CLOCKS]}
  name={(it) => (it === null ? t('clock-default') : clockLabel(it))}
  chosen={[draft.clock]}
  onpick={(it) => (draft.clock = it)}
/>
<Choice
  label={t('tournament-new-break')}
  values={[0, 10, 30, 60, 300]}
  name={(it) => (it ? clockLabel(it) : t('tournament-new-no-break'))}
  chosen={[draft.breakSeconds]}
  onpick={(it) => (draft.breakSeconds = it)}
/>
<Choice
  label={t('tournament-new-best-of')}
  values={[1, 3, 5, 7]}
  name={(count) => t('best-of', { count })}
  chosen={[draft.bestOf]}
  onpick={(it) => (draft.bestOf = it)}
/>
<Stepper
  label={t('tournament-new-legs')}
  help={t('tournament-new-legs-help')}
  value={draft.legs}
  min={1}
  max={100}
  onchange={(it) => (draft.legs = it)}
/>
<Switch
  label={t('new-forfeit')}
  help={t('new-forfeit-help')}
  checked={draft.isStrict}
  onchange={(it) => (draft.isStrict = it)}
/>
{#if !isContest}
  <Switch
    label={t('tournament-new-programs')}
    checked={draft.programs}
    onchange={(it) => (draft.programs = it)}
  />
{/if}
<Switch
  label={t('tournament-new-public')}
  checked={draft.isPublic}
  onchange={(it) => (draft.isPublic = it)}
/>
<div>
  <label class="label" for={id}>{t('tournament-new-starts')}</label>
  <input {id} class="input" type="datetime-local" bind:value={draft.startsAt} />
  <p class="help">{t('tournament-new-starts-help')}</p>
</div>
