<!-- @component One of today's puzzles: the way in, one's result to share, and the standings. -->
<script lang="ts">
  import { faceOf } from '../games/faces';
  import { spanText } from '../match/span';
  import { copyText } from '../pieces/clipboard';
  import Icon from '../pieces/Icon.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import { Single } from '../state/single.svelte';
  import { isInOwnLanguage, listPuzzles, openPuzzle, type Puzzle } from './puzzles';
  import Standings from './Standings.svelte';
  import { resultText, shareText } from './wording';

  const today = new Loaded(listPuzzles, 30_000);
  const opening = new Single();
  const puzzles = $derived(
    [true, false].flatMap((isOwn) => today.value?.items.filter((it) => isInOwnLanguage(it) === isOwn) ?? []),
  );
  const puzzle = $derived(puzzles.find(({ key }) => key === router.parts[1]) ?? puzzles[0]);
  const open = (chosen: Puzzle, isHard = false) => opening.run(() => attempt(openPuzzle(chosen, isHard)));
</script>

<svelte:head><title>{t('menu-daily')} · Tapete</title></svelte:head>

<div class="stack page">
  <h1>{t('menu-daily')}</h1>
  {#if today.value && puzzle}
    {const { date, ends_at } = $derived(today.value)}
    {const { result, status, streak, key, game } = $derived(puzzle)}
    <p class="help">{t('daily-help')} {t('daily-turns', { time: spanText(ends_at - Date.now()) })}</p>
    <nav class="row" aria-label={t('menu-daily')}>
      {#each puzzles as { key: other } (other)}
        <a
          class={['button', { primary: other === key }]}
          href="/daily/{other}"
          aria-current={other === key && 'page'}
        >
          {t(`daily-name-${other}`)}
        </a>
      {/each}
    </nav>
    <section class="panel stack">
      <div class="row head">
        <img src={faceOf(game).icon} alt="" width="64" height="64" />
        <div>
          <h2>{t(`daily-name-${key}`)}</h2>
          <p>{result ? resultText(result) : t(`daily-aim-${game}`)}</p>
          {#if streak}<p class="help">{t('daily-streak', { count: streak })}</p>{/if}
        </div>
      </div>
      <div class="row">
        {#if result}
          <button
            type="button"
            class="button primary"
            onclick={() => copyText(shareText(puzzle, result, date))}
          >
            <Icon name="copy" />{t('daily-share')}
          </button>
          <a class="button" href="/m/{puzzle.match}">{t('daily-status-finished')}</a>
        {:else}
          <button
            type="button"
            class="button primary"
            aria-disabled={opening.isBusy}
            onclick={() => open(puzzle)}
          >
            <Icon name="play" />{t(`daily-status-${status}`)}
          </button>
          {#if game === 'wordle' && status === 'new'}
            <button
              type="button"
              class="button"
              aria-disabled={opening.isBusy}
              onclick={() => open(puzzle, true)}
            >
              {t('daily-hard')}
            </button>
          {/if}
        {/if}
      </div>
    </section>
    <Standings {key} today={date} />
  {:else}
    <Pending error={today.error} />
  {/if}
</div>

<style>
  .page {
    max-width: 44rem;
    margin-inline: auto;
  }
  nav {
    gap: 0.35rem;
  }
  nav .button {
    padding-inline: 0.75rem;
    font-size: 0.85rem;
  }
  .head {
    flex-wrap: nowrap;
    gap: 0.85rem;
  }
  img {
    flex: none;
    border-radius: 0.65rem;
    background: var(--baize);
  }
</style>
