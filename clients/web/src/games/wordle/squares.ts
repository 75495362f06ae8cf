import type { Mark } from './words';

const SQUARES = { correct: '🟩', present: '🟨', absent: '⬛' };
const COLOUR_BLIND_SQUARES = { ...SQUARES, correct: '🟧', present: '🟦' };

/** The marks without the letters, a row a line. */
export function squaresOf(rows: Mark[][], isColourBlind: boolean): string[] {
  const squares = isColourBlind ? COLOUR_BLIND_SQUARES : SQUARES;
  return rows.map((marks) => marks.map((mark) => squares[mark]).join(''));
}
