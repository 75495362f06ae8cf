<!-- @component The player's records in a line, for the main menu. -->
<script lang="ts">
  import { gameName } from '../games/faces';
  import { idOf } from '../games/registry';
  import Icon from '../pieces/Icon.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { ownRecords, played } from './fetching';

  const records = new Loaded(ownRecords, 15_000);
  const games = $derived(records.value ?? []);
  const tallies = $derived(games.flatMap(({ pvp, pve }) => [pvp, pve]));
  const results = $derived({
    won: tallies.reduce((sum, { won }) => sum + won, 0),
    played: tallies.reduce((sum, tally) => sum + played(tally), 0),
    streak: Math.max(0, ...games.map(({ streak }) => streak.longest)),
  });
  const best = $derived(
    games
      .flatMap((it) => (it.rating ? [{ game: gameName(idOf(it)), rating: it.rating.value }] : []))
      .sort((one, other) => other.rating - one.rating)[0],
  );
</script>

{#if games.length}
  <a class="panel" href="/records">
    <Icon name="trophy" />
    <span>
      {t('records-summary', results)}
      {#if best}<small class="soft">
          {t('records-summary-rating', { ...best, rating: String(best.rating) })}
        </small>{/if}
    </span>
  </a>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: 2.75rem;
    padding: 0.5rem 1rem;
    font-weight: 600;
    text-decoration: none;
  }
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.75rem;
  }
</style>
