import { readServer } from '../state/door.svelte';

/** A code that lets someone in goes after `#`, which no server or proxy is sent, and so none logs. */
const STARTS = { m: 'm/', t: 't/', join: 'join#', move: 'move#' };

/** Of a match, a tournament, an invitation, or the way to another device. */
export type Section = keyof typeof STARTS;

let origin: string | undefined;

/** Whether the address leads to whichever computer opens it, and so is no use to anyone else. */
export function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
}

/** A link to share. On loopback the server's public address stands in, if it has one. */
export async function linkTo(id: string, section: Section = 'm'): Promise<string> {
  if (isLoopback(location.origin)) {
    origin ??= await readServer().then(
      (server) => server.public_url?.replace(/\/$/, '') ?? location.origin,
      () => undefined,
    );
  }
  return `${origin ?? location.origin}/${STARTS[section]}${id}`;
}
