import { readCell } from '../../pieces/cell';
import type { Game, Line, Scene } from '../contract';
import { draftOf, isPlacing, lengthsOf, shuffled } from './drafts';
import { hasOverlap, readFleet, type Ship } from './fleet';
import Screen from './Screen.svelte';

const SOUNDS = { miss: 'splash', hit: 'boom', sunk: 'boom' } as const;

function fleetTyped(typed: string, scene: Scene<'battleship'>): Ship[] | undefined {
  const { t } = scene;
  const says = (word: string) => [word, t(`battleship-word-${word}`)].includes(typed.trim().toLowerCase());
  if (says('random')) return shuffled(scene);
  if (says('ready')) return draftOf(scene);
  return readFleet(typed, lengthsOf(scene), {
    across: 'across',
    down: 'down',
    [t('battleship-direction-across')]: 'across',
    [t('battleship-direction-down')]: 'down',
  });
}

export default {
  Screen,
  hasSecrets: true,
  narrate: ({ view, nameOf, t }) =>
    view.recent.map(({ number, what }): Line => {
      const [seat, name] = [what.seat, nameOf(what.seat)];
      if (what.type === 'placed') return { number, seat, text: t('battleship-placed', { name }) };
      const ship = what.sunk ? t(`battleship-class-${what.sunk}`) : '';
      const text = t(`battleship-fired-${what.answer}`, { name, cell: what.cell.toUpperCase(), ship });
      return { number, seat, text, sound: SOUNDS[what.answer] };
    }),
  seatNote: ({ view: { waters }, t }, seat) =>
    waters[seat]?.placed
      ? t('battleship-afloat', { count: waters[seat].afloat.length })
      : t('battleship-placing'),
  describe: (action, { t }) =>
    action.type === 'fire' ? action.cell.toUpperCase() : t('battleship-suggested'),
  parse(typed, scene) {
    const cell = readCell(typed.replace(/^\s*fire/i, ''));
    if (!isPlacing(scene)) return cell ? { type: 'fire', cell } : undefined;
    const ships = fleetTyped(typed, scene);
    return ships && { type: 'place', ships };
  },
  typing: (scene) => scene.t(isPlacing(scene) ? 'battleship-typing-whole-fleet' : 'battleship-typing'),
  side: (view, seat) => ({ ...view, fleet: view.secrets?.fleets[seat] ?? [] }),
  draft(scene) {
    const ships = isPlacing(scene) ? draftOf(scene) : undefined;
    return ships && !hasOverlap(ships) ? { type: 'place', ships } : undefined;
  },
} satisfies Game<'battleship'>;
