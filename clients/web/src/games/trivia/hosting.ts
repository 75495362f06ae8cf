import { FIRST_DRAFT, type Draft } from '../../setup/plan';
import { router } from '../../state/router.svelte';
import { recall, remember } from '../../state/stored';
import { MAX_QUESTIONS } from './banks';
import tile from './tile.json';

/**
 * Opens the form with every seat open: the host starts when the class is in, and the rest are dropped. A bank that is
 * asked whole keeps its order. With no bank, the questions are the server's.
 */
export function hostQuiz(bank?: { id: string; size: number }): void {
  const { hostPaced = FIRST_DRAFT.hostPaced } = recall<Draft>('setup.trivia');
  const options = bank
    ? { bank: bank.id, questions: Math.min(bank.size, MAX_QUESTIONS), in_order: bank.size <= MAX_QUESTIONS }
    : {};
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
