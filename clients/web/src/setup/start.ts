// The ways into a match. Each ends at its page, or throws a `Failure`.
import { createOnce } from '../api/creating';
import { hasStatus } from '../api/failure';
import type { GameInfo, NewMatch } from '../api/types';
import type { AnyGame } from '../games/contract';
import { idOf, loadGame, type Subject } from '../games/registry';
import { joinMatch } from '../match/live.svelte';
import { isClass } from '../match/seats';
import { t } from '../state/messages.svelte';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';
import { recall } from '../state/stored';
import { openTournament } from '../tournaments/code';
import { fieldsOfGame, settle, type Field } from './fields';
import { FIRST_DRAFT, plan, type Draft, type Mode } from './plan';

export interface Offer {
  info: GameInfo;
  game: AnyGame;
}

export async function loadOffer(info: GameInfo | undefined): Promise<Offer | null> {
  const game = info && (await loadGame(info.game, info.hash));
  return info && game ? { info, game } : null;
}

/** A script in the version that is on offer. */
export function subjectOf({ game, script, hash }: GameInfo): Subject {
  return script ? { game: 'script', options: { key: script, hash } } : game;
}

export function optionFields({ info }: Offer): Field[] {
  return fieldsOfGame(info);
}

export function applies({ game }: Offer, name: string, { options }: Draft): boolean {
  return game.setup?.applies?.(name as never, options as never) ?? true;
}

export function staysPrivate({ game }: Offer, { options }: Draft): boolean {
  return game.setup?.staysPrivate?.(options as never) ?? false;
}

export function takesLatecomers({ game }: Offer, { options }: Draft): boolean {
  return game.setup?.takesLatecomers?.(options as never) ?? false;
}

/** What the player chose last time for this game. A game of words starts in the page's language. */
export function recallDraft(offer: Offer): Draft {
  const draft = { ...FIRST_DRAFT, ...recall<Draft>(`setup.${idOf(offer.info)}`) };
  return {
    ...draft,
    options: settle(optionFields(offer), { language: settings.language, ...draft.options }),
  };
}

export function startDraft(offer: Offer, mode: Mode, draft: Draft): Promise<void> {
  const sent = Object.entries(draft.options).filter(([name]) => applies(offer, name, draft));
  const numbered = (number: number) => t('player-number', { number });
  const isPublic = draft.isPublic && !staysPrivate(offer, draft);
  const lateJoins = draft.lateJoins && takesLatecomers(offer, draft);
  return create(
    plan(mode, offer.info, { ...draft, isPublic, lateJoins, options: Object.fromEntries(sent) }, numbered),
  );
}

async function create(body: NewMatch): Promise<void> {
  const { id } = await createOnce((api, headers) => api.POST('/matches', { body, headers }));
  router.go(`/m/${id}`);
}

/** The code may be a tournament's. A class's page asks for a name first. */
export async function join(id: string): Promise<void> {
  try {
    const match = await session.ask((api) => api.GET('/matches/{id}', { params: { path: { id } } }));
    if (!isClass(match)) await joinMatch(id);
    router.go(`/m/${match.id}`);
  } catch (error) {
    if (!hasStatus(error, 404) || !(await openTournament(id))) throw error;
  }
}
