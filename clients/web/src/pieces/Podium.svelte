<!-- @component The first three places. It is sized by its font. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    steps: { rank: number; names: string[]; figure?: string }[];
    /** Says how many more share a step. */
    more: (count: number) => string;
  }

  const MOST_NAMES = 3;

  let { label, steps, more }: Props = $props();
</script>

{#if steps.length}
  <ol aria-label={label}>
    {#each steps as { rank, names, figure } (rank)}
      <li class="place-{rank}" value={rank}>
        {#if rank === 1}<span class="cup"><Icon name="trophy" /></span>{/if}
        {#each names.slice(0, MOST_NAMES) as name, index (index)}<b class="wrapped">{name}</b>{/each}
        {#if names.length > MOST_NAMES}<span>{more(names.length - MOST_NAMES)}</span>{/if}
        <span class="step">
          <b>{rank}</b>
          {#if figure}<small>{figure}</small>{/if}
        </span>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
    line-height: 1.15;
    text-align: center;
  }
  li {
    display: grid;
    flex: 0 1 33%;
    gap: 0.25em;
    min-width: 0;
    animation: rise 0.6s var(--delay) backwards;
  }
  .place-1 {
    --metal: var(--gold);
    --height: 5.4em;
    --delay: 0.8s;
  }
  .place-2 {
    --metal: #d5dde2;
    --height: 4.2em;
    --delay: 0.4s;
    order: -1;
  }
  .place-3 {
    --metal: #e0a878;
    --height: 3.3em;
    --delay: 0s;
  }
  .cup {
    color: var(--gold);
    font-size: 1.7em;
    line-height: 1;
  }
  .step {
    display: grid;
    align-content: center;
    height: var(--height);
    border-radius: 0.5em 0.5em 0.15em 0.15em;
    background: var(--metal);
    box-shadow: inset 0 -0.3em 0 #0002;
    color: #2a1f05;
  }
  .step b {
    font-size: 1.6em;
    line-height: 1;
  }
</style>
