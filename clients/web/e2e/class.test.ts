import { expect, test } from 'vitest';
import type { Match, Schemas, ViewOf } from '../src/api/types';
import { useTapete, type Visitor } from './harness';

const { server, visit } = useTapete();

const PROJECTOR = { width: 1280, height: 720 };

const viewOf = ({ table }: Match) => table?.view as ViewOf<'trivia'>;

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

test('the projector fits the longest question, tells of trouble, and ranks a match of several rounds', async () => {
  const teacher = await visit({ viewport: PROJECTOR, hasTouch: false });
  teacher.expectErrors(/net::ERR_|WebSocket/);
  const token = await teacher.signUp('Teacher');
  const filled = (start: string, length: number) =>
    `${start} ${'WMWMW wide '.repeat(100)}`.slice(0, length - 1) + '.';
  const question = (id: string) => ({
    id,
    category: filled('Unit', 80),
    question: filled(id, 500),
    options: ['Yes', 'No', 'Up', 'Down', 'In', 'Out'].map((it) => filled(it, 200)),
    correctAnswer: 0,
    explanation: filled('Since', 1000),
  });
  const { bank } = await server.call<{ bank: Schemas['Bank'] }>('/banks', token, {
    questions: ['One', 'Two', 'Three'].map(question),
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
