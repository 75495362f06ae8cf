import { expect, test } from 'vitest';
import { Patches } from '../src/api/patches';

const patched = (match, patch) => {
  const patches = new Patches();
  patches.resolve({ type: 'match', match });
  return patches.resolve({ type: 'patch', match: 'm', version: 2, patch })?.match;
};

test('a patch gives a new match, and leaves the old one and what it does not touch alone', () => {
  const match = { id: 'm', seats: [{ name: 'Ana' }], table: { hand: [1, 2, 3], 'a/~1': 0, gone: true } };
  const before = structuredClone(match);
  const after = patched(match, [
    { op: 'remove', path: '/table/hand/0' },
    { op: 'add', path: '/table/hand/1', value: [] },
    { op: 'add', path: '/table/hand/1/0', value: null },
    { op: 'replace', path: '/table/hand/2', value: 4 },
    { op: 'replace', path: '/table/a~1~01', value: 1 },
    { op: 'remove', path: '/table/gone' },
    { op: 'add', path: '/table/', value: false },
  ]);
  expect(after.table).toStrictEqual({ hand: [2, [null], 4], 'a/~1': 1, '': false });
  expect(after.seats).toBe(match.seats);
  expect(match).toStrictEqual(before);
});

test("a script's field called __proto__ is a field like any other", () => {
  const after = patched({ id: 'm' }, [
    { op: 'add', path: '/__proto__', value: {} },
    { op: 'add', path: '/__proto__/won', value: true },
  ]);
  expect(JSON.stringify(after)).toBe('{"id":"m","__proto__":{"won":true}}');
  expect(after.won).toBeUndefined();
});

test('a patch of a match that never came gives nothing', () => {
  expect(patched({ id: 'other' }, [])).toBeUndefined();
});
