<!-- @component The page of `tapete games dev`: it follows the author's file, and shows every view of a match of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Fault from '../games/script/Fault.svelte';
  import Missing from '../pages/Missing.svelte';
  import Choice from '../pieces/Choice.svelte';
  import Icon from '../pieces/Icon.svelte';
  import Pending from '../pieces/Pending.svelte';
  import Rules from '../pieces/Rules.svelte';
  import Switch from '../pieces/Switch.svelte';
  import { fieldsOfGame, range } from '../setup/fields';
  import OptionField from '../setup/OptionField.svelte';
  import { subjectOf } from '../setup/start';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { Bench, viewOf } from './bench.svelte';
  import Pane from './Pane.svelte';

  const POLL_MS = 500;

  interface News {
    revision: number;
    file: string;
    hash?: string;
    fault?: string | null;
    notes: string[];
  }

  const bench = new Bench();
  let showsData = $state(false);
  let isOrdinary = false;

  /** Null on an ordinary server, which is asked only once. */
  const news = new Loaded(async (): Promise<News | null> => {
    if (isOrdinary) return null;
    const response = await fetch('/dev.json', { cache: 'no-store' });
    isOrdinary = response.status === 404;
    return isOrdinary ? null : ((await response.json()) as News);
  }, POLL_MS);

  // On each poll, so that a load that failed is tried again.
  $effect(() => {
    const hash = news.value?.hash;
    untrack(() => hash && hash !== bench.info?.hash && !bench.isBusy && void bench.load(hash));
  });

  const fault = $derived(viewOf(bench.views[0])?.fault);
  const canMove = $derived(bench.views.some(({ prompt }) => prompt));
</script>

<svelte:head>
  {#if news.value}<title>{news.value.file} · Tapete</title>{/if}
</svelte:head>

{#if news.value === null}
  <Missing text={t('web-no-page')} />
{:else if news.value}
  {const { file, notes, revision } = $derived(news.value)}
  {const { info, made, history } = $derived(bench)}
  <div class="stack dev" data-hash={info?.hash} data-made={made} data-busy={bench.isBusy}>
    <div class="row spread">
      <div>
        <h1 class="wrapped" title={file}>{file.split(/[\\/]/).at(-1)}</h1>
        <p class="help" role="status">
          {news.error ? t('dev-stopped') : t('dev-state', { revision, made })}
          {#if made < history.length && !bench.isBusy}{t('dev-not-replayed', {
              count: history.length - made,
            })}{/if}
        </p>
      </div>
      {#if info}
        <div class="row">
          <button
            type="button"
            class="button primary"
            aria-disabled={!canMove}
            onclick={() => bench.playHint()}
          >
            <Icon name="hint" />{t('dev-hinted')}
          </button>
          <button type="button" class="button" aria-disabled={!made} onclick={() => made && bench.undo()}>
            <Icon name="undo" />{t('action-undo')}
          </button>
          <button type="button" class="button" onclick={() => bench.restart()}>
            <Icon name="again" />{t('dev-restart')}
          </button>
          <button type="button" class="button" onclick={() => bench.restart({ isNewDeal: true })}>
            {t('dev-new-seed')}
          </button>
          <Rules game={subjectOf(info)} />
        </div>
      {/if}
    </div>

    <div class="stack faults" role="alert">
      {#each [news.value.fault, bench.refusal].filter(Boolean) as text, index (index)}
        <pre class="panel fault">{text}</pre>
      {/each}
      {#if fault}<Fault {fault} />{/if}
    </div>
    {#if notes.length}
      <ul class="panel wrapped" aria-label={t('dev-notes')}>
        {#each notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    {/if}

    {#if info}
      <div class="panel row options">
        {#if info.max_seats > info.min_seats}
          <Choice
            label={t('dev-seats')}
            values={range(info.min_seats, info.max_seats)}
            name={String}
            chosen={[bench.seats]}
            onpick={(seats) => bench.restart({ seats })}
          />
        {/if}
        {#each fieldsOfGame(info) as field (field.name)}
          <OptionField
            {info}
            {field}
            value={bench.options[field.name]}
            onchange={(value) => bench.restart({ options: { [field.name]: value } })}
          />
        {/each}
        <Switch label={t('dev-data')} checked={showsData} onchange={(it) => (showsData = it)} />
      </div>
      <div class="panes">
        {#each bench.views as match, index (index)}
          <Pane {match} {showsData} send={({ move }) => bench.play(index, move)} />
        {/each}
      </div>
    {/if}
  </div>
{:else}
  <Pending error={news.error} />
{/if}

<style>
  .dev,
  .faults {
    gap: 0.6rem;
  }
  .faults:not(:has(*)) {
    position: absolute;
  }
  h1 {
    font-size: 1.5rem;
  }
  ul {
    padding: 0.5rem 1rem 0.5rem 1.75rem;
    font-size: 0.875rem;
    list-style: disc;
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .options {
    align-items: end;
    gap: 0.5rem 2rem;
    padding-block: 0.5rem;
    overflow-wrap: anywhere;
  }
  .panes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    align-items: start;
    gap: 0.75rem;
  }
</style>
