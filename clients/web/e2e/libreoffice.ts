// A real spreadsheet program, to save the files that a teacher brings and to open those that they take away.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { findProgram } from './programs';

/** Tabs between cells and UTF-8. Quotes mark a text cell, on the way in and on the way out. */
const TEXT_IN = 'CSV:9,34,76,1,,1033,true';
const EVERY_SHEET_OUT = 'csv:Text - txt - csv (StarCalc):9,34,76,1,,1033,true,true,false,false,false,-1';

type Row = (string | number)[];

export class LibreOffice {
  constructor(private readonly folder: string) {}

  async workbookOf(rows: Row[]): Promise<Buffer> {
    const text = rows.map((row) => row.map((cell) => JSON.stringify(cell)).join('\t')).join('\n');
    return readFileSync(join(await this.#convert(text, 'csv', 'xlsx', `--infilter=${TEXT_IN}`), 'book.xlsx'));
  }

  /** Opens a workbook, saves it as its own format, and reads that: text as strings, and all else as numbers. */
  async roundTrip(workbook: Buffer): Promise<Record<string, Row[]>> {
    const saved = readFileSync(join(await this.#convert(workbook, 'xlsx', 'ods'), 'book.ods'));
    const folder = await this.#convert(saved, 'ods', EVERY_SHEET_OUT);
    const cell = (text: string) =>
      text.startsWith('"') ? text.slice(1, -1) : text && parseFloat(text) / (text.endsWith('%') ? 100 : 1);
    const rowsOf = (file: string) =>
      readFileSync(join(folder, file), 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.split('\t').map(cell));
    const sheets = readdirSync(folder).filter((file) => file.startsWith('book-'));
    return Object.fromEntries(
      sheets.map((file) => [file.slice('book-'.length, -'.csv'.length), rowsOf(file)]),
    );
  }

  /** Gives the folder that holds what came out. */
  async #convert(content: string | Buffer, from: string, to: string, ...flags: string[]): Promise<string> {
    const folder = mkdtempSync(join(this.folder, 'sheets-'));
    const profile = `-env:UserInstallation=${pathToFileURL(join(this.folder, 'libreoffice')).href}`;
    writeFileSync(join(folder, `book.${from}`), content);
    const words = [profile, '--headless', ...flags, '--convert-to', to, `book.${from}`];
    await promisify(execFile)(findProgram('SOFFICE', ['soffice']), words, { cwd: folder });
    return folder;
  }
}
