// Dominoes with a double-six set: secrets, and a `guess` that learns from each pass.

/** @typedef {number[]} Tile Its two ends. In a hand the higher comes first. */
/**
 * @typedef {object} Shared
 * @property {Tile[]} line From left to right, each turned to fit.
 * @property {number[]} sizes Of the hands.
 * @property {number} stock How many tiles can still be drawn.
 * @property {number[][]} lacks The numbers that each seat has shown it does not hold.
 * @property {number} passes In a row.
 * @property {string | null} last
 * @property {Tile[][] | null} shown Every hand, once the round is over.
 */
/** @typedef {import('./tapete').State<Shared, Tile[], Tile[]>} State */
/** @typedef {{ draw: boolean, pairs: boolean }} Options */

const HAND = 7;

const wholeSet = () => [0, 1, 2, 3, 4, 5, 6].flatMap((high) => Array.from({ length: high + 1 }, (_, low) => [high, low]));
/** @type {(tile: Tile) => string} */
const name = (tile) => (tile[0] > tile[1] ? `${tile[0]}-${tile[1]}` : `${tile[1]}-${tile[0]}`);
/** @type {(tiles: Tile[]) => number} */
const pips = (tiles) => tiles.reduce((sum, tile) => sum + tile[0] + tile[1], 0);
/** @type {(line: Tile[]) => number[]} */
const ends = (line) => [line[0][0], line[line.length - 1][1]];
/** @type {(tile: Tile) => import('./tapete').Item} */
const upright = (tile) => ({ domino: tile, id: name(tile), turned: true });

/**
 * `6-3`; or `6-3 left` and `6-3 right`, where the side makes a difference.
 * @type {(line: Tile[], tile: Tile) => string[]}
 */
function waysToLay(line, tile) {
  if (!line.length) return [name(tile)];
  const left = line[0][0];
  const right = line[line.length - 1][1];
  if (left !== right && tile.includes(left) && tile.includes(right)) return [`${name(tile)} left`, `${name(tile)} right`];
  return tile.includes(left) || tile.includes(right) ? [name(tile)] : [];
}

/** @type {(state: State, options: Options) => void} */
function finish(state, options) {
  const hands = state.own;
  /** @type {(seat: number) => Tile[][]} */
  const side = (seat) => (options.pairs && hands.length === 4 ? [hands[seat], hands[(seat + 2) % 4]] : [hands[seat]]);
  state.scores = hands.map((_, seat) => (side(seat).some((hand) => !hand.length) ? 1 : -pips(side(seat).flat())));
  state.shared.shown = hands;
}

