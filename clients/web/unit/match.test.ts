import { expect, test } from 'vitest';
import { formatSeconds } from '../src/match/clock';
import { findChoice } from '../src/match/typed';
import { readCell } from '../src/pieces/cell';

test('typed text names one choice or none', () => {
  const choices = [
    { type: 'play', card: '7H' },
    { type: 'play', card: '8S', suit: 'hearts' },
    { type: 'play', card: '8S', suit: 'clubs' },
    { type: 'draw' },
    { type: 'mark', cell: 'b2' },
  ];
  const index = (typed: string) => choices.findIndex((choice) => choice === findChoice(typed, choices));
  expect(['7h', 'play 7H', '8s clubs', 'DRAW', ' 2 b'].map(index)).toEqual([0, 0, 2, 3, 4]);
  expect(['8s', 'play', '', 'c9'].map(index)).toEqual([-1, -1, -1, -1]);
});

test('cells are read either way round', () => {
  expect(['B2', ' b 2 ', '2b', '10j'].map(readCell)).toEqual(['b2', 'b2', 'b2', 'j10']);
  expect(['', 'b', '2', 'b2b'].map(readCell)).toEqual([undefined, undefined, undefined, undefined]);
});

test('times read as on a clock', () => {
  expect([7, 750, 3723].map(formatSeconds)).toEqual(['0:07', '12:30', '1:02:03']);
});
