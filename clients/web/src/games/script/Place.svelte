<!-- @component One item with its ground: it fills its parent, and is a button wherever it may come to be pressed. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { t } from '../../state/messages.svelte';
  import { COLOURS, STAMPS } from './colours';
  import Piece from './Piece.svelte';
  import { kindOf, type Spot } from './scene';
  import type { Table } from './table.svelte';

  interface Props extends Pick<HTMLAttributes<HTMLElement>, 'tabindex' | 'onfocus' | 'onkeydown'> {
    table: Table;
    spot: Spot;
    /** On a map, a `token` lies on squares, a `point` on lines, and a `socket` on neither. */
    shape: 'cell' | 'square' | 'token' | 'point' | 'socket' | 'loose' | 'loose-round' | 'link';
    isUpright?: boolean;
    isReversed?: boolean;
  }

  let {
    table,
    spot,
    shape,
    isUpright = spot.item.turned,
    isReversed,
    tabindex,
    ...handlers
  }: Props = $props();

  const { item, cell } = $derived(spot);
  const kind = $derived(kindOf(item));
  const use = $derived(table.useOf(spot));
  const isPicked = $derived(table.picked?.key === spot.key);
  const isLoose = $derived(shape.startsWith('loose'));
  const caption = $derived(table.wording.say(item.label));
  const showsCaption = $derived(caption && ['cell', 'square', 'point', 'socket'].includes(shape));
  const name = $derived(
    [
      cell?.toUpperCase(),
      caption,
      table.wording.thing(item),
      item.tint != null && t('scene-tinted', { name: table.nameOf(item.tint) }),
      item.shaded && t('scene-shaded'),
      item.marked && t('scene-marked'),
      use === 'put' && t('scene-target'),
    ]
      .filter(Boolean)
      .join(', '),
  );
  /** A bare square is scenery. */
  const isScenery = $derived(shape === 'square' && !use);
  const isSilent = $derived(isScenery && !kind && !caption && !item.marked);
  /** A label would have to repeat the figures that are printed on a card. */
  const isNamedWithin = $derived(kind === 'card' && !isScenery);
  const control = $derived(
    isScenery
      ? { role: isSilent ? undefined : 'img' }
      : {
          type: 'button',
          tabindex: tabindex ?? (use ? 0 : -1),
          'aria-disabled': !use,
          'aria-pressed': use === 'pick' || isPicked ? isPicked : undefined,
          'data-repeats':
            kind === 'die' || kind === 'count' || (item.card ?? item.domino) === '?' ? '' : undefined,
          onclick: () => table.press(spot),
          ...handlers,
        },
  );
</script>

<svelte:element
  this={isScenery ? 'div' : 'button'}
  class={[
    'place',
    shape,
    kind ?? 'empty',
    {
      isPicked,
      isIdle: table.picked && !isPicked && use !== 'put',
      isHinted: table.hinted.includes(spot.key),
      marked: item.marked,
      shaded: item.shaded,
      tinted: item.tint != null,
    },
  ]}
  style:--tint={COLOURS[item.tint ?? -1]}
  aria-label={isSilent || isNamedWithin ? undefined : name}
  title={isLoose ? undefined : caption || undefined}
  data-cell={cell}
  data-use={use}
  data-move={use === 'put' ? table.targets?.get(spot.key) : use === 'move' ? item.move : undefined}
  {...control}
