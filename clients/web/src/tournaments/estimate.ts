// How long a tournament will be. Its rounds are counted as the server counts them.
import type { Format } from './types';

export const MAX_ENTRANTS: Record<Format, number> = { swiss: 500, round_robin: 32, knockout: 256 };

/** What a game's `minutes` allow for a move. A shorter clock shortens the game in proportion. */
const USUAL_TURN_SECONDS = 10;
/** The server's rest between two matches of one pairing, unless the break is shorter. */
const BETWEEN_LEGS_SECONDS = 5;

export interface Terms {
  format: Format;
  /** Of a Swiss; null for the usual number. */
  rounds: number | null;
  bestOf: number;
  legs: number;
  /** Null is each game's own. */
  clock: number | null;
  breakSeconds: number;
}

export interface Pace {
  minutes: number;
  isOneRound?: boolean;
}

/** Before anyone would meet an opponent twice. */
export function mostRounds(entrants: number): number {
  return 2 * Math.ceil(Math.max(entrants, 2) / 2) - 1;
}

export function usualRounds(format: Format, entrants: number, games: number): number {
  const halvings = Math.ceil(Math.log2(Math.max(entrants, 2)));
  if (format === 'knockout') return halvings;
  return Math.min(format === 'swiss' ? Math.max(halvings + 1, games) : Infinity, mostRounds(entrants));
}

export function estimate(terms: Terms, games: Pace[], entrants: number): { rounds: number; minutes: number } {
  const { format, bestOf, legs, clock, breakSeconds } = terms;
  const asked = format === 'swiss' ? terms.rounds : null;
  const rounds = Math.min(asked ?? usualRounds(format, entrants, games.length), mostRounds(entrants));
  const haste = Math.min(1, (clock ?? Infinity) / USUAL_TURN_SECONDS);
  // Midway between the fewest rounds that decide a match and the most.
  const roundsInMatch = (3 * bestOf + 1) / 4;
  const rests = (legs - 1) * Math.min(BETWEEN_LEGS_SECONDS, breakSeconds);
  let seconds = (rounds - 1) * breakSeconds;
  for (let round = 0; round < rounds; round++) {
    const { minutes = 0, isOneRound } = games[round % games.length] ?? {};
    seconds += 60 * minutes * haste * (isOneRound ? 1 : roundsInMatch) * legs + rests;
  }
  const step = seconds > 20 * 60 ? 5 : 1;
  return { rounds, minutes: Math.max(1, step * Math.round(seconds / 60 / step)) };
}
