<!-- @component The player's finished matches, of every game or of the one in the address. -->
<script lang="ts">
  import type { Schemas } from '../api/types';
  import { gameName } from '../games/faces';
  import { queryOf } from '../games/registry';
  import { labelSeats } from '../match/seats';
  import PeopleList from '../people/PeopleList.svelte';
  import Entry from '../pieces/Entry.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { Paged } from '../state/paged.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
  import { dateOf } from './wording';

  const MOST_RIVALS = 8;

  type Page = Schemas['MatchList'];

  const game = $derived(router.parts.slice(1, 2).find((id) => /^[a-z0-9_]{2,32}$/.test(id)));

  async function fetchPage(after?: string): Promise<Page> {
    if (!session.token) return { items: [], next: null };
    const params = {
      query: { status: 'finished' as const, ...(game ? queryOf(game) : {}), limit: 20, after },
    };
    return session.ask((api) => api.GET('/me/matches', { params }));
  }

  const history = new Paged(fetchPage);
  const { first, items: matches, next } = $derived(history);
  const people = $derived(
    matches
      .flatMap(({ seats }) => seats)
      .flatMap(({ player_id: id, name, program = false, local, removed }) =>
        id && name && id !== session.id && !local && !removed ? { id, name, program } : [],
      )
      .filter(({ id }, index, all) => all.findIndex((it) => it.id === id) === index)
      .slice(0, MOST_RIVALS),
  );

  function describe(match: Schemas['ListedMatch']) {
    const own = match.seats.findIndex(({ player_id, local }) => player_id === session.id && !local);
    const others = labelSeats(match, t).filter((_, seat) => seat !== own);
    const names = others.map(({ name, level }) => (level ? `${name} (${t(`part-${level}`)})` : name));
    const outcome = match.seats[own]?.uncounted ? 'uncounted' : match.result?.seats[own]?.outcome;
    return { outcome, rivals: names.join(', ') || t('records-alone') };
  }
</script>

<svelte:head><title>{t('records-history')} · Tapete</title></svelte:head>

<div class="stack narrow">
  <div class="row spread">
    <h1>{t('records-history')}</h1>
    <a class="button" href={game ? `/records/${game}` : '/records'}>{t('menu-records')}</a>
  </div>
  {#if people.length}
    <h2>{t('challenge-again')}</h2>
    <PeopleList players={people} />
    <h2>{t('records-matches')}</h2>
  {/if}
  {#if matches.length}
    <ul class="entries">
      {#each matches as match (match.id)}
        {const { outcome, rivals } = $derived(describe(match))}
        <Entry game={match.setup} href="/m/{match.id}">
          <span class="clipped">
            <b>{gameName(match.setup)}</b>
            {#if match.practice}<small class="soft">{t('records-practice')}</small>{/if}
          </span>
          <small class="wrapped">{rivals}</small>
          {#snippet end()}
            <span class="how">
              <b class={outcome}>{t(outcome ? `records-outcome-${outcome}` : 'status-finished')}</b>
              <small class="soft">{dateOf(match.created_at)}</small>
            </span>
          {/snippet}
        </Entry>
      {/each}
    </ul>
    {#if next}
      <button type="button" class="button" onclick={() => attempt(history.showMore())}>
        {t('records-older')}
      </button>
    {/if}
  {:else if first.value}
    <p class="soft">{t('records-empty')}</p>
  {:else}
    <Pending error={first.error} />
  {/if}
</div>

<style>
  .how {
    display: grid;
    text-align: right;
  }
  .won {
    color: var(--good);
  }
  .lost {
    color: var(--bad);
  }
</style>
