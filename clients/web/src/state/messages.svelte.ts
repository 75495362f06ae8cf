import { FluentBundle, FluentResource } from '@fluent/bundle';
import { Failure } from '../api/failure';
import { rankOf, suitOf } from '../pieces/card';
import { changeSettings, settings, type Language } from './settings.svelte';

type Variables = Record<string, string | number>;
export type Translate = (id: string, variables?: Variables) => string;

const shells = import.meta.glob<string>('../../../messages/*/web.ftl', {
  query: '?shell',
  import: 'default',
});
const others = import.meta.glob<string>(
  ['../../../messages/*/*.ftl', '!**/{common,refusals,terminal,verify,web}.ftl'],
  {
    query: '?raw',
    import: 'default',
  },
);

let bundle = $state.raw<FluentBundle>();
const filesInUse: string[] = [];

async function addTo(target: FluentBundle, file: string): Promise<void> {
  const path = `../../../messages/${target.locales[0]}/${file}.ftl`;
  const text = await (shells[path] ?? others[path])?.();
  target.addResource(new FluentResource(text ?? ''), { allowOverrides: true });
}

export async function speak(language: Language): Promise<void> {
  const next = new FluentBundle(language, { useIsolating: false });
  await Promise.all(['web', ...filesInUse].map((file) => addTo(next, file)));
  bundle = next;
  if (language !== settings.language) changeSettings({ language });
}

/** Fetches a game's or a page's own file, by its name without `.ftl`. */
export async function loadMessages(file: string): Promise<void> {
  if (!filesInUse.includes(file)) filesInUse.push(file);
  if (bundle) await addTo(bundle, file);
}

function hasMessage(id: string): boolean {
  return bundle?.hasMessage(id) ?? false;
}

/** A missing message or variable is logged as an error, which fails the browser tests. */
export const t: Translate = (id, variables) => {
  const pattern = bundle?.getMessage(id)?.value;
  const errors: Error[] = pattern == null ? [new Error('it is missing')] : [];
  const text = pattern == null ? id : bundle?.formatPattern(pattern, variables, errors);
  if (errors.length) console.error(`message ${id}: ${errors.join(', ')}`);
  return text ?? id;
};

/** The first of these messages that exists. */
export function firstOf(ids: string[], variables?: Variables): string | undefined {
  const id = ids.find(hasMessage);
  return id && t(id, variables);
}

/** `Ana, Bea and Bot`. */
export function listOf(names: string[]): string {
  return new Intl.ListFormat(settings.language).format(names);
}

export function cardName(card: string): string {
  return t('card-name', { rank: t(`rank-${rankOf(card)}`), suit: t(`suit-${suitOf(card)}`) });
}

/** Why a name was refused: by the rule that the server names, or else by the rules of every name. */
export function explainName(error: unknown): string {
  const isUnnamed = error instanceof Failure && error.status === 400 && !error.reason;
  return isUnnamed ? t('settings-name-invalid') : explain(error);
}

/** Why a request failed, in the player's language. A problem's `detail` is English, so it is never shown. */
export function explain(error: unknown, game?: string): string {
  if (!(error instanceof Failure)) return t('web-problem-unknown');
  if (error.status === 0) return t('connection-failed');
  const { reason, code, limit = 0 } = error;
  const rules = [`${game}-illegal-${reason}`, `illegal-${reason}`, `refused-${reason}`];
  const ids = [...rules, `web-problem-${code}`, `problem-${code}`];
  return firstOf(ids, { limit }) ?? t('web-problem-unknown');
}
