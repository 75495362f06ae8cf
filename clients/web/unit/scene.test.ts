import { expect, test } from 'vitest';
import { windChain, type Link } from '../src/games/script/chain';
import { frameOf } from '../src/games/script/map';
import { spareMoves, spotsOf, targetsOf, type Scene } from '../src/games/script/scene';

/** The corners of a tile's first half and of its second. */
function halves({ x, y, isUpright, isReversed }: Link) {
  const both = [{ x, y }, isUpright ? { x, y: y + 1 } : { x: x + 1, y }];
  return isReversed ? both.reverse() : both;
}

test('each tile of a chain touches the end of the one before, and none overlaps another or leaves the table', () => {
  let seed = 1;
  const isDouble = () => (seed = (seed * 48271) % 2147483647) % 4 === 0;
  for (let round = 0; round < 200; round++) {
    const [columns, doubles] = [6 + (round % 20), Array.from({ length: 30 }, isDouble)];
    const { links, width } = windChain(doubles, columns);
    const cells = links.flatMap(halves);
    expect(width).toBeLessThanOrEqual(columns);
    expect(Math.min(...cells.flatMap(({ x, y }) => [x, y]))).toBeGreaterThanOrEqual(0);
    const overlaps = cells.filter((one) =>
      cells.some((it) => it !== one && it.x === one.x && Math.abs(it.y - one.y) < 1),
    );
    expect(overlaps).toEqual([]);

    // A double's halves are alike, so either may touch.
    const end = (index: number, half: number) =>
      cells.slice(2 * index, 2 * index + 2).filter((_, at) => doubles[index] || at === half);
    const touches = (index: number) =>
      end(index - 1, 1).some((one) =>
        end(index, 0).some((it) => Math.hypot(it.x - one.x, it.y - one.y) < 1.2),
      );
    expect([...links.keys()].slice(1).filter((index) => !touches(index))).toEqual([]);
  }
});

test('a map has the same shape at any scale, and room for a lone or a crowded place', () => {
  const across = (places: { x: number; y: number }[]) => frameOf(places).width / frameOf(places).unit;
  for (const scale of [0.01, 1, 5000])
    expect(across([0, 1, 1, 3].map((x) => ({ x: x * scale, y: -scale })))).toBeCloseTo(4);
  expect(across([{ x: 7, y: 7 }])).toBe(1);
  expect(across([0, 2, 1000].map((x) => ({ x, y: 0 })))).toBeCloseTo(41);
});

test('a move that no press can make gets a button, and a target is an id before it is a cell', () => {
  const scene: Scene = {
    parts: [
      { type: 'row', items: [{ move: 'both', moves: { a1: 'to id', a2: 'to cell' } }, { id: 'a1' }] },
      { type: 'grid', rows: [[{ move: 'pressed' }, {}]] },
      { type: 'map', places: ['under', 'over'].map((move) => ({ x: 0, y: 0, move })) },
    ],
  };
  const legal = ['both', 'to id', 'to cell', 'pressed', 'under', 'over', 'pass'];
  expect(spareMoves(scene, spotsOf(scene), legal)).toEqual(['both', 'under', 'pass']);
  expect(Object.fromEntries(targetsOf(scene, spotsOf(scene)).get('0 0') ?? [])).toEqual({
    '0 1': 'to id',
    '1 a2': 'to cell',
  });
});
