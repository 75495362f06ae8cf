<!-- @component Today's puzzles in the page's language, a tap away, for the home page. -->
<script lang="ts">
  import { faceOf } from '../games/faces';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import { Single } from '../state/single.svelte';
  import { isInOwnLanguage, listPuzzles, openPuzzle, type Puzzle } from './puzzles';

  const today = new Loaded(listPuzzles, 60_000);
  const opening = new Single();

  function pick(puzzle: Puzzle) {
    if (puzzle.result) router.go(`/daily/${puzzle.key}`);
    else void opening.run(() => attempt(openPuzzle(puzzle)));
  }
</script>

<ul>
  {#each today.value?.items.filter(isInOwnLanguage) ?? [] as puzzle (puzzle.key)}
    {const { name, icon } = $derived(faceOf(puzzle.game))}
    {const { result, streak, status } = $derived(puzzle)}
    {const state = $derived(
      t(result ? (result.solved ? 'daily-solved' : 'daily-unsolved') : `daily-status-${status}`),
    )}
    <li>
      <button
        type="button"
        class="panel"
        data-daily={puzzle.key}
        aria-label={[`${t('daily-title')}: ${name}`, state, streak && t('daily-streak', { count: streak })]
          .filter(Boolean)
          .join('. ')}
        aria-disabled={opening.isBusy}
        onclick={() => pick(puzzle)}
      >
        <img src={icon} alt="" width="48" height="48" />
        <span>
          <b>{name}</b>
          <small class={{ open: !result }}>{state}{streak ? ` 🔥${streak}` : ''}</small>
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.35rem;
    height: 100%;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.2rem;
    width: 100%;
    height: 100%;
    padding: 0.2rem 0;
    color: inherit;
    font-size: 0.68rem;
    line-height: 1.15;
    cursor: pointer;
  }
  button:hover {
    border-color: var(--accent);
  }
  img {
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 0.5rem;
    background: var(--baize);
  }
  b {
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: inherit;
  }
  .open {
    color: var(--accent);
  }
  @media (min-width: 48rem) {
    ul {
      gap: 0.75rem;
    }
    button {
      flex-direction: row;
      gap: 0.75rem;
      font-size: 1rem;
      text-align: left;
    }
    img {
      width: 3.25rem;
      height: 3.25rem;
    }
  }
</style>
