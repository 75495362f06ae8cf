import { findChoice } from '../../match/typed';
import type { Game, Line } from '../contract';
import Screen from './Screen.svelte';
import { tell } from './throws';

export default {
  Screen,
  narrate(scene) {
    const { recent, first_die: value, turn: seat } = scene.view;
    const lines = recent.map(({ number, what }): Line => ({
      number,
      seat: what.seat,
      text: tell(what, scene),
      sound: what.won ? 'chip' : 'dice',
    }));
    if (value == null || seat == null) return lines;
    // Half a throw comes between two whole ones.
    const number = (lines.at(-1)?.number ?? -1) + 0.5;
    const text = scene.t('pucherin-first-die', { name: scene.nameOf(seat), value });
    return [...lines, { number, seat, text, sound: 'dice' }];
  },
  seatNote: ({ view, t }, seat) => t('points-count', { count: view.points[seat] ?? 0 }),
  describe: ({ dice }, { t }) => t(dice === 1 ? 'pucherin-roll-one' : 'pucherin-roll-both'),
  parse(typed, { choices, t }) {
    const isBare = ['roll', t('pucherin-roll').toLowerCase()].includes(typed.trim().toLowerCase());
    return findChoice(isBare ? '2' : typed, choices);
  },
} satisfies Game<'pucherin'>;
