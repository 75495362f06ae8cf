<!-- @component What an item draws. It is decoration: its place has the name. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Die from '../../pieces/Die.svelte';
  import PlayingCard from '../../pieces/PlayingCard.svelte';
  import { play } from '../../pieces/sound';
  import { isFrench, readSpanish } from './cards';
  import Disc from './Disc.svelte';
  import Domino from './Domino.svelte';
  import Heap from './Heap.svelte';
  import { kindOf, type Item } from './scene';
  import SpanishCard from './SpanishCard.svelte';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    item: Item;
    /** In a row, where a text may be as long as it likes. */
    isLoose: boolean;
    /** It lies in a square room, with a margin. */
    isInset: boolean;
    isUpright?: boolean;
    isReversed?: boolean;
  }

  let { table, item, isLoose, isInset, isUpright, isReversed }: Props = $props();

  const { disc, card, die, domino, count } = $derived(item);
  const text = $derived(card == null ? table.wording.say(item.text) : table.wording.word(card));
  /** The share of its room that a letter's height may take. */
  const letter = $derived(Math.max(0.17, Math.min(0.58, 1.45 / [...text].length)));

  let throws = $state(0);
  let last: { die: Item['die']; line?: number; move?: string | null } | undefined;
  $effect(() => {
    const [before, now] = [last, { die, line: table.lastThrow, move: item.move }];
    last = now;
    if (!before || typeof die !== 'number') return;
    const wasPressed = before.move != null && before.move === table.sent;
    if (before.die === die && (now.line ?? 0) <= (before.line ?? 0) && !wasPressed) return;
    if (wasPressed) table.sent = undefined;
    untrack(() => {
      throws++;
      play('dice');
    });
  });
</script>

<span
  class={['piece', kindOf(item), { isLoose, isInset, turned: item.turned }]}
  style:--letter={letter}
  data-piece={item.id ?? (item.text == null ? '' : undefined)}
  aria-hidden="true"
>
  {#if disc != null}
    <Disc seat={disc} crown={item.crown} />
  {:else if card != null}
    {const spanish = $derived(readSpanish(card))}
    <span class="face">
      {#if spanish}
        <SpanishCard {...spanish} />
      {:else if card === '?' || isFrench(card)}
        <PlayingCard card={card === '?' ? null : card} />
      {:else}
        <span class="plain">{text}</span>
      {/if}
    </span>
  {:else if die != null}
    {#key throws}<Die value={typeof die === 'number' ? die : undefined} />{/key}
  {:else if domino != null}
    <Domino
      ends={Array.isArray(domino) ? (isReversed ? domino.toReversed() : domino) : undefined}
      {isUpright}
    />
  {:else if count != null}
    <Heap {count} />
  {:else}
    {text}
  {/if}
</span>

<style>
  .piece {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .piece > :global(svg) {
    width: 100%;
    height: 100%;
  }
  .isInset:not(.text) {
    width: min(var(--side, var(--unit)) * 0.84, 100%);
    height: min(var(--side, var(--unit)) * 0.84, 100%);
  }
  :global(.token) > .piece.disc {
    width: 112%;
    height: 112%;
  }
  .face {
    --card-width: 100%;
    position: absolute;
    width: 100%;
    container-type: inline-size;
  }
  .isInset .face,
  .turned .face {
    width: calc(100% / 1.4);
  }
  .turned .face {
    rotate: 90deg;
  }
  .plain {
    display: grid;
    place-items: center;
    width: 100%;
    height: 140cqw;
    padding: 5cqw;
    overflow: hidden;
    border-radius: 8cqw;
    outline: 1px solid #c9a24a;
    outline-offset: -6cqw;
    background: #fffdf6;
    box-shadow: 0 1px 4px #0006;
    color: var(--card-black);
    font-size: calc(var(--letter) * 85cqw);
    font-weight: 700;
    line-height: 1.05;
  }
  .text {
    overflow: hidden;
    font-size: calc(var(--side, var(--unit)) * var(--letter));
    font-weight: 600;
    line-height: 1;
  }
  /* A square's text is printed on the board, and yields to the pieces. */
  :global(.square) > .text {
    font-size: calc(var(--side) * var(--letter) * 0.88);
    font-weight: 400;
  }
  .text.isLoose {
    padding: 0.2rem 0.6rem;
    font-size: max(0.9rem, var(--unit) * var(--letter) * 0.8);
    line-height: 1.15;
  }
</style>
