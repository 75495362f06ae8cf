// What a quiz's creator can take away from it.
import type { Schemas } from '../../api/types';
import { saveFile } from '../../pieces/download';
import { session } from '../../state/session.svelte';
import { settings } from '../../state/settings.svelte';

export function fetchReport(id: string): Promise<Schemas['QuizReport']> {
  return session.ask((api) => api.GET('/matches/{id}/report', { params: { path: { id } } }));
}

/** A link cannot carry the token, so the file is fetched and then handed to the browser. */
export async function save(id: string, kind: 'csv' | 'xlsx'): Promise<void> {
  const params = { path: { id }, query: { language: settings.language } };
  const path = kind === 'csv' ? '/matches/{id}/answers' : '/matches/{id}/report.xlsx';
  saveFile(await session.act((api) => api.GET(path, { params, parseAs: 'blob' })), `tapete-${id}.${kind}`);
}
