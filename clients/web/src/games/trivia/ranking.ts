// Who stands where. In play that is the round's table, and at the end the whole match's.
import type { ViewOf } from '../../api/types';
import { hasEnded } from '../../match/seats';
import type { Scene, SeatLabel } from '../contract';

export interface Standing extends ReturnType<typeof scoreOf> {
  index: number;
  rank: number;
  seat: SeatLabel;
}

export function scoreOf({ scores, earlier }: ViewOf<'trivia'>, seat: number, isWhole: boolean) {
  const { points = 0, correct = 0, streak = 0 } = scores[seat] ?? {};
  const before = isWhole ? earlier?.[seat] : undefined;
  return { points: points + (before?.points ?? 0), correct: correct + (before?.correct ?? 0), streak };
}

/** Best first, without those whom the host removed. A finished match is ranked as its result says. */
export function standingsOf({ match, view, seats }: Scene<'trivia'>): Standing[] {
  const [isWhole, placings] = [hasEnded(match), match.result?.seats];
  const [first, second] =
    view.win_by === 'points' ? (['points', 'correct'] as const) : (['correct', 'points'] as const);
  const rows = seats
    .slice(0, view.scores.length)
    .map((seat, index) => ({
      ...scoreOf(view, index, isWhole),
      index,
      seat,
      rank: placings?.[index]?.rank ?? 0,
    }))
    .filter(({ seat }) => !seat.dismissed);
  const hasLeft = ({ seat }: Standing) => Number(Boolean(seat.left));
  const wins = ({ seat }: Standing) => (isWhole ? seat.wins : 0);
  const order = (a: Standing, b: Standing) =>
    (placings ? a.rank - b.rank : hasLeft(a) - hasLeft(b)) ||
    wins(b) - wins(a) ||
    b[first] - a[first] ||
    b[second] - a[second];
  rows.sort(order);
  if (placings) return rows;
  let rank = 0;
  return rows.map((row, place) => {
    const above = rows[place - 1];
    if (!above || order(above, row)) rank = place + 1;
    return { ...row, rank };
  });
}

/** How many may answer the question on the table, or have. */
export function askedCount({ view, seats }: Scene<'trivia'>): number {
  const isAsked = (seat: number) =>
    view.answered.includes(seat) || !(seats[seat]?.left || view.newcomers?.includes(seat));
  return view.scores.filter((_, seat) => isAsked(seat)).length;
}

export function isRight({ reveal, secrets }: ViewOf<'trivia'>, option: number | null | undefined): boolean {
  const known = reveal ?? secrets;
  return option != null && (known?.right === option || Boolean(known?.also_right?.includes(option)));
}
