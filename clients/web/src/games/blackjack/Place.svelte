<!-- @component One seat's cards, stake and chips. -->
<script lang="ts">
  import { t } from '../../state/messages.svelte';
  import type { SeatLabel } from '../contract';
  import Chip from './Chip.svelte';
  import Fan from './Fan.svelte';
  import { chips, fateText, stakedTenths, totalText, type Place } from './table';

  interface Props {
    place: Place;
    seat: SeatLabel;
    /** The index of the hand being played, if it is this seat's. */
    playing: number | undefined;
    /** Changes with each deal. */
    deal: number;
  }

  let { place, seat, playing, deal }: Props = $props();

  const staked = $derived(stakedTenths(place));
</script>

<div class={['hands', { split: place.hands.length > 1, stale: place.bet_tenths != null }]}>
  {#each place.hands as hand, index (`${deal} ${index}`)}
    {const fate = $derived(fateText(hand))}
    {const net = $derived(hand.settlement?.net_tenths)}
    <div class="hand" aria-current={playing === index}>
      <Fan cards={hand.cards} />
      <p class="tags">
        <span class="tag total">{totalText(hand.total)}</span>
        {#if fate}
          <span class={['tag fate', { won: (net ?? 0) > 0, lost: (net ?? 0) < 0 }]}>
            <span class={{ brief: net }}>{fate}</span>
            {net ? chips(net, 'exceptZero') : ''}
          </span>
        {/if}
      </p>
    </div>
  {/each}
</div>

<div class="owner">
  <span class="ring">
    {#key staked}
      {#if staked}
        <span role="img" aria-label={t('blackjack-stake', { amount: chips(staked) })}>
          <Chip tenths={staked} />
        </span>
      {/if}
    {/key}
  </span>
  <p>
    <b style:color={seat.colour}>{seat.name}</b>
    <span>
      {place.status === 'playing' ? chips(place.chips_tenths) : t(`blackjack-place-${place.status}`)}
    </span>
  </p>
</div>

<style>
  .hands {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 0.3rem 0.5rem;
    min-width: 0;
    max-width: 100%;
    min-height: calc(var(--card-width) * 1.4 + 1.5em);
  }
  .split .hand {
    --card-width: var(--split-card-width);
  }
  .stale :global(.fan) {
    opacity: 0.45;
  }
  .hand {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.2rem;
    max-width: 100%;
  }
  .tags {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.15rem;
  }
  .tag {
    padding: 0 0.45em;
    background: var(--surface);
    font-size: 1em;
  }
  [aria-current='true'] .total {
    outline: 2px solid var(--cream);
    background: var(--gold);
    color: var(--on-accent);
  }
  .fate {
    animation: rise 0.3s var(--verdict-delay) backwards;
  }
  .won {
    background: #c8f5d5;
    color: #0b3524;
  }
  .lost {
    background: #7d1820;
  }
  .brief {
    display: var(--fate-words, inline);
  }
  .owner {
    display: flex;
    flex-direction: column;
    align-items: center;
    max-width: 100%;
    line-height: 1.15;
    text-align: center;
  }
  .owner p {
    display: grid;
    min-width: 0;
    max-width: 100%;
  }
  b {
    /* Names often differ only at their end. */
    overflow-wrap: anywhere;
  }
</style>
