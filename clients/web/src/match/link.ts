import { request } from '../api/client';

/** Of a match, or of a tournament. */
export type Section = 'm' | 't';

let origin: string | undefined;

/** Whether the address leads to whichever computer opens it, and so is no use to anyone else. */
export function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
}

/** A link to share. On loopback the server's public address stands in, if it has one. */
export async function linkTo(id: string, section: Section = 'm'): Promise<string> {
  if (isLoopback(location.origin)) {
    origin ??= await request((api) => api.GET('/server')).then(
      (server) => server.public_url?.replace(/\/$/, '') ?? location.origin,
      () => undefined,
    );
  }
  return `${origin ?? location.origin}/${section}/${id}`;
}
