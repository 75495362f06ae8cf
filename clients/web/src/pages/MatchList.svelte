<script lang="ts">
  import type { Schemas } from '../api/types';
  import { gameName } from '../games/faces';
  import { labelSeats } from '../match/seats';
  import { decline } from '../people/requests';
  import Entry from '../pieces/Entry.svelte';
  import Icon from '../pieces/Icon.svelte';
  import { join } from '../setup/start';
  import { termsOf } from '../setup/wording';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';

  let { matches, areMine = false }: { matches: Schemas['ListedMatch'][]; areMine?: boolean } = $props();
</script>

<ul class="entries">
  {#each matches as match (match.id)}
    {const seated = $derived(labelSeats(match, t).filter(({ kind }) => kind !== 'open'))}
    {const isMine = $derived(
      areMine || seated.some(({ player_id }) => player_id && player_id === session.id),
    )}
    {const isWaiting = $derived(match.status === 'waiting')}
    <Entry game={match.setup} isUrgent={Boolean(match.awaits_you || match.challenges_you)}>
      <b class="clipped">{gameName(match.setup)}</b>
      <span class="wrapped">{seated.map(({ name }) => name).join(', ')}</span>
      <small class="soft">
        {#if match.challenges_you}<b>{t('challenge-short')}</b> ·{:else if isWaiting}{t('lobby-seats', {
            taken: seated.length,
            total: match.seats.length,
          })} ·{/if}
        {#if match.paused}<b>{t('web-paused')}</b> ·{/if}
        {termsOf(match)}
      </small>
      {#snippet end()}
        {#if match.challenges_you}
          <button
            type="button"
            class="button round"
            aria-label={t('rematch-decline')}
            title={t('rematch-decline')}
            onclick={() => attempt(decline(match.id))}
          >
            <Icon name="close" />
          </button>
          <button type="button" class="button primary" onclick={() => attempt(join(match.id))}>
            {t('rematch-accept')}
          </button>
        {:else if isWaiting && !isMine}
          <button type="button" class="button primary" onclick={() => attempt(join(match.id))}>
            {t('join')}
          </button>
        {:else}
          <a class={['button', { primary: match.awaits_you }]} href="/m/{match.id}">
            {t(match.awaits_you && !match.paused ? 'turn-yours' : isMine ? 'web-continue' : 'watch')}
          </a>
        {/if}
      {/snippet}
    </Entry>
  {/each}
</ul>

<style>
  span {
    font-size: 0.9rem;
  }
</style>
