/** With the wait between two questions, it stays under 3 s. */
export const PATIENCE_MS = 1500;
/** A page that was busy reads what came meanwhile before it concludes anything. */
const GRACE_MS = 150;
const REMEMBERED = 4;
/** An answer that took longer tells of an outage, and not of the link's speed. */
const SLOWEST_MS = 5000;

/** Notices that the server has stopped answering. On a slow link it waits for twice the latest round trips. */
export class Vigil {
  #askedAt: number | undefined;
  #roundTripsMs: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onsilent: () => void) {}

  /** The oldest question without an answer is the one that counts. */
  asked(): void {
    if (this.#askedAt !== undefined) return;
    this.#askedAt = Date.now();
    const patienceMs = Math.max(PATIENCE_MS, ...this.#roundTripsMs.map((ms) => 2 * ms));
    this.#timer = setTimeout(() => (this.#timer = setTimeout(this.onsilent, GRACE_MS)), patienceMs);
  }

  answered(): void {
    if (this.#askedAt === undefined) return;
    const ms = Date.now() - this.#askedAt;
    if (ms < SLOWEST_MS) this.#roundTripsMs = [ms, ...this.#roundTripsMs].slice(0, REMEMBERED);
    this.stop();
  }

  stop(): void {
    this.#askedAt = undefined;
    clearTimeout(this.#timer);
  }
}
