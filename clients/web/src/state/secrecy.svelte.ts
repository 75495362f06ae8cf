// At a shared device, whatever is said while the curtain is up may hold a secret, and goes when it falls.
import { untrack } from 'svelte';

/** `lift` numbers the lifting of the curtain that is in force, if any. */
export interface Stamp {
  lift?: number;
}

export const secrecy = $state<Stamp>({});

export function stamped<T extends object>(said: T): T & Stamp {
  return { ...said, lift: untrack(() => secrecy.lift) };
}

export function mayShow({ lift }: Stamp): boolean {
  return lift === undefined || lift === secrecy.lift;
}
