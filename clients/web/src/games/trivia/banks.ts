import type { Schemas } from '../../api/types';
import { session } from '../../state/session.svelte';

export type Bank = Schemas['Bank'];

export const MAX_QUESTIONS = 50;

export async function listBanks(): Promise<Bank[]> {
  if (!session.token) return [];
  return (await session.act((api) => api.GET('/banks', { params: { query: { limit: 200 } } }))).items;
}
