// Listing and opening the daily puzzles.
import { insist } from '../api/failure';
import type { Schemas } from '../api/types';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';

export type Puzzle = Schemas['DailyPuzzle'];

export const isInOwnLanguage = ({ language }: Puzzle) => !language || language === settings.language;

export function listPuzzles(): Promise<Schemas['DailyList']> {
  return session.ask((api) => api.GET('/daily'));
}

export async function openPuzzle({ key }: Puzzle, hard_mode = false): Promise<void> {
  const params = { path: { key }, query: { hard_mode } };
  const { id } = await insist(() => session.act((api) => api.POST('/daily/{key}', { params })));
  router.go(`/m/${id}`);
}
