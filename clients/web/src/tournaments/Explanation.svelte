<!-- @component How one entrant's figures come about, round by round. -->
<script lang="ts">
  import Choice from '../pieces/Choice.svelte';
  import Dialog from '../pieces/Dialog.svelte';
  import Sheet from '../records/Sheet.svelte';
  import { t } from '../state/messages.svelte';
  import { figuresOf, partsOf, valueOf, type Figure, type Part, type Roster } from './reading';
  import type { Standing, Tournament } from './types';
  import { nameOf, score } from './wording';

  interface Props {
    view: Tournament;
    roster: Roster;
    row: Standing;
    figure: Figure;
    onremove?: () => void;
    onclose: () => void;
  }

  let { view, roster, row, figure = $bindable(), onremove, onclose }: Props = $props();

  const figures = $derived(figuresOf(view));
  const isKnockout = $derived(view.format === 'knockout');
  const parts = $derived(partsOf(view, roster, row, figure));

  function rivalText({ opponent, result }: Part): string {
    return opponent ? nameOf(opponent) : t(result === null ? 'tournament-unpaired' : 'tournament-bye');
  }

  function sumText({ strength, result, adds }: Part): string {
    if (adds === null) return '';
    return figure === 'sonneborn_berger'
      ? `${score(strength)} × ${score(result ?? 0)} = ${score(adds)}`
      : score(adds);
  }
</script>

<Dialog title={nameOf(row)} {onclose}>
  {#if figures.length > 1}
    <Choice
      label={t('tournament-figures')}
      values={figures}
      name={(it) => `${t(`tournament-figure-${it}`)}: ${score(valueOf(row, it))}`}
      chosen={[figure]}
      onpick={(it) => (figure = it)}
    />
  {/if}
  <p aria-live="polite">
    {t(isKnockout ? 'tournament-figure-points-knockout-help' : `tournament-figure-${figure}-help`)}
  </p>
  <Sheet headings={[t('tournament-opponent'), t('tournament-result'), t('tournament-adds')]}>
    {#each parts as part (part.round)}
      <tr>
        <th scope="row">
          <span class="soft">{t('tournament-round-short', { round: part.round })}</span>
          {rivalText(part)}
        </th>
        <td>{part.result === null ? '–' : score(part.result)}</td>
        <td>{sumText(part)}</td>
      </tr>
    {/each}
    <tr>
      <th scope="row" colspan="2"><b>{t('tournament-total')}</b></th>
      <td><b>{score(valueOf(row, figure))}</b></td>
    </tr>
  </Sheet>
  <p class="help">{t('tournament-tied')}</p>
  {#if onremove}
    <button type="button" class="button danger wrapped" onclick={onremove}>
      {t('tournament-remove', { name: nameOf(row) })}
    </button>
  {/if}
</Dialog>

<style>
  th {
    font-weight: 400;
  }
</style>
