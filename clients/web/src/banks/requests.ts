import { Failure } from '../api/failure';
import type { Schemas } from '../api/types';
import type { Bank } from '../games/trivia/banks';
import { saveFile } from '../pieces/download';
import { explain, firstOf, t } from '../state/messages.svelte';
import { session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';

export type BankImport = Schemas['BankImport'];
export type Layout = Schemas['FileLayout'];
export type Question = Schemas['Question'];
export type Remark = Schemas['Remark'];

/** What the teacher has said of a file. */
export interface Mapping {
  sheet?: number;
  header_row?: number;
  columns?: Schemas['ColumnRole'][];
  answers?: Schemas['AnswerWay'];
  encoding?: Schemas['TextEncoding'];
  skip_mistakes?: boolean;
  skip_doubts?: boolean;
  keep_doubts?: boolean;
}

interface Terms extends Mapping {
  name?: string;
  dry_run?: boolean;
  replaces?: string;
  revision?: string;
}

/** The file goes as it is: the server works out its format and encoding. */
const asBody = (file: Blob) => ({
  headers: { 'Content-Type': 'application/octet-stream' },
  body: '',
  bodySerializer: () => file,
});

export function upload(file: Blob, { columns, ...terms }: Terms): Promise<BankImport> {
  const query = { ...terms, columns: columns?.join(','), language: settings.language };
  return session.act((api) => api.POST('/banks', { params: { query }, ...asBody(file) }));
}

export function layoutOf(file: Blob, { sheet, header_row, encoding }: Mapping): Promise<Layout> {
  const query = { sheet, header_row, encoding, language: settings.language };
  return session.act((api) => api.POST('/banks/layout', { params: { query }, ...asBody(file) }));
}

export async function addPicture(file: Blob): Promise<string> {
  return (await session.act((api) => api.POST('/pictures', asBody(file)))).id;
}

export function openBank(id: string): Promise<Schemas['BankContents']> {
  return session.act((api) => api.GET('/banks/{id}/questions', { params: { path: { id } } }));
}

export async function exportBank({ id, name }: Pick<Bank, 'id' | 'name'>): Promise<void> {
  const bank = await session.act((api) => api.GET('/banks/{id}/export', { params: { path: { id } } }));
  saveFile(new Blob([JSON.stringify(bank)], { type: 'application/json' }), `${name}.json`);
}

export function removeBank(id: string): Promise<Bank> {
  return session.act((api) => api.DELETE('/banks/{id}', { params: { path: { id } } }));
}

export async function saveTemplate(): Promise<void> {
  const params = { query: { language: settings.language } };
  const file = await session.ask((api) => api.GET('/banks/template', { params, parseAs: 'blob' }));
  saveFile(file, `tapete-${settings.language}.csv`);
}

/** Why a file or a picture was refused, and where: the detail starts as "row 7:" does. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Failure)) return explain(error);
  const cause = firstOf([`banks-cause-${error.reason ?? error.code}`]);
  const [, unit, number = ''] = /^(row|line|question) (\d+):/.exec(error.detail) ?? [];
  return cause ? `${unit ? t(`banks-at-${unit}`, { number }) : ''} ${cause}`.trim() : explain(error);
}

export function remarkText({ unit, number, reason, detail }: Remark): string {
  return `${t(`banks-at-${unit}`, { number: String(number) })} ${firstOf([`banks-cause-${reason}`]) ?? detail}`;
}
