// From what a host has chosen to the request for a tournament.
import type { GameInfo } from '../api/types';
import { fieldsOfGame, type Options } from '../setup/fields';
import { setupOf } from '../setup/plan';
import type { Terms } from './estimate';
import type { NewTournament } from './types';

export const MAX_GAMES = 20;

export interface GamePick {
  id: string;
  /** Left out until the host opens them. */
  options?: Options;
}

interface Preset extends Terms {
  games: GamePick[];
  isStrict: boolean;
  /** Only for the estimate. */
  expected: number;
}

export interface Draft extends Preset {
  preset: PresetName;
  name: string;
  plays: boolean;
  programs: boolean;
  isPublic: boolean;
  /** As a `datetime-local` field gives it; empty for a start by hand. */
  startsAt: string;
}

const picks = (...ids: string[]): GamePick[] => ids.map((id) => ({ id }));
const USUAL = { format: 'swiss', rounds: null, bestOf: 1, legs: 1, clock: null, isStrict: false } as const;

export const PRESETS = {
  evening: {
    ...USUAL,
    games: picks('connect_four', 'wordle', 'crazy_eights'),
    breakSeconds: 30,
    expected: 8,
  },
  club: { ...USUAL, games: picks('connect_four'), bestOf: 3, clock: 60, breakSeconds: 60, expected: 16 },
  knockout: {
    ...USUAL,
    format: 'knockout',
    games: picks('connect_four'),
    clock: 15,
    breakSeconds: 10,
    expected: 8,
  },
  contest: {
    ...USUAL,
    format: 'round_robin',
    games: picks('connect_four'),
    legs: 10,
    clock: 1,
    isStrict: true,
    breakSeconds: 0,
    expected: 6,
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

export function presetOf(preset: PresetName) {
  return { ...structuredClone<Preset>(PRESETS[preset]), preset };
}

export function firstDraft(): Draft {
  return { ...presetOf('evening'), name: '', plays: false, programs: true, isPublic: false, startsAt: '' };
}

export function seatsTwo({ min_seats, max_seats }: GameInfo): boolean {
  return min_seats <= 2 && max_seats >= 2;
}

/** A game of words is played in the host's language, unless they choose another. */
export function optionsOf({ options }: GamePick, info: GameInfo, language: string): Options {
  const field = fieldsOfGame(info).find(({ name }) => name === 'language');
  return options ?? (field?.kind === 'one' && field.values.includes(language) ? { language } : {});
}

export function requestOf(
  draft: Draft,
  games: { pick: GamePick; info: GameInfo }[],
  language: string,
): NewTournament {
  return {
    name: draft.name,
    format: draft.format,
    setups: games.map(({ pick, info }) => setupOf(info, optionsOf(pick, info, language))),
    rounds: draft.format === 'swiss' ? draft.rounds : null,
    best_of: draft.bestOf,
    legs: draft.legs,
    turn_seconds: draft.clock,
    break_seconds: draft.breakSeconds,
    forfeit_on_timeout: draft.isStrict,
    visibility: draft.isPublic ? 'public' : 'private',
    programs: draft.programs || draft.preset === 'contest',
    starts_at: draft.startsAt ? new Date(draft.startsAt).getTime() : null,
  };
}
