import type { ActionOf, GameKey, Match, Move, Player, Schemas } from '../api/types';
import type { AnyGame, Line, Scene } from '../games/contract';
import { idOf } from '../games/registry';
import { play } from '../pieces/sound';
import { FIRST_DRAFT, type Draft } from '../setup/plan';
import { seekSetup } from '../setup/quick';
import { listOf, t } from '../state/messages.svelte';
import { attempt, notify } from '../state/notices.svelte';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import { recall } from '../state/stored';
import type { Command, LiveMatch } from './live.svelte';
import { labelled, onlookerName } from './names';
import { isClass, labelSeats, ownSeats } from './seats';
import { noteMove } from './taps';
import { wordsOf } from './typed';
import { endWait } from './waits';

const MOST_NAMED = 8;

/** The table that is on the page, if any. */
export const shown = $state<{ sitting?: Sitting }>({});

/** A player's stay at one table. The page and the console both act through it, so they are always in step. */
export class Sitting {
  constructor(
    readonly live: LiveMatch,
    readonly game: AnyGame,
    private readonly current: () => Match,
  ) {}

  /** Several seats play at this device, in a game with secrets. */
  readonly hasCurtain = $derived.by(() => {
    const [{ seats, setup, table }, { hasSecrets }] = [this.current(), this.game];
    const isShared = seats.filter(({ player_id }) => player_id && player_id === session.id).length > 1;
    if (!table || !isShared) return false;
    return typeof hasSecrets === 'function'
      ? hasSecrets(setup.options as never, table.view)
      : Boolean(hasSecrets);
  });
  readonly isVeiled = $derived.by(() => this.hasCurtain && !this.live.curtain.isUp);

  /** Behind the curtain it is no seat's. Nothing on the page reads a match but through this. */
  readonly match: Match = $derived.by(() => {
    const match = this.current();
    return this.isVeiled ? { ...match, you: null, prompt: null, table: null } : match;
  });

  get hasStarted(): boolean {
    return this.current().table !== null;
  }

  get key(): GameKey {
    return this.match.setup.game;
  }

  /** Which game it is, where `key` says only that it is scripted. */
  get id(): string {
    return idOf(this.match.setup);
  }

