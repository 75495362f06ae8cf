// Where a match stands, in a sentence.
import type { Verdict } from '../api/types';
import { firstOf, listOf, t } from '../state/messages.svelte';
import { session } from '../state/session.svelte';
import type { Clock } from './clock';
import { spanText } from './span';
import { isUndecided } from './rematch.svelte';
import { creditedWinners, hasEnded, isAlone, labelSeats, lastRound } from './seats';
import type { Sitting } from './sitting.svelte';

const MAX_NAMES = 3;

function names({ seats }: Pick<Sitting, 'seats'>, which: number[]): string {
  if (which.length > MAX_NAMES) return t('players-count', { count: which.length });
  return listOf(which.map((seat) => seats[seat]?.name ?? ''));
}

/** The one seat that this device played, if it was only one. */
function soleSeat({ match }: Sitting): number {
  const own = match.seats.flatMap(({ player_id }, seat) =>
    player_id && player_id === session.id ? seat : [],
  );
  return own.length === 1 ? (own[0] ?? -1) : -1;
}

/** How the match went for this device, unless it holds no seat or several, or that does not count. */
export function ownOutcome(sitting: Sitting) {
  const [{ seats, result }, seat] = [sitting.match, soleSeat(sitting)];
  return seats[seat]?.uncounted ? undefined : result?.seats[seat]?.outcome;
}

/** Why the result is none for this player, or for someone with no result of their own, why nobody has won. */
function uncountedText(sitting: Sitting): string | undefined {
  const { match } = sitting;
  const own = match.seats[soleSeat(sitting)];
  const isUnearned = Boolean(match.result?.winners.length) && !creditedWinners(match).length;
  if (!match.result || !(own ? own.uncounted : isUnearned)) return undefined;
  if (own?.absent) return t('result-uncounted-absent');
  const absent = match.seats.flatMap((seat, index) => (seat.absent ? index : []));
  if (own?.left && !absent.length) return t('result-uncounted-excused');
  const others = match.seats.flatMap((seat, index) => (seat.uncounted && seat !== own ? index : []));
  return t('result-uncounted-rival', { names: names(sitting, absent.length ? absent : others) });
}

function resultText(sitting: Sitting, verdict: Verdict): string {
  const [outcome, winners] = [ownOutcome(sitting), creditedWinners(sitting.match)];
  if (outcome === 'won') return t('result-won');
  if (winners.length) return t('result-winners', { count: winners.length, names: names(sitting, winners) });
  return t((outcome ?? verdict.seats[0]?.outcome) === 'lost' ? 'result-lost' : 'result-drawn');
}

/** Why a match that is over gives no result. */
export function noResultText(sitting: Sitting): string | undefined {
  const { status, abandoned } = sitting.match;
  return status === 'abandoned'
    ? firstOf([`abandoned-${abandoned}`, 'result-abandoned'])
    : uncountedText(sitting);
}

function pauseText({ match, seats, isCreator }: Sitting): string {
  if (match.paused === 'everyone_away') return t('paused-everyone_away');
  if (match.tournament) return t('tournament-paused');
  if (isAlone(match, session.id) && (isCreator || match.paused === 'alone')) return t('paused-alone');
  const seat = seats.find(({ player_id, local, left }) =>
    match.paused === 'alone' ? player_id && !left : player_id === match.creator_id && !local,
  );
  return seat ? t('paused-by', { name: seat.name }) : t('paused-creator');
}

function roundText(sitting: Sitting, { winners, seats }: Verdict): string {
  const { round } = sitting.match;
  if (winners.length) return t('round-won-by', { round, names: names(sitting, winners) });
  return t(seats[0]?.outcome === 'lost' ? 'round-lost' : 'round-drawn', { round });
}

export function statusText(sitting: Sitting): string {
  const { match, own, seats, nextHolder } = sitting;
  const round = lastRound(match);
  const noResult = noResultText(sitting);
  if (noResult) return noResult;
  if (match.result) return resultText(sitting, match.result);
  if (match.status === 'waiting') {
    if (sitting.isClass)
      return t('waiting-present', { count: seats.filter(({ kind }) => kind !== 'open').length });
    return t('waiting-missing', { count: seats.filter(isUndecided).length });
  }
  if (match.paused) return pauseText(sitting);
  if (round) return roundText(sitting, round);
  if (nextHolder !== undefined) return t('curtain-title', { name: names(sitting, [nextHolder]) });
  if (match.prompt && own.length > 1) return t('turn-named', { name: names(sitting, [match.you ?? 0]) });
  if (match.prompt) return t('turn-yours');
  if (match.waiting_for.length) return t('turn-waiting', { names: names(sitting, match.waiting_for) });
  return match.host_paced && !sitting.isCreator ? t('waiting-for-host') : '';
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

/** Where the rematch stands, for those who decide on it. */
export function rematchText({ live, seats: played }: Sitting): string | undefined {
  const { offer, ending, isOffered, isAwaited } = live.rematch;
  if (!offer) return ending && t(`rematch-${ending}`);
  // By the labels of this table, which are the ones in sight.
  const nameOf = (id?: string | null) =>
    played.find(({ player_id, local }) => player_id === id && !local)?.name;
  if (isOffered) return t('rematch-offered', { name: nameOf(offer.creator_id) ?? t('web-the-host') });
  if (!isAwaited) return undefined;
  const seats = labelSeats(offer, t).map((seat) => ({
    ...seat,
    name: nameOf(seat.reserved_for) ?? seat.name,
  }));
  const undecided = seats.flatMap((seat, index) => (isUndecided(seat) ? index : []));
  return t('rematch-waiting', { names: names({ seats }, undecided) });
}

/** The draw or the call-off that stands. */
export function proposalText(sitting: Sitting): string | undefined {
  const { proposal, status } = sitting.match;
  if (!proposal || status !== 'playing') return undefined;
  if (proposal.agreed.some((seat) => sitting.own.includes(seat))) return t(`proposal-waiting-${proposal.to}`);
  return t(`proposed-${proposal.to}`, { name: names(sitting, proposal.agreed.slice(0, 1)) });
}

/** The deadline that a match has even with no clock, or while it is paused. */
export function idleText({ match, own, isClass }: Sitting, { idleMs }: Clock): string | undefined {
  // A class has its host to move it on, and a daily puzzle is for today.
  if ((isClass || match.daily) && !match.paused) return undefined;
  const hasNoStake = match.practice && !match.paused && isAlone(match, session.id);
  if (idleMs === null || hasNoStake) return undefined;
  const isAwaited = own.some((seat) => match.waiting_for.includes(seat));
  return t(`idle-${match.paused ? 'paused' : isAwaited ? 'yours' : 'theirs'}`, { time: spanText(idleMs) });
}
