<!-- @component Another seat's hand: backs, or faces once the round is over. -->
<script lang="ts">
  import Name from '../../pieces/Name.svelte';
  import PlayingCard from '../../pieces/PlayingCard.svelte';
  import { t } from '../../state/messages.svelte';
  import type { SeatLabel } from '../contract';

  const MAX_BACKS = 12;

  let { seat, size, shown, hasTurn }: { seat: SeatLabel; size: number; shown?: string[]; hasTurn: boolean } =
    $props();

  const cards = $derived(shown ?? Array<null>(Math.min(size, MAX_BACKS)).fill(null));
</script>

<li class={{ hasTurn }} style:--colour={seat.colour}>
  <div class="fan">
    {#each cards as card, index (index)}<div class={{ shown }}><PlayingCard {card} /></div>{/each}
  </div>
  <p>
    <Name {seat} />
    <b role="img" aria-label={t('cards-count', { count: size })}>{size}</b>
  </p>
</li>

<style>
  li {
    --card-width: clamp(2.1rem, var(--screen-height) * 0.085, 3.4rem);
    display: grid;
    flex: 0 1 16rem;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.3rem;
    min-width: 0;
  }
  .fan {
    display: flex;
    justify-content: center;
    width: 100%;
    height: calc(var(--card-width) * 1.4);
  }
  .fan div {
    flex: 0 1 calc(var(--card-width) * 0.3);
    min-width: 0;
    animation: rise 0.3s;
  }
  .fan .shown {
    flex-basis: calc(var(--card-width) * 0.6);
  }
  .fan div:last-child {
    flex: none;
  }
  p {
    display: flex;
    gap: 0.4rem;
    max-width: 100%;
    padding: 0.05rem 0.55rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: 0.85rem;
  }
  b {
    color: var(--colour);
  }
  .hasTurn p {
    background: var(--colour);
    color: #14201a;
  }
  .hasTurn b {
    color: inherit;
  }
</style>
