// What can be typed in the console. Anything else is read as a move.
import type { ActionOf, GameInfo, GameKey, Schemas } from '../api/types';
import { isInOwnLanguage, listPuzzles, openPuzzle } from '../daily/puzzles';
import { gameName, rulesOf } from '../games/faces';
import { idOf, listGames } from '../games/registry';
import { hasEnded, isAlone } from '../match/seats';
import { shown, type Sitting } from '../match/sitting.svelte';
import { findChoice } from '../match/typed';
import { botsField, headcount, modesOf, readCode, type Draft, type Mode } from '../setup/plan';
import { seek } from '../setup/quick';
import { join, loadOffer, recallDraft, startDraft, subjectOf, type Offer } from '../setup/start';
import { explainName, firstOf, t } from '../state/messages.svelte';
import { notify } from '../state/notices.svelte';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';
import { commandNamed, isNo, isYes } from './words';

/** A command that cannot be carried out as typed. Its message is for the player. */
export class Mistake extends Error {}

type Command = (argument: string) => unknown;

/** The table that the player has just been asked about leaving. */
let leaving: Sitting | undefined;

const plain = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^a-z0-9]/g, '');

function table(): Sitting {
  if (!shown.sitting) throw new Mistake(t('console-no-match'));
  return shown.sitting;
}

/** The game of that name or key; with none, the one on the page, or else the first. */
async function offerOf(name = ''): Promise<Offer> {
  const games = await listGames();
  const onPage = shown.sitting?.id ?? router.parts[1];
  const namesOf = (info: GameInfo) => {
    const title = info.titles?.find(({ language }) => language === settings.language) ?? info.titles?.[0];
    return [idOf(info), title?.name ?? t(`${info.game}-name`)].map(plain);
  };
  const info = name
    ? (games.find((it) => namesOf(it).includes(plain(name))) ??
      games.find((it) => namesOf(it).some((own) => own.startsWith(plain(name)))))
    : (games.find((it) => idOf(it) === onPage) ?? games[0]);
  const offer = await loadOffer(info);
  if (!offer) throw new Mistake(t('console-games', { games: games.map(idOf).join(', ') }));
  return offer;
}

async function start(mode: Mode, counted: 'people' | 'bots', typed: string, practice = false): Promise<void> {
  const offer = await offerOf();
  const draft: Draft = { ...recallDraft(offer), extraBots: 0, practice };
  const canBeAlone = mode === 'local' && modesOf(offer.info).includes('alone');
  const [fewest, max] = headcount(mode, offer.info, draft)[counted === 'bots' ? 'botSpan' : 'peopleSpan'];
  const [min, count] = [canBeAlone ? 1 : fewest, Number(typed || fewest)];
  if (!Number.isInteger(count) || count < min || count > max)
    throw new Mistake(t('console-count', { min, max }));
  await startDraft(offer, canBeAlone && count === 1 ? 'alone' : mode, {
    ...draft,
    [counted === 'bots' ? botsField(mode) : counted]: count,
  });
}

async function rename(name: string, seat?: number): Promise<void> {
  const saving = seat === undefined ? session.rename(name) : table().live.renameSeat(seat, name);
  await saving.catch((error: unknown) => {
    throw new Mistake(explainName(error));
  });
  if (seat === undefined) notify(t('web-name-saved', { name: session.name }));
  else notify(t('console-named', { number: seat + 1, name }));
}

function renameSeat(argument: string): Promise<void> {
  const [, number, name = ''] = /^(\d+)\s+(.+)$/.exec(argument) ?? [];
  const seat = Number(number) - 1;
  if (!number) throw new Mistake(t('console-setname'));
  if (!table().powersOver(seat).rename) throw new Mistake(t('console-not-local', { number }));
  return rename(name, table().seats[seat]?.local || !table().own.includes(seat) ? seat : undefined);
}

function throwDice(dice: number): Promise<boolean> {
  if (table().key !== 'pucherin') throw new Mistake(t('console-no-dice'));
  if (!table().canMove) throw new Mistake(t('console-not-your-turn'));
  return send({ type: 'roll', dice });
}

function send(action: ActionOf<GameKey>): Promise<boolean> {
  if (table().live.isBusy) throw new Mistake(t('console-busy'));
  return table().send(action);
}

function askToLeave(): void {
  const { match, leaveQuestion } = table();
  if (hasEnded(match)) return router.go('/');
  leaving = table();
  const question = leaveQuestion ?? t('console-leave');
  notify(t('console-confirm', { question }));
}

/** The seat is kept, as in the terminal. Going off the page pauses a match with no other person. */
function quit(): void {
  const { match, own } = shown.sitting ?? {};
  const goesOn = match?.status === 'playing' && own?.length && !match.paused && !isAlone(match, session.id);
  router.go('/');
  if (goesOn) notify(t('console-goes-on'));
}

function propose(to: Schemas['Agreement']): Promise<boolean> {
  if (!table().match.can_propose?.includes(to)) throw new Mistake(t('console-no-proposing'));
  return table().propose(to);
}

/** To whatever is on offer: a draw, a call-off or a rematch. */
function answer(word: 'accept' | 'decline' | 'withdraw'): Promise<unknown> {
  const { match, own, isAsked, live } = table();
  const { isOffered, isAwaited } = live.rematch;
  const hasProposed = match.status === 'playing' && match.proposal?.agreed.some((seat) => own.includes(seat));
  if (word === 'withdraw' ? hasProposed : isAsked)
    return table().propose(word === 'accept' ? match.proposal?.to : undefined);
  if (word === 'withdraw' ? isAwaited : isOffered)
    return word === 'accept' ? live.rematch.ask() : live.rematch.drop();
  throw new Mistake(t(word === 'withdraw' ? 'console-no-own-offer' : 'console-no-offer'));
}

