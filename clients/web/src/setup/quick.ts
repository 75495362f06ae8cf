// A quick match: a public table for two, shared with whoever asks for the same game.
import { randomHex } from '../api/client';
import { createOnce } from '../api/creating';
import type { Match, Setup } from '../api/types';
import { idOf, listGames } from '../games/registry';
import { t } from '../state/messages.svelte';
import { notify } from '../state/notices.svelte';
import { router } from '../state/router.svelte';
import { settings } from '../state/settings.svelte';
import { fieldsOfGame, settle } from './fields';
import { setupOf } from './plan';

/** Asking again while a request waits gives the same one, and keeps it standing. */
export function askFor(setup: Setup): Promise<Match> {
  const body = { setup, programs: settings.meetsPrograms, entropy: randomHex() };
  return createOnce((api, headers) => api.POST('/quick-matches', { body, headers }));
}

/** The options are the standard ones, so that people meet; a game of words is in the page's language. */
export async function seek(id: string): Promise<void> {
  const info = (await listGames()).find((it) => idOf(it) === id);
  if (!info) return notify(t('web-no-screen'), 'bad');
  const fields = fieldsOfGame(info).filter(({ name }) => name === 'language');
  await seekSetup(setupOf(info, settle(fields, { language: settings.language })));
}

export async function seekSetup(setup: Setup): Promise<void> {
  router.go(`/m/${(await askFor(setup)).id}`);
}
