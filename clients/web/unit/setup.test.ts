import { expect, test } from 'vitest';
import { fieldsOf, settle } from '../src/setup/fields';
import { FIRST_DRAFT, modesOf, plan, readCode, type Draft, type Mode } from '../src/setup/plan';

const SCHEMA = {
  properties: {
    fresh: { type: 'boolean', default: false },
    size: { type: 'integer', minimum: 3, maximum: 5, default: 3 },
    hands: { type: 'integer', minimum: 0, maximum: 500, default: 10 },
    mode: { oneOf: [{ const: 'timed' }, { enum: ['turns', 'buzzer'] }], default: 'timed' },
    topics: { type: 'array', items: { type: 'string' }, examples: [['art', 'sports']], default: [] },
    bank: { type: ['string', 'null'], default: null },
  },
};

function kinds(mode: Mode, [min_seats, max_seats]: [number, number], draft: Partial<Draft> = {}) {
  const { seats } = plan(
    mode,
    { game: 'tictactoe', min_seats, max_seats },
    { ...FIRST_DRAFT, ...draft },
    (n) => `P${n}`,
  );
  return seats.map((seat) => (seat.kind === 'local' ? seat.name : seat.kind)).join(' ');
}

test('each kind of option gets its field', () => {
  expect(fieldsOf(SCHEMA)).toMatchObject([
    { kind: 'switch' },
    { kind: 'one', values: [3, 4, 5] },
    { kind: 'number', min: 0, max: 500 },
    { kind: 'one', values: ['timed', 'turns', 'buzzer'] },
    { kind: 'many', values: ['art', 'sports'] },
    { kind: 'other' },
  ]);
});

test('remembered options that the schema no longer allows give way to the defaults', () => {
  const remembered = { fresh: 'yes', size: 4, hands: 501, mode: 'gone', topics: ['art'], dropped: 1 };
  const settled = { fresh: false, size: 4, hands: 10, mode: 'timed', topics: ['art'], bank: null };
  expect(settle(fieldsOf(SCHEMA), remembered)).toEqual(settled);
});

test("each mode fills the seats within the game's limits", () => {
  expect(kinds('bots', [2, 2], { bots: 4 })).toBe('me bot');
  expect(kinds('alone', [1, 5])).toBe('me');
  expect(kinds('watch', [1, 5])).toBe('bot bot');
  expect(kinds('online', [2, 5], { people: 3, extraBots: 9 })).toBe('me open open bot bot');
  expect(kinds('online', [1, 40], { isHost: true })).toBe('open open');
  expect(kinds('local', [2, 5], { people: 3, names: [' Bea '], isHost: true })).toBe('me Bea P3');
  expect(modesOf({ min_seats: 2, max_seats: 2 })).not.toContain('alone');
});

test('a code is read from a link, and forgiven its case, spaces and look-alikes', () => {
  for (const typed of ['7k3m9x2q10', ' 7K3M9-X2QlO ', 'http://192.168.1.4:5678/m/7k3m9x2q10?x=1']) {
    expect(readCode(typed)).toBe('7k3m9x2q10');
  }
  for (const typed of ['', '7k3m9x2q1', '7k3m9x2q1u', '../../docs']) expect(readCode(typed)).toBeUndefined();
});
