import { motionMs } from '../../pieces/motion';

const SLIDE_MS = 320;
const FADE_MS = 260;

interface Seen {
  element: HTMLElement;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Shows what changed between two scenes: a piece with an id slides, a new one grows, and one that has gone fades. */
export class Motion {
  /** By id, or else by element. */
  #seen: Map<string | HTMLElement, Seen> | undefined;
  #running: Animation[] = [];

  /** Pieces are measured from `root`'s parent, which stays put while the scene grows and shrinks. */
  constructor(private readonly root: HTMLElement) {}

  /** Notes where everything lies now. */
  measure(): void {
    for (const animation of this.#running.splice(0)) animation.finish();
    const origin = (this.root.parentElement ?? this.root).getBoundingClientRect();
    const entries = [...this.root.querySelectorAll<HTMLElement>('[data-piece]')].map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2 - origin.left, top + height / 2 - origin.top];
      return [element.dataset.piece || element, { element, x, y, width, height }] as const;
    });
    this.#seen = new Map(entries);
  }

  /** Call it once a new scene is drawn. */
  play(): void {
    const before = this.#seen;
    this.measure();
    if (!before || !this.#seen || !motionMs(1)) return;
    for (const [id, now] of this.#seen) this.#bring(now, before.get(id));
    for (const [id, was] of before) if (typeof id === 'string' && !this.#seen.has(id)) this.#fade(was);
  }

  #bring(now: Seen, was: Seen | undefined): void {
    if (!was) return void this.#run(now.element, { scale: [0.5, 1], opacity: [0, 1] }, FADE_MS);
    const [x, y] = [was.x - now.x, was.y - now.y];
    if (Math.hypot(x, y) < 2) return;
    const scale = [Math.max(was.width, was.height) / Math.max(now.width, now.height, 1), 1];
    this.#run(now.element, { translate: [`${x}px ${y}px`, '0 0'], scale, zIndex: [3, 3] }, SLIDE_MS);
  }

  #fade({ element, x, y, width, height }: Seen): void {
    const origin = this.root.parentElement?.getBoundingClientRect();
    if (element.isConnected || !origin) return;
    const own = this.root.getBoundingClientRect();
    const ghost = element.cloneNode(true) as HTMLElement;
    delete ghost.dataset.piece;
    const [left, top] = [origin.left - own.left + x - width / 2, origin.top - own.top + y - height / 2];
    Object.assign(ghost.style, { position: 'absolute', pointerEvents: 'none', opacity: 0 });
    for (const [name, px] of Object.entries({ left, top, width, height }))
      ghost.style.setProperty(name, `${px}px`);
    this.root.append(ghost);
    this.#run(ghost, { opacity: [1, 1, 0], scale: [1, 1, 0.6] }, SLIDE_MS + FADE_MS).onfinish = () =>
      ghost.remove();
  }

  #run(element: HTMLElement, frames: PropertyIndexedKeyframes, duration: number): Animation {
    const animation = element.animate(frames, { duration, easing: 'ease-out' });
    this.#running.push(animation);
    return animation;
  }
}
