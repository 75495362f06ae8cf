// Every page but the home page is fetched when it is first opened, which keeps the first load small.
import type { Component } from 'svelte';
import { loadMessages } from '../state/messages.svelte';

/** Fetches a page's code, and the message files that it needs beside `common`, `refusals` and `web`. */
export type Route = () => Promise<Component>;

function page(code: () => Promise<{ default: Component }>, ...messages: string[]): Route {
  return async () => (await Promise.all([code(), ...messages.map(loadMessages)]))[0].default;
}

/** `*` stands for the address's second part, which the page reads from `router.parts`. */
const ROUTES = new Map<string, Route>([
  ['history', page(() => import('../records/History.svelte'), 'records')],
  ['history/*', page(() => import('../records/History.svelte'), 'records')],
  ['host', page(() => import('../tournaments/HostPage.svelte'), 'tournaments')],
  ['account', page(() => import('../account/Account.svelte'), 'account')],
  ['daily', page(() => import('../daily/DailyPage.svelte'), 'daily')],
  ['daily/*', page(() => import('../daily/DailyPage.svelte'), 'daily')],
  ['dev', page(() => import('../dev/DevPage.svelte'), 'script', 'scene', 'dev')],
  ['join', page(() => import('../account/Door.svelte'), 'account')],
  ['m/*', page(() => import('../match/MatchPage.svelte'))],
  ['m/*/replay', page(() => import('../replay/ReplayPage.svelte'), 'replay')],
  ['m/*/report', page(() => import('../games/trivia/Report.svelte'), 'trivia')],
  ['m/*/review', page(() => import('../replay/ReplayPage.svelte'), 'replay', 'review')],
  ['moderation', page(() => import('../moderation/Moderation.svelte'), 'account', 'moderation')],
  ['move', page(() => import('../account/Move.svelte'), 'account')],
  ['new/*', page(() => import('./NewMatch.svelte'))],
  ['p/*', page(() => import('../people/Person.svelte'))],
  ['pve', page(() => import('./Pve.svelte'))],
  ['pvp', page(() => import('./Pvp.svelte'))],
  ['questions', page(() => import('../banks/Banks.svelte'), 'trivia', 'banks')],
  ['questions/*', page(() => import('../banks/EditorPage.svelte'), 'trivia', 'banks')],
  ['records', page(() => import('../records/Records.svelte'), 'records')],
  ['records/*', page(() => import('../records/GameRecords.svelte'), 'records')],
  ['settings', page(() => import('./Settings.svelte'))],
  ['t/*', page(() => import('../tournaments/TournamentPage.svelte'), 'tournaments')],
  ['t/*/projector', page(() => import('../tournaments/ProjectorPage.svelte'), 'tournaments')],
]);

export function routeOf([section = '', subject, detail]: string[]): Route | undefined {
  if (!subject) return ROUTES.get(section);
  return ROUTES.get(`${section}/*/${detail}`) ?? ROUTES.get(`${section}/*`);
}
