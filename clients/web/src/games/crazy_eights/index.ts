import type { ViewOf } from '../../api/types';
import { SUITS } from '../../pieces/card';
import { findChoice } from '../../match/typed';
import { cardName } from '../../state/messages.svelte';
import type { Game, Line, Scene } from '../contract';
import Screen from './Screen.svelte';

type Happening = ViewOf<'crazy_eights'>['recent'][number]['what'];

function tell(what: Happening, draws: number, { nameOf, t }: Scene<'crazy_eights'>): Omit<Line, 'number'> {
  if (what.type === 'reshuffled') return { text: t('crazy_eights-reshuffled'), sound: 'shuffle' };
  const [seat, name] = [what.seat, nameOf(what.seat)];
  if (what.type === 'passed') return { seat, text: t('crazy_eights-passed', { name }), sound: 'move' };
  if (what.type === 'drew')
    return { seat, text: t('crazy_eights-drew', { name, count: draws }), sound: 'card' };
  const card = cardName(what.card);
  const text = what.suit
    ? t('crazy_eights-played-eight', { name, card, suit: t(`suit-${what.suit}`) })
    : t('crazy_eights-played', { name, card });
  return { seat, text, sound: 'card' };
}

export default {
  Screen,
  hasSecrets: true,
  narrate(scene) {
    const lines: Line[] = [];
    let draws = scene.view.earlier_draws ?? 0;
    for (const { number, what } of scene.view.recent) {
      // Drawing keeps the turn, so draws in a row are one seat's, and make one line.
      draws = what.type === 'drew' ? draws + 1 : 0;
      if (draws > 1) lines.pop();
      lines.push({ number, ...tell(what, draws, scene) });
    }
    return lines;
  },
  seatNote: ({ view, t }, seat) =>
    view.ending?.blocked
      ? t('points-count', { count: view.ending.points[seat] ?? 0 })
      : t('cards-count', { count: view.hand_sizes[seat] ?? 0 }),
  describe(action, { t }) {
    if (action.type !== 'play') return t(`crazy_eights-${action.type}`);
    return cardName(action.card) + (action.suit ? ` → ${t(`suit-${action.suit}`)}` : '');
  },
  parse(typed, { choices, t }) {
    const words = [
      ...SUITS.map((suit) => [t(`suit-${suit}`), suit] as const),
      ...(['draw', 'pass'] as const).map((type) => [t(`crazy_eights-${type}`), type] as const),
    ];
    const plain = (text: string) => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
    return findChoice(
      words.reduce((text, [own, api]) => text.replace(plain(own), api), plain(typed)),
      choices,
    );
  },
} satisfies Game<'crazy_eights'>;
