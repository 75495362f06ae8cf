// What follows from a tournament's view.
import type { Setup } from '../api/types';
import type { Standing, Table, Tournament } from './types';

const TIEBREAKS = ['buchholz', 'head_to_head', 'sonneborn_berger', 'wins'] as const;
const MARKS = ['removed', 'eliminated', 'absent', 'withdrawn', 'late'] as const;

export type Figure = 'points' | (typeof TIEBREAKS)[number];
export type Roster = ReadonlyMap<number, Standing>;

export function rosterOf(standings: Standing[]): Roster {
  return new Map(standings.map((row) => [row.entrant, row]));
}

export function isOver({ status }: Tournament): boolean {
  return status === 'finished' || status === 'abandoned';
}

export function takesEntrants({ status, format, round, rounds }: Tournament): boolean {
  return status === 'waiting' || (status === 'playing' && format === 'swiss' && round < rounds);
}

/** The round that is being played, or else the one to come. */
export function roundAhead({ round, in_break, status }: Tournament): number {
  return in_break || status === 'waiting' ? round + 1 : round;
}

export function setupAt({ setups }: Tournament, round: number): Setup | undefined {
  return setups[Math.max(0, round - 1) % setups.length];
}

/** This round's, with those still being played first. */
export function currentTables({ tables, round }: Tournament): Table[] {
  const own = tables.filter((table) => table.round === round && table.entrants.length);
  return own.sort((one, other) => Number(one.over) - Number(other.over));
}

/** Those of the next round, in a break. */
export function comingTables({ next_tables, round }: Tournament): Table[] {
  return next_tables
    .map((entrants, table) => ({ round: round + 1, table, entrants, match: null, points: [], over: false }))
    .filter(({ entrants }) => entrants.length);
}

/** In the order in which they count. A knockout's round reached only repeats its points. */
export function figuresOf({ standings: [first] }: Tournament): Figure[] {
  return ['points', ...TIEBREAKS.filter((figure) => first?.tiebreaks[figure] != null)];
}

export function valueOf(row: Standing, figure: Figure): number {
  return figure === 'points' ? row.points : (row.tiebreaks[figure] ?? 0);
}

export function markOf(row: Standing) {
  return MARKS.find((mark) => row[mark]);
}

export interface Part {
  round: number;
  opponent: Standing | undefined;
  result: number | null;
  /** The opponent's points, or with no opponent the entrant's own. */
  strength: number;
  /** What the round adds to the figure; null where the view cannot tell. */
  adds: number | null;
}

/** A figure round by round, as the server works it out. */
export function partsOf(view: Tournament, roster: Roster, row: Standing, figure: Figure): Part[] {
  return row.opponents.map((number, index) => {
    const [round, result] = [index + 1, row.results[index] ?? null];
    const opponent = number === null ? undefined : roster.get(number);
    const [strength, won] = [(opponent ?? row).points, result ?? 0];
    const wentOn = view.tables.some((table) => table.round === round && table.winner === row.entrant);
    const adds = {
      points: view.format === 'knockout' ? Number(wentOn) : won,
      buchholz: strength,
      sonneborn_berger: strength * won,
      head_to_head: strength === row.points ? won : 0,
      // Two draws give what a win and a loss do.
      wins: view.legs > 1 ? null : Number(opponent !== undefined && won === 1),
    }[figure];
    return { round, opponent, result, strength, adds };
  });
}

/** A knockout's tables, a list a round. Those yet to be paired hold whoever has come through to them. */
export function bracketOf({ tables, rounds }: Tournament): Table[][] {
  const columns: Table[][] = [];
  for (let round = 1; round <= rounds; round++) {
    const [paired, before] = [tables.filter((it) => it.round === round), columns.at(-1) ?? []];
    const awaited = Array.from({ length: before.length / 2 }, (_, table) => {
      const entrants = before.slice(2 * table, 2 * table + 2).flatMap(({ winner }) => winner ?? []);
      return { round, table, entrants, match: null, points: [], over: false };
    });
    columns.push(paired.length ? paired : awaited);
  }
  return columns;
}

/** The first three places, each with all who share it. Nobody stands there for no points. */
export function podiumOf({ standings }: Tournament): { rank: number; rows: Standing[] }[] {
  return [1, 2, 3]
    .map((rank) => ({ rank, rows: standings.filter((row) => row.rank === rank && row.points > 0) }))
    .filter(({ rows }) => rows.length);
}
