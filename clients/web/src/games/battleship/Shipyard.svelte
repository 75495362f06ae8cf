<!-- @component Arranging a fleet. It starts at random, and ships may overlap until it is sent. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { positionOf, type Position } from '../../pieces/cell';
  import Icon from '../../pieces/Icon.svelte';
  import { isChord } from '../../pieces/keys';
  import type { ScreenProps } from '../contract';
  import Berth from './Berth.svelte';
  import { draftOf, keepDraft, shuffled } from './drafts';
  import { cellsOf, clashes, extentOf, hasOverlap, moved, nameIdOf, rotated, type Ship } from './fleet';
  import Hull from './Hull.svelte';
  import Sea from './Sea.svelte';

  /** A finger that strays less than this has tapped. */
  const TAP_PX = 6;
  const STEPS: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  let { match, view, you, canMove, hint, send, t }: ScreenProps<'battleship'> = $props();

  /** Fixed, so that this fleet can never be kept as another seat's. */
  const owner = untrack(() => ({ match, view, you }));
  let ships = $state(draftOf(owner) ?? shuffled(owner));
  let chosen = $state(0);
  let grip: { x: number; y: number; from: Position; cellPx: number; isDrag?: boolean } | undefined;
  /** A press on a ship has been dealt with, so the click that may follow it is to be ignored. */
  let isSpent = false;

  const isLegal = $derived(!hasOverlap(ships));

  $effect(() => keepDraft(owner, $state.snapshot(ships)));
  $effect(() => {
    if (hint?.type === 'place') ships = [...hint.ships];
  });

  function change(edit: (ship: Ship) => Ship) {
    const ship = ships[chosen];
    if (ship) ships[chosen] = edit(ship);
  }

  const rotate = () => change((ship) => rotated(ship, view.size));
  const moveTo = (place: Position) => change((ship) => moved(ship, place, view.size));

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, ship: Ship) {
    const cellPx = event.currentTarget.getBoundingClientRect().width / extentOf(ship).columns;
    grip = { x: event.clientX, y: event.clientY, from: positionOf(ship.bow), cellPx };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent) {
    if (!grip) return;
    const [right, down] = [event.clientX - grip.x, event.clientY - grip.y];
    grip.isDrag ||= Math.hypot(right, down) > TAP_PX;
    const { from, cellPx } = grip;
    moveTo({ row: from.row + Math.round(down / cellPx), column: from.column + Math.round(right / cellPx) });
  }

  // Browsers swallow the click of a tap that comes soon after a drag, so the release itself rotates.
  function release() {
    if (grip && !grip.isDrag) rotate();
    isSpent = true;
  }

  function unlessSpent(act: () => void) {
    if (!isSpent) act();
    isSpent = false;
  }

  function onkeydown(event: KeyboardEvent, ship: Ship) {
    if (isChord(event)) return;
    if (event.key.toLowerCase() === 'r') return rotate();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const { row, column } = positionOf(ship.bow);
    moveTo({ row: row + step[0], column: column + step[1] });
  }

  function describe(ship: Ship | undefined): string {
    if (!ship) return t('web-empty');
    const [cell, direction] = [ship.bow.toUpperCase(), t(`battleship-direction-${ship.direction}`)];
    return t('battleship-ship-at', { ship: t(nameIdOf(ship.length)), cell, direction });
  }
</script>

<svelte:window onpointerdown={() => (isSpent = false)} onkeydown={() => (isSpent = false)} />

<div class="shipyard">
  <div class="board">
    <Sea
      size={view.size}
      label={t('battleship-place')}
      describe={({ cell }) => describe(ships.find((ship) => cellsOf(ship).includes(cell)))}
      onpick={(place) => unlessSpent(() => moveTo(place))}
    >
      {#snippet fleet()}
        {#each ships as ship, index (index)}
          <Berth {ship}>
            <button
              type="button"
              class={['ship', { chosen: index === chosen, clash: clashes(ship, ships) }]}
              aria-label={describe(ship)}
              aria-describedby="shipyard-keys"
              onfocus={() => (chosen = index)}
              onpointerdown={(event) => {
                chosen = index;
                grab(event, ship);
              }}
              onpointermove={drag}
              onlostpointercapture={() => (grip = undefined)}
              onpointerup={release}
              onclick={() => unlessSpent(rotate)}
              onkeydown={(event) => onkeydown(event, ship)}
            >
              <Hull {ship} />
            </button>
          </Berth>
        {/each}
      {/snippet}
    </Sea>
  </div>

  <div class="orders">
    <h2>{t('battleship-place')}</h2>
    <p class={['help', { fault: !isLegal }]} role="status">
      {t(isLegal ? 'battleship-drag-help' : 'battleship-illegal-ships_overlap')}
    </p>
    <p class="help" id="shipyard-keys">{t('battleship-keyboard-help')}</p>
    <div class="row centred">
      <button type="button" class="button" onclick={rotate}>
        <Icon name="again" />{t('battleship-rotate')}
      </button>
      <button type="button" class="button" onclick={() => (ships = shuffled(owner))}>
        {t('battleship-random')}
      </button>
      <button
        type="button"
        class="button primary"
        aria-disabled={!isLegal || !canMove}
        onclick={() => isLegal && send({ type: 'place', ships })}
      >
        {t('battleship-ready')}
      </button>
    </div>
  </div>
</div>

<style>
  .shipyard {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    text-align: center;
  }
  .board {
    width: min(100%, var(--screen-height) - 6rem);
  }
  .ship {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    border-radius: 0.4rem;
    cursor: grab;
    touch-action: none;
  }
  .chosen {
    --hull: #f6e3ad;
    --deck: #b08f3d;
    z-index: 3;
  }
  .clash {
    --hull: #ff9d94;
    --deck: #b0222d;
    outline: 2px dashed var(--bad);
    outline-offset: -2px;
    opacity: 0.85;
  }
  h2,
  #shipyard-keys {
    display: none;
  }
  .help {
    margin: 0 0 0.4rem;
    font-size: 0.8rem;
  }
  .fault {
    color: var(--bad);
    font-weight: 600;
  }
  .button {
    padding-inline: 0.85rem;
  }
  @container (min-width: 44rem) {
    .shipyard {
      grid-template-columns: minmax(0, var(--screen-height)) 17rem;
      justify-content: center;
      align-items: center;
      gap: 1.5rem;
    }
    .board {
      width: 100%;
    }
    h2,
    #shipyard-keys {
      display: block;
    }
    .help {
      min-height: 3em;
      margin-block: 0.6rem;
      font-size: 0.95rem;
    }
  }
</style>
