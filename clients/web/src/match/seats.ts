import type { Match, Seat, Verdict } from '../api/types';
import type { SeatLabel } from '../games/contract';
import type { Translate } from '../state/messages.svelte';
import { labelled } from './names';

const COLOURS = ['#ffd166', '#8ecdf5', '#ff9f8f', '#cdb4f6', '#a4e5bc', '#f7b2d9', '#f5b97a', '#c9d4de'];

export function labelSeats(
  { seats, you }: { seats: Seat[]; you?: number | null },
  t: Translate,
  colours = COLOURS,
): SeatLabel[] {
  const bots = seats.filter(({ kind }) => kind === 'bot');
  const nameOf = (seat: Seat) => {
    if (seat.removed) return t('seat-removed');
    if (seat.kind === 'bot')
      return bots.length > 1 ? t('seat-bot-numbered', { number: bots.indexOf(seat) + 1 }) : t('seat-bot');
    if (!seat.name) return t(seat.reserved_for ? 'web-seat-kept' : 'seat-open');
    return seat.named_like_bot
      ? t('person-name', { name: seat.name })
      : labelled({ ...seat, name: seat.name }, t);
  };
  return seats.map((seat, index) => ({
    ...seat,
    name: seat.tag ? t('tagged-name', { name: nameOf(seat), tag: seat.tag }) : nameOf(seat),
    untagged: nameOf(seat),
    initial: [...(seat.name ?? '')][0] ?? '',
    colour: colours[index % colours.length] ?? '',
    isYou: index === you,
  }));
}

/** The seats that this device plays. */
export function ownSeats({ seats }: Match, playerId: string | undefined): number[] {
  return seats.flatMap((seat, index) =>
    playerId && seat.player_id === playerId && !seat.left ? [index] : [],
  );
}

/** No other person is playing. */
export function isAlone(match: Match, playerId: string | undefined): boolean {
  const people = match.seats.filter(({ kind, left }) => kind === 'human' && !left);
  return people.length > 0 && people.every(({ player_id }) => player_id === playerId);
}

/** Its creator has no seat. */
export function isHosted({ seats, creator_id }: Match): boolean {
  return !seats.some(({ player_id }) => player_id === creator_id);
}

/** A quiz that its creator runs, with no seat. */
export function isClass(match: Match): boolean {
  return match.setup.game === 'trivia' && !match.tournament && isHosted(match);
}

/** Those who won, and whose win counts. */
export function creditedWinners({ result, seats }: Match): number[] {
  return result?.winners.filter((seat) => !seats[seat]?.uncounted) ?? [];
}

/** How the round just played ended, while the table rests before the next one. */
export function lastRound(match: Match): Verdict | undefined {
  return match.status === 'playing' ? match.rounds[match.round - 1] : undefined;
}

export function hasEnded(match: Match | undefined): boolean {
  return match?.status === 'finished' || match?.status === 'abandoned';
}
