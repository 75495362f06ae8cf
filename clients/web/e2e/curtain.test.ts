import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { GameKey, Match, Move, NewMatch, Schemas, Setup, ViewOf } from '../src/api/types';
import { wordsOf } from '../src/match/typed';
import { QUICK, useTapete, type Visitor } from './harness';
import { GAMES_WITH_SECRETS, secretsIn, watchPage, type Sight } from './secrets';

const { server, visit } = useTapete();
const shared: NewMatch['seats'] = [{ kind: 'me' }, { kind: 'local', name: 'Bea' }];
const SEED = Number(process.env.SEED ?? 1);

const OPTIONS: Partial<Record<GameKey, object>> = {
  battleship: { size: 8 },
  script: { key: 'brisca' },
  trivia: { questions: 4, language: 'en' },
  wordle: { attempts: 4 },
};
/** What is done in a round, in a random order. */
const DEEDS = [...Array<'move'>(7).fill('move'), 'hint', 'late', 'undo', 'undo', 'pause', 'reload'] as const;

interface Lift {
  seat: number;
  /** The versions before the curtain was lifted, and at which a pause ended the turn. */
  from: number;
  pausedAt?: number;
  typed: string[];
}

function randomFrom(seed: number) {
  return (count: number) => (seed = (seed * 48271) % 2147483647) % count;
}

function typedFor({ game, action }: Move, match: Match): string {
  if (game === 'trivia') return (match.table?.view as ViewOf<'trivia'>).question.options[action.option] ?? '';
  if (game === 'minesweeper') return `${action.type} ${action.cell}`;
  if (game === 'script') return action.move;
  return action.type === 'place' ? 'random' : wordsOf(action).join(' ');
}

async function someGuesses(): Promise<Move[]> {
  const { answers } = await server.call<Schemas['WordLists']>('/games/wordle/words');
  return answers
    .flatMap(({ words }) => words)
    .map((word) => ({ game: 'wordle', action: { type: 'guess', word } }));
}

/** Two people at one device, who do whatever the dice say. */
class Pair {
  readonly lifts: Lift[] = [];
  readonly #random = randomFrom(SEED * 7919);

  constructor(private readonly visitor: Visitor) {}

