import { session } from '../state/session.svelte';
import { randomHex, type Call } from './client';
import { insist } from './failure';

type Api = Parameters<Call<unknown>>[0];

/** Sends a request that creates something, again if it goes unanswered. Its key makes that safe. */
export function createOnce<T>(
  call: (api: Api, headers: Record<string, string>) => ReturnType<Call<T>>,
): Promise<T> {
  const headers = { 'Idempotency-Key': randomHex() };
  return insist(() => session.act((api) => call(api, headers)));
}
