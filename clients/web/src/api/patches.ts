import type { Frame, Match, Schemas } from './types';

type Operation = Schemas['PatchOperation'];

/** Turns one socket's patches into whole matches. What a patch leaves alone stays the same object. */
export class Patches {
  readonly #matches = new Map<string, Match>();

  /** Undefined for a patch of a match that was never sent. */
  resolve(frame: Schemas['ServerFrame']): Frame | undefined {
    if (frame.type === 'match') this.#matches.set(frame.match.id, frame.match);
    if (frame.type !== 'patch') return frame;
    const before = this.#matches.get(frame.match);
    if (!before) return undefined;
    const match = frame.patch.reduce((json, it) => changed(json, steps(it.path), it) as Match, before);
    this.#matches.set(frame.match, match);
    return { type: 'match', match };
  }
}

function steps(pointer: string): string[] {
  const [, ...names] = pointer.split('/');
  return names.map((name) => name.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function changed(json: unknown, [step, ...rest]: string[], operation: Operation): unknown {
  if (step === undefined) return operation.value;
  const op = rest.length ? 'replace' : operation.op;
  const next = op === 'remove' ? [] : [changed((json as Record<string, unknown>)[step], rest, operation)];
  if (Array.isArray(json)) {
    const items = [...(json as unknown[])];
    items.splice(Number(step), op === 'add' ? 0 : 1, ...next);
    return items;
  }
  // A computed key makes a field even of `__proto__`.
  if (next.length) return { ...(json as object), [step]: next[0] };
  return Object.fromEntries(Object.entries(json as object).filter(([name]) => name !== step));
}
