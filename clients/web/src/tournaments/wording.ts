// A tournament, in words.
import { Failure } from '../api/failure';
import { gameName } from '../games/faces';
import { labelled } from '../match/names';
import { clockLabel } from '../setup/wording';
import { explain, listOf, t } from '../state/messages.svelte';
import { session } from '../state/session.svelte';
import { currentTables, isOver, podiumOf, roundAhead, setupAt, type Roster } from './reading';
import type { Standing, Tournament } from './types';

const QUARTERS = ['', '¼', '½', '¾'];
const MAX_NAMES = 3;

/** `2½`. Every figure is a whole number of quarters. */
export function score(points: number): string {
  const [whole, part] = [Math.floor(points), QUARTERS[Math.round(points * 4) % 4] ?? ''];
  return whole || !part ? `${whole}${part}` : part;
}

export function untaggedName(row: Standing): string {
  if (row.level) return `${t('seat-bot')} (${t(`level-${row.level}`)})`;
  return labelled(row, t);
}

export function nameOf(row: Standing | undefined): string {
  if (!row) return t('seat-removed');
  return row.tag ? t('tagged-name', { name: untaggedName(row), tag: row.tag }) : untaggedName(row);
}

/** `0:20` or `1:05:00`, and beyond two days `3 days`. */
export function timeText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number) => String(count).padStart(2, '0');
  if (hours >= 48) return t('time-days', { count: Math.round(hours / 24) });
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function lengthText(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  if (!hours) return t('time-minutes', { count: minutes });
  if (minutes % 60 === 0) return t('time-hours', { count: hours });
  return t('tournament-hours-minutes', { hours, minutes: minutes % 60 });
}

export function gamesText({ setups }: Pick<Tournament, 'setups'>): string {
  return listOf([...new Set(setups.map(gameName))]);
}

/** `Swiss · 5 rounds · Best of 3 · 30 s`. */
export function termsText(view: Tournament): string {
  const isCounted = view.status !== 'waiting' || view.standings.length > 1;
  return [
    t(`tournament-format-${view.format}`),
    isCounted && t('tournament-rounds-count', { count: view.rounds }),
    view.best_of > 1 && t('best-of', { count: view.best_of }),
    view.legs > 1 && t('tournament-legs-count', { count: view.legs }),
    view.turn_seconds && t('tournament-a-turn', { time: clockLabel(view.turn_seconds) }),
    view.forfeit_on_timeout && t('new-forfeit'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function roundName({ format, rounds }: Tournament, round: number): string {
  const stage = format === 'knockout' && ['final', 'semifinals', 'quarterfinals'][rounds - round];
  return stage ? t(`tournament-${stage}`) : t('tournament-round', { round });
}

export function championText(view: Tournament): string | undefined {
  const [first] = podiumOf(view);
  if (!first) return undefined;
  const count = first.rows.length;
  const names =
    count > MAX_NAMES ? t('tournament-entrants-count', { count }) : listOf(first.rows.map(nameOf));
  return t('tournament-champion', { count, names });
}

/** Where the tournament stands. */
export function stateText(view: Tournament): string {
  const { round, rounds: total } = view;
  if (view.status === 'abandoned' && view.ending === 'host') return t('tournament-called-off');
  if (isOver(view)) return t(`tournament-ending-${view.ending ?? 'played'}`);
  if (view.paused) return t('tournament-paused');
  if (view.status === 'waiting') return t('tournament-entrants-count', { count: view.standings.length });
  return t(view.in_break ? 'tournament-break' : 'round-of', { round, total });
}

/** What it is waiting for, other than a time. */
export function detailText(view: Tournament): string | undefined {
  const setup = setupAt(view, roundAhead(view));
  if (isOver(view) || !setup) return undefined;
  if (view.status === 'waiting') return gamesText(view);
  if (view.in_break) return t('tournament-next-game', { game: gameName(setup) });
  const count = currentTables(view).filter(({ over }) => !over).length;
  return `${gameName(setup)} · ${t('tournament-tables-left', { count })}`;
}

export function countdownText(view: Tournament, seconds: number): string {
  const [time, round] = [timeText(seconds), view.round + 1];
  return view.round ? t('tournament-next-round-in', { round, time }) : t('tournament-starts-in', { time });
}

/** What an entrant needs to know now. */
export function ownText(view: Tournament, roster: Roster, own: Standing): string {
  const rivalAmong = (entrants: number[]) => entrants.find((it) => it !== own.entrant);
  const about = (id: string, rival: number) => t(id, { name: nameOf(roster.get(rival)) });
  if (own.removed) return t('tournament-you-removed');
  if (view.status === 'abandoned') return '';
  if (isOver(view)) {
    const isChampion = view.standings.every((row) => row === own || row.rank > 1) && own.points > 0;
    const place = { rank: own.rank, total: view.standings.length };
    return isChampion ? t('tournament-you-won') : t('tournament-you-rank', place);
  }
  if (own.eliminated) return t('tournament-you-eliminated');
  if (own.withdrawn) return t(own.absent ? 'tournament-you-absent' : 'tournament-you-left');
  if (view.status === 'waiting') return t('tournament-you-in');
  if (view.in_break) {
    const next = view.next_tables.find((entrants) => entrants.includes(own.entrant));
    if (!next) return t('tournament-you-in');
    const rival = rivalAmong(next);
    return rival === undefined ? t('tournament-you-next-bye') : about('tournament-you-next', rival);
  }
  const table = currentTables(view).find(({ entrants }) => entrants.includes(own.entrant));
  if (!table) return t(view.round < view.rounds ? 'tournament-you-from-next' : 'tournament-you-no-more');
  const rival = rivalAmong(table.entrants);
  if (rival === undefined) return t('tournament-you-bye');
  if (table.over) return t('tournament-you-done');
  return about(view.match ? 'tournament-you-playing' : 'tournament-you-again', rival);
}

/** The usual words for these refusals speak of a match. */
export function refusalText(error: unknown): string {
  if (!(error instanceof Failure)) return explain(error);
  if (error.reason === 'removed') return t('tournament-you-removed');
  if (error.code === 'match_full') return t('tournament-full');
  if (error.code === 'forbidden' && !error.reason)
    return t(session.isProgram ? 'tournament-no-programs' : 'tournament-forbidden');
  return explain(error);
}
