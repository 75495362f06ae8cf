import type { ActionOf, GameKey, Match, Move } from '../api/types';
import type { AnyGame, Scene } from '../games/contract';
import { play } from '../pieces/sound';
import { FIRST_DRAFT, type Draft } from '../setup/plan';
import { firstOf, t } from '../state/messages.svelte';
import { attempt, notify } from '../state/notices.svelte';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import { recall } from '../state/stored';
import type { Command, LiveMatch } from './live.svelte';
import { handOverTo, labelSeats, ownSeats } from './seats';
import { noteMove } from './taps';
import { wordsOf } from './typed';

/** The table that is on the page, if any. */
export const shown = $state<{ sitting?: Sitting }>({});

/** A player's stay at one table. The page and the console both act through it, so they are always in step. */
export class Sitting {
  constructor(
    readonly live: LiveMatch,
    readonly game: AnyGame,
    private readonly current: () => Match,
  ) {}

  get match(): Match {
    return this.current();
  }

  get key(): GameKey {
    return this.match.setup.game;
  }

  readonly seats = $derived.by(() => labelSeats(this.match, t, this.game.colours));
  readonly own = $derived(ownSeats(this.match, session.id));
  readonly isCreator = $derived(this.match.creator_id === session.id);
  readonly isAway = $derived(this.own.some((seat) => this.match.seats[seat]?.away));
  /** Who should take the device, in a game with secrets. */
  readonly nextHolder = $derived.by(() =>
    this.game.hasSecrets ? handOverTo(this.match, this.own, this.live.pinnedSeat) : undefined,
  );
  /** The view is that of a seat whose holder has not said that they are ready. */
  readonly isVeiled = $derived.by(
    () => this.nextHolder !== undefined && this.live.pinnedSeat !== this.match.you,
  );
  readonly canMove = $derived(Boolean(this.match.prompt) && !this.match.paused && !this.isVeiled);

  /** Someone else is, or may come to be, at the table. */
  readonly hasCompany = $derived.by(
    () =>
      !this.isCreator ||
      this.match.seats.some(({ kind, player_id }) => kind !== 'bot' && player_id !== session.id) ||
      Boolean(this.live.presence?.spectators || this.live.chat.messages.length),
  );
  /** Someone else has offered a rematch. */
  readonly isOffered = $derived.by(() => ![undefined, session.id].includes(this.live.rematch?.offeredBy));
  /** After a match with a host or a shared device, the first word is the creator's. */
  readonly mayPlayAgain = $derived.by(() => {
    const { seats, creator_id } = this.match;
    const isOf = (player?: string) => player && seats.some(({ player_id }) => player_id === player);
    const isAmongEquals = isOf(creator_id) && !seats.some(({ local }) => local);
    return this.isCreator || Boolean(isOf(session.id) && (isAmongEquals || this.live.rematch));
  });

  readonly scene = $derived.by((): Scene<GameKey> | undefined => {
    const { match, seats, canMove } = this;
    if (!match.table) return undefined;
    return {
      match,
      view: match.table.view,
      options: match.setup.options as Scene<GameKey>['options'],
      seats,
      nameOf: (seat) => seats[seat]?.name ?? '',
      you: match.you ?? null,
      canMove,
      choices: (canMove ? (match.prompt?.choices ?? []) : []).map(({ action }) => action),
      t,
    };
  });

  readonly lines = $derived.by(() => (this.scene && !this.isVeiled && this.game.narrate?.(this.scene)) || []);

  /** What leaving costs, as a question. */
  get leaveQuestion(): string | undefined {
    return firstOf([`${this.key}-leave-confirm`, this.match.contest ? 'leave-confirm' : 'web-leave-confirm']);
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

  /** Sends what the awaited seat has prepared, if anything: from behind the curtain too, where it shows nothing. */
  sendDraft(): boolean {
    const action = this.scene && !this.live.isBusy && this.game.draft?.(this.scene);
    if (action) void this.#submit(action);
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

  async showHint(): Promise<void> {
    await attempt(this.live.askForHint(), this.key);
    const action = this.live.hint?.action;
    if (!action || !this.scene) return;
    notify(t('hint-is', { move: this.game.describe?.(action, this.scene) ?? wordsOf(action).join(' ') }));
  }

  playAgain(): Promise<boolean> {
    return attempt(
      this.live.askForRematch().then(({ id }) => router.go(`/m/${id}`)),
      this.key,
    );
  }

  /** In the last open seat, at the level that the player last chose for this game. */
  addBot(): Promise<boolean> {
    const { level = FIRST_DRAFT.level } = recall<Draft>(`setup.${this.key}`);
    const seat = this.seats.findLastIndex(({ kind }) => kind === 'open');
    return attempt(this.live.changeSeat(seat, { kind: 'bot', level }));
  }

  /** What this player may do with a seat. */
  powersOver(index: number) {
    const { kind, player_id, reserved_for, removed } = this.match.seats[index] ?? {};
    const isOwn = kind === 'human' && player_id === session.id;
    const arranges = this.isCreator && this.match.status === 'waiting';
    return {
      rename: isOwn,
      mute: kind === 'human' && !isOwn && !removed,
      fill: arranges && kind !== 'human',
      empty: arranges && !isOwn && (kind !== 'open' || Boolean(reserved_for)),
    };
  }
}
