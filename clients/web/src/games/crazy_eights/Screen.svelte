<script lang="ts">
  import { arrowKeys } from '../../pieces/arrows';
  import { byHandOrder, SUITS } from '../../pieces/card';
  import Dialog from '../../pieces/Dialog.svelte';
  import PlayingCard from '../../pieces/PlayingCard.svelte';
  import SuitMark from '../../pieces/SuitMark.svelte';
  import { notify } from '../../state/notices.svelte';
  import type { ScreenProps } from '../contract';
  import Discards from './Discards.svelte';
  import Hand from './Hand.svelte';
  import Rival from './Rival.svelte';

  let { view, seats, you, canMove, choices, hint, send, t }: ScreenProps<'crazy_eights'> = $props();

  /** The eight that waits for its suit. */
  let eight = $state<string>();
  let showsDiscards = $state(false);

  const plays = $derived(choices.filter((choice) => choice.type === 'play'));
  const may = (type: string) => choices.some((choice) => choice.type === type);
  const hinted = $derived(hint?.type === 'play' ? hint : undefined);
  /** In the order of play, from the viewer's left. */
  const rivals = $derived.by(() => {
    const all = [...seats.entries()];
    return you === null ? all : [...all.slice(you + 1), ...all.slice(0, you)];
  });
  const pile = $derived(
    [...view.discards, view.top].map((card, index) => ({ card, tilt: ((index * 11) % 23) - 11 })).slice(-4),
  );
  const lastPlay = $derived(view.recent.map(({ what }) => what).findLast((what) => what.type === 'played'));

  $effect(() => {
    if (!canMove) eight = undefined;
  });

  function pick(card: string) {
    const [play, ...others] = plays.filter((choice) => choice.card === card);
    if (others.length) eight = card;
    else if (play) void send(play);
    else if (canMove) notify(t('crazy_eights-illegal-no_match'), 'bad');
  }
</script>

<div class="table">
  <ul class="rivals">
    {#each rivals as [index, seat] (index)}
      <Rival
        {seat}
        size={view.hand_sizes[index] ?? 0}
        shown={(view.ending ?? view.secrets)?.hands[index]?.toSorted(byHandOrder)}
        hasTurn={view.turn === index}
      />
    {/each}
  </ul>

  <!-- Before the piles, so that the keyboard comes to the cards first. -->
  {#if view.hand}
    <div class="hand">
      <Hand
        cards={view.hand}
        playable={plays.map(({ card }) => card)}
        {canMove}
        hinted={hinted?.card}
        onpick={pick}
      />
    </div>
  {/if}

  <div class="middle">
    {#if may('pass')}
      <button type="button" class="place" data-action="pass" onclick={() => send({ type: 'pass' })}>
        <span class="slot"></span><span class="tag urged">{t('crazy_eights-pass')}</span>
      </button>
    {:else}
      <button
        type="button"
        class="place"
        data-action="draw"
        data-repeats
        aria-disabled={!may('draw')}
        tabindex={may('draw') ? 0 : -1}
        onclick={() => may('draw') && send({ type: 'draw' })}
      >
        <span class={['slot', { stacked: view.stock_size > 2, hinted: hint?.type === 'draw' }]}>
          {#if view.stock_size}<PlayingCard />{/if}
        </span>
        <span class={['tag', { urged: may('draw') && !plays.length }]}>
          {t(may('draw') ? 'crazy_eights-draw' : 'crazy_eights-stock')} · {view.stock_size}
        </span>
      </button>
    {/if}

    <button type="button" class="place" onclick={() => (showsDiscards = true)}>
      <span class="slot" style:--from={lastPlay?.seat === you ? '130%' : '-130%'}>
        {#each pile as { card, tilt } (card)}
          <span
            class={{ thrown: card === view.top }}
            aria-hidden={card !== view.top}
            style:rotate="{tilt}deg"
          >
            <PlayingCard {card} />
          </span>
        {/each}
      </span>
      <span class="tag">{t('crazy_eights-discards')} · {view.discards.length + 1}</span>
    </button>

    <p
      class="place"
      role="img"
      aria-label={t('crazy_eights-suit-in-force', { suit: t(`suit-${view.suit}`) })}
    >
      {#key view.suit}<span class="suit"><SuitMark suit={view.suit} /></span>{/key}
      <span class="tag">{t(`suit-${view.suit}`)}</span>
    </p>
  </div>
</div>

{#if eight}
  {const card = $derived(eight)}
  <Dialog title={t('crazy_eights-choose-suit')} onclose={() => (eight = undefined)}>
    <div class="suits" {@attach arrowKeys}>
      {#each SUITS as suit, index (suit)}
        <!-- svelte-ignore a11y_autofocus (a dialog must focus something, and this is its purpose) -->
        <button
          type="button"
          class={{ hinted: hinted?.card === card && hinted.suit === suit }}
          data-suit={suit}
          autofocus={index === 0}
          onclick={() => send({ type: 'play', card, suit }).then(() => (eight = undefined))}
        >
          <span class="suit"><SuitMark {suit} /></span>{t(`suit-${suit}`)}
        </button>
      {/each}
    </div>
  </Dialog>
{:else if showsDiscards}
  <Dialog title={t('crazy_eights-discards')} onclose={() => (showsDiscards = false)}>
    <Discards cards={[...view.discards, view.top]} />
  </Dialog>
{/if}

<style>
  .table {
    --card-width: clamp(4rem, min(var(--screen-height) * 0.19, 22cqw), 7.5rem);
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.6rem;
    min-height: calc(var(--screen-height) - 1rem);
    padding-top: 1cqw;
  }
  .rivals,
  .middle {
    display: flex;
    justify-content: space-evenly;
    gap: 0.5rem;
  }
  .hand {
    order: 1;
  }
  .middle {
    align-items: end;
    justify-content: center;
    gap: clamp(0.4rem, 3cqw, 2rem);
    margin-block: auto;
  }
  .place {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    min-width: calc(var(--card-width) + 0.5rem);
    border-radius: 0.6rem;
  }
  .place .tag {
    font-size: clamp(0.7rem, 3.6cqw, 0.82rem);
    white-space: nowrap;
  }
  .slot {
    display: grid;
    width: var(--card-width);
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    background: var(--sunken);
  }
  .slot > span {
    grid-area: 1 / 1;
  }
  .stacked:not(.hinted) {
    box-shadow:
      2px 2px 0 #ddd5bf,
      4px 4px 0 #b9b19b,
      5px 6px 6px #0006;
  }
  .thrown {
    animation: throw 0.32s ease-out;
  }
  .urged {
    background: var(--gold);
    color: var(--on-accent);
  }
  .suit {
    display: grid;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
    background: #fffdf6;
    box-shadow: 0 1px 4px #0006;
    font-size: 2rem;
  }
  .place .suit {
    margin-bottom: calc(var(--card-width) * 0.7 - 0.875em);
    font-size: calc(var(--card-width) * 0.4);
    animation: rise 0.3s;
  }
  .suits {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.25rem;
  }
  .suits button {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    padding: 0.6rem 0;
    border-radius: 0.8rem;
    font-size: clamp(0.72rem, 3vw, 0.95rem);
    font-weight: 600;
  }
  .suits button:hover {
    background: var(--sunken);
  }
  @keyframes throw {
    from {
      opacity: 0.2;
      translate: 0 var(--from);
      scale: 1.15;
    }
  }
</style>
