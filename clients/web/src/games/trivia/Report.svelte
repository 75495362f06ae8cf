<!-- @component How a quiz went, for its creator: the questions from the hardest, and the players from the best. -->
<script lang="ts">
  import { Failure } from '../../api/failure';
  import Missing from '../../pages/Missing.svelte';
  import Icon from '../../pieces/Icon.svelte';
  import Pending from '../../pieces/Pending.svelte';
  import { readCode } from '../../setup/plan';
  import { Loaded } from '../../state/loaded.svelte';
  import { t } from '../../state/messages.svelte';
  import { attempt } from '../../state/notices.svelte';
  import { router } from '../../state/router.svelte';
  import { fetchReport, save } from './report';
  import ReportedQuestion from './ReportedQuestion.svelte';

  const REFUSALS = new Map([
    [401, 'trivia-report-yours-only'],
    [403, 'trivia-report-yours-only'],
    [404, 'problem-not_found'],
  ]);

  const id = readCode(router.parts[1] ?? '');

  /** Or the id of the message that says why there is none. */
  const loaded = new Loaded(async () => {
    try {
      return id ? await fetchReport(id) : 'join-bad-code';
    } catch (error) {
      const refusal = error instanceof Failure && REFUSALS.get(error.status);
      if (!refusal) throw error;
      return refusal;
    }
  });
  const report = $derived(loaded.value);
</script>

<svelte:head><title>{t('trivia-report')} · Tapete</title></svelte:head>

{#if !report}
  <Pending error={loaded.error} />
{:else if typeof report === 'string'}
  <Missing text={t(report)} />
{:else}
  {const hasRounds = $derived(report.best_of > 1)}
  <div class="stack">
    <h1>{t('trivia-report')}</h1>
    <div class="row">
      <button type="button" class="button primary" onclick={() => attempt(save(report.id, 'xlsx'))}>
        <Icon name="download" />{t('trivia-report-save')}
      </button>
      <button type="button" class="button" onclick={() => attempt(save(report.id, 'csv'))}>
        {t('trivia-save-answers')}
      </button>
      <a class="button" href="/m/{report.id}">{t('trivia-report-back')}</a>
    </div>
    {#if report.status === 'playing'}<p class="soft">{t('trivia-report-running')}</p>{/if}
    <div class="halves">
      <section class="stack">
        <h2>{t('trivia-report-questions')}</h2>
        {#if report.questions.length}
          <ol class="stack">
            {#each report.questions as question (`${question.round}/${question.number}`)}
              <ReportedQuestion {question} {hasRounds} />
            {/each}
          </ol>
        {:else}
          <p class="soft">{t('trivia-report-empty')}</p>
        {/if}
      </section>
      <section class="stack">
        <h2>{t('trivia-report-players')}</h2>
        <table class="panel" aria-label={t('trivia-report-players')}>
          <thead>
            <tr>
              <th scope="col">{t('trivia-rank')}</th>
              <th scope="col" class="name">{t('records-player')}</th>
              {#if hasRounds}<th scope="col">{t('trivia-rounds-won')}</th>{/if}
              <th scope="col">{t('trivia-correct')}</th>
              <th scope="col">{t('trivia-points')}</th>
            </tr>
          </thead>
          <tbody>
            {#each report.players as { seat, rank, name, note, wins, correct, asked, points } (seat)}
              <tr>
                <td>{rank}</td>
                <th scope="row" class="name wrapped">
                  {name}
                  {#if note}<small class="soft">{t(`trivia-note-${note}`)}</small>{/if}
                </th>
                {#if hasRounds}<td>{wins}</td>{/if}
                <td>{correct}/{asked}</td>
                <td><b>{points}</b></td>
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
    </div>
  </div>
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: 1.5rem;
  }
  ol {
    gap: 0.5rem;
  }
  table {
    padding: 0.5rem 0.25rem;
    font-variant-numeric: tabular-nums;
    border-spacing: 0;
  }
  th,
  td {
    padding: 0.25rem 0.35rem;
    text-align: right;
  }
  thead th {
    color: var(--soft);
    font-size: 0.75rem;
    font-weight: 400;
  }
  tbody tr:nth-child(odd) {
    background: var(--sunken);
  }
  .name {
    width: 100%;
    text-align: left;
  }
  small {
    font-weight: 400;
    white-space: nowrap;
  }
</style>
