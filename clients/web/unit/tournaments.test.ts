import { expect, test } from 'vitest';
import { estimate, mostRounds, usualRounds, type Terms } from '../src/tournaments/estimate';

const SWISS: Terms = { format: 'swiss', rounds: null, bestOf: 1, legs: 1, clock: null, breakSeconds: 60 };
const lasting = (...lengths: number[]) => lengths.map((minutes) => ({ minutes }));

test.each([
  ['swiss', 2, 3, 1],
  ['swiss', 3, 1, 3],
  ['swiss', 8, 1, 4],
  ['swiss', 9, 1, 5],
  ['swiss', 8, 6, 6],
  ['swiss', 4, 6, 3],
  ['swiss', 500, 1, 10],
  ['round_robin', 5, 1, 5],
  ['round_robin', 6, 9, 5],
  ['knockout', 0, 1, 1],
  ['knockout', 5, 9, 3],
  ['knockout', 256, 1, 8],
] as const)('a %s of %i with %i games has %i rounds', (format, entrants, games, rounds) => {
  expect(usualRounds(format, entrants, games)).toBe(rounds);
});

test('rounds take the games in turn, with a break between each two', () => {
  expect(estimate(SWISS, lasting(1, 3, 8), 8)).toEqual({ rounds: 4, minutes: 1 + 3 + 8 + 1 + 3 });
});

test('only a Swiss takes a number of rounds, and no more than its entrants can play', () => {
  const rounds = (terms: Partial<Terms>) => estimate({ ...SWISS, ...terms }, lasting(1), 6).rounds;
  expect([rounds({ rounds: 2 }), rounds({ rounds: 9 })]).toEqual([2, mostRounds(6)]);
  expect(rounds({ rounds: 2, format: 'knockout' })).toBe(3);
});

test('a best of three lengthens every game that allows it', () => {
  const terms = { ...SWISS, bestOf: 3 };
  expect(estimate(terms, lasting(4), 2).minutes).toBe(10);
  expect(estimate(terms, [{ minutes: 4, isOneRound: true }], 2).minutes).toBe(4);
});

test('legs multiply a round, and only a very short clock shortens it', () => {
  const contest: Terms = { ...SWISS, format: 'round_robin', legs: 10, clock: 1, breakSeconds: 0 };
  expect(estimate(contest, lasting(3), 6)).toEqual({ rounds: 5, minutes: 15 });
  expect(estimate({ ...contest, clock: 180 }, lasting(3), 6).minutes).toBe(150);
  expect(estimate({ ...contest, breakSeconds: 60 }, lasting(3), 2).minutes).toBe(4);
});

test('a long estimate is rounded to five minutes, and none is zero', () => {
  expect(estimate(SWISS, lasting(6), 8).minutes).toBe(25);
  expect(estimate({ ...SWISS, clock: 1 }, lasting(1), 2).minutes).toBe(1);
});
