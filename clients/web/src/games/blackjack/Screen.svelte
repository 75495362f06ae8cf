<script lang="ts">
  import { arrowKeys } from '../../pieces/arrows';
  import { motionMs } from '../../pieces/motion';
  import type { ScreenProps } from '../contract';
  import Betting from './Betting.svelte';
  import Fan from './Fan.svelte';
  import History from './History.svelte';
  import Place from './Place.svelte';
  import { BEAT_MS, DECISIONS, totalText } from './table';

  let { view, options, seats, you, canMove, choices, hint, send, t }: ScreenProps<'blackjack'> = $props();

  const PLACES = [0, 1, 2, 3, 4];

  const { dealer, turn } = $derived(view);
  const own = $derived(you === null ? undefined : view.places[you]);
  /** The seats keep to the middle of the table. */
  const firstPlace = $derived(Math.floor((PLACES.length - seats.length) / 2));
  /** Results wait for the dealer's last card. */
  const verdictDelayMs = $derived(motionMs(Math.max(0, dealer.cards.length - 1) * BEAT_MS));
  const notes = $derived([
    t(options.hands ? 'blackjack-hand-of' : 'blackjack-hand-number', {
      number: view.hands_dealt + Number(view.betting),
      total: options.hands,
    }),
    t('blackjack-shoe', { count: view.shoe_size }),
    ...(view.running_count == null
      ? []
      : [t('blackjack-count', { count: `${view.running_count > 0 ? '+' : ''}${view.running_count}` })]),
  ]);
</script>

<div
  class={['table', { crowded: seats.length > 1 && view.hands_dealt > 0 }]}
  style:--verdict-delay="{verdictDelayMs}ms"