  readonly seats = $derived.by(() => labelSeats(this.match, t, this.game.colours));
  readonly own = $derived(ownSeats(this.match, session.id));
  readonly isCreator = $derived(this.match.creator_id === session.id);
  readonly isClass = $derived(isClass(this.match));
  /** A pupil is back as soon as they answer, unless the whole quiz has stopped for want of people. */
  readonly isAway = $derived(
    this.own.some((seat) => this.match.seats[seat]?.away) &&
      (!this.isClass || this.match.paused === 'everyone_away'),
  );
  /** Neither its creator, nor anyone who has or had a seat. */
  readonly isOutsider = $derived(
    !this.isCreator && !this.match.seats.some(({ player_id }) => player_id && player_id === session.id),
  );
  /** A replay shows every secret, so what must stay private is replayed only to its owner. */
  readonly mayReplay = $derived.by(
    () => this.isCreator || !this.game.setup?.staysPrivate?.(this.match.setup.options as never),
  );
  /** Who should take the device and lift the curtain. */
  readonly nextHolder = $derived.by(() => (this.isVeiled ? this.#awaitedIn(this.match) : undefined));
  /** The spectator's view is as new as the end of the last turn. */
  readonly isCaughtUp = $derived.by(() => {
    const { onlooker, fell } = this.live.curtain;
    return onlooker !== undefined && onlooker.version >= (fell?.version ?? 0);
  });
  /** A spectator's board is shown too, while nobody at this device is about to play on it. */
  readonly showsBoard = $derived.by(() => {
    const isClear = (match?: Match) => match && !match.paused && this.#awaitedIn(match) === undefined;
    return !this.isVeiled || (this.isCaughtUp && isClear(this.match) && isClear(this.live.curtain.onlooker));
  });
  readonly canMove = $derived(Boolean(this.match.prompt) && !this.match.paused);
  readonly hint = $derived.by(() => (this.canMove ? this.live.hint?.action : undefined));
  /** A draw or a call-off awaits this player's answer. */
  readonly isAsked = $derived(Boolean(this.match.can_propose?.some((to) => to === this.match.proposal?.to)));

  /** Someone else is, or may come to be, at the table. */
  readonly hasCompany = $derived.by(
    () =>
      !this.isCreator ||
      this.match.seats.some(({ kind, player_id }) => kind !== 'bot' && player_id !== session.id) ||
      Boolean(this.live.presence?.spectators || this.live.chat.messages.length),
  );
  /** After a match with a host or a shared device, the first word is the creator's. */
  readonly mayPlayAgain = $derived.by(() => {
    const { seats, creator_id, tournament, daily } = this.match;
    if (tournament || daily) return false;
    const isOf = (player?: string) => player && seats.some(({ player_id }) => player_id === player);
    const isAmongEquals = isOf(creator_id) && !seats.some(({ local }) => local);
    return this.isCreator || Boolean(isOf(session.id) && (isAmongEquals || this.live.rematch.isOffered));
  });

  readonly #publicScene = $derived.by(() =>
    this.#sceneOf(this.hasCurtain ? this.live.curtain.onlooker : this.match, this.hasCurtain),
  );
  readonly scene = $derived.by(() =>
    this.hasCurtain && !this.isVeiled ? this.#sceneOf(this.match, false) : this.#publicScene,
  );

  /** The narration that all at this device may read, with its round. Unknown until there is a view to tell it from. */
  readonly publicNews = $derived.by(() => {
    const scene = this.#publicScene;
    if (!scene && this.hasCurtain) return undefined;
    return { round: (scene?.match ?? this.match).round, items: this.#narrate(scene) };
  });
  readonly lines = $derived.by(() =>
    this.scene === this.#publicScene ? (this.publicNews?.items ?? []) : this.#narrate(this.scene),
  );

  #sceneOf(match: Match | undefined, isVeiled: boolean): Scene<GameKey> | undefined {
    if (!match?.table) return undefined;
    const [{ seats }, canMove] = [this, Boolean(match.prompt) && !match.paused];
    return {
      match,
      view: match.table.view,
      options: match.setup.options as Scene<GameKey>['options'],
      seats,
      nameOf: (seat) => seats[seat]?.name ?? '',
      you: match.you ?? null,
      isVeiled,
      canMove,
      choices: (canMove ? (match.prompt?.choices ?? []) : []).map(({ action }) => action),
      t,
    };
  }

  #narrate(scene: Scene<GameKey> | undefined): Line[] {
    return (scene && this.game.narrate?.(scene)) ?? [];
  }

