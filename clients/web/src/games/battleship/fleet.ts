// A fleet while it is being arranged. The server judges the one that is sent.
import type { Schemas } from '../../api/types';
import { cellAt, positionOf, readCell, type Position } from '../../pieces/cell';

export type Ship = Schemas['BattleshipShip'];
export type Waters = Schemas['BattleshipWaters'];

const CLASSES: Record<number, Schemas['BattleshipClass']> = { 5: 'carrier', 4: 'battleship', 3: 'cruiser' };

/** The id of the message that names a ship of this length. */
export function nameIdOf(length: number): string {
  return `battleship-class-${CLASSES[length] ?? 'destroyer'}`;
}

export function extentOf({ length, direction }: Ship): { rows: number; columns: number } {
  return direction === 'across' ? { rows: 1, columns: length } : { rows: length, columns: 1 };
}

export function cellsOf({ bow, length, direction }: Ship): string[] {
  const { row, column } = positionOf(bow);
  return Array.from({ length }, (_, along) =>
    direction === 'across' ? cellAt(row, column + along) : cellAt(row + along, column),
  );
}

/** The ship with its bow as near to a place as the board allows. */
export function moved(ship: Ship, { row, column }: Position, size: number): Ship {
  const { rows, columns } = extentOf(ship);
  const within = (place: number, span: number) => Math.max(0, Math.min(place, size - span));
  return { ...ship, bow: cellAt(within(row, rows), within(column, columns)) };
}

export function rotated(ship: Ship, size: number): Ship {
  const direction = ship.direction === 'across' ? 'down' : 'across';
  return moved({ ...ship, direction }, positionOf(ship.bow), size);
}

/** Whether a ship of the fleet lies over another. */
export function clashes(ship: Ship, fleet: Ship[]): boolean {
  const cells = cellsOf(ship);
  return fleet.filter((other) => cellsOf(other).some((cell) => cells.includes(cell))).length > 1;
}

export function hasOverlap(fleet: Ship[]): boolean {
  return fleet.some((ship) => clashes(ship, fleet));
}

/** Whether a stored value is these ships, all on the board. */
export function isFleet(value: unknown, lengths: number[], size: number): value is Ship[] {
  const fits = (stored: unknown, index: number) => {
    const { bow, length, direction } = { ...(stored as Partial<Ship>) };
    if (typeof bow !== 'string' || readCell(bow) !== bow || !length || length !== lengths[index])
      return false;
    if (direction !== 'across' && direction !== 'down') return false;
    return moved({ bow, length, direction }, positionOf(bow), size).bow === bow;
  };
  return Array.isArray(value) && value.length === lengths.length && value.every(fits);
}

/** Reads `a1 across, b1 down…`: a bow and a direction for each ship, in the order of `lengths`. */
export function readFleet(typed: string, lengths: number[], words: Record<string, Ship['direction']>) {
  const parts = typed
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const ships = lengths.flatMap((length, index): Ship[] => {
    const [bow, word] = [readCell(parts[2 * index] ?? ''), parts[2 * index + 1]];
    const direction = Object.entries(words).find(([it]) => it === word)?.[1];
    return bow && direction ? [{ bow, length, direction }] : [];
  });
  return ships.length === lengths.length && parts.length === 2 * ships.length ? ships : undefined;
}

/** Any legal fleet, each as likely as the next: a clash starts it again. */
export function randomFleet(lengths: number[], size: number): Ship[] {
  const below = (bound: number) => Math.floor(Math.random() * bound);
  let fleet: Ship[] = [];
  for (let length = lengths[0]; length !== undefined; length = lengths[fleet.length]) {
    const [lane, offset] = [below(size), below(size - length + 1)];
    const ship: Ship = below(2)
      ? { bow: cellAt(lane, offset), length, direction: 'across' }
      : { bow: cellAt(offset, lane), length, direction: 'down' };
    fleet = clashes(ship, [...fleet, ship]) ? [] : [...fleet, ship];
  }
  return fleet;
}
