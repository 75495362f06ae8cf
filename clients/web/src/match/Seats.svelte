<script lang="ts">
  import type { SeatLabel } from '../games/contract';
  import { arrowKeys } from '../pieces/arrows';
  import Avatar from '../pieces/Avatar.svelte';
  import Icon from '../pieces/Icon.svelte';
  import { motionMs } from '../pieces/motion';
  import Name from '../pieces/Name.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import { creditedWinners } from './seats';
  import SeatSheet from './SeatSheet.svelte';
  import type { Sitting } from './sitting.svelte';

  /** A pupil in a larger class is not shown all of it. */
  const SMALL_CLASS = 8;

  let { sitting }: { sitting: Sitting } = $props();

  const { match, scene } = $derived(sitting);
  const { SeatMark } = $derived(sitting.game);

  /** The seats in the list. A class leaves out those that are free; a large one shows a pupil their own, and whom they might mute. */
  const listed = $derived.by(() => {
    const all = sitting.seats.map((seat, index) => ({ seat, index }));
    if (!sitting.isClass) return all;
    const taken = all.filter(({ seat }) => seat.kind !== 'open' || seat.reserved_for);
    if (sitting.isCreator || taken.length <= SMALL_CLASS) return taken;
    const speakers = [
      ...sitting.live.chat.messages.map(({ player }) => player.id),
      ...sitting.live.chat.muted.map(({ id }) => id),
    ];
    return taken.filter(({ seat }) => seat.player_id && [session.id, ...speakers].includes(seat.player_id));
  });
  const winners = $derived(creditedWinners(match));

  let list = $state<HTMLElement>();
  let width = $state(0);
  let opened = $state<number>();
  const inFocus = $derived(
    match.result?.winners[0] ?? (match.waiting_for.length === 1 ? match.waiting_for[0] : match.you),
  );

  const placeInFocus = $derived(listed.findIndex(({ index }) => index === inFocus));

  // Where the list does not fit, it follows the turn.
  $effect(() => {
    void width;
    const item = list?.children[placeInFocus];
    if (!list || !(item instanceof HTMLElement)) return;
    const left = item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2;
    const top = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
    list.scrollTo({ left, top, behavior: motionMs(1) ? 'smooth' : 'instant' });
  });

  const isLive = (index: number) => Object.values(sitting.powersOver(index)).includes(true);
  /** The list is one stop for Tab, and the arrows go along it. */
  const firstLive = $derived(listed.find(({ index }) => isLive(index))?.index ?? -1);

  /** Unknown for a bot, for this device, and without a socket. */
  function isConnected({ player_id, left }: SeatLabel): boolean | undefined {
    if (!player_id || player_id === session.id || left) return undefined;
    return sitting.live.presence?.connected.includes(player_id);
  }

  function noteOf(seat: SeatLabel, index: number): string {
    const notes = [
      seat.program && t('label-program'),
      scene && !seat.dismissed && sitting.game.seatNote?.(scene, index),
      seat.isYou && sitting.own.length < 2 && t('seat-you'),
      seat.level && t(`level-${seat.level}`),
      seat.declined && t('seat-declined'),
      seat.left
        ? t(seat.dismissed ? 'seat-dismissed' : 'seat-left')
        : (seat.away || seat.absent) && t('seat-away'),
    ];
    return notes.filter(Boolean).join(' · ');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll a long list) -->
<ol
  bind:clientWidth={width}
  bind:this={list}
  aria-label={t('new-players')}
  tabindex={listed.length > 2 && firstLive < 0 ? 0 : undefined}
  {@attach arrowKeys}
