import type { Match, Seat, Verdict } from '../api/types';
import type { SeatLabel } from '../games/contract';
import type { Translate } from '../state/messages.svelte';

const COLOURS = ['#ffd166', '#8ecdf5', '#ff9f8f', '#cdb4f6', '#a4e5bc', '#f7b2d9', '#f5b97a', '#c9d4de'];

/** A player's name as it is shown anywhere. */
export function labelled({ name, program }: { name: string; program?: boolean }, t: Translate): string {
  return program ? t('program-name', { name }) : name;
}

export function labelSeats(
  { seats, you }: { seats: Seat[]; you?: number | null },
  t: Translate,
  colours = COLOURS,
): SeatLabel[] {
  const bots = seats.filter(({ kind }) => kind === 'bot');
  const nameOf = (seat: Seat) => {
    if (seat.removed) return t('seat-removed');
    if (seat.kind !== 'bot')
      return seat.name
        ? labelled({ ...seat, name: seat.name }, t)
        : t(seat.reserved_for ? 'web-seat-kept' : 'seat-open');
    return bots.length > 1 ? t('seat-bot-numbered', { number: bots.indexOf(seat) + 1 }) : t('seat-bot');
  };
  return seats.map((seat, index) => ({
    ...seat,
    name: nameOf(seat),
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

/** The seat to pass a shared device to, if it is not with the right one. `shown` has lifted the curtain. */
export function handOverTo(match: Match, own: number[], shown: number | undefined): number | undefined {
  if (own.length < 2 || match.status !== 'playing') return undefined;
  const awaited = own.filter((seat) => match.waiting_for.includes(seat));
  if (shown === undefined || shown !== match.you) return shown ?? awaited[0] ?? own[0];
  return awaited.includes(shown) ? undefined : awaited[0];
}

/** How the round just played ended, while the table rests before the next one. */
export function lastRound(match: Match): Verdict | undefined {
  return match.status === 'playing' ? match.rounds[match.round - 1] : undefined;
}

export function hasEnded(match: Match | undefined): boolean {
  return match?.status === 'finished' || match?.status === 'abandoned';
}
