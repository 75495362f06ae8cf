// All that the shell asks of a game's folder, and all that it gives to the game's screen.
import type { Component } from 'svelte';
import type { ActionOf, GameKey, Match, OptionsOf, Schemas, Seat, ViewOf } from '../api/types';
import type { Clock } from '../match/clock';
import type { Sound } from '../pieces/sound';
import type { Translate } from '../state/messages.svelte';

/** A seat, with a name that is ready to show and a light colour that stands out on the baize. */
export interface SeatLabel extends Omit<Seat, 'name'> {
  /** No other seat's is the same. Where it may be cut short, show it with `Name`. */
  name: string;
  untagged: string;
  initial: string;
  colour: string;
  isYou: boolean;
}

/** One line of narration. */
export interface Line {
  /** Rises through the round, so that the shell can tell which lines are new: it reads those out. */
  number: number;
  text: string;
  seat?: number;
  sound?: Sound;
}

/** The table, as the viewer sees it. */
export interface Scene<Key extends GameKey> {
  match: Match;
  view: ViewOf<Key>;
  options: OptionsOf<Key>;
  seats: SeatLabel[];
  nameOf: (seat: number) => string;
  /** The seat whose view this is; null for a spectator. */
  you: number | null;
  /** This is a spectator's view at a shared device, where someone who has yet to play may be looking. */
  isVeiled: boolean;
  /** Whether that seat is awaited and the match is running. */
  canMove: boolean;
  /** The legal actions. Empty when the seat cannot move, and where the input is open. */
  choices: ActionOf<Key>[];
  t: Translate;
}

export interface ScreenProps<Key extends GameKey> extends Scene<Key> {
  /** Resolves to whether the move was accepted. The shell explains a refusal. */
  send: (action: ActionOf<Key>) => Promise<boolean>;
  /** The hard bot's move for this prompt, once the player has asked for it. */
  hint: ActionOf<Key> | undefined;
  clock: Clock;
  /** Gives one of the orders in `match.can_host`. The shell explains a failure. A replay has none. */
  host?: (action: Schemas['HostAction']) => Promise<boolean>;
  /** What is wrong with the link, for a screen that covers the shell's own word of it. */
  trouble?: string;
}

export interface OptionsProps<Key extends GameKey> {
  options: OptionsOf<Key>;
  /** How many seats and rounds the form asks for. */
  party: { seats: number; rounds: number };
  change: (changes: Partial<OptionsOf<Key>>) => void;
}

/** The default export of `games/<key>/index.ts`. */
export interface Game<Key extends GameKey> {
  Screen: Component<ScreenProps<Key>>;
  /** What has happened in this round, oldest first. */
  narrate?: (scene: Scene<Key>) => Line[];
  /** A few words under a seat's name, such as its points. */
  seatNote?: (scene: Scene<Key>, seat: number) => string | undefined;
  /** An action in words, for hints. Without it, the action's values are shown. */
  describe?: (action: ActionOf<Key>, scene: Scene<Key>) => string;
  /** Reads a move typed in the console. Without it, the text must name one of the choices. */
  parse?: (typed: string, scene: Scene<Key>) => ActionOf<Key> | undefined;
  /** The console says which move it took the text for, since the narration will not. */
  confirmsTyping?: boolean;
  /** What can be typed now, where that is not always `<key>-typing`. */
  typing?: (scene: Scene<Key>) => string;
  /** A legal move that the viewer has prepared and not sent. The shell sends it just before time runs out. */
  draft?: (scene: Scene<Key>) => ActionOf<Key> | undefined;
  /**
   * A seat sees what the others must not. At a shared device the game is then given a seat's view only while its
   * owner has the curtain up, and a spectator's at any other time.
   */
  hasSecrets?: boolean | ((options: OptionsOf<Key>, view: ViewOf<Key>) => boolean);
  /** For the curtain: the id of a message, with `$name`, on how a seat's turn ended, where a spectator cannot tell. */
  parting?: (view: ViewOf<Key>) => string | undefined;
  /**
   * A replay gives `Screen` a spectator's view with `view.secrets`, to be shown. A game with room for one seat at a
   * time turns it into that seat's view here, and the reader picks the seat.
   */
  side?: (view: ViewOf<Key>, seat: number) => ViewOf<Key>;
  /** Whether the seats' sides differ in this match, where they do not always. */
  hasSides?: (view: ViewOf<Key>) => boolean;
  /** Drawn before a seat's note: the piece that it plays with. */
  SeatMark?: Component<{ view: ViewOf<Key>; seat: number }>;
  /** Replaces the seats' usual colours. */
  colours?: string[];
  setup?: {
    /** The clocks to offer, in seconds, beside the game's own and none. */
    clocks?: number[];
    /** The one among them that is called turbo. */
    turbo?: number;
    /** The rules allow no best of several. */
    isOneRound?: boolean;
    /** Offers the creator of an online match to take no seat. */
    canHost?: boolean;
    /** With these options a host can let latecomers in. */
    takesLatecomers?: (options: OptionsOf<Key>) => boolean;
    /** With these options a match cannot be public. The message `<key>-stays-private` says why. */
    staysPrivate?: (options: OptionsOf<Key>) => boolean;
    /** An option that does not apply is neither shown nor sent. */
    applies?: (name: keyof OptionsOf<Key>, options: OptionsOf<Key>) => boolean;
    /** Shown under the options that the schema describes, for those that it cannot, such as free text. */
    Options?: Component<OptionsProps<Key>>;
    /** The options that `Options` shows in the form's place. */
    ownOptions?: string[];
  };
}

/** How the shell holds a game, whichever it is. */
export type AnyGame = Game<GameKey>;
