// The geometry of a map, whose author may use any scale.
import type { Item } from './scene';

/** However close two places come, the map is no more than so many pieces across. */
const MOST_ACROSS = 40;

export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  /** The room of one piece. */
  unit: number;
  hasSquares: boolean;
}

export const isSquare = (place: Item): boolean => place.w != null;
export const centreOf = ({ x, y }: Item = {}) => ({ x: x ?? 0, y: y ?? 0 });

function boundsOf(places: Item[], unit: number) {
  const [xs, ys] = [[], []] as [number[], number[]];
  for (const place of places) {
    const [{ x, y }, w, h] = [centreOf(place), place.w ?? unit, place.h ?? unit];
    xs.push(x - w / 2, x + w / 2);
    ys.push(y - h / 2, y + h / 2);
  }
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** Those that lie on one another do not count. */
function leastDistance(places: Item[], tolerance: number): number {
  const points = places.map(centreOf).sort((one, other) => one.x - other.x);
  let least = Infinity;
  for (const [index, one] of points.entries()) {
    for (let next = index + 1, other; (other = points[next]) && other.x - one.x < least; next++) {
      const distance = Math.hypot(other.x - one.x, other.y - one.y);
      if (distance > tolerance) least = Math.min(least, distance);
    }
  }
  return least;
}

/** A piece fits the narrowest square, and does not overlap its nearest neighbour. There must be a place. */
export function frameOf(places: Item[]): Frame {
  const [squares, points] = [places.filter(isSquare), places.filter((it) => !isSquare(it))];
  const { width, height } = boundsOf(places, 0);
  const span = Math.max(width, height) || 1;
  const sides = squares.map(({ w, h }) => Math.min(w ?? span, h ?? span));
  const fitting = Math.min(span, leastDistance(points, span / 1000), ...sides);
  const unit = Math.max(fitting, span / MOST_ACROSS);
  return { ...boundsOf(places, unit), unit, hasSquares: squares.length > 0 };
}

/** Whether a later one of these would take a tap that is meant for this one. */
export function isCovered(places: Item[], index: number): boolean {
  const { x, y } = centreOf(places[index]);
  return places.some((other, at) => {
    const centre = centreOf(other);
    return (
      at > index &&
      Math.abs(centre.x - x) <= (other.w ?? 0) / 2 &&
      Math.abs(centre.y - y) <= (other.h ?? 0) / 2
    );
  });
}
