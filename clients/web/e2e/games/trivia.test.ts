import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Match, ViewOf } from '../../src/api/types';
import { DESKTOP, QUICK, useTapete, type Visitor } from '../harness';

const { server, visit } = useTapete();

const SHEET = `Tema 3;;;;;
Pregunta;Respuesta;Incorrecta 1;Incorrecta 2;Categoría;Explicación
¿Qué río pasa por Zaragoza?;El Ebro;El Tajo;El Miño;Ríos;Nace en Cantabria.
¿Qué hace <img src=x onerror=alert(1)>?;Nada;=1+1;<b>Mucho</b>;Web;
`;

const viewOf = ({ table }: Match) => table?.view as ViewOf<'trivia'>;

function chooseFile({ page }: Visitor, text: string): Promise<void> {
  const file = { name: 'Tema 3.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') };
  return page.locator('input[type=file]').setInputFiles(file);
}

async function downloaded({ page }: Visitor, ask: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Gives a way to start a lone quiz of these questions, in order. */
async function importRows(ana: Visitor, rows: string[]) {
  const token = await ana.signUp('Ana');
  await ana.go('/questions');
  await chooseFile(ana, ['question,answer,wrong 1', ...rows].join('\n'));
  await ana.button('Import').click();
  await ana.button('Host a quiz').waitFor();
  const { items } = await server.call<{ items: { id: string }[] }>('/banks', token);
  const setup = { game: 'trivia', options: { bank: items[0]?.id, questions: rows.length, in_order: true } };
  return async (terms = {}) => {
    const { id } = await server.call<Match>('/matches', token, { ...terms, setup, seats: [{ kind: 'me' }] });
    await ana.go(`/m/${id}`);
  };
}

test('a quiz against a bot is played to its end by touch', async () => {
  const ana = await visit();
  await ana.startMatch({
    ...QUICK,
    setup: { game: 'trivia', options: { language: 'en', questions: 3 } },
    seats: [{ kind: 'me' }, { kind: 'bot', level: 'easy' }],
  });
  await ana.sees('Question 1 of 3');
  await ana.checkScreen('trivia');
  const view = viewOf(await ana.playToEnd(() => ana.page.locator('[data-option="1"]').tap()));
  expect([view.number, view.pick]).toEqual([3, 1]);
  await ana.sees(view.reveal?.explanation ?? 'an explanation');
  await ana.sees(view.reveal?.right === 1 ? 'Right!' : 'Wrong');
  expect(await ana.page.locator('button.right').getAttribute('data-option')).toBe(String(view.reveal?.right));
  await ana.checkScreen('trivia-end');
});

test('a teacher uploads a sheet, projects the quiz, pauses it and saves the answers', async () => {
  const teacher = await visit({ viewport: DESKTOP });
  teacher.expectErrors(/status of 400/);
  await teacher.go('/new/trivia');
  await teacher.page.getByRole('link', { name: 'Bring your own questions' }).click();
  const template = teacher.button('Download the template');
  expect(await downloaded(teacher, () => template.click())).toContain('"question","answer"');

  await chooseFile(teacher, `${SHEET}¿Y esta?;;No`);
  await teacher.sees('Row 5: The right answer is missing');
  await chooseFile(teacher, SHEET);
  await teacher.sees('¿Qué hace <img src=x onerror=alert(1)>?');
  await teacher.checkScreen('trivia-preview');
  await teacher.button('Import').click();
  await teacher.button('Host a quiz').waitFor();
  await chooseFile(teacher, SHEET);
  await teacher.sees('You have these questions already, as “Tema 3”.');
  await teacher.button('Host a quiz').click();
  await teacher.page.getByRole('switch', { name: "Keep the bank's order" }).check();
  await teacher.page.getByRole('radio', { name: 'No clock' }).check();
  await teacher.sees('A match with your own questions is private');
  expect(await teacher.page.getByRole('radio', { name: 'Public' }).count()).toBe(0);
  await teacher.checkScreen('trivia-setup');
  await teacher.page.locator('button[type=submit]').click();
  await teacher.page.waitForURL(/\/m\//);

  const pupil = await visit();
  await pupil.go(teacher.page.url());
  await pupil.page.getByRole('textbox').fill('Leo');
  await pupil.button('Take a seat').click();
  await expect.poll(async () => (await teacher.match()).seats[0]?.kind).toBe('human');
  await teacher.button('Start now').click();
  await teacher.button('Projector view').click();
  const projector = teacher.page.getByRole('dialog');
  await projector.getByRole('button', { name: 'Pause' }).click();
  await pupil.sees('The host has paused the match.');
  await projector.getByRole('button', { name: 'Resume' }).click();
  for (const answer of ['El Ebro', '=1+1']) {
    await pupil.page.locator('[data-option][aria-disabled=false]', { hasText: answer }).tap();
  }
  await pupil.sees('Wrong');
  await projector.getByText('¿Qué hace <img').waitFor();

  await teacher.checkScreen('trivia-projector');

  await projector.getByRole('link', { name: 'Report' }).click();
  const sheet = await downloaded(teacher, () => teacher.button(/Save the answers/).click());
  expect(sheet).toContain('"El Ebro","El Ebro",1,');
  expect(sheet).toContain(`"Nada","'=1+1",0,`);

  await teacher.go('/questions');
  await teacher.button('Remove').click();
  await teacher.page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await teacher.sees('You have no questions of your own yet.');
});

test('typing an option answers that option, and figures are not set in the heading font', async () => {
  const ana = await visit();
  const rows = ['1+1?,2,1', '3-2?,1,2', '4-2?,2,1', '2-1?,1,2', 'A series?,Game of Thrones,Chat'];
  const startQuiz = await importRows(ana, rows);
  await startQuiz(QUICK);

  await ana.sees('1+1?');
  await ana.checkScreen('trivia-figures');
  const isInTextFont = await ana.page.locator('.card h2').evaluate(async (heading) => {
    await document.fonts.ready;
    const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    const widthOf = (text: string, source: Element) => {
      pen.font = `600 40px ${getComputedStyle(source).fontFamily}`;
      return pen.measureText(text).width;
    };
    return ['0123456789', 'Il'].map((text) => widthOf(text, heading) === widthOf(text, document.body));
  });
  expect(isInTextFont).toEqual([true, false]);

  await ana.page.keyboard.press('3');
  await ana.sees("Press the option's letter.");
  const end = await ana.playToEnd((match) => {
    const { number } = viewOf(match);
    const answer = rows[number - 1]?.split(',')[1] ?? '';
    return number < 3 ? ana.page.keyboard.press(answer) : ana.command(answer);
  });
  expect(viewOf(end).scores[0]?.correct).toBe(rows.length);
  await ana.reads('. Game of Thrones');
});

test('a new best shows its own figure, and a paused quiz claims none', async () => {
  const ana = await visit();
  const startQuiz = await importRows(ana, ['A river?,Ebro,Teide']);
  const answer = async () => viewOf(await ana.playToEnd(() => ana.button(/Ebro/).tap())).scores[0]?.points;
  await startQuiz();
  await ana.move(() => ana.button('Pause').tap());
  await ana.move(() => ana.button('Resume').tap());
  await answer();
  await ana.sees('does not count for personal bests');
  expect(await ana.page.locator('.bests').innerText()).toBe('');
  await ana.checkScreen('trivia-unsaved');

  await startQuiz();
  const points = await answer();
  await ana.sees('A personal best.');
  await ana.sees(`Your best: ${points}`);
  await ana.checkScreen('trivia-best');
});
