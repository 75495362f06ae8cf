<!-- @component What can be done with one seat: rename it, fill it, empty it; or challenge, mute or report whoever has it. -->
<script lang="ts">
  import type { SeatLabel } from '../games/contract';
  import Report from '../people/Report.svelte';
  import Confirm from '../pieces/Confirm.svelte';
  import Dialog from '../pieces/Dialog.svelte';
  import Icon from '../pieces/Icon.svelte';
  import NameField from '../pieces/NameField.svelte';
  import { LEVELS } from '../setup/plan';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { hasEnded } from './seats';
  import type { Sitting } from './sitting.svelte';

  interface Props {
    sitting: Sitting;
    seat: SeatLabel;
    index: number;
    onclose: () => void;
  }

  let { sitting, seat, index, onclose }: Props = $props();

  let isDismissing = $state(false);
  let isReporting = $state(false);

  const { live } = $derived(sitting);
  const may = $derived(sitting.powersOver(index));
  const isPupil = $derived(sitting.isClass && sitting.isCreator);
  const isMuted = $derived(live.chat.muted.some(({ id }) => id === seat.player_id));

  function finish(work: Promise<unknown>) {
    onclose();
    void attempt(work);
  }

  $effect(() => {
    if (may.mute) live.chat.readMuted().catch(() => undefined);
  });
</script>

<Dialog title={seat.name} {onclose}>
  {#if may.rename && (seat.local || isPupil)}
    <NameField
      label={isPupil ? t('web-pupil-name') : undefined}
      name={sitting.match.seats[index]?.name ?? ''}
      rename={(name) => live.renameSeat(index, name)}
      onsaved={onclose}
    />
  {:else if may.rename}
    <NameField onsaved={onclose} />
  {/if}
  {#if may.fill}
    <div role="group" aria-label={t('web-seat-bot')}>
      <p class="label">{t('web-seat-bot')}</p>
      <div class="row">
        {#each LEVELS as level (level)}
          <button
            type="button"
            class="button"
            onclick={() => finish(live.changeSeat(index, { kind: 'bot', level }))}
          >
            {t(`level-${level}`)}
          </button>
        {/each}
      </div>
    </div>
  {/if}
  {#if may.mute}
    {#if hasEnded(sitting.match) || !sitting.own.length}
      <a class="button" href="/p/{seat.player_id}"><Icon name="play" />{t('challenge')}</a>
    {/if}
    <button
      type="button"
      class="button"
      onclick={() => finish(live.chat.mute(seat.player_id ?? '', !isMuted))}
    >
      <Icon name={isMuted ? 'sound' : 'muted'} />
      <span class="wrapped">{t(isMuted ? 'web-unmute' : 'web-mute', { name: seat.name })}</span>
    </button>
    <button type="button" class="button" onclick={() => (isReporting = true)}>
      <Icon name="flag" />{t('report')}
    </button>
  {/if}
  {#if may.empty}
    <button
      type="button"
      class="button danger"
      onclick={() => finish(live.changeSeat(index, { kind: 'open' }))}
    >
      <Icon name="close" />{t(may.mute ? 'web-seat-remove' : 'web-seat-open')}
    </button>
  {/if}
  {#if may.dismiss}
    <button type="button" class="button danger" onclick={() => (isDismissing = true)}>
      <Icon name="close" />{t('web-seat-remove')}
    </button>
  {/if}
</Dialog>

{#if isReporting && seat.player_id}
  <Report name={seat.name} about={{ player_id: seat.player_id, match: live.id }} {onclose} />
{/if}

{#if isDismissing}
  <Confirm
    title={t('web-seat-remove')}
    question={t('web-dismiss-confirm', { name: seat.name })}
    no={t('cancel')}
    yes={t('web-seat-remove')}
    onyes={() => finish(live.changeSeat(index, { kind: 'open' }))}
    onclose={() => (isDismissing = false)}
  />
{/if}
