// The engine lacks `structuredClone`.

/** @type {(value: any) => any} */
function clone(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  if (value instanceof Map) return new Map(clone([...value]));
  if (value instanceof Set) return new Set(clone([...value]));
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  return Object.fromEntries(Object.keys(value).map((key) => [key, clone(value[key])]));
}
/** @type {any} */ (globalThis).structuredClone = clone;
