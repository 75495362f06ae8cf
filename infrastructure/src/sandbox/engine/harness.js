// What runs beside a script, because it calls the script too often to cross into Rust each time.

/** @typedef {import('../../../content/games/tapete').Game<any, any, any, any>} Game */
/** @typedef {import('../../../content/games/tapete').Random} Random */
/** @typedef {{ seats: number, starter: number, options: object }} Table */
/** @typedef {() => number} Lap Starts the time limit anew, and gives the effort spent so far. */
/** @typedef {{ visits: number, offers: number, reward: number, seat: number, children: Map<string, Node>[] }} Node */

const FUNCTIONS = /** @type {const} */ (['setup', 'moves', 'play', 'scene', 'guess', 'estimate', 'bot', 'backdrop']);
const SCENE = ['seats', 'status', 'parts'];
const PART = 'type rows items places links text label flip checkered small chain'.split(' ');
const ITEM = 'disc crown card die domino count text label marked id move moves tint shaded turned'.split(' ');
const MOST_ITERATIONS = 20_000;
/** Random moves before a playout is given up, or before `estimate` is asked. */
const [LONGEST_PLAYOUT, BEFORE_ESTIMATE] = [400, 2];
/** Copying a state is built-ins' work, which the engine does not count. */
const BYTES_TO_AN_EFFORT = 12_000;

/** A variable that starts out larger is a table of constants, and too dear to look at after each call. */
const MOST_WATCHED = 1_000;

const nothing = () => {};
/** @type {<T>(value: T) => T} */
const copy = (value) => JSON.parse(JSON.stringify(value));

/**
 * Other fields are allowed, and ignored. But one that is a slip of one key from a field that is missing was meant as that.
 * @type {(object: any, fields: readonly string[]) => void}
 */
function refuseMisspelt(object, fields) {
  /** @type {(word: string) => string[]} */
  const shortened = (word) => [word, ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1))];
  for (const name of typeof object === 'object' ? Object.keys(object ?? {}) : []) {
    if (fields.includes(name) || name.length < 4) continue;
    const isNear = (/** @type {string} */ field) => shortened(field).some((it) => shortened(name).includes(it));
    const meant = fields.find((field) => field.length > 3 && !(field in object) && isNear(field));
    if (meant) throw new Error(`\`${name}\` means nothing here; is it \`${meant}\`?`);
  }
}

/** @param {any} scene */
export function refuseMisspeltScene(scene) {
  refuseMisspelt(scene, SCENE);
  for (const part of [scene?.parts].flat()) {
    refuseMisspelt(part, PART);
    for (const item of [part?.rows, part?.items, part?.places].flat(2)) refuseMisspelt(item, ITEM);
  }
}

/** @param {Game} game */
export function describe(game) {
  const { api, key, seats, options, icon, minutes } = game;
  refuseMisspelt(game, [...FUNCTIONS, 'options', 'words', 'seats', 'icon', 'minutes']);
  // A text of several lines may be indented with tabs.
  const words = JSON.parse(JSON.stringify(game.words ?? null), (_, it) => it?.replaceAll?.('\t', ' ') ?? it);
  if (api !== 1) throw new Error(`api must be 1, not ${api}`);
  /** @type {Record<string, number>} */
  const lines = {};
  for (const [place, name] of FUNCTIONS.entries()) {
    if (typeof game[name] === 'function') lines[name] = /** @type {any} */ (game[name]).lineNumber ?? 1;
    else if (place < 4 || game[name]) throw new Error(`${name} must be a function`);
  }
  return { key, seats, options, words: words ?? undefined, icon, minutes, lines };
}

/** @param {unknown} state */
export function refuseWhatJsonSpoils(state) {
  JSON.stringify(state, (key, value) => {
    const isOdd = typeof value === 'number' ? !Number.isFinite(value) : typeof value === 'function';
    if (!isOdd && !(value instanceof Map || value instanceof Set || ArrayBuffer.isView(value))) return value;
    const what = typeof value === 'number' ? value : `a ${value.constructor.name}`;
    throw new Error(`the state has ${what} at "${key}", which JSON cannot hold`);
  });
}

/**
 * Each word of the file that names a variable, with the line that declares it, or else the first to use it.
 * @param {string} source
 */
