<!-- @component On every page: the way to a challenge, or to another match of the player's that has started or awaits them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keepOpen } from '../api/following.svelte';
  import { openFeed } from '../api/socket';
  import { faceOf, gameName } from '../games/faces';
  import { hasScreen } from '../games/registry';
  import { play } from '../pieces/sound';
  import { t } from '../state/messages.svelte';
  import { mine, type Unfinished } from '../state/mine.svelte';
  import { notify } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
  import { usher } from '../tournaments/ushering';
  import { unfinished } from './unfinished';

  const POLL_MS = 3000;
  /** Time for the next page to bring a socket of its own. */
  const HANDOVER_MS = 400;

  const feed = openFeed({
    subject: 'done',
    greeting: () => [],
    receive: () => undefined,
    poll: () => Promise.resolve(),
  });
  let isUncarried = $state(false);
  let before: Unfinished[] = [];

  const token = $derived(session.isBanned ? undefined : session.token);
  const here = $derived(router.parts[0] === 'm' ? router.parts[1]?.toLowerCase() : undefined);
  // The author's page plays a match of its own.
  const calls = $derived(
    (router.parts[0] === 'dev' ? [] : mine.matches).filter(
      ({ id, setup, awaits, isNew, challenger }) =>
        (awaits || isNew || challenger !== undefined) &&
        hasScreen(setup.game) &&
        id !== here &&
        id !== mine.pausing,
    ),
  );
  const call = $derived(calls.findLast(({ awaits }) => awaits) ?? calls.at(-1));

  const isPolling = () => (mine.carrier ?? feed).isPolling;

  function sentence({ setup, challenger }: Unfinished, hasStarted: boolean): string {
    const game = gameName(setup);
    if (challenger !== undefined)
      return t('challenge-received', { game, name: challenger || t('web-the-host') });
    return t(hasStarted ? 'elsewhere-started' : 'elsewhere-awaits', { game });
  }

  $effect(() => {
    isUncarried = false;
    if (mine.carrier) return;
    const timer = setTimeout(() => (isUncarried = true), HANDOVER_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (isUncarried && token) keepOpen(feed);
  });

  $effect(() => {
    if (!token) return;
    let isCurrent = true;
    let timer = setTimeout(function poll() {
      timer = setTimeout(poll, POLL_MS);
      if (!isPolling()) return;
      unfinished().then(
        (listed) => isCurrent && isPolling() && mine.replace(listed),
        () => undefined,
      );
    }, 2 * HANDOVER_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      mine.forget();
    };
  });

  $effect(() => mine.visit(here));

  $effect(() => {
    const fixture = mine.matches.findLast(({ isFixture }) => isFixture);
    if (fixture) untrack(() => usher(fixture.id));
  });

  // What was so when the page opened is shown, but is no news.
  $effect(() => {
    const now = mine.matches;
    untrack(() => {
      for (const match of calls) {
        const known = before.find(({ id }) => id === match.id);
        const hasStarted = match.isNew && !known?.isPlaying;
        const isChallenge = match.challenger !== undefined && !known;
        if (!hasStarted && !isChallenge && !(match.awaits && known?.awaits === false)) continue;
        notify(sentence(match, hasStarted));
        play('turn');
      }
    });
    before = now;
  });

  $effect(() => {
    const { declined } = mine;
    untrack(
      () =>
        declined &&
        declined.id !== here &&
        notify(t('challenge-declined', { game: gameName(declined.setup) })),
    );
  });
</script>

{#if call}
  {const short = $derived(
    t(call.awaits ? 'turn-yours' : call.isPlaying ? 'status-playing' : 'challenge-short'),
  )}
  <a class="button primary elsewhere" href="/m/{call.id}" title={t('elsewhere-go')}>
    <img src={faceOf(call.setup).icon} alt="" width="28" height="28" />
    <span aria-hidden="true">{short}{calls.length > 1 ? ` +${calls.length - 1}` : ''}</span>
    <span class="unseen">{sentence(call, !call.awaits)}</span>
  </a>
{/if}

<style>
  a {
    position: relative;
    flex: none;
    min-height: 2.25rem;
    padding: 0 0.7rem 0 0.25rem;
    font-size: 0.88rem;
    animation: rise 0.25s;
  }
  img {
    border-radius: 50%;
    background: var(--baize);
  }
</style>
