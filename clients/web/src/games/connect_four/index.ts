import { positionOf } from '../../pieces/cell';
import type { Game, Line } from '../contract';
import Screen from './Screen.svelte';

export default {
  Screen,
  colours: ['#ff8a7a', '#ffd166'],
  narrate: ({ view, nameOf, t }) =>
    view.moves
      .map((cell, index) => {
        const [seat, column] = [(view.starter + index) % 2, positionOf(cell).column + 1];
        const text = t('connect_four-dropped', { name: nameOf(seat), column });
        return { number: index + 1, seat, text, sound: 'chip' } satisfies Line;
      })
      .slice(view.puzzle?.given ?? 0),
  seatNote: (_, seat) => (seat === 0 ? '●' : '◆'),
  describe: ({ column }, { t }) => t('connect_four-column', { column }),
} satisfies Game<'connect_four'>;
