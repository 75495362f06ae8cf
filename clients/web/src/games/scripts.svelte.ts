import { SvelteMap } from 'svelte/reactivity';
import type { Schemas } from '../api/types';
import { session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';

/** A replay carries only the words. */
export type ScriptFile = Partial<Schemas['ScriptInfo']> & Pick<Schemas['ScriptInfo'], 'words'>;

/** How often a menu looks for games that have been added or removed. */
export const SCRIPTS_REFRESH_MS = 10_000;

/** What is known of the server's scripted games. */
class Scripts {
  #list = $state.raw<{ language: string; items: Schemas['ListedScript'][] }>();
  /** By hash; and by key, the version that was last fetched by it. */
  readonly files = new SvelteMap<string, ScriptFile>();
  #latest: { language: string; reply: Promise<void> } | undefined;

  /** Those on offer, once they have been fetched in the page's language. */
  get listed(): Schemas['ListedScript'][] | undefined {
    return this.#list?.language === settings.language ? this.#list.items : undefined;
  }

  /** Callers at one moment share a request. */
  readonly refresh = (): Promise<void> => {
    const { language } = settings;
    if (this.#latest?.language === language) return this.#latest.reply;
    const reply = session
      .browse((api) => api.GET('/scripts', { params: { query: { language } } }))
      .then(({ items }) => void (language === settings.language && (this.#list = { language, items })))
      .finally(() => this.#latest?.reply === reply && (this.#latest = undefined));
    this.#latest = { language, reply };
    return reply;
  };

  /** By hash, which is asked for once; or by key, which may have come to name another file. */
  async fetch(id: string): Promise<void> {
    // Whatever awaits this must not depend on what it writes.
    await Promise.resolve();
    if (this.files.get(id)?.hash === id) return;
    const file = await session.browse((api) => api.GET('/scripts/{id}', { params: { path: { id } } }));
    this.files.set(id, file).set(file.hash, file);
  }
}

export const scripts = new Scripts();

/** One language stands in for the other. */
export function wordIn(words: ScriptFile['words'] | undefined, key: string): string | undefined {
  const tables = [words?.[settings.language], words?.en, words?.es];
  return tables.find((table) => table && Object.hasOwn(table, key))?.[key];
}