  async playRound(): Promise<void> {
    const [deeds, { round }] = [[...DEEDS], await this.visitor.match()];
    while (deeds.length && (await this.#takeDevice())) {
      const [deed = 'move'] = deeds.splice(this.#random(deeds.length), 1);
      await this.#do(deed, await this.visitor.match());
    }
    await this.playBlind((match) => match.round === round);
  }

  /** Moves through the API, as from another tab. The curtain has no reason to rise. */
  async playBlind(goesOn: (match: Match) => boolean): Promise<void> {
    const { visitor } = this;
    for (let match = await visitor.match(); match.status === 'playing' && goesOn(match);) {
      const [path, token] = [`/matches/${match.id}`, await visitor.token()];
      if (match.seats.some(({ away }) => away)) await server.call(`${path}/return`, token, {});
      else if (!match.prompt) await visitor.page.waitForTimeout(50);
      else {
        // Any move brings a game of tricks nearer its end, and a script's bot is slow to ask.
        const first = { prompt: match.prompt.id, move: match.prompt.choices[0] };
        const choosing =
          match.setup.game === 'script'
            ? Promise.resolve(first)
            : server.call<Schemas['Hint']>(`${path}/hint`, token);
        // The clock may get there first.
        await choosing
          .then((hint) => server.call(`${path}/moves`, token, hint))
          .catch((error: unknown) => expect(String(error)).toMatch(/stale_prompt|wrong_status/));
      }
      match = await visitor.match();
    }
  }

  async #do(deed: (typeof DEEDS)[number], match: Match): Promise<void> {
    const { visitor } = this;
    const changes = (what: (now: Match) => unknown) =>
      expect.poll(async () => what(await visitor.match()), { interval: 30 }).not.toBe(what(match));
    const turnEnds = () => changes(({ prompt }) => prompt?.id);
    if (!match.prompt || match.device == null) return;
    if (deed === 'reload') return void (await visitor.page.reload());
    if (deed === 'late') return turnEnds();
    if (deed === 'pause') {
      await visitor.command('/pause');
      await visitor.sees('The match is kept for you');
      const lift = this.lifts.at(-1);
      if (lift) lift.pausedAt = match.version + 1;
      await visitor.command('/resume');
      return visitor.button('Resume').waitFor({ state: 'detached' });
    }
    if (deed === 'undo' && match.can_undo) {
      await visitor.command('/undo');
      return turnEnds();
    }
    if (deed === 'hint') {
      this.lifts.at(-1)?.typed.push('/hint');
      await visitor.command('/hint');
    }
    const choices =
      match.setup.game === 'wordle' && deed !== 'hint' ? await someGuesses() : match.prompt.choices;
    const hinted = () => visitor.hint().then((action) => ({ game: match.setup.game, action }) as Move);
    const move = choices[this.#random(2 * choices.length + 1)] ?? (await hinted().catch(() => undefined));
    if (!move) return;
    this.lifts.at(-1)?.typed.push(typedFor(move, match));
    if (await this.#typeInTurn(typedFor(move, match))) await turnEnds();
  }

  /** Looks and types in one instant: a move typed after the clock has dropped the curtain is the typist's own leak. */
  async #typeInTurn(line: string): Promise<boolean> {
    const input = await this.visitor.openConsole();
    return input.evaluate((it: HTMLInputElement, line) => {
      if (!document.querySelector('.match[data-can-move=true]')) return false;
      it.value = line;
      it.dispatchEvent(new Event('input', { bubbles: true }));
      it.form?.requestSubmit();
      return true;
    }, line);
  }

  /** Whether someone has the curtain up; nobody, once the match is over. */
  async #takeDevice(): Promise<boolean> {
    const { visitor } = this;
    const { page } = visitor;
    for (; ; await page.waitForTimeout(30)) {
      const match = await visitor.match();
      const [seat] = match.waiting_for.filter((it) => match.seats[it]?.kind === 'human');
      if (match.status !== 'playing') return false;
      if (match.seats.some(({ away }) => away)) await visitor.command('/return');
      const table = page.locator(`.match[data-version="${match.version}"][data-busy=false]`);
      if (await table.and(page.locator('[data-can-move=true]')).count()) return true;
      const button = table.getByRole('button', { name: /show my game/, disabled: false });
      if (seat === undefined || match.device != null || !(await button.count())) continue;
      expect(match.remaining_ms, 'a clock runs behind the curtain').toBeNull();
      await visitor.command('/hint');
      const lift = this.lifts.push({ seat, from: match.version, typed: [] }) - 1;
      await page.evaluate((lift) => Object.assign(window, { lift }), lift);
      await visitor.endTaps();
      await button.click();
    }
  }
}

/** Who has the curtain up, by the server's account of when their turn ended. */
function holderAt(sight: Sight, lifts: Lift[], steps: Schemas['ReplayStep'][]): Lift | undefined {
  const lift = lifts[sight.lift ?? -1];
  if (!lift || sight.version <= lift.from || sight.version >= (lift.pausedAt ?? Infinity)) return undefined;
  const since = steps.filter(({ version }) => version > lift.from && version <= sight.version);
  const isEnd = ({ waiting_for, rulings, round_result }: Schemas['ReplayStep']) =>
    !waiting_for.includes(lift.seat) ||
    round_result ||
    rulings.some(({ type }) => ['late', 'undo'].includes(type));
  return since.some(isEnd) ? undefined : lift;
}

test('every game that has secrets is among those tested', () => {
  const folder = join(import.meta.dirname, '../src/games');
  const secretive = readdirSync(folder).filter(
    (key) => !key.includes('.') && readFileSync(join(folder, key, 'index.ts'), 'utf8').includes('hasSecrets'),
  );
  expect(GAMES_WITH_SECRETS.toSorted()).toEqual(secretive);
});

test.each(GAMES_WITH_SECRETS)('%s shows a secret only while its owner has the curtain up', async (game) => {
  const ana = await visit();
  ana.expectErrors(/status of 4(09|22)/);
  const sights = await watchPage(ana.page);
  await ana.startMatch({
    practice: true,
    seed: `curtain ${SEED}`,
    bot_delay_ms: 20,
    turn_seconds: 5,
    best_of: 3,
    setup: { game, options: OPTIONS[game] } as Setup,
    seats: game === 'crazy_eights' ? [...shared, { kind: 'bot', level: 'easy' }] : shared,
  });
  const pair = new Pair(ana);
  await pair.playRound();
  await pair.playRound();
  await pair.playBlind(() => true);
  await ana.page.locator('.match[data-status=finished]').waitFor();

  const { steps } = await server.call<Schemas['Replay']>(`/matches/${(await ana.match()).id}/replay`);
  const [leaks, seenBy] = [new Set<string>(), new Set<number>()];
  const moves = pair.lifts.flatMap(({ typed }) => typed).filter((line) => line !== '/hint');
  for (const sight of sights) {
    const holder = holderAt(sight, pair.lifts, steps);
    const leak = (what: string) => leaks.add(`${what} at version ${sight.version}, to seat ${holder?.seat}`);
    // A hint can be a word that the other has tried, and the one that is then typed another.
    const isHinted = (what: string) =>
      holder?.typed.includes('/hint') && sight.text.includes(`hint: ${what}`);
    for (const { what, owners } of secretsIn(game, sight, steps)) {
      if (holder && owners.includes(holder.seat)) seenBy.add(holder.seat);
      // Both may think of one word, and it is in sight before the server has it.
      else if (!holder?.typed.includes(what) && !isHinted(what)) leak(what);
    }
    sight.echoes.filter((line) => moves.includes(line) && !holder?.typed.includes(line)).forEach(leak);
    if (sight.text.includes('hint: ') && !holder?.typed.includes('/hint')) leak('a hint');
  }
  console.info(`${game}: ${sights.length} sights, ${pair.lifts.length} lifts, ${steps.length} steps`);
  expect([...leaks]).toEqual([]);
  expect([...seenBy].sort(), 'those who saw their own secrets').toEqual([0, 1]);
  expect(steps.flatMap(({ rulings }) => rulings.map(({ type }) => type))).toEqual(
    expect.arrayContaining(['late', 'undo']),
  );
  expect(steps.at(-1)?.round).toBeGreaterThan(1);
});

test("in a race the second player's clock waits for them, and the curtain tells how the first did", async () => {
  const ana = await visit({ locale: 'es' });
  await ana.startMatch({ ...QUICK, turn_seconds: 4, setup: { game: 'wordle' }, seats: shared });
  await ana.button(/Soy Ana/).click();
  await ana.button(/Soy Bea/).waitFor();
  await ana.sees('A Ana se le acaba el tiempo.');
  await ana.page.waitForTimeout(4500);
  await ana.button(/Soy Bea/).click();
  await ana.awaitTurn();
  expect(await ana.match()).toMatchObject({ you: 1, waiting_for: [1], remaining_ms: expect.any(Number) });

  await ana.startMatch({ ...QUICK, setup: { game: 'wordle' }, seats: shared });
  await ana.button(/Soy Ana/).click();
  await ana.awaitTurn();
  while ((await ana.match()).you === 0) {
    const { word } = await ana.hint<{ word: string }>();
    await ana.move(() => ana.page.keyboard.type(`${word}\n`));
  }
  await ana.sees('Ana acierta la palabra.');
  await ana.page.keyboard.press('Enter');
  await ana.checkScreen('curtain-wordle');
  expect((await ana.match()).device, 'a second Enter lifts nothing').toBeUndefined();
});

test('the curtain tells what a shot hit', async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup: { game: 'battleship' }, seats: shared });
  for (const line of ['random', 'random', 'b2']) {
    await ana.button(/show my game/).waitFor();
    await ana.command('ready');
    await ana.awaitTurn();
    await ana.move(() => ana.command(line));
  }
  await ana.page
    .locator('.curtain')
    .getByText(/Ana .*B2/)
    .waitFor();
  await ana.checkScreen('curtain-battleship');
});