>
  <p class="notes">{notes.join(' · ')}</p>

  <section class="dealer" aria-label={t('blackjack-dealer')}>
    <b>{t('blackjack-dealer')}</b>
    {#key view.hands_dealt}
      <Fan
        cards={[...dealer.cards, ...(dealer.has_hole_card ? [view.secrets?.hole_card ?? null] : [])].concat(
          view.hands_dealt ? [] : [null],
        )}
        delayMs={(index) => motionMs(Math.max(0, index - 1) * BEAT_MS)}
      />
    {/key}
    <span>
      {#key verdictDelayMs}
        {#if dealer.cards.length}<span class="tag">{totalText(dealer.total)}</span>{/if}
      {/key}
    </span>
  </section>

  <p class="terms">
    <b>{t('blackjack-pays', { payout: options.payout })}</b>
    <span>
      {t(options.dealer_hits_soft_17 ? 'blackjack-hits-17' : 'blackjack-stands-17')} ·
      {t('blackjack-limits', { min: options.min_bet, max: options.max_bet })}
    </span>
  </p>

  <ul class="places">
    {#each PLACES as position (position)}
      {const index = $derived(position - firstPlace)}
      {const place = $derived(view.places[index])}
      {const seat = $derived(seats[index])}
      <li
        class={{ own: index === you, empty: !place }}
        style:--hands={place?.hands.length || 1}
        style:--lift={(position - 2) ** 2}
        aria-hidden={!place}
      >
        {#if place && seat}
          <Place
            {place}
            {seat}
            playing={turn?.seat === index ? turn.hand : undefined}
            deal={view.hands_dealt}
          />
        {:else}
          <span class="ring"></span>
        {/if}
      </li>
    {/each}
  </ul>

  <p class="notes risk">
    {#if turn}{t('blackjack-bust-chance', { percent: turn.bust_percent })}{/if}
  </p>

  {#if own && !view.ending}
    <div class="controls">
      {#if view.betting && canMove}
        {#key you}
          <Betting
            rules={view.rules}
            place={own}
            hinted={hint?.type === 'bet' ? hint.amount : undefined}
            onbet={(amount) => send({ type: 'bet', amount })}
          />
        {/key}
      {:else}
        <div class="decisions" {@attach arrowKeys}>
          {#each DECISIONS as type, index (type)}
            {const isLegal = $derived(choices.some((choice) => choice.type === type))}
            <button
              type="button"
              class={['button', { primary: index < 2, hinted: hint?.type === type }]}
              aria-disabled={!isLegal}
              onclick={() => isLegal && send({ type })}
            >
              {t(`blackjack-${type}`)}
            </button>
          {/each}
        </div>
      {/if}
    </div>
  {/if}

  <History history={(own ?? view.places[0])?.history ?? []} />
</div>

<style>
  .table {
    --card-width: clamp(2.9rem, min(var(--screen-height) * 0.115, 16cqw), 5.5rem);
    --split-card-width: calc(var(--card-width) * 0.72);
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.25rem;
    min-height: var(--screen-height);
  }
  .notes,
  .terms {
    color: var(--soft);
    font-size: 0.8rem;
    line-height: 1.2;
    text-align: center;
  }
  .risk {
    min-height: 1.2em;
    color: var(--ink);
    font-weight: 600;
  }
  .dealer {
    --spread: 0.55;
    display: grid;
    grid-template-columns: 1fr minmax(0, auto) 1fr;
    align-items: center;
    gap: 0.6rem;
    font-size: 0.85rem;
  }
  .dealer b {
    justify-self: end;
  }
  .dealer .tag {
    background: var(--surface);
    font-size: 1em;
    animation: rise 0.3s var(--verdict-delay) backwards;
  }
  .terms {
    display: grid;
    align-self: center;
    padding: 0 1.2rem 0.3rem;
    border-bottom: 2px solid #f2cb6c80;
    border-radius: 0 0 50% 50% / 0 0 1rem 1rem;
    font-size: 0.7rem;
  }
  .terms b {
    color: var(--gold);
    font: 600 1.2em var(--display-font);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .places {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 0.3rem;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 0.25rem;
    min-width: 0;
  }
  .places :global(.ring) {
    display: grid;
    place-items: center;
    box-sizing: content-box;
    width: var(--chip-width);
    height: var(--chip-width);
    padding: 0.12rem;
    border: 1.5px solid #f2cb6c80;
    border-radius: 50%;
  }
  .controls {
    align-self: center;
    width: min(100%, 24rem);
  }
  .decisions {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.4rem;
  }
  .decisions .button {
    grid-row: 1;
    grid-column: span 2;
    padding-inline: 0.3rem;
  }
  .decisions .primary {
    grid-row: 2;
    grid-column: span 3;
  }

  /* On a phone the viewer's place comes forward, and the other four share a row behind it. */
  @container (width < 36rem) {
    li {
      --chip-width: 2.5rem;
      font-size: 0.85rem;
    }
    li:not(.own) {
      --card-width: 1.9rem;
      --split-card-width: 1.5rem;
      --chip-width: 1.5rem;
      --fate-words: none;
      flex: 1 1 24%;
      justify-content: start;
      gap: 0.1rem;
      font-size: 0.68rem;
    }
    .empty,
    .crowded .terms {
      display: none;
    }
    li:not(.own) :global(.owner) {
      flex-flow: row wrap;
      justify-content: center;
      gap: 0 0.15rem;
      padding-inline: 0.15rem;
    }
    /* The name has a line to itself, under the stake and the chips. */
    li:not(.own) :global(.owner p) {
      display: contents;
    }
    li:not(.own) :global(.owner p > b) {
      flex: 0 0 100%;
      order: 1;
    }
    .own {
      --spread: 0.5;
      flex: 0 0 100%;
      flex-direction: row-reverse;
      justify-content: center;
      order: 1;
      gap: 1rem;
    }
    .own :global(.owner) {
      flex: none;
      max-width: 7rem;
    }
    .own:has(:global(.split)) :global(.owner) {
      max-width: 4.5rem;
    }
  }

  @container (width >= 36rem) {
    .table {
      --card-width: clamp(3rem, min(var(--screen-height) * 0.125, 9cqw), 5.5rem);
    }
    .notes,
    .terms,
    .dealer {
      font-size: 0.9rem;
    }
    .terms {
      padding: 0 4rem 0.7rem;
      border-radius: 0 0 50% 50% / 0 0 2.5rem 2.5rem;
    }
    li {
      --chip-width: 2.5rem;
      flex: var(--hands) 1 0;
      font-size: 0.85rem;
      translate: 0 calc(var(--lift) * -0.9rem);
    }
    .empty {
      padding-bottom: 2.3em;
    }
  }
</style>