async function showRules(name: string): Promise<void> {
  if (!name && !shown.sitting && router.parts[0] !== 'new') throw new Mistake(t('console-rules'));
  const game = !name && shown.sitting ? shown.sitting.match.setup : subjectOf((await offerOf(name)).info);
  notify(`${t('web-rules-of', { game: gameName(game) })}\n${rulesOf(game)}`);
}

/** `wordle` is the one in the page's language. */
async function openDaily(argument: string): Promise<void> {
  const [name = '', mode = ''] = argument.split(/\s+/).map(plain);
  if (!name) return router.go('/daily');
  const { items } = await listPuzzles();
  const puzzle =
    items.find(({ key }) => plain(key) === name) ??
    items
      .filter(isInOwnLanguage)
      .find(({ key, game }) => [key, t(`${game}-name`)].some((it) => plain(it).startsWith(name)));
  if (!puzzle) throw new Mistake(t('console-puzzles', { puzzles: items.map(({ key }) => key).join(', ') }));
  await openPuzzle(puzzle, puzzle.game === 'wordle' && ['hard', 'dificil'].includes(mode));
}

function goOver(page: 'replay' | 'review'): void {
  const { match } = table();
  if (match.status !== 'finished') throw new Mistake(t('console-not-over'));
  if (page === 'review' && !match.can_review) throw new Mistake(t('console-no-review'));
  router.go(`/m/${match.id}/${page}`);
}

const COMMANDS = new Map<string, Command>(
  Object.entries<Command>({
    commands: () => notify([t('console-commands'), typingHelp()].filter(Boolean).join('\n')),
    rules: showRules,
    game: async (name) => router.go(`/new/${idOf((await offerOf(name)).info)}`),
    newgame: (count) => start('local', 'people', count),
    botmode: (count) => start('bots', 'bots', count),
    practice: (count) => start('bots', 'bots', count, true),
    automode: (count) => start('watch', 'bots', count),
    async online(name) {
      if (name) await rename(name);
      await seek(idOf((await offerOf()).info));
    },
    join(code) {
      const id = readCode(code);
      if (!id) throw new Mistake(t('join-bad-code'));
      return join(id);
    },
    setname: renameSeat,
    myname: (name) => rename(name),
    chat(text) {
      if (!text) throw new Mistake(t('console-chat'));
      return table().live.chat.say(text);
    },
    throwdice: () => throwDice(1),
    throwdices: () => throwDice(2),
    async players() {
      const { online } = await session.ask((api) => api.GET('/lobby'));
      notify(t('web-online', { count: online }));
    },
    ready() {
      if (table().nextHolder === undefined) throw new Mistake(t('problem-wrong_status'));
      return table().lift();
    },
    hint: () => table().showHint(),
    undo: () => table().command('undo'),
    daily: openDaily,
    replay: () => goOver('replay'),
    review: () => goOver('review'),
    rematch: () => table().playAgain(),
    offerdraw: () => propose('draw'),
    calloff: () => propose('call_off'),
    accept: () => answer('accept'),
    decline: () => answer('decline'),
    withdraw: () => answer('withdraw'),
    leave: askToLeave,
    quit,
    start: () => table().command('start'),
    pause: () => table().command('pause'),
    resume: () => table().command('resume'),
    return: () => table().command('return'),
  }),
);

function typingHelp(): string | undefined {
  const { scene, game, key } = shown.sitting ?? {};
  const moves = (scene && !scene.isVeiled && game?.typing?.(scene)) || firstOf([`${key}-typing`]);
  return moves && t('console-typing', { moves });
}

function readMove(typed: string) {
  const { scene, game } = shown.sitting ?? {};
  if (!scene?.canMove || !game) return undefined;
  return game.parse ? game.parse(typed, scene) : findChoice(typed, scene.choices);
}

function notUnderstood(): string {
  const scene = shown.sitting?.scene;
  if (shown.sitting?.nextHolder !== undefined) return t('console-curtain');
  if (!scene) return t('console-unknown');
  if (!scene.canMove) return t('console-not-now');
  return [t('problem-illegal_move'), typingHelp()].filter(Boolean).join(' ');
}

/** Tells how the text was read where it could be read another way: as `command`, or as another option. */
async function play(action: ActionOf<GameKey>, command: string | undefined): Promise<void> {
  const { scene, game } = table();
  const move = scene && game.describe?.(action, scene);
  const sending = send(action);
  if (move && game.confirmsTyping) notify(t('console-read-as', { move }));
  if (command && commandNamed(command) !== 'ready') notify(t('console-slash', { command }));
  await sending;
}

/** Throws a `Mistake` or a `Failure`. A word that may be a move, such as a guess of "leave", is a command after `/`. */
export async function run(line: string): Promise<void> {
  const [, slash, word = '', argument = ''] = /^(\/?)(\S*)\s*(.*)$/.exec(line.trim()) ?? [];
  const asked = leaving;
  leaving = undefined;
  if (asked && asked === shown.sitting && !argument) {
    if (isYes(word)) return void (await asked.leave());
    if (isNo(word)) return notify(t('console-staying'));
  }
  const command = COMMANDS.get(commandNamed(word));
  const action = slash ? undefined : readMove(line.trim());
  if (action) await play(action, command && word);
  else if (command) await command(argument);
  else throw new Mistake(slash ? t('console-unknown') : notUnderstood());
}
