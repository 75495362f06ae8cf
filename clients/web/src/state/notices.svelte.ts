import { explain } from './messages.svelte';
import { stamped, type Stamp } from './secrecy.svelte';

const SHOWN_MS = 4500;

interface Notice extends Stamp {
  text: string;
  tone: 'plain' | 'bad';
}

/** The one short message at the top of the page. */
class Notices {
  current = $state.raw<Notice>();
  /** Takes the notices while the console is open, so that nothing pops up over it. */
  divert: ((notice: Notice) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(notice: Notice): void {
    if (this.divert) return this.divert(notice);
    this.current = notice;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.current = undefined), SHOWN_MS);
  }
}

export const notices = new Notices();

export function notify(text: string, tone: Notice['tone'] = 'plain'): void {
  notices.show(stamped({ text, tone }));
}

/** Whether the work succeeded. If not, the player has been told why. */
export async function attempt(work: Promise<unknown>, game?: string): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    notify(explain(error, game), 'bad');
    return false;
  }
}
