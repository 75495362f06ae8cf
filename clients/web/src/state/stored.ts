// What the browser remembers. Storage may be forbidden, full or hold junk: the page then works without it.

/** What is kept for the `tab` outlives a reload, and no other tab sees it. */
type Scope = 'browser' | 'tab';

const storage = (scope: Scope) => (scope === 'tab' ? sessionStorage : localStorage);
/** Stands in for a tab's storage where that is forbidden. */
const inMemory = new Map<string, string>();

export function recall<T extends object>(key: string, scope: Scope = 'browser'): Partial<T> {
  try {
    const value: unknown = JSON.parse(inMemory.get(key) ?? storage(scope).getItem(`tapete.${key}`) ?? '{}');
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

export function remember(key: string, value: object, scope: Scope = 'browser'): void {
  if (scope === 'tab') inMemory.set(key, JSON.stringify(value));
  try {
    storage(scope).setItem(`tapete.${key}`, JSON.stringify(value));
  } catch {
    // It holds for this visit only.
  }
}
