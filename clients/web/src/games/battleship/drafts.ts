// Fleets that are being arranged, kept through a reload: one for each seat of each round.
import { recall, remember } from '../../state/stored';
import type { Scene } from '../contract';
import { isFleet, randomFleet, type Ship } from './fleet';

type Berthing = Pick<Scene<'battleship'>, 'match' | 'view' | 'you'>;

const KEPT = 16;

/** For a browser that stores nothing. */
const inMemory = new Map<string, Ship[]>();

const keyOf = ({ match, you }: Berthing) => `${match.id} ${match.round} ${you}`;
const stored = () => recall<Record<string, unknown>>('fleets');

export const isPlacing = ({ match, view, you }: Berthing) =>
  you !== null && !view.fleet && match.status === 'playing';

export const lengthsOf = ({ view }: Berthing) => view.waters[0]?.afloat ?? [];

export const shuffled = (scene: Berthing) => randomFleet(lengthsOf(scene), scene.view.size);

/** The viewer's own. Its ships may overlap. */
export function draftOf(scene: Berthing): Ship[] | undefined {
  const draft = inMemory.get(keyOf(scene)) ?? stored()[keyOf(scene)];
  return isFleet(draft, lengthsOf(scene), scene.view.size) ? draft : undefined;
}

export function keepDraft(scene: Berthing, ships: Ship[]): void {
  const key = keyOf(scene);
  const others = Object.entries(stored()).filter(([other]) => other !== key);
  inMemory.set(key, ships);
  remember('fleets', Object.fromEntries([...others, [key, ships]].slice(-KEPT)));
}
