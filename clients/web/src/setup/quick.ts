// A quick match: a public table for two, shared with whoever asks for the same game.
import { randomHex } from '../api/client';
import { createOnce } from '../api/creating';
import type { GameInfo, Match, Setup } from '../api/types';
import { router } from '../state/router.svelte';
import { settings } from '../state/settings.svelte';
import { fieldsOf } from './fields';

/** Asking again while a request waits gives the same one, and keeps it standing. */
export function askFor(setup: Setup): Promise<Match> {
  const body = { setup, programs: settings.meetsPrograms, entropy: randomHex() };
  return createOnce((api, headers) => api.POST('/quick-matches', { body, headers }));
}

/** The options are the standard ones, so that people meet; a game of words is in the page's language. */
export async function seek({ game, options }: GameInfo): Promise<void> {
  const hasLanguage = fieldsOf(options).some(({ name }) => name === 'language');
  const setup = { game, options: hasLanguage ? { language: settings.language } : {} } as Setup;
  await seekSetup(setup);
}

export async function seekSetup(setup: Setup): Promise<void> {
  router.go(`/m/${(await askFor(setup)).id}`);
}
