// A game's id is its key in the API, or for a scripted game its script's key, which is never one of the others.
import type { GameInfo, GameKey, Schemas, Setup } from '../api/types';
import { loadMessages } from '../state/messages.svelte';
import { session } from '../state/session.svelte';
import type { AnyGame } from './contract';
import { scripts } from './scripts.svelte';

type Seating = Pick<GameInfo, 'min_seats' | 'max_seats'>;
export type Tile = Seating & { id: string };
/** A game by its id; or by a match's setup, which also names the version of a script. */
export type Subject = string | Setup;

const modules = import.meta.glob<AnyGame>('./*/index.ts', { import: 'default' });
// So that the first page need not fetch every game's options.
const tiles = import.meta.glob<Seating & { place: number }>('./*/tile.json', {
  import: 'default',
  eager: true,
});

const COMPILED: Tile[] = Object.entries(tiles)
  .sort(([, one], [, other]) => one.place - other.place)
  .map(([path, tile]) => ({ ...tile, id: path.split('/')[1] ?? '' }));

export function isCompiled(id: string): boolean {
  return `./${id}/tile.json` in tiles;
}

export function hasScreen(key: GameKey): boolean {
  return `./${key}/index.ts` in modules;
}

/** Of a subject, or of an entry in the catalogue or the records. */
export function idOf(it: Subject | Pick<Schemas['GameRecord'], 'game' | 'script'>): string {
  if (typeof it === 'string') return it;
  if ('script' in it && it.script) return it.script;
  return it.game === 'script' ? ((it as Extract<Setup, { game: 'script' }>).options?.key ?? '') : it.game;
}

export function hashOf(subject: Subject): string | undefined {
  return (typeof subject === 'object' && subject.game === 'script' && subject.options?.hash) || undefined;
}

/** How the API's lists are asked for one game. */
export function queryOf(id: string): { game?: GameKey; script?: string } {
  return isCompiled(id) ? { game: id as GameKey } : { script: id };
}

/** What the menus offer: the compiled games, and then the scripted ones that are known so far. */
export function listTiles(): Tile[] {
  return [...COMPILED, ...(scripts.listed ?? []).map((it) => ({ ...it, id: it.key }))];
}

/** The server's games that have a screen here, in its order. They are fetched anew, since scripts come and go. */
export async function listGames(): Promise<GameInfo[]> {
  return (await session.browse((api) => api.GET('/games'))).items.filter(({ game }) => hasScreen(game));
}

/** Fetches a game's code and messages, and with a `hash` that script's words. Null for a game that has no screen. */
export async function loadGame(key: GameKey, hash?: string | null): Promise<AnyGame | null> {
  const code = modules[`./${key}/index.ts`]?.();
  const files = key === 'script' ? [key, 'scene'] : [key];
  const [game] = await Promise.all([code, ...files.map(loadMessages), hash && scripts.fetch(hash)]);
  return game ?? null;
}
