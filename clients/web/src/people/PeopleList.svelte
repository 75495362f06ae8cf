<!-- @component Players, each with the way to challenge them. -->
<script lang="ts">
  import type { Player } from '../api/types';
  import { labelled, nameAmong } from '../match/names';
  import { t } from '../state/messages.svelte';

  let { players }: { players: Player[] } = $props();
</script>

<ul class="row">
  {#each players as player (player.id)}
    {const name = $derived(labelled({ ...player, name: nameAmong(player, players, t) }, t))}
    <li>
      <a class="button" href="/p/{player.id}" aria-label={t('challenge-whom', { name })}>
        <bdi class="wrapped">{name}</bdi>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 12rem;
    padding: 0.3rem;
    margin: -0.3rem;
    overflow-y: auto;
  }
</style>
