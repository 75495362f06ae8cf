import type { Scene } from '../contract';

/** The view has the bests from before the round. Once it has ended, the scores that it saves count too. */
export function bestsOf({ match, view, seats }: Scene<'trivia'>) {
  const isSaved =
    view.ending && match.contest && !match.sets_no_best && match.result?.reason !== 'unsaved_score';
  const saved = view.scores.flatMap(({ points }, index) => {
    const { kind, local, left, away } = seats[index] ?? {};
    return isSaved && points > 0 && kind === 'human' && !local && !left && !away ? [points] : [];
  });
  const raised = (best: number | null | undefined) => (saved.length ? Math.max(best ?? 0, ...saved) : best);
  return { own: seats.length === 1 ? raised(view.own_best) : null, server: raised(view.server_best) };
}