export function globals(source) {
  const [lines, peek] = [source.split('\n'), /** @type {any} */ (globalThis)['tapete peek']];
  const spread = (/** @type {string} */ _, /** @type {unknown} */ it) => (it instanceof Map || it instanceof Set ? [...it] : it);
  return [...new Set(source.match(/[A-Za-z_]\w*/g))].flatMap((name) => {
    try {
      const json = name === 'arguments' || name === 'globalThis' ? undefined : JSON.stringify(peek(name), spread);
      if (json === undefined) return [];
      const [declaration, use] = [new RegExp(`^(let|var|const)\\b.*\\b${name}\\b`), new RegExp(`\\b${name}\\b`)];
      const line = [declaration, use].map((it) => lines.findIndex((text) => it.test(text))).find((index) => index >= 0);
      return [[name, (line ?? 0) + 1, json]];
    } catch {
      return [];
    }
  });
}

/**
 * An expression for each place in which the file could keep something: its own variables, and the game (`arguments[0]`)
 * and the globals if it can name them.
 * @param {string} source
 * @param {Game} game
 */
export function changeable(source, game) {
  const code = Object.values(game).filter((it) => typeof it === 'function');
  const namesGame = !/^export default \{/m.test(source) || code.some((it) => /\b(this|super)\b/.test(`${it}`));
  return [
    ...(namesGame ? ['{ ...arguments[0], words: 0, icon: 0, options: 0 }'] : []),
    ...(/\b(globalThis|eval|Function)\b/.test(source) ? ['{ ...globalThis }'] : []),
    ...variables(source),
  ];
}

/** @param {string} source */
function variables(source) {
  const peek = /** @type {any} */ (globalThis)['tapete peek'];
  const declarations = source.match(/^(export )?(let|var|const(?! \w+ = (\(.*\)|\w+) =>))\b.*/gm) ?? [];
  const names = new Set(declarations.flatMap((line) => line.match(/[A-Za-z_$][\w$]*(?= *(=[^=>]|[,;}\]]|$))/g) ?? []));
  return [...names].flatMap((name) => {
    try {
      const value = peek(name);
      // Only a constant refuses this, and only an object can change without it.
      if (Object(value) !== value) peek(`${name} = ${name}`);
      const read = value instanceof Map || value instanceof Set ? `[...${name}]` : name;
      return (JSON.stringify(peek(read)) ?? '').length > MOST_WATCHED ? [] : [read];
    } catch {
      return [];
    }
  });
}

/**
 * A bot's own chance: xorshift.
 * @type {(seed: number) => Random}
 */
export function seeded(seed) {
  let bits = Math.imul(seed, 0x9e3779b1) | 1;
  /** @type {Random['below']} */
  const below = (bound) => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return Math.floor(((bits >>> 0) / 2 ** 32) * bound);
  };
  /** @type {Random['shuffle']} */
  const shuffle = (list) => {
    const items = list.slice();
    for (let place = items.length - 1; place > 0; place--) {
      const other = below(place + 1);
      const item = items[other];
      items[other] = items[place];
      items[place] = item;
    }
    return items;
  };
  return { below, shuffle };
}

/** @type {(state: any, seat: number, table: Table) => any} */
function viewOf({ shared, own, turn }, seat, { seats, options }) {
  return { seat, seats, options, shared, own: own ? own[seat] : null, turn, scores: null };
}

/** @type {(game: Game, request: { table: Table, depth: number }, lap: Lap) => number[]} */
export function count(game, { table, depth }, lap) {
  const refuse = () => {
    throw new Error('a game with chance cannot be counted');
  };
  const cx = { ...table, random: { below: refuse, shuffle: refuse }, say: nothing, newTurn: nothing };
  const counts = Array(depth).fill(0);
  /** @type {(state: any, length: number) => void} */
  function visit(state, length) {
    if (state.scores) return;
    const [seat, ...others] = [state.turn].flat();
    if (others.length) throw new Error('a game that awaits several seats at once cannot be counted');
    const text = JSON.stringify(state);
    const moves = new Set(game.moves(viewOf(JSON.parse(text), seat, table)));
    counts[length] += moves.size;
    if (length + 1 === depth) return;
    for (const move of moves) {
      const next = JSON.parse(text);
      lap();
      game.play(next, seat, move, cx);
      visit(next, length + 1);
    }
  }
  visit(game.setup(cx), 0);
  return counts;
}

/**
 * Monte Carlo tree search. Each iteration plays from a guess of its own, and all share one tree, in which a move is
 * weighed against the times that it was on offer.
 * @param {Game} game
 * @param {{ view: string, starter: number, moves: string[], level: 'easy' | 'medium' | 'hard', effort: number, seed: number,
 *   isCareful: boolean, isTrial: boolean, weighed: string | null }} request
 * @param {Lap} lap
 */
