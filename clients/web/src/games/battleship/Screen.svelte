<script lang="ts">
  import type { ScreenProps } from '../contract';
  import { isPlacing } from './drafts';
  import Shipyard from './Shipyard.svelte';
  import Side from './Side.svelte';

  let scene: ScreenProps<'battleship'> = $props();

  const { match, view, you } = $derived(scene);
</script>

{#key `${match.round} ${you}`}
  {#if isPlacing(scene)}
    <Shipyard {...scene} />
  {:else}
    <div class="battle">
      <!-- The radar comes first, for the keyboard and for a phone. -->
      {#each you === 0 ? [1, 0] : [0, 1] as seat (seat)}
        {const waters = $derived(view.waters[seat])}
        {#if waters}<Side {...scene} {seat} {waters} />{/if}
      {/each}
    </div>
  {/if}
{/key}

<style>
  .battle {
    display: grid;
    gap: 0.5rem;
    width: min(100%, max(17rem, var(--screen-height) * 0.66));
    margin-inline: auto;
  }
  @container (width >= 36rem) {
    .battle {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 1.25rem;
      width: min(100%, (var(--screen-height) - 6rem) * 2);
    }
  }
</style>
