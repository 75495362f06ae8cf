import { FIRST_DRAFT, type Draft } from '../../setup/plan';
import { router } from '../../state/router.svelte';
import { recall, remember } from '../../state/stored';
import { MAX_QUESTIONS } from './banks';
import tile from './tile.json';

/** Opens the form with every seat open: the host starts when the class is in, and the rest are dropped. */
export function hostQuiz({ id, size }: { id: string; size: number }): void {
  const { hostPaced = FIRST_DRAFT.hostPaced } = recall<Draft>('setup.trivia');
  const options = { bank: id, questions: Math.min(size, MAX_QUESTIONS) };
  remember('setup.trivia', {
    ...FIRST_DRAFT,
    people: tile.max_seats,
    isHost: true,
    lateJoins: true,
    hostPaced,
    options,
  });
  router.go('/new/trivia/online');
}
