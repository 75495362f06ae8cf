<script lang="ts">
  import { copyText } from '../pieces/clipboard';
  import Confirm from '../pieces/Confirm.svelte';
  import Dialog from '../pieces/Dialog.svelte';
  import Icon, { type IconName } from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import { pageOf } from '../tournaments/returning';
  import { linkTo } from './link';
  import type { Sitting } from './sitting.svelte';

  let { sitting }: { sitting: Sitting } = $props();

  let isLeaving = $state(false);
  let showsMore = $state(false);

  const { match, own } = $derived(sitting);
  // A tournament's host cannot cancel one of its matches.
  const isCreator = $derived(sitting.isCreator && !match.tournament);
  const isWaiting = $derived(match.status === 'waiting');
  const isPlaying = $derived(match.status === 'playing');
  const hasPeople = $derived(match.seats.some(({ kind }) => kind === 'human'));
  const mayLeave = $derived(
    (isWaiting || isPlaying) && (own.length > 0 || (isCreator && (isWaiting || !hasPeople))),
  );
  const leaveLabel = $derived(t(isCreator && (isWaiting || !hasPeople) ? 'waiting-cancel' : 'action-leave'));

  /** In play there may be five in the row. */
  const shortLabels: Partial<Record<IconName, string>> = $derived({
    copy: t('waiting-link'),
    leave: own.length ? t('web-leave') : undefined,
  });

  /** One that stands is answered beside the table. */
  const proposals = $derived((match.can_propose ?? []).filter((to) => to !== match.proposal?.to));
  const copyLink = async () => copyText(await linkTo(match.id));

  function closing(act: () => unknown) {
    isLeaving = showsMore = false;
    void act();
  }
</script>

{#snippet control(name: IconName, label: string, act: () => unknown, isEnabled = true)}
  <button
    type="button"
    class="button"
    aria-label={label}
    aria-disabled={!isEnabled}
    onclick={() => isEnabled && act()}
  >
    <Icon {name} />{isPlaying ? (shortLabels[name] ?? label) : label}
  </button>
{/snippet}

<div class="row">
  {#if match.tournament && isPlaying}
    <a class="button" href={pageOf(match.tournament)}><Icon name="trophy" />{t('tournament-standings')}</a>
  {/if}
  {#if isPlaying && match.practice && own.length}
    {@render control('hint', t('action-hint'), () => sitting.showHint(), sitting.canMove)}
    {@render control('undo', t('action-undo'), () => sitting.command('undo'), match.can_undo)}
  {:else if match.can_undo}
    {@render control('undo', t('action-undo'), () => sitting.command('undo'))}
  {/if}
  {#if match.can_pause || match.can_resume}
    {@render control('pause', t('action-pause'), () => sitting.command('pause'), !match.paused)}
  {/if}
  {#if match.can_review}
    <a class="button" href="/m/{match.id}/review"><Icon name="hint" />{t('action-review')}</a>
  {/if}
  {#if match.status === 'finished' && sitting.mayReplay}
    <a class="button" href="/m/{match.id}/replay"><Icon name="play" />{t('action-replay')}</a>
  {/if}
  {#if proposals.length}
    {@render control('more', t('web-more'), () => (showsMore = true))}
  {:else if !isWaiting && !match.daily}
    {@render control('copy', t('web-copy-link'), copyLink)}
  {/if}
  {#if mayLeave}
    {@render control('leave', leaveLabel, () =>
      sitting.leaveQuestion ? (isLeaving = true) : sitting.leave(),
    )}
  {:else if !isWaiting && !isPlaying && !match.tournament && !match.daily}
    <a class="button" href="/new/{sitting.id}"><Icon name="settings" />{t('web-other-options')}</a>
  {/if}
</div>

{#if showsMore && isPlaying}
  <Dialog title={t('web-more')} onclose={() => (showsMore = false)}>
    {#each proposals as to (to)}
      <button type="button" class="button" onclick={() => closing(() => sitting.propose(to))}>
        {t(`propose-${to}`)}
      </button>
    {/each}
    <button type="button" class="button" onclick={() => closing(copyLink)}>
      <Icon name="copy" />{t('web-copy-link')}
    </button>
  </Dialog>
{/if}

{#if isLeaving && mayLeave}
  <Confirm
    title={leaveLabel}
    question={sitting.leaveQuestion}
    no={t(isWaiting ? 'web-keep-waiting' : 'web-stay')}
    yes={isWaiting ? leaveLabel : t('web-leave')}
    onyes={() => closing(() => sitting.leave())}
    onclose={() => (isLeaving = false)}
  />
{/if}

<style>
  .row {
    flex-wrap: nowrap;
    align-items: stretch;
    gap: 0.3rem;
  }
  .row > :global(.button) {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.3rem 0.2rem;
    border-radius: 0.8rem;
    font-size: 0.72rem;
    text-align: center;
  }
  .row :global(svg) {
    font-size: 0.92rem;
  }
</style>