>
  {#if item.tint != null && !kind}
    <svg class="stamp" viewBox="-40 -40 80 80" aria-hidden="true"><path d={STAMPS[item.tint]} /></svg>
  {/if}
  {#if kind}
    {#key `${kind} ${item.id}`}
      <Piece {table} {item} {isLoose} {isUpright} {isReversed} isInset={!isLoose && shape !== 'link'} />
    {/key}
  {/if}
  {#if isNamedWithin}<span class="unseen">{name}</span>{/if}
  {#if showsCaption}<span class="caption" aria-hidden="true">{caption}</span>{/if}
</svelte:element>

<style>
  .place {
    --round: 50%;
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: var(--round);
    user-select: none;
    -webkit-touch-callout: none;
  }
  .place > :global(*) {
    grid-area: 1 / 1;
  }
  .place:focus-visible {
    z-index: 2;
    outline-offset: 0;
    box-shadow: 0 0 0 5px #000a;
  }

  /* Grounds. */
  .cell,
  .square {
    --round: 0;
    background: var(--ground);
    box-shadow: inset 0 0 0 0.5px var(--ground-line);
    color: var(--ground-ink);
  }
  .square {
    --ground: #fbf3de;
    --ground-line: #4a2c17b0;
    --ground-ink: #6a5a42;
  }
  .loose,
  .link {
    --round: calc(var(--unit) * 0.1);
  }
  :is(.loose, .loose-round, .link, .socket).empty,
  .socket,
  .token.empty {
    background: #0003;
    box-shadow: inset 0 0 0 1px #ffffff30;
  }
  .socket {
    width: 94%;
    height: 94%;
    margin: 3%;
  }
  .point.empty {
    background: radial-gradient(closest-side, #ecd9b0 17%, #0000 21%);
  }
  .place.place.shaded {
    background: #b9ad92;
    color: #221a0d;
  }
  .place.place.tinted {
    background: color-mix(in srgb, var(--tint) 62%, #fff);
    color: #221a0d;
  }
  .place.place.tinted.shaded {
    background: var(--tint);
  }
  :is(.loose, .loose-round):is(.tinted, .shaded) {
    box-shadow: 0 0 0 3px var(--tint, #b9ad92);
  }
  .stamp {
    width: var(--unit);
    max-width: 100%;
    max-height: 100%;
    fill: #0003;
  }

  /* The last move. */
  .cell.marked,
  .square.marked {
    box-shadow: inset 0 0 0 100vmax #ffe9a052;
  }
  .marked:not(.cell, .square) {
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 3px #0008;
  }
  :is(.point, .link).marked.place {
    box-shadow: none;
  }
  .point.marked {
    background-color: #ffe9a052;
  }
  .link.marked {
    --ivory: #ffe49a;
  }

  /* What can be pressed: a dot on an empty place, and a ring round anything else. */
  [data-use] {
    pointer-events: auto;
  }
  [data-use]::after,
  .isHinted::after {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: inherit;
    box-shadow:
      0 0 0 2px var(--ring, var(--gold)),
      0 0 0 3px #0007;
    pointer-events: none;
  }
  .disc {
    --ring: #fff;
  }
  :is(.cell, .square, .point)::after {
    inset: 7%;
  }
  :is(.cell, .point).disc::after {
    border-radius: 50%;
  }
  .empty[data-use]:is(.cell, .point, .socket)::after {
    inset: 35%;
    border-radius: 50%;
    background: #fffdf6b0;
    box-shadow: 0 0 0 1px #0007;
  }
  .empty.place.point[data-use]::after {
    inset: 31%;
    background: #fffdf6;
    box-shadow: 0 0 0 3px #fffdf655;
  }
  .empty.place.place[data-use='put']::after {
    background: var(--gold);
  }
  .empty.place.place[data-use='put']:is(.loose, .loose-round, .link, .square)::after {
    background: #f2cb6c66;
  }
  [data-use='put'],
  .isPicked {
    --ring: var(--gold);
  }
  .isIdle:not(.isHinted)::after {
    opacity: 0.3;
  }
  .place.place.place.place.isHinted::after {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 1rem 5px var(--gold);
  }
  .isPicked {
    z-index: 2;
  }
  .cell.isPicked {
    box-shadow: inset 0 0 0 100vmax #f2cb6c99;
  }
  .isPicked:not(.cell, .square) {
    scale: 1.12;
  }
  .loose.isPicked {
    translate: 0 -0.4rem;
  }
  /* A tap near a small piece counts for it, unless it is on another. */
  :is(.token, .point, .socket, .link)[data-use]::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: min(0px, (var(--unit) - 2.5rem) / 2);
  }
  @media (hover: hover) {
    [data-use]:hover::after {
      background-color: #fff4;
    }
  }

  .caption {
    position: absolute;
    bottom: 0;
    max-width: 100%;
    overflow: hidden;
    font-size: min(var(--unit) * 0.26, 0.8rem);
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .square > .caption {
    font-size: min(var(--side) * 0.26, 0.9rem);
  }
  :is(.point, .socket) > .caption {
    color: #f6ead0;
  }
  .point > .caption {
    bottom: 4%;
    left: 60%;
    max-width: 85%;
  }
  .point:not(.empty) > .caption {
    bottom: -14%;
    left: 74%;
  }
  .socket:is(.tinted, .shaded) > .caption {
    color: inherit;
  }
</style>
