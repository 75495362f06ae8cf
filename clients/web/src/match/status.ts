// Where a match stands, in a sentence.
import type { Verdict } from '../api/types';
import { firstOf, listOf, t } from '../state/messages.svelte';
import { hasEnded, lastRound } from './seats';
import type { Sitting } from './sitting.svelte';

const MAX_NAMES = 3;

function names({ seats }: Sitting, which: number[]): string {
  if (which.length > MAX_NAMES) return t('players-count', { count: which.length });
  return listOf(which.map((seat) => seats[seat]?.name ?? ''));
}

/** How the match went for this device, unless it holds no seat or several. */
export function ownOutcome({ match, own }: Sitting) {
  return own.length > 1 ? undefined : match.result?.seats[match.you ?? -1]?.outcome;
}

function resultText(sitting: Sitting, { winners, seats }: Verdict): string {
  const outcome = ownOutcome(sitting);
  if (outcome === 'won') return t('result-won');
  if (!winners.length) return t(seats[0]?.outcome === 'lost' ? 'result-lost' : 'result-drawn');
  return t('result-winners', { count: winners.length, names: names(sitting, winners) });
}

function roundText(sitting: Sitting, { winners, seats }: Verdict): string {
  const { round } = sitting.match;
  if (winners.length) return t('round-won-by', { round, names: names(sitting, winners) });
  return t(seats[0]?.outcome === 'lost' ? 'round-lost' : 'round-drawn', { round });
}

export function statusText(sitting: Sitting): string {
  const { match, own, seats, nextHolder } = sitting;
  const round = lastRound(match);
  if (match.result) return resultText(sitting, match.result);
  if (match.status === 'abandoned') return t('result-abandoned');
  if (match.status === 'waiting') {
    return t('waiting-missing', { count: seats.filter(({ kind }) => kind === 'open').length });
  }
  if (match.paused) return t(`paused-${match.paused}`);
  if (round) return roundText(sitting, round);
  if (nextHolder !== undefined) return t('curtain-title', { name: names(sitting, [nextHolder]) });
  if (match.prompt && own.length > 1) return t('turn-named', { name: names(sitting, [match.you ?? 0]) });
  if (match.prompt) return t('turn-yours');
  return match.waiting_for.length ? t('turn-waiting', { names: names(sitting, match.waiting_for) }) : '';
}

/** What is wrong with the link, while that matters. */
export function troubleText({ live, match }: Sitting): string | undefined {
  return live.isOffline && !hasEnded(match) ? t('connection-lost') : undefined;
}

/** Why the match, or the round just played, ended. */
export function reasonText({ match, key }: Sitting): string | undefined {
  const reason = (match.result ?? lastRound(match))?.reason;
  return reason && firstOf([`${key}-reason-${reason}`, `reason-${reason}`]);
}

/** Who is waiting at the rematch, unless that is this player. */
export function offerText({ live, seats, isOffered }: Sitting): string | undefined {
  const name = seats.find(({ player_id, local }) => player_id === live.rematch?.offeredBy && !local)?.name;
  return isOffered ? t('web-rematch-offered', { name: name ?? t('web-the-host') }) : undefined;
}
