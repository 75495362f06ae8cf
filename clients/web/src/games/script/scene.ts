// A scene's items, and what can be done with them.
import type { Schemas } from '../../api/types';
import { cellAt } from '../../pieces/cell';
import { isCovered } from './map';

export type Scene = Schemas['ScriptScene'];
export type Part = Schemas['ScriptPart'];
export type Item = Schemas['ScriptItem'];
export type Text = Schemas['ScriptText'];

/** An item where it lies. */
export interface Spot {
  /** Stays with the place, whatever lies there. */
  key: string;
  part: number;
  item: Item;
  cell?: string;
}

const KINDS = ['disc', 'card', 'die', 'domino', 'count', 'text'] as const;
export type Kind = (typeof KINDS)[number];

/** None for an empty place. */
export function kindOf(item: Item): Kind | undefined {
  return KINDS.find((kind) => item[kind] != null);
}

function spotsIn(part: Part, index: number): Spot[] {
  const spot = (item: Item, place: string | number) => ({ key: `${index} ${place}`, part: index, item });
  if (part.type === 'text') return [];
  if (part.type !== 'grid') return (part.type === 'row' ? part.items : part.places).map(spot);
  return part.rows.flatMap((items, row) =>
    items.flatMap((item, column) =>
      item ? { ...spot(item, cellAt(row, column)), cell: cellAt(row, column) } : [],
    ),
  );
}

/** Part by part. */
export function spotsOf({ parts }: Scene): Spot[][] {
  return parts.map(spotsIn);
}

export function has(scene: Scene, kind: Kind): boolean {
  return spotsOf(scene).some((spots) => spots.some(({ item }) => item[kind] != null));
}

export function isPickable({ moves = {} }: Item): boolean {
  return Object.keys(moves).length > 0;
}

/** For each piece that can be picked, by its spot's key: the move that each target makes, by the target's. */
export function targetsOf(scene: Scene, parts: Spot[][]): Map<string, Map<string, string>> {
  const spots = parts.flat();
  const byId = new Map(spots.map(({ item, key }) => [item.id, key]));
  const firstGrid = scene.parts.findIndex(({ type }) => type === 'grid');
  const targets = ({ item, part, cell }: Spot) =>
    Object.entries(item.moves ?? {}).map(
      ([target, move]) => [byId.get(target) ?? `${cell ? part : firstGrid} ${target}`, move] as const,
    );
  return new Map(spots.filter(({ item }) => isPickable(item)).map((it) => [it.key, new Map(targets(it))]));
}

/** The legal moves that no press makes. Pressing a piece that can be picked only picks it. */
export function spareMoves(scene: Scene, parts: Spot[][], legal: string[]): string[] {
  const isActive = ({ move, moves }: Item) => move != null || isPickable({ moves });
  const offered = parts.flatMap((spots, part) => {
    const active = spots.map(({ item }) => item).filter(isActive);
    const inReach =
      scene.parts[part]?.type === 'map' ? active.filter((_, at) => !isCovered(active, at)) : active;
    return inReach.flatMap((item) =>
      isPickable(item) ? Object.values(item.moves ?? {}) : (item.move ?? []),
    );
  });
  const made = new Set(offered);
  return legal.filter((move) => !made.has(move));
}
