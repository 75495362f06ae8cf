<script lang="ts">
  import { faceOf } from '../games/faces';
  import { hashOf, listTiles } from '../games/registry';
  import { scripts } from '../games/scripts.svelte';
  import { challengeIn } from '../people/challenge';
  import Challenge from '../people/Challenge.svelte';
  import Icon from '../pieces/Icon.svelte';
  import OwnName from '../pieces/OwnName.svelte';
  import { listOf, t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import Emblem from './Emblem.svelte';
  import Invitation from './Invitation.svelte';
  import { isUndecided } from './rematch.svelte';
  import SitDown from './SitDown.svelte';
  import type { Sitting } from './sitting.svelte';

  let { sitting }: { sitting: Sitting } = $props();

  let wantsInvitation = $state(false);

  const { match, seats, live, isCreator } = $derived(sitting);
  const { setup } = $derived(match);
  const seating = $derived(
    scripts.files.get(hashOf(setup) ?? '') ?? listTiles().find(({ id }) => id === sitting.id),
  );
  const open = $derived(seats.filter(({ kind }) => kind === 'open'));
  const needed = $derived(seating?.min_seats ?? Infinity);
  const isOutside = $derived(!sitting.own.length && !isCreator);
  const hasRoom = $derived(open.some(({ reserved_for }) => !reserved_for || reserved_for === session.id));
  const isAllKept = $derived(open.every(({ reserved_for }) => reserved_for));
  const challenger = $derived(challengeIn(match, session.id));
  const isSeeking = $derived(match.visibility === 'public' && seats.length === 2 && open.length === 1);
</script>

<div class="stack centred">
  {#if match.you_were_removed}
    <Emblem game={setup} />
    <h2>{t('waiting-removed')}</h2>
    <a class="button" href="/">{t('menu-home')}</a>
  {:else if challenger !== undefined && !sitting.isClass}
    <Challenge {sitting} name={challenger || t('web-the-host')} />
  {:else if isOutside && hasRoom}
    <Emblem game={setup} />
    <h2>{t('web-invited', { game: faceOf(setup).name })}</h2>
    {#if sitting.isClass}
      <SitDown {sitting} />
    {:else}
      <p class="soft">{faceOf(setup).tagline}</p>
      <div class="row centred">{t('web-playing-as')}<OwnName /></div>
      <button type="button" class="button primary large" onclick={() => attempt(live.join())}>
        {t('web-sit')}
      </button>
    {/if}
  {:else if sitting.isClass && match.you != null}
    <Emblem game={setup} isWaiting />
    <h2>{t('web-seated', { name: seats[match.you]?.name ?? '' })}</h2>
  {:else if isAllKept}
    {const names = $derived(listOf(open.filter(isUndecided).map(({ name }) => name)))}
    <Emblem game={setup} isWaiting />
    <h2>{match.origin || !names ? t('web-rematch-waiting') : t('rematch-waiting', { names })}</h2>
    {#if isCreator && !match.origin}<p class="soft">{t('challenge-waiting-help')}</p>{/if}
  {:else if isSeeking && !wantsInvitation}
    <Emblem game={setup} isWaiting />
    <h2>{t('web-seeking')}</h2>
    <p class="soft">{t('web-seeking-help')}</p>
  {:else}
    <Invitation id={match.id} />
  {/if}

  {#if isCreator}
    <div class="row centred">
      <button type="button" class="button" onclick={() => sitting.addBot()}>
        <Icon name="bot" />{t(seats.length === 2 && open.length === 1 ? 'web-bot-instead' : 'web-bot-add')}
      </button>
      {#if isSeeking && !isAllKept}
        <!-- A quick match ends when its page is left, as it would be to send the link. -->
        {#if !wantsInvitation && !match.origin}
          <button type="button" class="button" onclick={() => (wantsInvitation = true)}>
            <Icon name="people" />{t('web-invite')}
          </button>
        {/if}
      {:else if seats.length - open.length >= needed}
        <button
          type="button"
          class={['button', { primary: sitting.isClass }]}
          onclick={() => sitting.command('start')}
        >
          <Icon name="play" />{t('waiting-start')}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 0.85rem;
    overflow-wrap: anywhere;
  }
</style>