export function think(game, { view, starter, moves, level, effort, seed, isCareful, isTrial, weighed }, lap) {
  const random = seeded(seed);
  if (game.bot) return game.bot(JSON.parse(view), level, random);
  const { seat: me, seats, options } = JSON.parse(view);
  const cx = { seats, starter, options, random, say: nothing, newTurn: nothing };
  const exploration = game.estimate ? 0.3 : 0.7;
  /** @type {(seat: number) => Node} */
  const newNode = (seat) => ({ visits: 0, offers: 1, reward: 0, seat, children: [] });
  const root = newNode(me);
  let largest = Number.MIN_VALUE;

  /** @type {(state: any, seat: number) => string[]} */
  function movesIn(state, seat) {
    const legal = game.moves(viewOf(isCareful ? copy(state) : state, seat, cx));
    if (legal.length) return legal;
    throw new Error(`in its search, seat ${seat} is awaited and has no move`);
  }

  /** @type {(node: Node, seat: number, legal: string[]) => string} An untried move, or else the best by UCB. */
  function select(node, seat, legal) {
    const children = (node.children[seat] ??= new Map());
    let [best, bestValue, untried] = [legal[0], -1, 0];
    for (const move of legal) {
      const child = children.get(move);
      if (child) child.offers++;
      if (!child && random.below(++untried) === 0) best = move;
      if (!child || untried) continue;
      const value = child.reward / child.visits + exploration * Math.sqrt(Math.log(child.offers) / child.visits);
      if (value > bestValue) [best, bestValue] = [move, value];
    }
    if (untried) children.set(best, newNode(seat));
    return best;
  }

  /** @type {(state: any, seat: number) => number} */
  function worth(state, seat) {
    /** @type {number[] | undefined} */
    const scores = state.scores;
    if (scores && seats === 1) {
      // Mostly the score, against the largest that the search has met.
      largest = Math.max(largest, Math.abs(scores[0]));
      return 0.45 + (scores[0] > 0 ? 0.1 : 0) + 0.45 * (scores[0] / largest);
    }
    if (scores) {
      const share = scores.reduce((sum, score) => sum + Math.sign(scores[seat] - score), 0) / (seats - 1);
      return (share + 1) / 2;
    }
    const estimate = game.estimate ? game.estimate(state, seat) : 0.5;
    if (estimate >= 0 && estimate <= 1) return estimate;
    if (isTrial || typeof estimate !== 'number') throw new Error(`estimate gave ${estimate}, and must give 0 to 1`);
    return estimate > 1 ? 1 : 0;
  }

  /** @param {string[]} firstMoves */
  function iterate(firstMoves) {
    const seen = JSON.parse(view);
    /** @type {any} */
    let state = game.guess ? copy(game.guess(seen, random)) : { shared: seen.shared, turn: seen.turn };
    const path = [];
    let [node, left] = [root, game.estimate ? BEFORE_ESTIMATE : LONGEST_PLAYOUT];
    while (!state.scores && left > 0) {
      const { turn } = state;
      const seat = node === root ? me : typeof turn === 'number' ? turn : turn[0];
      const legal = node === root ? firstMoves : movesIn(state, seat);
      const isInTree = node === root || node.visits > 0;
      const move = isInTree ? select(node, seat, legal) : legal[random.below(legal.length)];
      if (isInTree) path.push((node = /** @type {Node} */ (node.children[seat].get(move))));
      else left--;
      if (isCareful || left % 16 === 1) lap();
      game.play(state, seat, move, cx);
      if (isCareful) state = copy(state);
    }
    /** @type {number[]} */
    const rewards = [];
    for (const node of path) {
      node.visits++;
      node.reward += rewards[node.seat] ??= worth(state, node.seat);
    }
  }

  /** @type {() => [string, Node][]} */
  const ranked = () => [...root.children[me]].sort(([, a], [, b]) => b.visits - a.visits || b.reward - a.reward);
  /** @type {(child: [string, Node]) => object} */
  const tries = ([move, { visits, reward }]) => ({ move, count: visits, mean: reward / visits });
  const others = moves.filter((move) => move !== weighed);
  for (let done = 1; ; done++) {
    // A move under review gets every third try, or a poor one would hardly be measured.
    iterate(weighed !== null && done % 3 === 1 ? [weighed] : others);
    const spent = lap() + (done * view.length * (game.guess ? 4 : 1)) / BYTES_TO_AN_EFFORT;
    const left = Math.min(done * (effort / spent - 1), MOST_ITERATIONS - done);
    if (weighed !== null) {
      if (left > 0 || done < 2) continue;
      return [true, false].flatMap((isOwn) => ranked().filter(([move]) => (move === weighed) === isOwn).slice(0, 1).map(tries));
    }
    if (left > 0 && done % 32) continue;
    // It stops early once no other move could catch up.
    const [[move, best], second] = ranked();
    if (left <= 0 || best.visits - (second?.[1].visits ?? 0) > left) return move;
  }
}