/** @type {import('./tapete').Game<Shared, Tile[], Tile[], Options>} */
export default {
  api: 1,
  key: 'dominoes',
  seats: [2, 4],
  minutes: 5,
  options: { draw: [true, false], pairs: [true, false] },
  words: {
    en: {
      name: 'Dominoes',
      tagline: 'Match the ends, and be the first with no tiles.',
      rules:
        'Each has seven tiles. In turn, lay one that matches either end of the line. If none does, draw until one does, or pass when there is nothing to draw.\n' +
        'The first with no tiles wins. If nobody can play, the fewest pips win. Four play in pairs, with partners opposite.',
      draw: 'Draw from the stock',
      pairs: 'Four play in pairs',
      pass: 'Pass',
      tiles: 'Tiles: {count}',
      stock: 'Stock: {count}',
      hand: 'Your tiles',
      left: 'Left end',
      right: 'Right end',
      kept: '{seat}: {count} pips',
      lays: '{seat} lays the {tile}',
      draws: '{seat} draws a tile',
      passes: '{seat} passes',
      out: 'Domino! {seat} has no tiles left',
      blocked: 'Nobody can play',
    },
    es: {
      name: 'Dominó',
      tagline: 'Casa los extremos y quédate sin fichas.',
      rules:
        'Cada uno tiene siete fichas. Por turnos, pon una que case con un extremo de la cadena. Si no tienes, roba hasta tenerla, o pasa cuando no quede nada que robar.\n' +
        'Gana quien antes se quede sin fichas. Si el juego se cierra, gana quien tenga menos puntos. Entre cuatro se juega por parejas, con el compañero enfrente.',
      draw: 'Robar del pozo',
      pairs: 'Entre cuatro, por parejas',
      pass: 'Pasar',
      tiles: 'Fichas: {count}',
      stock: 'Pozo: {count}',
      hand: 'Tus fichas',
      left: 'Extremo izquierdo',
      right: 'Extremo derecho',
      kept: '{seat}: {count} puntos',
      lays: '{seat} pone el {tile}',
      draws: '{seat} roba una ficha',
      passes: '{seat} pasa',
      out: '¡Dominó! {seat} se queda sin fichas',
      blocked: 'El juego se cierra',
    },
  },
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><g transform="rotate(-20 60 60)"><rect x="14" y="36" width="92" height="48" rx="7" fill="#fdf6e3"/><path d="M60 41v38" stroke="#26221d" stroke-width="2"/><path d="M26 49h0m11 11h0m11 11h0m24-22h0m22 0h0m0 22h0m-22 0h0m11-11h0" stroke="#26221d" stroke-width="8" stroke-linecap="round"/></g></svg>',

  setup({ seats, starter, options, random }) {
    const hidden = random.shuffle(wholeSet());
    const own = Array.from({ length: seats }, () => hidden.splice(0, HAND));
    const [sizes, lacks, stock] = [own.map(() => HAND), own.map(() => []), options.draw ? hidden.length : 0];
    return { shared: { line: [], sizes, stock, lacks, passes: 0, last: null, shown: null }, own, hidden, turn: [starter] };
  },

  moves({ shared, own }) {
    const moves = own.flatMap((tile) => waysToLay(shared.line, tile));
    return moves.length ? moves : [shared.stock ? 'draw' : 'pass'];
  },

  play(state, seat, move, { seats, options, say }) {
    const [{ shared }, hand] = [state, state.own[seat]];
    if (move === 'draw') {
      hand.push(...state.hidden.splice(0, 1));
      shared.stock--;
      shared.sizes[seat]++;
      // The new tile may have a number that the seat lacked before.
      shared.lacks[seat] = ends(shared.line);
      return say('draws', { seat });
    }
    state.turn = [(seat + 1) % seats];
    if (move === 'pass') {
      shared.lacks[seat] = [...new Set([...shared.lacks[seat], ...ends(shared.line)])];
      say('passes', { seat });
      if (++shared.passes < seats) return;
      say('blocked');
      return finish(state, options);
    }

    const [high, low] = [Number(move[0]), Number(move[2])];
    const [tile] = hand.splice(hand.findIndex((it) => it[0] === high && it[1] === low), 1);
    const [left, right] = shared.line.length ? ends(shared.line) : [high, high];
    if (move.endsWith('left') || !tile.includes(right)) shared.line.unshift([high + low - left, left]);
    else shared.line.push([right, high + low - right]);
    shared.sizes[seat]--;
    shared.passes = 0;
    shared.last = name(tile);
    say('lays', { seat, tile: shared.last });
    if (hand.length) return;
    say('out', { seat });
    finish(state, options);
  },

  scene({ shared, own }) {
    /** @type {import('./tapete').Item[]} */
    const line = shared.line.map((tile) => (tile[0] === tile[1] ? upright(tile) : { domino: tile, id: name(tile) }));
    // The last tile laid is at one end.
    for (const end of line.length ? [line[0], line[line.length - 1]] : []) if (end.id === shared.last) end.marked = true;
    const [left, right] = [{ id: 'left', label: 'left' }, { id: 'right', label: 'right' }];
    /** @type {import('./tapete').Part[]} */
    const parts = [{ type: 'row', chain: true, items: line.length ? [left, ...line, right] : [{}] }];
    if (shared.shown) {
      for (const [seat, hand] of shared.shown.entries()) {
        parts.push({ type: 'row', small: true, label: ['kept', { seat, count: pips(hand) }], items: hand.map((domino) => ({ domino, id: name(domino) })) });
      }
    } else {
      /** @type {import('./tapete').Item} */
      const stock = { domino: '?', label: ['stock', { count: shared.stock }], move: 'draw' };
      if (shared.stock) parts.push({ type: 'row', items: [stock] });
      const items = (own ?? []).map((tile) => {
        const item = upright(tile);
        const ways = waysToLay(shared.line, tile);
        if (ways.length === 1) item.move = ways[0];
        if (ways.length === 2) item.moves = { left: ways[0], right: ways[1] };
        return item;
      });
      if (own) parts.push({ type: 'row', label: 'hand', items });
    }
    return { seats: shared.sizes.map((count) => ['tiles', { count }]), parts };
  },

  guess({ seat, shared, own, turn }, random) {
    const seen = new Set([...shared.line, ...own].map(name));
    const unseen = random.shuffle(wholeSet().filter((tile) => !seen.has(name(tile))));
    const hands = shared.sizes.map((size, other) => {
      if (other === seat) return own;
      const lacks = shared.lacks[other];
      return Array.from({ length: size }, () => {
        const likely = unseen.findIndex((tile) => !lacks.includes(tile[0]) && !lacks.includes(tile[1]));
        return unseen.splice(Math.max(likely, 0), 1)[0];
      });
    });
    return { shared, own: hands, hidden: random.shuffle(unseen), turn };
  },
};
