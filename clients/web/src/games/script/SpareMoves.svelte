<!-- @component A button for each legal move that no item offers. A long list is searched. -->
<script lang="ts">
  import { t } from '../../state/messages.svelte';
  import { roam } from './roam';
  import type { Table } from './table.svelte';

  const MOST_SHOWN = 30;

  let { table }: { table: Table } = $props();

  let typed = $state('');

  const { spare, hint } = $derived(table);
  const { word } = $derived(table.wording);
  const isLong = $derived(spare.length > MOST_SHOWN);
  const sought = $derived(isLong ? typed.trim().toLowerCase() : '');
  const found = $derived(spare.filter((move) => `${move}\n${word(move)}`.toLowerCase().includes(sought)));
  /** What was typed in full, or hinted, is never cut off. */
  const shown = $derived.by(() => {
    const isFirst = (move: string) => isLong && (move === hint || move.toLowerCase() === sought);
    return [...found.filter(isFirst), ...found.filter((move) => !isFirst(move))].slice(0, most);
  });
  let most = $derived((void sought, void spare, MOST_SHOWN));

  function send(move: string) {
    typed = '';
    table.send(move);
  }
</script>

<div class="row centred" role="group" aria-label={t('scene-moves')} {@attach roam}>
  {#if isLong}
    {const label = $derived(t('scene-find', { count: spare.length }))}
    <input
      class="input"
      type="search"
      aria-label={label}
      placeholder={label}
      autocapitalize="none"
      spellcheck="false"
      bind:value={typed}
    />
  {/if}
  {#each shown as move (move)}
    <button
      type="button"
      class={['button', { primary: spare.length < 3, hinted: move === hint }]}
      data-move={move}
      onclick={() => send(move)}
    >
      {word(move)}
    </button>
  {:else}
    <p class="soft" role="status">{t('scene-none-found')}</p>
  {/each}
  {#if found.length > shown.length}
    <button type="button" class="button quiet" data-repeats onclick={() => (most += 3 * MOST_SHOWN)}>
      {t('scene-more', { count: found.length - shown.length })}
    </button>
  {/if}
</div>

<style>
  div {
    gap: 0.35rem;
  }
  div.row > input.input {
    flex-basis: 100%;
  }
  button {
    min-width: 2.75rem;
  }
</style>
