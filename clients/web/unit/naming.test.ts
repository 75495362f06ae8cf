import { expect, test } from 'vitest';
import { optionKeyed, optionNamed } from '../src/games/trivia/naming';

test.each([
  [['2', '3'], '2', 0],
  [['2', '3'], 'b', 1],
  [['2', '3'], '1', undefined],
  [['3 km', '2 km'], '2', undefined],
  [['Ebro', 'Tajo'], '2', 1],
  [['Ebro', 'El  Miño'], ' el mino ', 1],
  [['B', 'C', 'A'], 'a', 2],
  [['B', 'C', 'A'], 'a)', 0],
  [['Co', 'CO'], 'CO', 1],
  [['Co', 'CO'], 'co', undefined],
  [['si', 'sí'], 'SÍ', 1],
  [['Ebro', 'Tajo'], 'c', undefined],
  [['Ebro', 'Tajo'], '', undefined],
])('among %j, "%s" names %s', (options, typed, option) => {
  expect(optionNamed(typed, options)).toBe(option);
});

test('a key never answers with the start of a longer number, nor by its own name', () => {
  expect(['1', '2', 'b'].map((key) => optionKeyed(key, ['1', '12', '2']))).toEqual([undefined, 2, 1]);
  expect(optionKeyed('Tab', ['Shift', 'Tab'])).toBeUndefined();
});
