// A line of dominoes, which winds down the table.

/** In halves of a tile. */
export interface Link {
  x: number;
  y: number;
  isUpright: boolean;
  /** The line runs leftwards here, so the tile's first end is on the right. */
  isReversed: boolean;
}

/**
 * Lays out tiles, of which those that are `across` lie across the line. At an edge one tile turns down, and the next
 * starts under it, so that the ends which touch are those that follow each other.
 */
export function windChain(
  across: boolean[],
  columns: number,
): { links: Link[]; width: number; height: number } {
  let [edge, y, way, hasTurned] = [0, 0.5, 1, false];
  const doubles = new Set<string>();
  const links = across.map((isAcross, index): Link => {
    const room = way > 0 ? columns - edge : edge;
    const column = way > 0 ? edge : edge - 1;
    // One stays in line next to a turn, and where it would touch another in the row above.
    const isCrowded = [-1, 0, 1].some((aside) => doubles.has(`${column + aside} ${y - 2}`));
    const isUpright = isAcross && !hasTurned && !isCrowded && room > 3;
    if (isUpright) doubles.add(`${column} ${y}`);
    const length = isUpright ? 1 : 2;
    // Room is kept for the tile that turns.
    hasTurned = room < length + (index < across.length - 1 ? 1 : 0);
    if (hasTurned) {
      const link = { x: column, y, isUpright: true, isReversed: false };
      [edge, y, way] = [edge + way, y + 2, -way];
      return link;
    }
    const x = way > 0 ? edge : edge - length;
    edge += way * length;
    return { x, y: isUpright ? y - 0.5 : y, isUpright, isReversed: way < 0 && !isUpright };
  });
  return {
    links,
    width: Math.max(0, ...links.map(({ x, isUpright }) => x + (isUpright ? 1 : 2))),
    height: Math.max(0, ...links.map(({ y, isUpright }) => y + (isUpright ? 2 : 1.5))),
  };
}
