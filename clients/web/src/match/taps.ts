// The second half of a double tap falls on whatever the first half put there. This keeps it from the table.
import { isWithin } from '../pieces/keys';

/** What operating systems allow a double click. */
const DOUBLE_MS = 500;
/** For a control marked `data-repeats`, which is meant to be tapped several times running. */
const REPEAT_MS = 300;
/** How far a finger strays between two taps; and how far it goes, at least, when it aims at a neighbour. */
const STRAY_PX = 32;
const AIMED_PX = 12;

const TABLE = '.match .felt, .tournament .felt';

interface Tap {
  x: number;
  y: number;
  at: number;
  control: Element | null;
  hasMoved?: boolean;
}

let last: Tap | undefined;

const controlOf = (target: unknown) =>
  target instanceof Element ? target.closest('button, a, input, label') : null;

function isEcho(tap: Tap, first: Tap): boolean {
  const [ms, px] = [tap.at - first.at, Math.hypot(tap.x - first.x, tap.y - first.y)];
  if (ms > DOUBLE_MS || px > STRAY_PX) return false;
  if (controlOf(document.elementFromPoint(first.x, first.y)) !== first.control) return true;
  if (!first.hasMoved) return false;
  if (tap.control !== first.control) return px < AIMED_PX;
  return ms < REPEAT_MS || !tap.control?.hasAttribute('data-repeats');
}

function onclick(event: MouseEvent): void {
  const tap = { x: event.clientX, y: event.clientY, at: event.timeStamp, control: controlOf(event.target) };
  // A click made by a key has no count, and is always meant.
  if (!event.detail) last = undefined;
  else if (!last || !isWithin(event, TABLE) || !isEcho(tap, last)) last = tap;
  else {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Enter, held down, would press each button that takes the focus. */
function onkeydown(event: KeyboardEvent): void {
  last = undefined;
  if (event.repeat && event.key === 'Enter' && isWithin(event, TABLE)) event.preventDefault();
}

/** It listens on every page, since the tap that opens a match may be doubled too. */
export function guardTaps(): void {
  addEventListener('click', onclick, { capture: true });
  addEventListener('keydown', onkeydown, { capture: true });
}

/** Notes that a move is being made. If a tap has just made it, gives the control that was tapped. */
export function noteMove(): Element | undefined {
  if (!last) return undefined;
  last.hasMoved = true;
  return (performance.now() - last.at < DOUBLE_MS && last.control) || undefined;
}
