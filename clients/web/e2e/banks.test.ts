import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Schemas } from '../src/api/types';
import { useTapete, type Visitor } from './harness';

const { server, visit } = useTapete();

function choose(
  { page }: Visitor,
  label: string,
  name: string,
  buffer: Buffer,
  mimeType = '',
): Promise<void> {
  return page.getByLabel(label).setInputFiles({ name, mimeType, buffer });
}

async function questionsOf(visitor: Visitor): Promise<Schemas['Question'][]> {
  const token = await visitor.token();
  const { items } = await server.call<Schemas['BankList']>('/banks', token);
  return (await server.call<Schemas['BankContents']>(`/banks/${items[0]?.id}/questions`, token)).questions;
}

test('a sheet that says nothing of itself is asked about, and its doubtful rows come first', async () => {
  const ana = await visit();
  const { page } = ana;
  ana.expectErrors(/status of 400/);
  await ana.go('/questions');
  const sums = Array.from({ length: 22 }, (_, row) => `Sum ${row}?,2,1,2`);
  const rows = [
    'Frage,Eins,Zwei,Richtig',
    'Mi\x96o Ja\x8En?,2,1,2',
    ...sums,
    'Metres?,1,000,1',
    'Lost?,2,1,',
  ];
  await choose(ana, 'Choose a file', 'Mac.csv', Buffer.from(rows.join('\r'), 'latin1'));
  await ana.sees('accents do not read well');
  await page.getByRole('radio', { name: 'Miño Jaén' }).check();
  await ana.sees('No row names the columns');
  for (const [place, role] of ['question', 'option', 'option', 'answer'].entries()) {
    await page.getByLabel(`Column ${place + 1}:`).selectOption(role);
  }
  await ana.sees('The answer can be read in more than one way');
  await ana.checkScreen('banks-mapping');
  await page.getByLabel('How is the right answer given?').selectOption('text');
  await ana.sees('Row 26: The right answer is missing');
  expect(await page.locator('section ol li').first().innerText()).toMatch(/Row 25: A comma[^]*Metres\?/);
  expect(await page.locator('section ol li').count()).toBe(24);
  await page.getByText('Change how the file is read').click();
  await ana.checkScreen('banks-preview');
  await page.getByRole('switch', { name: 'Leave out the doubtful ones' }).check();
  await ana.sees('2 questions are left out');
  await ana.button('Import').click();
  await ana.button('Host a quiz').waitFor();
  const questions = await questionsOf(ana);
  expect([questions.length, questions[0]?.text, questions[0]?.right]).toEqual([23, 'Miño Jaén?', 0]);
});

test('a quiz is written with no file, survives a reload, and is changed, exported and imported', async () => {
  const ana = await visit();
  const { page } = ana;
  const write = async (text: string, options: string[]) => {
    await page.getByRole('textbox', { name: 'Question', exact: true }).fill(text);
    for (const [place, option] of options.entries()) {
      await page.getByRole('textbox', { name: `Option ${'ABCD'[place]}` }).fill(option);
    }
  };
  ana.expectErrors(/status of 409/);
  await ana.go('/questions');
  await page.getByRole('link', { name: 'Write a quiz' }).click();
  await write('Which are <b>even</b>?', ['2', '3', '4']);
  await ana.button('Save').click();
  await ana.sees('Tick the right option.');
  for (const letter of 'AC') await page.getByLabel(`Option ${letter} is right`).check();
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="500"><circle r="400"/></svg>';
  await choose(ana, 'Add a picture', 'dot.svg', Buffer.from(drawing), 'image/svg+xml');
  await page.getByLabel('Describe the picture').fill('A dot');
  await page.getByText('Time, explanation and more').click();
  await page.getByLabel('Seconds to answer').fill('45');

  await page.reload();
  const width = () => page.getByAltText('A dot').evaluate((image: HTMLImageElement) => image.naturalWidth);
  await expect.poll(width).toBe(1280);
  await ana.checkScreen('banks-editor');
  await ana.button('Add a question').click();
  await write('Is ice cold?', ['Yes', 'No']);
  await page.getByLabel('Option A is right').check();
  await ana.button('Move up').click();
  await ana.button('Delete').click();
  await ana.button('Bring it back').click();
  await ana.button('Save').click();
  await ana.sees('All saved');
  expect(await questionsOf(ana)).toMatchObject([
    { text: 'Is ice cold?', options: ['Yes', 'No'], right: 0 },
    {
      text: 'Which are <b>even</b>?',
      right: 0,
      also_right: [2],
      seconds: 45,
      picture: { description: 'A dot' },
    },
  ]);
  const [download] = await Promise.all([page.waitForEvent('download'), ana.button('Export').click()]);

  await page.getByLabel('Name of the bank').fill('Mine');
  const elsewhere = { question: 'Other?', options: ['x', 'y'], answer: 'x' };
  const { questions } = JSON.parse(readFileSync(await download.path(), 'utf8')) as Schemas['BankExport'];
  await server.call(`/banks?replaces=${page.url().split('/').pop()}`, await ana.token(), [
    ...questions,
    elsewhere,
  ]);
  await ana.button('Save').click();
  await ana.button('Save mine over it').click();
  await ana.sees('All saved');
  expect((await questionsOf(ana)).length).toBe(2);
  await choose(ana, 'Replace with a file', 'one.gift', Buffer.from('Red? {=Mars ~Venus}'));
  await page.getByRole('button', { name: 'Replace', exact: true }).click();
  await ana.sees('1. Red?');
  expect(await page.getByLabel('Name of the bank').inputValue()).toBe('Mine');

  // Past the server's limit for one upload, as an export with many pictures is.
  const padded = Buffer.concat([readFileSync(await download.path()), Buffer.alloc(1 << 20, ' ')]);
  const ben = await visit();
  await ben.go('/questions');
  await choose(ben, 'Choose a file', 'Hers.json', padded);
  await ben.button('Import').click();
  await ben.page.getByRole('link', { name: 'Edit' }).click();
  await ben.button(/^2\. Which/).click();
  await expect
    .poll(() => ben.page.getByAltText('A dot').evaluate((it: HTMLImageElement) => it.naturalWidth))
    .toBe(1280);
});
