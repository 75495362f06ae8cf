import { hasEnded } from '../../match/seats';
import { listOf } from '../../state/messages.svelte';
import type { Game, Line } from '../contract';
import { LETTERS, optionNamed } from './naming';
import Options from './Options.svelte';
import { scoreOf } from './ranking';
import Screen from './Screen.svelte';
import { pictureInWords } from './wording';

const MAX_NAMES = 3;

export default {
  Screen,
  // Where all answer the same question, nobody may read it before their own clock starts.
  hasSecrets: ({ mode }) => mode !== 'turns',
  narrate: ({ view, you, isVeiled, nameOf, t }) =>
    view.recent.flatMap(({ number, what }): Line[] => {
      if (what.type === 'answered')
        return isVeiled
          ? [{ number, seat: what.seat, text: t('trivia-has-answered', { name: nameOf(what.seat) }) }]
          : [];
      if (what.type === 'opened') {
        const heading = t('trivia-opened', { number: what.number, total: view.total });
        const isShown = what.number === view.number && !isVeiled;
        const { text, picture } = view.question;
        const described = picture ? ` ${pictureInWords(picture)}` : '';
        return [{ number, text: isShown ? `${heading}: ${text}${described}` : heading }];
      }
      const { answer, scorers } = what;
      const count = scorers.length;
      const id =
        count === 0 ? 'trivia-closed-nobody' : count > MAX_NAMES ? 'trivia-closed-many' : 'trivia-closed';
      const isGood = you === null || view.turn != null ? count > 0 : scorers.includes(you);
      const text = t(id, { answer, count, names: listOf(scorers.slice(0, MAX_NAMES).map(nameOf)) });
      return [{ number, text, sound: isGood ? 'good' : 'bad' }];
    }),
  seatNote({ match, view, t }, seat) {
    const { points, correct, streak } = scoreOf(view, seat, hasEnded(match));
    return t('trivia-seat-note', { points, correct, streak });
  },
  describe: ({ option }, { view }) => `${LETTERS[option]}. ${view.question.options[option]}`,
  parse(typed, { view }) {
    const option = optionNamed(typed, view.question.options);
    return option === undefined ? undefined : { type: 'answer', option };
  },
  confirmsTyping: true,
  setup: {
    clocks: [10, 30],
    canHost: true,
    takesLatecomers: ({ mode }) => mode !== 'turns',
    staysPrivate: ({ bank }) => Boolean(bank),
    applies: (name, { bank }) => (name === 'language' ? !bank : name !== 'in_order' || Boolean(bank)),
    Options,
    ownOptions: ['bank', 'categories', 'questions'],
  },
} satisfies Game<'trivia'>;
