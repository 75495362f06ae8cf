// The one screen of every scripted game. It knows none of them: all comes from the scene and the script's words.
import { readCell } from '../../pieces/cell';
import type { Game, Line } from '../contract';
import { COLOURS } from './colours';
import { has, spotsOf } from './scene';
import Screen from './Screen.svelte';
import SeatMark from './SeatMark.svelte';
import { argumentsOf, wordingOf } from './wording';

const MOST_LISTED = 20;

const squeeze = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\s\p{M}]/gu, '');

export default {
  Screen,
  SeatMark,
  colours: COLOURS,
  hasSecrets: (_, view) => view.has_own,

  narrate(viewing) {
    const [{ view, nameOf, t }, { say, word }] = [viewing, wordingOf(viewing)];
    const sound = has(view.scene, 'card') ? 'card' : has(view.scene, 'domino') ? 'chip' : 'move';
    return view.recent.map(({ number, what: { text, seat, move } }): Line => {
      const named = seat ?? argumentsOf(text).seat;
      const line = { number, sound, seat: typeof named === 'number' ? named : undefined } as const;
      if (text != null) return { ...line, text: say(text) };
      const name = nameOf(seat ?? -1);
      return {
        ...line,
        text: move ? t('script-played', { name, move: word(move) }) : t('script-moved', { name }),
      };
    });
  },

  seatNote: (viewing, seat) => wordingOf(viewing).say(viewing.view.scene.seats?.[seat]),

  describe({ move }, viewing) {
    const { word, say, thing } = wordingOf(viewing);
    const { item } =
      spotsOf(viewing.view.scene)
        .flat()
        .find(({ item }) => (item.move ?? item.card) === move) ?? {};
    const name = item?.card && item.card !== '?' ? thing(item) : item?.disc != null && say(item.label);
    return word(move) === move && name && name !== move ? `${name} (${move})` : word(move);
  },

  // As the script writes it; or else loosely, by its word or by its card's name, if only one move fits.
  parse(typed, viewing) {
    const [{ moves, scene }, { word, thing }] = [viewing.view, wordingOf(viewing)];
    const cards = spotsOf(scene)
      .flat()
      .filter(({ item }) => item.card && item.move);
    const fits = (name: string) => squeeze(name) === squeeze(typed);
    const readings = [
      moves.filter((move) => move === typed),
      moves.filter(fits),
      moves.filter((move) => fits(word(move)) || move === readCell(typed)),
      [...new Set(cards.flatMap(({ item }) => (fits(thing(item)) && item.move) || []))],
    ];
    const [move] = readings.find((found) => found.length === 1) ?? [];
    return move === undefined ? undefined : { move };
  },

  typing(viewing) {
    const [{ moves }, { word }] = [viewing.view, wordingOf(viewing)];
    return (
      moves
        .slice(0, MOST_LISTED)
        .map((move) => word(move))
        .join(', ') + (moves.length > MOST_LISTED ? '…' : '')
    );
  },

  side: (view, seat) => ({ ...view, scene: view.secrets?.scenes[seat] ?? view.scene }),
  hasSides: ({ secrets, scene }) =>
    Boolean(secrets?.scenes.length) || scene.parts.some((part) => part.type === 'grid' && part.flip != null),
} satisfies Game<'script'>;
