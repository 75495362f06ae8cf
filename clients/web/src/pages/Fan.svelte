<!-- @component The cards that adorn a wide home page. -->
<script lang="ts">
  import PlayingCard from '../pieces/PlayingCard.svelte';
</script>

<div class="fan" aria-hidden="true">
  {#each [null, 'JC', 'QD', '8S', 'AH'] as card, index (card)}
    <div style:--turn="{(index - 2) * 13}deg"><PlayingCard {card} /></div>
  {/each}
</div>

<style>
  .fan {
    --card-width: clamp(4.5rem, 9vw, 7.25rem);
    display: grid;
    justify-content: center;
    padding-bottom: 1rem;
  }
  .fan div {
    grid-area: 1 / 1;
    rotate: var(--turn);
    transform-origin: 50% 135%;
    animation: spread 0.6s ease-out;
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
</style>