>
  {#each listed as { seat, index } (index)}
    {const isAwaited = $derived(match.waiting_for.includes(index) && !match.paused)}
    {const untagged = $derived((seat.program && !seat.removed && match.seats[index]?.name) || seat.untagged)}
    {const isHere = $derived(isConnected(seat))}
    <li class={{ awaited: isAwaited, gone: seat.left || seat.away || seat.kind === 'open' }}>
      <Avatar {seat} />
      {#if isHere !== undefined}
        {const label = $derived(t(isHere ? 'web-connected' : 'web-not-connected'))}
        <span class={['link', { isHere }]} role="img" aria-label={label} title={label}></span>
      {/if}
      <div>
        {#if isLive(index)}
          {const { rename, fill } = $derived(sitting.powersOver(index))}
          <button
            type="button"
            class="name"
            aria-haspopup="dialog"
            tabindex={index === firstLive ? 0 : -1}
            onclick={() => (opened = index)}
          >
            <Name seat={{ ...seat, untagged }} /><Icon name={rename ? 'pencil' : fill ? 'bot' : 'more'} />
          </button>
        {:else}
          <p class="name"><Name seat={{ ...seat, untagged }} /></p>
        {/if}
        <p class="note clipped">
          {#if scene && SeatMark}<SeatMark view={scene.view} seat={index} />{/if}{noteOf(seat, index)}
        </p>
      </div>
      {#if isAwaited}<span class="unseen">{t('web-to-move')}</span>{/if}
      {#if winners.includes(index)}
        <span class="winner" role="img" aria-label={t('web-winner')}><Icon name="trophy" /></span>
      {/if}
      {#if match.best_of > 1 && sitting.hasStarted}
        <span class="wins" role="img" aria-label={t('seat-wins', { count: seat.wins })}>{seat.wins}</span>
      {/if}
    </li>
  {/each}
</ol>

{#each sitting.seats as seat, index (index)}
  {#if index === opened}<SeatSheet {sitting} {seat} {index} onclose={() => (opened = undefined)} />{/if}
{/each}

<style>
  ol {
    position: relative;
    display: flex;
    gap: 0.375rem;
    overflow: auto;
  }
  li {
    position: relative;
    display: flex;
    flex: 1 0 8.5rem;
    align-items: center;
    --gap: 0.45rem;
    gap: var(--gap);
    min-width: 0;
    padding: 0.3rem 0.5rem 0.3rem 0.35rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--surface);
    line-height: 1.2;
    transition: box-shadow 0.2s;
  }
  .awaited {
    border-color: var(--accent);
    box-shadow: inset 0 -4px 0 var(--accent);
  }
  .gone {
    border-style: dashed;
    background: none;
  }
  div {
    flex: 1;
    min-width: 0;
  }
  .name {
    font-size: 0.92rem;
    font-weight: 700;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
    outline: 0;
    line-height: inherit;
  }
  button > :global(svg) {
    color: var(--soft);
    font-size: 0.7em;
  }
  /* The whole seat is the button. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  li:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: -3px;
  }
  /* A full dot for someone connected and a ring for someone who is not, on the chip's edge. */
  .link {
    flex: none;
    width: 0.75rem;
    height: 0.75rem;
    margin: 1.4rem -0.35rem 0 calc(-0.4rem - var(--gap) - 0.2rem);
    border: 2px solid var(--bad);
    border-radius: 50%;
    background: var(--surface);
    box-shadow: 0 0 0 1.5px var(--surface);
  }
  .isHere {
    border: 0;
    background: #1f9d55;
  }
  .note {
    color: var(--soft);
    font-size: 0.76rem;
  }
  .winner {
    display: flex;
    color: light-dark(#9a6f0c, var(--gold));
  }
  .wins {
    font: 600 1.3rem var(--display-font);
  }
  /* A list that scrolls anyway gives each name its room, since names often differ only at their end. */
  @media (width < 60rem) {
    ol:has(> :nth-child(3)) > li {
      flex-basis: auto;
      min-width: 8.5rem;
    }
    ol:has(> :nth-child(3)) .note {
      contain: inline-size;
    }
  }
  @media (min-width: 60rem) {
    ol {
      flex-direction: column;
      max-height: 19.5rem;
    }
    li {
      flex: none;
      --gap: 0.65rem;
      padding: 0.55rem 0.85rem 0.55rem 0.65rem;
    }
    .awaited {
      box-shadow: inset 5px 0 0 var(--accent);
    }
    .name {
      font-size: 1rem;
    }
    .note {
      font-size: 0.82rem;
    }
  }
</style>
