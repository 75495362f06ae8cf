// The types of a Tapete game, for an editor's completion. The server never reads this file.

/** A place at the table, from 0. */
export type Seat = number;

/** A key of `words`, or else the text itself; or either with the arguments for its `{placeholders}`. */
export type Text = string | number | [key: string, arguments: Arguments];

/** `seat` shows as that seat's name, and `card` as a card's. */
export type Arguments = Record<string, string | number>;

/** JSON. The server builds each view from it, so a secret is safe anywhere but in `shared` and `turn`. */
export interface State<Shared, Own = undefined, Hidden = undefined> {
  /** Everyone sees it. */
  shared: Shared;
  /** One for each seat, which only that seat sees. */
  own: Own extends undefined ? undefined : Own[];
  /** Nobody sees it until the replay. */
  hidden: Hidden;
  /** The seats that are awaited. */
  turn: Seat[];
  /** Set it to end the round: a number for each seat, the highest first in rank. */
  scores?: number[];
}

/** A state, without the drawers that the game does not use. */
export type NewState<Shared, Own, Hidden> = Omit<
  State<Shared, Own, Hidden>,
  (Own extends undefined ? 'own' : never) | (Hidden extends undefined ? 'hidden' : never)
>;

export interface View<Shared, Own, Options> {
  /** Null for a spectator. */
  seat: Seat | null;
  seats: number;
  options: Options;
  shared: Shared;
  own: Own | null;
  turn: Seat[];
  scores: number[] | null;
}

export type SeatView<Shared, Own, Options> = View<Shared, Own, Options> & { seat: Seat; own: Own };

export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  /** A new list. */
  shuffle<T>(list: readonly T[]): T[];
}

export interface Context<Options> {
  seats: number;
  /** Who should start this round. */
  starter: Seat;
  options: Options;
  random: Random;
  /** Adds a public line to the list of moves. */
  say(word: string, args?: Arguments): void;
  /** Gives a seat that moves again at once a whole clock, and not what is left of it. */
  newTurn(): void;
}

/** It has at most one of `disc`, `card`, `die`, `domino`, `count` and `text`. With none it is an empty place. */
export interface Item {
  disc?: Seat | null;
  crown?: boolean;
  /** `'KC'`; a Spanish card, such as `'12-cups'`; any other short text; or `'?'` for a back. */
  card?: string;
  die?: number | '?';
  domino?: number[] | '?';
  count?: number;
  text?: Text;
  label?: Text;
  marked?: boolean;
  /** It slides when it moves, and can be a target. */
  id?: string | number;
  /** It is offered only to a viewer for whom it is legal. */
  move?: string;
  /** For a piece that is picked, and then put on a cell or on an item's `id`. */
  moves?: Record<string, string>;
  /** Its ground has this seat's colour. */
  tint?: Seat;
  /** Its ground stands out. */
  shaded?: boolean;
  /** A card or a domino lies across. */
  turned?: boolean;
}

/** `x` and `y` are its centre. With `w` and `h` it is a square of the board, which others can lie on. */
export interface Place extends Item {
  x: number;
  y: number;
  w?: number;
  h?: number;
}

export type Part =
  | { type: 'grid'; rows: (Item | null)[][]; checkered?: boolean; flip?: Seat; label?: Text }
  | { type: 'row'; items: Item[]; label?: Text; small?: boolean; chain?: boolean }
  | { type: 'map'; places: Place[]; links?: number[][]; label?: Text }
  | { type: 'text'; text: Text };

export interface Scene {
  /** A short text beside each seat. */
  seats?: Text[];
  /** A line above the table. */
  status?: Text;
  parts: Part[];
}

export interface Words {
  name: string;
  tagline?: string;
  rules?: string;
  [key: string]: string | undefined;
}

export interface Game<Shared, Own = undefined, Hidden = undefined, Options = Record<string, never>> {
  api: 1;
  /** 2 to 32 of a-z, 0-9 and _. */
  key: string;
  seats: [fewest: number, most: number];
  /** Each option's values, the default first. */
  options?: { [Name in keyof Options]: Options[Name][] };
  words: { en?: Words; es?: Words };
  /** An SVG picture, which lies on the green baize. */
  icon?: string;
  /** About how long two people take, for the estimate of a tournament's length. */
  minutes?: number;

  setup(cx: Context<Options>): NewState<Shared, Own, Hidden>;
  /** An awaited seat's legal moves: short texts that a person could type. */
  moves(view: SeatView<Shared, Own, Options>): string[];
  /** Changes `state`. The move is one of `moves`. */
  play(state: State<Shared, Own, Hidden>, seat: Seat, move: string, cx: Context<Options>): void;
  scene(view: View<Shared, Own, Options>): Scene;
  /** The places that never change, which lie under the first map of every scene. It is called once in a round. */
  backdrop?(table: Pick<Context<Options>, 'seats' | 'starter' | 'options'>): Place[];
  /** A whole state that fits the view, for the bots of a game with secrets. */
  guess?(view: SeatView<Shared, Own, Options>, random: Random): NewState<Shared, Own, Hidden>;
  /** How good a running state is for a seat, from 0 to 1. */
  estimate?(state: State<Shared, Own, Hidden>, seat: Seat): number;
  /** A move, in place of the server's search. */
  bot?(view: SeatView<Shared, Own, Options>, level: 'easy' | 'medium' | 'hard', random: Random): string;
}
