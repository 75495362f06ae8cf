// What every context has beside its script. It is loaded for each, so it is kept small.

const global = /** @type {any} */ (globalThis);
/** A variable that starts out larger is a table of constants, and too dear to look at after each call. */
const MOST_WATCHED = 1_000;

/** @type {(value: any) => any} */
function clone(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  if (value instanceof Map) return new Map(clone([...value]));
  if (value instanceof Set) return new Set(clone([...value]));
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  return Object.fromEntries(Object.keys(value).map((key) => [key, clone(value[key])]));
}
global.structuredClone = clone;

/**
 * Gives a function that says whether the script has kept something outside its state.
 * @type {(source: string, game: object) => () => boolean}
 */
export function watchGlobals(source, game) {
  /** @type {(read: () => unknown) => string} */
  const show = (read) => {
    const value = read();
    return JSON.stringify(value instanceof Map || value instanceof Set ? [...value] : value) ?? '';
  };
  const declarations = source.match(/^(export )?(let|var|const(?! \w+ = (\(.*\)|\w+) =>))\b.*/gm) ?? [];
  const names = new Set(declarations.flatMap((line) => line.match(/[A-Za-z_$][\w$]*(?= *(=[^=>]|[,;}\]]|$))/g) ?? []));
  const readers = [...names].flatMap((name) => {
    try {
      const read = global['tapete peek'](`() => ${name}`);
      return show(read).length > MOST_WATCHED ? [] : [read];
    } catch {
      return [];
    }
  });
  readers.push(() => ({ ...game, words: 0, icon: 0, options: 0 }));
  readers.push(() => Object.entries(global).filter(([name]) => !name.startsWith('tapete ')));
  const atFirst = readers.map(show);
  return () => {
    try {
      return readers.some((read, index) => show(read) !== atFirst[index]);
    } catch {
      return true;
    }
  };
}

/**
 * Gives a function that says whether anything has asked whose view this is.
 * @type {(view: object) => () => boolean}
 */
export function watchViewer(view) {
  let hasLooked = false;
  for (const field of ['seat', 'own']) {
    /** @type {unknown} */
    let value = null;
    const get = () => {
      hasLooked = true;
      return value;
    };
    const set = (/** @type {unknown} */ it) => {
      value = it;
    };
    Object.defineProperty(view, field, { get, set, enumerable: true, configurable: true });
  }
  return () => hasLooked;
}
