<!-- @component A game's icon, for a table with nothing on it yet. -->
<script lang="ts">
  import { faceOf } from '../games/faces';
  import type { Subject } from '../games/registry';

  let { game, isWaiting = false }: { game: Subject; isWaiting?: boolean } = $props();
</script>

<div class={{ isWaiting }}><img src={faceOf(game).icon} alt="" width="120" height="120" /></div>

<style>
  div {
    position: relative;
    padding: 1.1rem;
  }
  img {
    display: block;
    width: clamp(5.5rem, 16cqw, 8rem);
    height: auto;
    aspect-ratio: 1;
  }
  .isWaiting::before {
    content: '';
    position: absolute;
    inset: 0;
    border: 0.3rem dashed var(--gold);
    border-radius: 50%;
    animation: spin 14s linear infinite;
  }
</style>
