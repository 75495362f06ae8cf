<!-- @component What is seldom asked of a tournament. -->
<script lang="ts">
  import Invitation from '../match/Invitation.svelte';
  import Confirm from '../pieces/Confirm.svelte';
  import Dialog from '../pieces/Dialog.svelte';
  import { saveFile } from '../pieces/download';
  import Icon, { type IconName } from '../pieces/Icon.svelte';
  import { LEVELS } from '../setup/plan';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import JoinForm from './JoinForm.svelte';
  import type { LiveTournament } from './live.svelte';
  import { isOver, takesEntrants } from './reading';
  import type { Tournament } from './types';

  let { live, view }: { live: LiveTournament; view: Tournament } = $props();

  let open = $state<'join' | 'invite' | 'bot' | 'leave' | 'finish' | 'cancel'>();

  const { own, isHost } = $derived(live);
  const isWaiting = $derived(view.status === 'waiting');
  const ending = $derived(isWaiting ? 'cancel' : 'finish');
  const close = () => (open = undefined);

  function closing(work: Promise<void>) {
    close();
    void work;
  }

  async function download() {
    const params = { path: { id: view.id }, query: { language: settings.language } };
    const sheet = await session.ask((api) =>
      api.GET('/tournaments/{id}/standings.csv', { params, parseAs: 'blob' }),
    );
    saveFile(sheet, `tapete-${view.id}.csv`);
  }
</script>

{#snippet action(name: IconName, label: string, onclick: () => unknown, danger = false)}
  <button type="button" class={['button', { danger }]} {onclick}><Icon {name} />{label}</button>
{/snippet}

<div class="row">
  {#if isHost && takesEntrants(view)}
    {#if !own}{@render action('play', t('tournament-new-play'), () => (open = 'join'))}{/if}
    {@render action('bot', t('tournament-add-bot'), () => (open = 'bot'))}
  {/if}
  {#if !isOver(view) && !(isHost && isWaiting)}
    {@render action('people', t('tournament-invite'), () => (open = 'invite'))}
  {/if}
  {#if view.status !== 'abandoned'}
    <a class="button" href="/t/{view.id}/projector"><Icon name="eye" />{t('tournament-projector')}</a>
  {/if}
  {#if view.round > 0}{@render action('download', t('tournament-csv'), () => attempt(download()))}{/if}
  {#if isOver(view)}
    <a class="button" href="/">{t('menu-home')}</a>
  {:else}
    {#if own && !own.withdrawn && !own.eliminated}
      {@render action('leave', t('tournament-leave'), () =>
        isWaiting ? live.command('leave') : (open = 'leave'),
      )}
    {/if}
    {#if isHost}{@render action('close', t(`tournament-${ending}`), () => (open = ending), true)}{/if}
  {/if}
</div>

{#if open === 'join'}
  <Dialog title={t('tournament-new-play')} onclose={close}>
    <JoinForm {live} isLate={!isWaiting} onjoined={close} />
  </Dialog>
{:else if open === 'invite'}
  <Dialog title={t('tournament-invite')} onclose={close}>
    <div class="stack centred"><Invitation id={view.id} section="t" /></div>
  </Dialog>
{:else if open === 'bot'}
  <Dialog title={t('tournament-add-bot')} onclose={close}>
    <div class="row">
      {#each LEVELS as level (level)}
        {@render action('bot', t(`level-${level}`), () => closing(live.addBot(level)))}
      {/each}
    </div>
  </Dialog>
{:else if open && !isOver(view)}
  <Confirm
    title={t(`tournament-${open}`)}
    question={t(`tournament-${open}-confirm`)}
    no={t('back')}
    yes={t(`tournament-${open}`)}
    onyes={() => closing(live.command(open === 'leave' ? 'leave' : 'finish'))}
    onclose={close}
  />
{/if}

<style>
  .button {
    flex: 1 1 auto;
    font-size: 0.92rem;
  }
</style>
