import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in that environment variable, or else the first of these on `PATH`. A test fails without it. */
export function findProgram(variable: string, names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found =
    process.env[variable] ?? names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  if (!found) throw new Error(`there is no ${names[0]} on PATH: install it, or set ${variable}`);
  return found;
}
