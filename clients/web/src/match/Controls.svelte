<script lang="ts">
  import { copyText } from '../pieces/clipboard';
  import Confirm from '../pieces/Confirm.svelte';
  import Icon, { type IconName } from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { linkTo } from './link';
  import type { Sitting } from './sitting.svelte';

  let { sitting }: { sitting: Sitting } = $props();

  let isLeaving = $state(false);

  const { match, own, isCreator } = $derived(sitting);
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

  async function leave() {
    isLeaving = false;
    const goesHome = isWaiting;
    if ((await sitting.command('leave')) && goesHome) router.go('/');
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
  {#if isPlaying && match.practice && own.length}
    {@render control('hint', t('action-hint'), () => sitting.showHint(), sitting.canMove)}
    {@render control('undo', t('action-undo'), () => sitting.command('undo'), match.can_undo)}
  {:else if match.can_undo}
    {@render control('undo', t('action-undo'), () => sitting.command('undo'))}
  {/if}
  {#if isPlaying && isCreator && match.visibility === 'private'}
    {@render control('pause', t('action-pause'), () => sitting.command('pause'), !match.paused)}
  {/if}
  {#if match.status === 'finished'}
    <a class="button" href="/m/{match.id}/replay"><Icon name="play" />{t('action-replay')}</a>
  {/if}
  {#if !isWaiting}
    {@render control('copy', t('web-copy-link'), async () => copyText(await linkTo(match.id)))}
  {/if}
  {#if mayLeave}
    {@render control('leave', leaveLabel, () => (isPlaying && own.length ? (isLeaving = true) : leave()))}
  {:else if !isWaiting && !isPlaying}
    <a class="button" href="/new/{sitting.key}"><Icon name="settings" />{t('web-other-options')}</a>
  {/if}
</div>

{#if isLeaving}
  <Confirm
    title={leaveLabel}
    question={sitting.leaveQuestion}
    no={t('web-stay')}
    yes={t('web-leave')}
    onyes={leave}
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
