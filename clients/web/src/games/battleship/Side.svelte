<!-- @component One seat's waters in the battle: the ships that the viewer knows of, the shots, and what is left. -->
<script lang="ts">
  import type { ScreenProps } from '../contract';
  import Berth from './Berth.svelte';
  import { cellsOf, nameIdOf, type Waters } from './fleet';
  import Hull from './Hull.svelte';
  import Sea from './Sea.svelte';

  const LATEST_SHOTS = 3;

  type Props = ScreenProps<'battleship'> & { seat: number; waters: Waters };
  let { seat, waters, view, you, nameOf, choices, hint, send, t }: Props = $props();

  const isOwn = $derived(seat === you);
  const title = $derived(
    you === null || view.secrets
      ? t('battleship-fleet-of', { name: nameOf(seat) })
      : t(isOwn ? 'battleship-own' : 'battleship-radar'),
  );
  const ships = $derived(
    (view.ending ?? view.secrets)?.fleets[seat] ?? (isOwn ? view.fleet : null) ?? waters.sunk,
  );
  const shipAt = $derived(new Map(ships.flatMap((ship) => cellsOf(ship).map((cell) => [cell, ship]))));
  const wrecks = $derived(new Set(waters.sunk.flatMap(cellsOf)));
  const answers = $derived(
    new Map(waters.shots.map(({ cell, answer }) => [cell, wrecks.has(cell) ? 'sunk' : answer])),
  );
  const targets = $derived(new Set(choices.flatMap((it) => (it.type === 'fire' && !isOwn ? it.cell : []))));

  function describe({ cell }: { cell: string }): string {
    const [ship, answer] = [shipAt.get(cell), answers.get(cell)];
    const state = t(answer ? `battleship-answer-${answer}` : 'battleship-unknown');
    return ship ? `${t(nameIdOf(ship.length))}, ${state}` : state;
  }
</script>

<section class={{ own: isOwn }}>
  <h2>{title}</h2>
  <div class="board">
    <Sea
      size={view.size}
      label={title}
      {describe}
      isLit={targets.size > 0}
      isEnabled={({ cell }) => targets.has(cell)}
      onpick={({ cell }) => send({ type: 'fire', cell })}
      hinted={hint?.type === 'fire' && !isOwn ? hint.cell : undefined}
    >
      {#snippet fleet()}
        {#each ships as ship (ship.bow)}
          <Berth {ship}><div class={['ship', { wreck: wrecks.has(ship.bow) }]}><Hull {ship} /></div></Berth>
        {/each}
      {/snippet}
      {#snippet mark(cell)}
        {#if answers.has(cell)}
          <span class={['shot', answers.get(cell), { latest: waters.shots.at(-1)?.cell === cell }]}></span>
        {/if}
      {/snippet}
    </Sea>
  </div>

  <div class="left">
    <p>{waters.placed ? t('battleship-afloat', { count: waters.afloat.length }) : t('battleship-placing')}</p>
    <div class="row" aria-hidden="true">
      {#each waters.afloat as length, index (index)}<i style:--length={length}></i>{/each}
    </div>
  </div>
  {#if waters.shots.length}
    <ol class="row" aria-label={t('battleship-latest')}>
      {#each waters.shots.slice(-LATEST_SHOTS).reverse() as { cell, answer } (cell)}
        <li class="tag">{cell.toUpperCase()} {t(`battleship-answer-${answer}`)}</li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: 'board board' 'title left' / auto minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 0.25rem 0.6rem;
  }
  h2 {
    grid-area: title;
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
  .board {
    grid-area: board;
  }
  .left {
    grid-area: left;
    color: var(--soft);
    font-size: 0.8rem;
  }
  .row {
    gap: 0.2rem;
  }
  i {
    width: calc(var(--length) * 0.24rem);
    height: 0.4rem;
    border-radius: 1rem 0.3rem 0.3rem 1rem;
    background: #bcc8d2;
  }
  ol {
    grid-area: shots;
  }
  li:not(:first-child) {
    color: var(--soft);
    font-weight: 400;
  }
  .ship {
    height: 100%;
  }
  .wreck {
    --hull: #4d3a3d;
    --deck: #2b2022;
  }
  .shot {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
  }
  .shot::before {
    content: '';
    width: 30%;
    height: 30%;
    border-radius: 50%;
    background: #cfe9fb;
  }
  .hit::before {
    width: 84%;
    height: 84%;
    border-radius: 0;
    background: radial-gradient(#ffe066 15%, #f0452e 50%);
    clip-path: polygon(
      50% 0,
      61% 26%,
      88% 14%,
      75% 41%,
      100% 55%,
      71% 64%,
      76% 94%,
      50% 77%,
      24% 94%,
      29% 64%,
      0 55%,
      25% 41%,
      12% 14%,
      39% 26%
    );
  }
  .sunk::before {
    width: 44%;
    height: 44%;
    border-radius: 0;
    background: #ff9d94;
    clip-path: polygon(
      0 16%,
      16% 0,
      50% 34%,
      84% 0,
      100% 16%,
      66% 50%,
      100% 84%,
      84% 100%,
      50% 66%,
      16% 100%,
      0 84%,
      34% 50%
    );
  }
  .latest::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid #fff;
    border-radius: 50%;
    animation: land 0.35s ease-out;
  }
  @container (width < 36rem) {
    li:nth-child(n + 3) {
      display: none;
    }
    .own {
      grid-template: 'board title' 'board left' 'board shots' 1fr / 38% minmax(0, 1fr);
      align-items: start;
      padding-left: 1rem;
    }
    section:not(.own) > h2 {
      padding-left: 1rem;
    }
    section:not(.own) > ol,
    section:not(.own) > .left p {
      display: none;
    }
  }
  @container (width >= 36rem) {
    section {
      grid-template: 'title' 'board' 'left' 'shots' 1.6rem / minmax(0, 1fr);
      gap: 0.5rem;
    }
    section > :not(.board) {
      padding-left: 1rem;
    }
    h2 {
      font-size: 1.25rem;
    }
    .left {
      font-size: 0.95rem;
    }
    i {
      width: calc(var(--length) * 0.5rem);
      height: 0.55rem;
    }
  }
  @keyframes land {
    from {
      scale: 2.6;
      opacity: 0;
    }
  }
</style>
