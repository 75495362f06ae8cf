<!-- @component A match's page: the baize, with the seats, the controls and the narration around it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Match } from '../api/types';
  import ChatButton from '../chat/ChatButton.svelte';
  import Talk from '../chat/Talk.svelte';
  import type { AnyGame } from '../games/contract';
  import { gameName } from '../games/faces';
  import Rules from '../pieces/Rules.svelte';
  import NoticeSwitch from '../push/NoticeSwitch.svelte';
  import { DAY_SECONDS } from '../setup/plan';
  import { termsOf } from '../setup/wording';
  import { t } from '../state/messages.svelte';
  import Onward from '../tournaments/Onward.svelte';
  import Announcer from './Announcer.svelte';
  import Celebration from './Celebration.svelte';
  import type { Clock } from './clock';
  import Company from './Company.svelte';
  import Controls from './Controls.svelte';
  import Curtain from './Curtain.svelte';
  import Emblem from './Emblem.svelte';
  import Fairness from './Fairness.svelte';
  import Latecomer from './Latecomer.svelte';
  import type { LiveMatch } from './live.svelte';
  import Log from './Log.svelte';
  import Proposal from './Proposal.svelte';
  import Seats from './Seats.svelte';
  import { hasEnded } from './seats';
  import { shown, Sitting } from './sitting.svelte';
  import { idleText, ownOutcome } from './status';
  import Stage from './Stage.svelte';
  import StatusBar from './StatusBar.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  /** A draft leaves this long before the deadline, to arrive in time. */
  const DRAFT_LEAD_MS = 2000;
  const DRAFT_RETRY_MS = 250;

  let {
    live,
    match: sent,
    clock,
    game,
  }: { live: LiveMatch; match: Match; clock: Clock; game: AnyGame } = $props();

  const sitting = untrack(() => new Sitting(live, game, () => sent));
  const { match } = $derived(sitting);
  const isWide = new MediaQuery('min-width: 60rem');
  const subtitle = $derived.by(() => {
    const count = live.presence?.spectators;
    return termsOf(match) + (count ? ` · ${t('web-watching', { count })}` : '');
  });
  const cameInTime = untrack(() => match.status !== 'finished');
  let felt = $state<HTMLElement>();
  let usesKeyboard = false;

  $effect(() => {
    shown.sitting = sitting;
    return () => {
      if (shown.sitting === sitting) shown.sitting = undefined;
    };
  });

  // A draft that is not legal yet may become so in the last moments.
  $effect(() => {
    const running = clock;
    const remainingMs = untrack(() => running.remainingMs);
    if (!game.draft || !match.prompt || match.paused || remainingMs === null) return;
    let timer = setTimeout(function offer() {
      if (!sitting.sendDraft()) timer = setTimeout(offer, DRAFT_RETRY_MS);
    }, remainingMs - DRAFT_LEAD_MS);
    return () => clearTimeout(timer);
  });

  // A played card takes the focus with it. Whoever plays by keyboard gets it back on the table.
  $effect(() => {
    const hasWork = sitting.canMove || match.status !== 'playing';
    void match.version;
    if (!usesKeyboard || !hasWork || document.activeElement?.matches(':not(body, main, :disabled)')) return;
    felt?.querySelector<HTMLElement>(':is(button, input):enabled:not([tabindex="-1"])')?.focus();
  });
</script>

<svelte:window onkeydown={() => (usesKeyboard = true)} onpointerdown={() => (usesKeyboard = false)} />

<Announcer {sitting} {clock} />
<Company {sitting} />

<Stage
  class="match"
  data-status={match.status}
  data-version={match.version}
  data-can-move={sitting.canMove}
  data-busy={live.isBusy}
  title={gameName(match.setup)}
  {subtitle}
  note={idleText(sitting, clock)}
  bind:felt
>
  {#snippet aside()}<Rules game={match.setup} />{/snippet}

  {#snippet seats()}
    <Seats {sitting} />
    {#if sitting.hasCompany && !isWide.current}<ChatButton {sitting} />{/if}
  {/snippet}

  {#snippet bar()}
    <div>
      <StatusBar {sitting} {clock} />
      {#if match.tournament}<Onward {match} />{/if}
    </div>
    {#if cameInTime && ownOutcome(sitting) === 'won'}<Celebration />{/if}
  {/snippet}

  {#snippet screen()}
    {#if match.status === 'waiting' || match.you_were_removed}
      <WaitingRoom {sitting} />
    {:else if sitting.hasStarted}
      {#if match.status === 'playing' && sitting.isOutsider}<Latecomer {sitting} />{/if}
      <Curtain {sitting} {clock} />
    {:else}
      <div class="stack centred">
        <Emblem game={match.setup} />
        <a class="button" href="/">{t('menu-home')}</a>
      </div>
    {/if}
  {/snippet}

  {#snippet controls()}<Proposal {sitting} /><Controls {sitting} />{/snippet}

  {#snippet more()}
    {#if match.turn_seconds >= DAY_SECONDS && sitting.own.length && !hasEnded(match)}
      <div class="panel"><NoticeSwitch /></div>
    {/if}
    {#if sitting.hasCompany && isWide.current}
      <section class="panel" style:--chat-height="9rem">
        <h2>{t('web-chat')}</h2>
        <Talk {sitting} />
      </section>
    {/if}
    <Log {sitting} />
    <Fairness {match} mayReplay={sitting.mayReplay} />
  {/snippet}
</Stage>
