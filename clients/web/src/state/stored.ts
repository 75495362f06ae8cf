// What the browser remembers. Storage may be forbidden, full or hold junk: the page then works without it.

/** What is kept for the `tab` outlives a reload, and no other tab sees it. */
type Scope = 'browser' | 'tab';

const PREFIX = 'tapete.';

const storage = (scope: Scope) => (scope === 'tab' ? sessionStorage : localStorage);
/** What storage would not take. It holds for this visit only. */
const inMemory = new Map<string, string>();

export function recall<T extends object>(key: string, scope: Scope = 'browser'): Partial<T> {
  try {
    const value: unknown = JSON.parse(inMemory.get(key) ?? storage(scope).getItem(PREFIX + key) ?? '{}');
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

/** Everything whose key begins so. */
export function recallAll<T extends object>(start: string): Partial<T>[] {
  const keys = new Set(inMemory.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Memory has all that there is.
  }
  return [...keys].filter((key) => key.startsWith(start)).map((key) => recall<T>(key));
}

export function remember(key: string, value: object, scope: Scope = 'browser'): void {
  try {
    storage(scope).setItem(PREFIX + key, JSON.stringify(value));
    inMemory.delete(key);
  } catch {
    inMemory.set(key, JSON.stringify(value));
  }
}

export function discard(key: string): void {
  inMemory.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // It was never there.
  }
}