  #awaitedIn({ waiting_for, paused }: Match): number | undefined {
    return paused ? undefined : this.own.find((seat) => waiting_for.includes(seat));
  }

  /** What leaving costs, or whom it turns out of their seats, as a question. Nothing if it costs nothing. */
  get leaveQuestion(): string | undefined {
    const { status, leaving_costs } = this.match;
    if (leaving_costs) return t(`leave-confirm-${leaving_costs}`);
    const others = this.seats.filter(({ player_id }) => player_id && player_id !== session.id);
    if (status !== 'waiting' || !this.isCreator || !others.length) return undefined;
    const count = others.length;
    const names = count > MOST_NAMED ? t('players-count', { count }) : listOf(others.map(({ name }) => name));
    return t('waiting-cancel-confirm', { names });
  }

  /** A name in the chat, which nobody else there has. */
  speakerName(player: Player): string {
    const seatOf = ({ id }: Player) => this.seats.find(({ player_id, local }) => player_id === id && !local);
    const isHost = ({ id }: Player) => id === this.match.creator_id;
    const seat = seatOf(player);
    if (seat) return seat.name;
    if (isHost(player)) return t('host-name', { name: labelled(player, t) });
    const speakers = this.live.chat.messages.map((message) => message.player);
    return onlookerName(
      player,
      speakers.filter((it) => !seatOf(it) && !isHost(it)),
      t,
    );
  }

  /** A move made while another is on its way is dropped. The control that was tapped is marked meanwhile. */
  readonly send = async (action: ActionOf<GameKey>): Promise<boolean> => {
    if (!this.canMove || this.live.isBusy) return false;
    const control = noteMove();
    control?.setAttribute('data-sending', '');
    const isAccepted = await this.#submit(action);
    control?.removeAttribute('data-sending');
    return isAccepted;
  };

  /** Sends what the awaited seat has prepared, if anything. The clock has ended that turn, so the curtain falls. */
  sendDraft(): boolean {
    const action = this.canMove && this.scene && !this.live.isBusy && this.game.draft?.(this.scene);
    if (action) void this.#submit(action).then(() => this.live.curtain.drop());
    return Boolean(action);
  }

  async #submit(action: ActionOf<GameKey>): Promise<boolean> {
    const { prompt } = this.match;
    if (!prompt) return false;
    const move = { game: this.key, action } as Move;
    const isAccepted = await attempt(this.live.move(prompt.id, move), this.key);
    if (!isAccepted) play('bad');
    return isAccepted;
  }

  command(name: Command): Promise<boolean> {
    return attempt(this.live.command(name), this.key);
  }

  readonly host = (action: Schemas['HostAction']): Promise<boolean> =>
    attempt(this.live.host(action), this.key);

  async lift(): Promise<void> {
    if (this.nextHolder !== undefined) await attempt(this.live.curtain.lift(this.nextHolder));
  }

  propose(to: Schemas['Agreement'] | undefined): Promise<boolean> {
    return attempt(this.live.propose(to));
  }

  /** A match that starts just as its player gives up waiting is not forfeited: they stay for it. */
  async leave(): Promise<void> {
    if (this.match.status !== 'waiting') return void (await this.command('leave'));
    endWait(this.live.id);
    if ((await this.command('withdraw')) && this.current().status !== 'playing') router.go('/');
  }

  async showHint(): Promise<void> {
    if (this.isVeiled) return notify(t('web-curtain-first'), 'bad');
    await attempt(this.live.askForHint(), this.key);
    const action = this.hint;
    if (!action || !this.scene) return;
    notify(t('hint-is', { move: this.describe(action) }));
  }

  describe(action: Move['action']): string {
    return (this.scene && this.game.describe?.(action, this.scene)) ?? wordsOf(action).join(' ');
  }

  playAgain(): Promise<boolean> {
    const { origin, setup } = this.match;
    const wasUnmet = origin?.kind === 'quick' && !this.hasStarted;
    return attempt(wasUnmet ? seekSetup(setup) : this.live.rematch.ask(), this.key);
  }

  /** In the last open seat, at the level that the player last chose for this game. */
  addBot(): Promise<boolean> {
    const { level = FIRST_DRAFT.level } = recall<Draft>(`setup.${this.id}`);
    const seat = this.seats.findLastIndex(({ kind }) => kind === 'open');
    return attempt(this.live.changeSeat(seat, { kind: 'bot', level }));
  }

  /** What this player may do with a seat. */
  powersOver(index: number) {
    const { kind, player_id, reserved_for, removed, dismissed } = this.match.seats[index] ?? {};
    const isOwn = kind === 'human' && player_id === session.id;
    const isPupil = this.isClass && this.isCreator && Boolean(player_id);
    const arranges = this.isCreator && this.match.status === 'waiting';
    return {
      rename: isOwn ? !(this.isClass && this.hasStarted) : isPupil && !removed,
      dismiss: isPupil && this.match.status === 'playing' && !dismissed,
      mute: kind === 'human' && !isOwn && !removed,
      fill: arranges && kind !== 'human',
      empty: arranges && !isOwn && (kind !== 'open' || Boolean(reserved_for)),
    };
  }
}
