import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Match, Schemas, ViewOf } from '../src/api/types';
import { useTapete, type Visitor } from './harness';
import { LibreOffice } from './libreoffice';

const { server, visit } = useTapete();

const PROJECTOR = { width: 1280, height: 720 };
const QUESTIONS = [
  {
    text: '¿Qué río pasa por Zaragoza?',
    options: ['El Ebro', 'El Tajo', 'El Miño', 'Ninguna de las anteriores'],
    right: [1],
    seconds: 240,
  },
  { text: '¿Cuánto es 6/8?', options: ['1/2', '3/4', '0,75', '1-2'], right: [2, 3], seconds: 120 },
  { text: '=1+1', options: ['=1+1', '007', '@A1', '-A1'], right: [1], seconds: 240 },
];
const KAHOOT = [
  ['', 'Quiz template'],
  ['', 'Add questions, at least two answer alternatives, time limit and choose correct answers.'],
  [
    '',
    'Question - max 120 characters',
    ...[1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`),
    'Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs',
    'Correct answer(s) - choose at least one',
  ],
  ...QUESTIONS.map(({ text, options, right, seconds }, index) => [
    index + 1,
    text,
    ...options,
    seconds,
    right.join(','),
  ]),
];

const viewOf = ({ table }: Match) => table?.view as ViewOf<'trivia'>;
const option = ({ page }: Visitor, text: string) =>
  page.locator('[data-option][aria-disabled=false]').filter({ has: page.getByText(text, { exact: true }) });
const hasFocusOnOptions = ({ page }: Visitor) => page.locator('[data-option]:focus').waitFor();

async function sitDown(pupil: Visitor, url: string, name: string): Promise<void> {
  await pupil.go(url);
  await pupil.page.getByRole('textbox').fill(name);
  await pupil.page.keyboard.press('Enter');
  await pupil.sees('Ya estás dentro');
}

/** What sticks out of the window, or of the box that clips it. */
function outOfSight({ page }: Visitor): Promise<string[]> {
  return page.getByRole('dialog').evaluate((dialog) => {
    const top = dialog.querySelector('.top')?.getBoundingClientRect().bottom ?? 0;
    const isOut = (element: Element) => {
      const box = element.getBoundingClientRect();
      return box.top < top - 1 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
    };
    return [...dialog.querySelectorAll('.fitted :is(h2, img, button, p, tr, li)')]
      .filter(isOut)
      .map((it) => it.outerHTML);
  });
}

test(
  "a workbook in Kahoot's layout becomes a finished quiz for 200, and the report agrees",
  { timeout: 400_000 },
  async () => {
    const office = new LibreOffice(server.folder);
    const teacher = await visit({ viewport: PROJECTOR, locale: 'es', hasTouch: false });
    await teacher.go('/questions');
    const file = {
      name: 'Repaso.xlsx',
      mimeType: 'application/octet-stream',
      buffer: await office.workbookOf(KAHOOT),
    };
    await teacher.page.locator('input[type=file]').setInputFiles(file);
    await teacher.button(/^Importar/).click();
    await teacher.button('Organizar una partida').click();
    await teacher.page.getByRole('radio', { name: 'Por turnos' }).check();
    await teacher.sees('Por turnos hacen falta 600 preguntas');
    await teacher.page.getByRole('radio', { name: 'Todos' }).check();
    await teacher.page.getByRole('switch', { name: 'Ir a mi ritmo' }).check();
    await teacher.page.getByRole('switch', { name: /orden/ }).check();
    await teacher.page.locator('button[type=submit]').click();
    await teacher.page.waitForURL(/\/m\//);
    const url = teacher.page.url();
    const path = `/matches/${url.split('/m/')[1]}`;

    const [ana, twin, late] = [
      await visit({ locale: 'es' }),
      await visit({ locale: 'es' }),
      await visit({ locale: 'es' }),
    ];
    await ana.go(url);
    await ana.button('Sentarme a la mesa').tap();
    await ana.sees('Escribe tu nombre');
    await ana.checkScreen('class-name');
    await sitDown(ana, url, 'Ana');
    await sitDown(twin, url, 'Ana');
    await twin.checkScreen('class-seated');
    const names = [
      'Ana #1',
      'Ana #2',
      '3/4',
      '=1+1',
      ...Array.from({ length: 195 }, (_, n) => `Alumno ${n}`),
      'Leo',
    ];
    const tokens: string[] = [];
    for (const name of names.slice(2, -1)) {
      const token = await server.guest(name);
      tokens.push(token);
      await server.call(`${path}/join`, token, {});
    }
    await teacher.sees('Han entrado 199 jugadores');
    await teacher.checkScreen('class-waiting');
    await teacher.button('Empezar ya').click();
    await hasFocusOnOptions(ana);
    await teacher.page.getByRole('button', { name: /proyector/ }).click();
    await sitDown(late, url, 'Leo');
    await late.checkScreen('class-late');

    /** What each seat picks at each question. The last is late for the first, and one in ten misses the second. */
    const picks = QUESTIONS.map(({ options }, number) =>
      names.map((_, seat) =>
        (number === 0 && seat === 199) || (number === 1 && seat % 10 === 5)
          ? undefined
          : options[seat % ([2, 4, 3][number] ?? 1)],
      ),
    );
    const isRight = (number: number, seat: number) =>
      QUESTIONS[number]?.right.some((it) => QUESTIONS[number]?.options[it - 1] === picks[number]?.[seat]) ??
      false;
    const rightIn = (number: number) => names.filter((_, seat) => isRight(number, seat)).length;
    const points = names.map(() => 0);

    for (const [number, { text, options, seconds }] of QUESTIONS.entries()) {
      await teacher.page.getByRole('heading', { name: text }).waitFor();
      const open = await teacher.match();
      expect(open.own_seconds).toBe(seconds);
      if (number === 0) expect(viewOf(open).question.options).toEqual(options);
      if (number === 1) await twin.page.reload();
      for (const [seat, pupil] of [
        [0, ana],
        [1, twin],
        [199, late],
      ] as const) {
        const pick = picks[number]?.[seat];
        if (!pick) continue;
        await hasFocusOnOptions(pupil);
        await pupil.move(() => option(pupil, pick).tap());
      }
      const answer = async (token: string, index: number) => {
        const pick = picks[number]?.[index + 2];
        if (!pick) return;
        const { prompt } = await server.call<Match>(path, token);
        const move = prompt?.choices[viewOf(open).question.options.indexOf(pick)];
        await server.call(`${path}/moves`, token, { prompt: prompt?.id, move });
      };
      await Promise.all(tokens.map(answer));
      if (number === 1) await teacher.button('Cerrar la pregunta').click();
      await teacher.sees(`Aciertos: ${rightIn(number)} de ${number ? 200 : 199}`);
      await ana.sees(isRight(number, 0) ? '¡Correcto!' : 'Incorrecto');
      for (const { seat, points: gain } of viewOf(await teacher.match()).reveal?.answers ?? []) {
        expect(gain > 0).toBe(isRight(number, seat));
        points[seat] = (points[seat] ?? 0) + gain;
      }
      if (number === 1)
        await Promise.all([teacher.checkScreen('class-reveal'), ana.checkScreen('class-pupil')]);
      await teacher.button(number < 2 ? 'Siguiente pregunta' : 'Podio').click();
    }
    await teacher.page.getByRole('list', { name: 'Podio' }).waitFor();
    expect(await outOfSight(teacher)).toEqual([]);
    await teacher.checkScreen('class-podium');
    await late.checkScreen('class-end');
    expect(await ana.page.locator('a[href$="/replay"], a[href$="/report"]').count()).toBe(0);

    const merit = (seat: number) =>
      1000 * QUESTIONS.filter((_, number) => isRight(number, seat)).length + (points[seat] ?? 0);
    const ranking = names
      .map(
        (name, seat) =>
          [
            1 + names.filter((_, other) => merit(other) > merit(seat)).length,
            name,
            points[seat],
            Math.floor(merit(seat) / 1000),
          ] as const,
      )
      .sort(([one], [other]) => one - other);
    await late.sees(`Tu puesto: ${ranking.find(([, name]) => name === 'Leo')?.[0]} de 200`);
    await teacher.page.getByRole('link', { name: 'Informe' }).click();
    await teacher.sees('de más a menos difícil');
    const rows = await teacher.page.locator('tbody tr').allInnerTexts();
    expect(rows.map((row) => row.replace(/llegó tarde|\/\d(?=\t\d+$)/g, '').split(/ *\t/))).toEqual(
      ranking.map(([rank, name, total, correct]) => [rank, name, correct, total].map(String)),
    );
    await teacher.checkScreen('class-report');

    const saving = teacher.page.waitForEvent('download');
    await teacher.button(/xlsx/).click();
    const sheets = await office.roundTrip(readFileSync(await (await saving).path()));
    expect(sheets.Jugadores?.slice(1).map((row) => row.slice(0, 4))).toEqual(ranking);
    expect(sheets.Preguntas?.slice(1).map((row) => [row[0], row[1], row[4], row[6]])).toEqual([
      [3, '=1+1', rightIn(2), 200],
      [2, '¿Cuánto es 6/8?', rightIn(1), 200],
      [1, '¿Qué río pasa por Zaragoza?', rightIn(0), 199],
    ]);
    expect(sheets.Preguntas?.[1]?.[3]).toBeCloseTo(rightIn(2) / 200);
    expect(sheets.Respuestas?.slice(1).map(([name, number, , pick]) => [name, number, pick])).toEqual(
      names.flatMap((name, seat) =>
        picks.map((all, number) => [name, number + 1, all[seat] ?? '']).slice(seat === 199 ? 1 : 0),
      ),
    );
  },
);

test('the projector fits the longest question, tells of trouble, and ranks a match of several rounds', async () => {
  const teacher = await visit({ viewport: PROJECTOR, hasTouch: false });
  teacher.expectErrors(/net::ERR_|WebSocket/);
  const token = await teacher.signUp('Teacher');
  const filled = (start: string, length: number) =>
    `${start} ${'WMWMW wide '.repeat(100)}`.slice(0, length - 1) + '.';
  const ids = ['One', 'Two', 'Three'];
  await teacher.go('/');
  await teacher.sees('New PVP game');
  const picture = (await teacher.page.screenshot({ type: 'jpeg', quality: 30 })).toString('base64');
  const question = (id: string) => ({
    id,
    category: filled('Unit', 80),
    text: filled(id, 500),
    picture: { id, description: `The page of ${id}` },
    options: ['Yes', 'No', 'Up', 'Down', 'In', 'Out'].map((it) => filled(it, 200)),
    right: 0,
    explanation: filled('Since', 1000),
  });
  const { bank } = await server.call<{ bank: Schemas['Bank'] }>('/banks', token, {
    questions: ids.map(question),
    pictures: Object.fromEntries(ids.map((id) => [id, picture])),
  });
  const setup = { game: 'trivia', options: { bank: bank.id, questions: 1 } };
  const seats = Array.from({ length: 5 }, () => ({ kind: 'open' }));
  const { id } = await server.call<Match>('/matches', token, {
    setup,
    seats,
    best_of: 3,
    turn_seconds: 0,
    host_paced: true,
  });
  const path = `/matches/${id}`;
  const pupils = await Promise.all(['Ana', 'Ben', 'Rude', 'Eva'].map((name) => server.guest(name)));
  for (const pupil of pupils) await server.call(`${path}/join`, pupil, {});
  const answer = async (seat: number) => {
    const match = await server.call<Match>(path, pupils[seat]);
    const move =
      match.prompt?.choices[viewOf(match).question.options.findIndex((it) => it.startsWith('Yes'))];
    await server.call(`${path}/moves`, pupils[seat], { prompt: match.prompt?.id, move });
  };
  await teacher.go(`/m/${id}`);
  await teacher.button('Start now').click();

  const outsider = await visit();
  await outsider.go(`/m/${id}`);
  await outsider.sees('The match has started, and takes no more players.');
  await outsider.checkScreen('class-picture');
  await outsider.go('about:blank');
  await teacher.button('Ben').click();
  await teacher.page.getByLabel('Name in this quiz').fill('Benito');
  await teacher.page.keyboard.press('Enter');
  await teacher.button('Rude').click();
  for (let asked = 0; asked < 2; asked++)
    await teacher.page
      .getByRole('dialog')
      .last()
      .getByRole('button', { name: /^Remove/ })
      .last()
      .click();
  await server.call(`${path}/leave`, pupils[3], {});

  await teacher.button('Projector view').click();
  const projector = teacher.page.getByRole('dialog').first();
  await projector.getByText('Round 1 of 3').waitFor();
  await projector.getByRole('row', { name: /Eva\s*left/ }).waitFor();
  await expect.poll(() => projector.getByText('Rude').count()).toBe(0);
  await expect.poll(() => outOfSight(teacher)).toEqual([]);
  const image = projector.getByRole('img', { name: /^The page of/ });
  await expect.poll(() => image.evaluate((it: HTMLImageElement) => it.naturalWidth)).toBe(PROJECTOR.width);
  await teacher.checkScreen('class-longest');

  await server.kill();
  await projector
    .getByRole('status')
    .getByText(/connection/i)
    .waitFor();
  await teacher.button('Close the question').click();
  await expect.poll(() => projector.getByRole('alert').innerText()).toMatch(/server/);
  await teacher.checkScreen('class-offline');
  await server.start();
  await projector.getByText('Round 1 of 3').waitFor();

  for (const [round, scorers] of [[0], [0, 1]].entries()) {
    await projector.getByText(`Round ${round + 1} of 3`).waitFor();
    for (const seat of scorers) await answer(seat);
    if (round === 0) await teacher.button('Close the question').click();
    await projector.getByText(/^Since/).waitFor();
    await expect.poll(() => outOfSight(teacher)).toEqual([]);
    if (round === 0) await teacher.checkScreen('class-longest-reveal');
    await teacher.button('Next question').click();
  }
  await projector.getByText('Round 3 of 3').waitFor();
  await teacher.button('End the quiz').click();
  await teacher.page.getByRole('dialog').last().getByRole('button', { name: 'End the quiz' }).last().click();
  await projector.getByRole('list', { name: 'Podium' }).waitFor();
  const table = await projector.locator('tbody tr').allInnerTexts();
  expect(table.map((row) => row.split(/\s+/).slice(0, -1).join(' '))).toEqual([
    '1 Ana 2 2',
    '2 Benito 1 1',
    '3 Eva left 0 0',
  ]);
  await teacher.checkScreen('class-rounds');
});
