<script lang="ts">
  import Name from '../../pieces/Name.svelte';
  import type { ScreenProps } from '../contract';
  import Board from './Board.svelte';
  import Die from '../../pieces/Die.svelte';
  import { tell } from './throws';

  let { view, seats, nameOf, canMove, hint, send, t }: ScreenProps<'pucherin'> = $props();

  /** Whether the die on the right was thrown first, so that each value shows on the die that was clicked. */
  let isSwapped = $state(false);

  const last = $derived(view.recent.at(-1)?.what);
  const isHalfThrown = $derived(view.first_die != null);
  const latest = $derived(isHalfThrown ? undefined : last);
  const values = $derived(latest?.dice ?? [view.first_die ?? undefined]);

  async function throwOne(side: number) {
    const isFirst = !isHalfThrown;
    if ((await send({ type: 'roll', dice: 1 })) && isFirst) isSwapped = side === 1;
  }
</script>

<div class="layout">
  <div class="board"><Board {view} {seats} {t} {latest} /></div>

  <div class="stack centred">
    <p class="told">{last ? tell(last, { nameOf, t }) : ''}</p>
    <div class="row centred">
      {#each [0, 1] as side (side)}
        {const order = $derived(isSwapped ? 1 - side : side)}
        {const value = $derived(values[order])}
        {const canThrow = $derived(canMove && !(isHalfThrown && value))}
        <button
          type="button"
          class="die"
          aria-label={canThrow ? t('pucherin-roll-one') : t('pucherin-die', { value: value ?? '?' })}
          aria-disabled={!canThrow}
          onclick={() => canThrow && throwOne(side)}
        >
          {#key view.throws + Number(isHalfThrown)}<Die {value} />{/key}
        </button>
      {/each}
      {#if view.turn != null}
        <button
          type="button"
          class={['button primary roll', { hinted: hint }]}
          aria-disabled={!canMove}
          onclick={() => canMove && send({ type: 'roll', dice: 2 })}
        >
          {t(isHalfThrown ? 'pucherin-roll-second' : 'pucherin-roll-both')}
        </button>
      {/if}
    </div>

    <table>
      <thead>
        <tr>
          <td></td>
          <th scope="col">{t('pucherin-hand')}</th>
          <th scope="col">{t('pucherin-points')}</th>
        </tr>
      </thead>
      <tbody>
        {#each seats as seat, index (index)}
          <tr class={{ turn: view.turn === index }} style:--colour={seat.colour}>
            <th scope="row" class="clipped"><Name {seat} /></th>
            <td>{view.hands[index]}</td>
            <td><b>{view.points[index]}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if view.set_aside}<p class="help">{t('pucherin-set-aside', { count: view.set_aside })}</p>{/if}
  </div>
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    gap: 0.3rem;
  }
  .board {
    width: min(100%, max(15rem, var(--screen-height) - 9.5rem));
  }
  .stack {
    gap: 0.3rem;
    width: min(100%, 22rem);
  }
  .told {
    /* On a narrow page the status bar says it. */
    display: none;
    align-items: center;
    min-height: 3.6em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .die {
    width: 3.3rem;
    border-radius: 19%;
    transition: translate 0.15s;
  }
  .die[aria-disabled='false'] {
    box-shadow: 0 0 0 2px var(--gold);
  }
  @media (hover: hover) {
    .die[aria-disabled='false']:hover {
      translate: 0 -3px;
    }
  }
  .roll {
    width: 11.5rem;
    padding-inline: 0.5rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }
  thead th {
    width: 4.4rem;
    color: var(--soft);
    font-size: 0.78rem;
    font-weight: 400;
  }
  tbody th {
    padding-left: 0.5rem;
    border-left: 4px solid var(--colour);
    text-align: left;
  }
  .turn {
    background: var(--sunken);
  }
  @media (min-width: 60rem) {
    .told {
      display: grid;
    }
  }
  @container (min-width: 38rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 15rem;
      gap: 1.5rem;
    }
    .board {
      width: min(100%, var(--screen-height));
    }
    .stack,
    .row {
      gap: 1rem;
    }
    .die {
      width: 5.2rem;
    }
    table {
      font-size: 1.05rem;
      line-height: 1.9;
    }
  }
</style>
