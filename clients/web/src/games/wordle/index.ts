import type { Game, Line, Scene } from '../contract';
import Screen from './Screen.svelte';
import { cluesOf, scoreOf, type View } from './words';

function tell(what: View['recent'][number]['what'], scene: Scene<'wordle'>): Omit<Line, 'number'> {
  const { view, you, nameOf, t } = scene;
  const [seat, name] = [what.seat, nameOf(what.seat)];
  if (what.type === 'timed_out') return { seat, text: t('wordle-timed-out', { name }) };
  const { attempt } = what;
  const own = seat === you ? view.guesses[attempt - 1] : undefined;
  if (!own) return { seat, text: t('wordle-guessed', { name, attempt }) };
  const [word, marks] = [own.word.toUpperCase(), cluesOf(own)];
  const sound = own.marks.every((mark) => mark === 'correct') ? 'good' : 'move';
  return { seat, text: t('wordle-guessed-own', { attempt, word, marks }), sound };
}

export default {
  Screen,
  hasSecrets: true,
  parting({ guesses, rules }) {
    if (guesses.at(-1)?.marks.every((mark) => mark === 'correct')) return 'wordle-parting-found';
    return guesses.length === rules.attempts ? 'wordle-parting-missed' : undefined;
  },
  setup: { clocks: [60, 120, 300, 600] },
  narrate(scene) {
    const { recent, answer } = scene.view;
    const lines = recent.map(({ number, what }): Line => ({ number, ...tell(what, scene) }));
    const number = (lines.at(-1)?.number ?? 0) + 1;
    return answer
      ? [...lines, { number, text: scene.t('wordle-answer', { word: answer.toUpperCase() }) }]
      : lines;
  },
  seatNote({ view, options, t }, seat) {
    const [board, progress] = [view.ending?.boards[seat], view.progress[seat]];
    if (board) return scoreOf(board, options.attempts);
    return (
      progress && `${progress.attempts}/${options.attempts}${progress.done ? ` · ${t('wordle-done')}` : ''}`
    );
  },
  describe: ({ word }) => word.toUpperCase(),
  parse(typed, { options }) {
    const word = typed.trim().normalize('NFC');
    return word.length === options.length && /^\p{L}+$/u.test(word) ? { type: 'guess', word } : undefined;
  },
} satisfies Game<'wordle'>;
