// From what a player has chosen to the request for a match.
import type { GameInfo, Level, NewMatch, NewSeat, Setup } from '../api/types';
import { clamp, range, type Options } from './fields';

export const LEVELS: Level[] = ['easy', 'medium', 'hard'];
export const DAY_SECONDS = 86_400;
export const SLOW_CLOCKS = [1, 3, 7].map((days) => days * DAY_SECONDS);
const MODES = ['bots', 'online', 'local', 'alone', 'watch'] as const;

export type Mode = (typeof MODES)[number];
type Seating = Pick<GameInfo, 'min_seats' | 'max_seats'>;
type Span = [min: number, max: number];

export interface Draft {
  people: number;
  /** Bots to play against. */
  bots: number;
  /** Bots that play by themselves. */
  watchedBots: number;
  /** Bots at a table of several people. */
  extraBots: number;
  level: Level;
  /** Of the other people at this device. */
  names: string[];
  isPublic: boolean;
  isHost: boolean;
  /** These two are for a host. */
  lateJoins: boolean;
  hostPaced: boolean;
  bestOf: number;
  /** Null is the game's own. */
  clock: number | null;
  /** A missed turn forfeits. */
  isStrict: boolean;
  practice: boolean;
  options: Options;
  /** The player who is challenged. */
  rival?: string;
}

export const FIRST_DRAFT: Draft = {
  people: 2,
  bots: 1,
  watchedBots: 2,
  extraBots: 0,
  level: 'medium',
  names: [],
  isPublic: false,
  isHost: false,
  lateJoins: true,
  hostPaced: false,
  bestOf: 1,
  clock: null,
  isStrict: false,
  practice: false,
  options: {},
};

export function modesOf(game: Seating): Mode[] {
  if (game.max_seats === 1) return ['alone', 'watch'];
  return MODES.filter((mode) => mode !== 'alone' || game.min_seats === 1);
}

/** Each kind of table remembers its own number of bots. */
export function botsField(mode: Mode) {
  return isShared(mode) ? 'extraBots' : mode === 'watch' ? 'watchedBots' : 'bots';
}

function isShared(mode: Mode): boolean {
  return mode === 'online' || mode === 'local';
}

/** A missed turn can forfeit where there is a clock, and other people. */
export function mayBeStrict(mode: Mode, { clock }: Draft): boolean {
  return isShared(mode) && clock !== 0;
}

/** How many people and bots the mode allows, and how many of each the draft comes to. */
export function headcount(mode: Mode, { min_seats, max_seats }: Seating, draft: Draft) {
  const peopleSpan: Span = isShared(mode) ? [2, max_seats] : mode === 'watch' ? [0, 0] : [1, 1];
  const people = clamp(draft.people, ...peopleSpan);
  const fewestBots = Math.max(min_seats - people, isShared(mode) ? 0 : 1);
  const botSpan: Span = mode === 'alone' ? [0, 0] : [fewestBots, max_seats - people];
  return {
    people,
    peopleSpan,
    botSpan,
    bots: clamp(draft[botsField(mode)], ...botSpan),
  };
}

export function setupOf({ game, script }: Pick<GameInfo, 'game' | 'script'>, options: Options): Setup {
  return { game, options: script ? { key: script, settings: options } : options } as Setup;
}

/** `numbered` names a person at this device who was given no name. */
export function plan(
  mode: Mode,
  game: Seating & Pick<GameInfo, 'game' | 'script'>,
  draft: Draft,
  numbered: (number: number) => string,
): NewMatch {
  const { people, bots } = headcount(mode, game, draft);
  const isHost = mode === 'online' && draft.isHost;
  const person = (number: number): NewSeat => {
    if (number === 1 && !isHost) return { kind: 'me' };
    if (number === 2 && draft.rival) return { kind: 'invited', player_id: draft.rival };
    if (mode === 'online') return { kind: 'open' };
    return { kind: 'local', name: draft.names[number - 2]?.trim() || numbered(number) };
  };
  const bot = (): NewSeat => ({ kind: 'bot', level: draft.level });
  return {
    setup: setupOf(game, draft.options),
    seats: [...range(1, people).map(person), ...range(1, bots).map(bot)],
    best_of: draft.bestOf,
    turn_seconds: draft.clock ?? undefined,
    forfeit_on_timeout: (draft.isStrict && mayBeStrict(mode, draft)) || undefined,
    late_joins: (isHost && draft.lateJoins) || undefined,
    host_paced: (isHost && draft.hostPaced) || undefined,
    visibility: mode === 'online' && draft.isPublic ? 'public' : 'private',
    practice: draft.practice && mode !== 'online' && mode !== 'watch',
  };
}

/** The id in a code or a link, as the server writes it. */
export function readCode(typed: string): string | undefined {
  const code = (/\/[mt]\/([^/?#]+)/.exec(typed)?.[1] ?? typed).toLowerCase().replace(/[\s-]/g, '');
  const id = code.replace(/o/g, '0').replace(/[il]/g, '1');
  return /^[0-9a-tv-z]{10}$/.test(id) ? id : undefined;
}
