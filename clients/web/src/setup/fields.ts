// Turns a game's JSON Schema of options into the fields of a form.

export type Options = Record<string, unknown>;

export type Field = { name: string; standard: unknown } & (
  | { kind: 'switch' }
  | { kind: 'one' | 'many'; values: unknown[] }
  | { kind: 'number'; min: number; max: number }
  | { kind: 'other' }
);

interface Schema {
  type?: string | string[];
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  examples?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  items?: Schema;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
}

/** A longer range is stepped through, not laid out. */
const MAX_CHIPS = 6;
const MAX_NUMBER = 1_000_000;

export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function clamp(value: unknown, min: number, max: number): number {
  return Math.max(min, Math.min(max, Math.round(Number(value)) || 0));
}

function listed(schema: Schema): unknown[] {
  const own = schema.enum ?? ('const' in schema ? [schema.const] : []);
  return [...own, ...(schema.oneOf ?? schema.anyOf ?? []).flatMap(listed)].filter((value) => value !== null);
}

function fieldOf(name: string, schema: Schema): Field {
  const [field, types] = [{ name, standard: schema.default }, [schema.type].flat()];
  const values = listed(schema);
  const isYesOrNo = values.length === 2 && values.every((value) => typeof value === 'boolean');
  if (isYesOrNo) return { ...field, kind: 'switch' };
  if (values.length) return { ...field, kind: 'one', values };
  if (types.includes('boolean')) return { ...field, kind: 'switch' };
  if (types.includes('integer')) {
    const { minimum: min = 0, maximum: max = MAX_NUMBER } = schema;
    if (max - min < MAX_CHIPS) return { ...field, kind: 'one', values: range(min, max) };
    return { ...field, kind: 'number', min, max };
  }
  const items = schema.items && [...listed(schema.items), ...(schema.examples ?? []).flat()];
  return items?.length
    ? { ...field, kind: 'many', values: [...new Set(items)] }
    : { ...field, kind: 'other' };
}

export function fieldsOf(schema: object): Field[] {
  const { properties = {} } = schema as Schema;
  return Object.entries(properties).map(([name, property]) => fieldOf(name, property));
}

/** A script's own options lie one level down. */
export function fieldsOfGame({ script, options }: { script?: string | null; options: object }): Field[] {
  return fieldsOf(script ? ((options as Schema).properties?.settings ?? {}) : options);
}

function allows(field: Field, value: unknown): boolean {
  switch (field.kind) {
    case 'switch':
      return typeof value === 'boolean';
    case 'one':
      return field.values.includes(value);
    case 'many':
      return Array.isArray(value) && value.every((item) => field.values.includes(item));
    case 'number':
      return value === clamp(value, field.min, field.max);
    case 'other':
      return value !== undefined;
  }
}

/** What is wanted where the schema allows it, and the defaults elsewhere: a remembered value may be stale. */
export function settle(fields: Field[], wanted: Options): Options {
  const valueOf = (field: Field) => (allows(field, wanted[field.name]) ? wanted[field.name] : field.standard);
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
}
