// Parchís: a track, a die and barriers. A move is `roll`, or the number of a piece.

/**
 * @typedef {object} Shared
 * @property {number[][]} pieces Each seat's, by their steps from its exit.
 * @property {number | null} die The last throw.
 * @property {number | null} steps What the awaited seat has to move; null when it has to throw.
 * @property {boolean} isBonus Those steps are a prize, and no throw.
 * @property {number} sixes In a row.
 * @property {number[] | null} last The seat and the piece that moved last.
 */
/** @typedef {import('./tapete').State<Shared>} State */
/** @typedef {import('./tapete').Context<{ pieces: number }>} Context */

const TRACK = 68;
const [HOME, LAST_ON_TRACK, GOAL] = [-1, 63, 71];

/** @type {(seat: number, seats: number) => number} Two sit opposite each other. */
const corner = (seat, seats) => (seats === 2 ? 2 * seat : seat);
/** @type {(square: number) => boolean} */
const isSafe = (square) => square > TRACK || [0, 5, 12].includes(square % 17);

/** @type {(shared: Shared, seat: number, step: number) => number} 1 to 68 on the track; each corridor has its own. */
function squareAt({ pieces }, seat, step) {
  return step > LAST_ON_TRACK ? 100 * (seat + 1) + step : ((4 + 17 * corner(seat, pieces.length) + step) % TRACK) + 1;
}

/** @type {(shared: Shared) => Record<number, number[][] | undefined>} The seat and the piece of each on a square. */
function occupants(shared) {
  /** @type {Record<number, number[][]>} */
  const squares = {};
  shared.pieces.forEach((steps, seat) =>
    steps.forEach((step, piece) => {
      if (step !== HOME && step !== GOAL) (squares[squareAt(shared, seat, step)] ??= []).push([seat, piece]);
    }),
  );
  return squares;
}

/** @type {(shared: Shared, seat: number) => number[]} */
function movablePieces(shared, seat) {
  const [squares, own, steps] = [occupants(shared), shared.pieces[seat], shared.steps ?? 0];
  const on = (/** @type {number} */ step) => squares[squareAt(shared, seat, step)] ?? [];
  const isBarrier = (/** @type {number} */ step) => on(step).length === 2 && on(step)[0][0] === on(step)[1][0];
  const mayEnter = steps === 5 && on(0).filter(([owner]) => owner === seat).length < 2;
  if (mayEnter && own.includes(HOME)) return [own.indexOf(HOME)];

  const movable = [...own.keys()].filter((piece) => {
    const to = own[piece] + steps;
    if (own[piece] === HOME || to > GOAL || on(to).length === 2) return false;
    for (let step = own[piece] + 1; step < to; step++) if (isBarrier(step)) return false;
    return true;
  });
  const openers = shared.die === 6 && !shared.isBonus ? movable.filter((piece) => isBarrier(own[piece])) : [];
  return openers.length ? openers : movable;
}

/** @type {(shared: Shared, seat: number, piece: number) => number} */
const destination = ({ pieces, steps }, seat, piece) =>
  pieces[seat][piece] === HOME ? 0 : pieces[seat][piece] + (steps ?? 0);

/** @type {(state: State, seat: number, piece: number, cx: Context) => void} */
function advance(state, seat, piece, cx) {
  const { shared } = state;
  const to = destination(shared, seat, piece);
  const square = squareAt(shared, seat, to);
  const there = occupants(shared)[square] ?? [];
  // A safe square shields nobody who stands in the way of a piece that comes out.
  const victim = !isSafe(square) || there.length === 2 ? there.find(([owner]) => owner !== seat) : undefined;
  shared.pieces[seat][piece] = to;
  shared.last = [seat, piece];
  cx.say(to === 0 ? 'enters' : to === GOAL ? 'arrives' : to > LAST_ON_TRACK ? 'climbs' : 'advances', { seat, square });
  if (victim) {
    shared.pieces[victim[0]][victim[1]] = HOME;
    cx.say('captured', { seat: victim[0] });
  }
  if (shared.pieces[seat].every((step) => step === GOAL)) {
    shared.steps = null;
    state.scores = shared.pieces.map((steps) => steps.reduce((sum, step) => sum + step + 1, 0));
  } else offer(state, seat, victim ? 20 : to === GOAL ? 10 : null, true, cx);
}

/**
 * Has the seat move these steps, by itself where there is no choice, or else goes on to the next throw.
 * @type {(state: State, seat: number, steps: number | null, isBonus: boolean, cx: Context) => void}
 */
function offer(state, seat, steps, isBonus, cx) {
  const shared = Object.assign(state.shared, { steps, isBonus });
  const movable = steps ? movablePieces(shared, seat) : [];
  if (steps && !movable.length) cx.say('stuck', { seat, steps });
  if (new Set(movable.map((piece) => shared.pieces[seat][piece])).size > 1) return;
  if (movable.length) return advance(state, seat, movable[0], cx);
  shared.steps = null;
  if (!shared.sixes) state.turn = [(seat + 1) % cx.seats];
  cx.newTurn();
}

/** @type {(quarter: number, x: number, y: number, w?: number, h?: number) => import('./tapete').Place} */
function turned(quarter, x, y, w, h) {
  return quarter ? turned(quarter - 1, y, -x, h, w) : { x, y, w, h };
}

/** @type {(square: number) => import('./tapete').Place} The centre of the board is at 0, 0. */
function onTrack(square) {
  const [quarter, place] = [Math.floor((square - 1) / 17), ((square - 1) % 17) + 1];
  if (place <= 8) return turned(quarter, 2, 11.5 - place, 2, 1);
  return place < 17 ? turned(quarter, place - 5.5, 2, 1, 2) : turned(quarter, 10.5, 0, 1, 2);
}

/** @type {(seats: number) => import('./tapete').Place[]} A corner with no seat is grey. */
function board(seats) {
  const tints = [0, 1, 2, 3].map((quarter) => [...Array(seats).keys()].find((it) => corner(it, seats) === quarter));
  /** @type {import('./tapete').Place[]} */
  const places = [{ x: 0, y: 0, w: 2, h: 2, text: '★' }];
  for (let square = 1; square <= TRACK; square++) {
    const place = onTrack(square);
    place.text = square;
    if (square % 17 === 5) place.tint = tints[(square - 5) / 17];
    if (isSafe(square)) place.shaded = true;
    places.push(place);
  }
  tints.forEach((tint, quarter) => {
    const [home, yard, goal] = [turned(quarter, 7, 7, 8, 8), turned(quarter, 7, 7, 4, 4), turned(quarter, -1, 2, 4, 2)];
    places.push({ ...home, tint, shaded: true }, yard, { ...goal, tint, shaded: true });
    const shaded = tint === undefined;
    for (let step = 1; step <= 7; step++) places.push({ ...turned(quarter, 0, 10.5 - step, 2, 1), tint, shaded });
  });
  return places;
}

/** @type {(shared: Shared, seat: number, step: number) => import('./tapete').Text} */
function whereabouts(shared, seat, step) {
  if (step === HOME || step === GOAL) return step === HOME ? 'home' : 'goal';
  return step > LAST_ON_TRACK ? ['corridor', { left: GOAL - step }] : ['square', { square: squareAt(shared, seat, step) }];
}

/** @type {import('./tapete').Game<Shared, undefined, undefined, { pieces: number }>} */
export default {
  api: 1,
  key: 'parchis',
  seats: [2, 4],
  minutes: 25,
  options: { pieces: [4, 3, 2] },
  words: {
    en: {
      name: 'Parchís',
      tagline: 'Race round the board: capture one, and count twenty.',
      rules:
        'Take all your pieces round the board and up your corridor; the goal needs the exact number. One starts outside, and a 5 must bring another out.\n' +
        'Land on a rival to send it home and count 20, except on a shaded square. A piece that reaches the goal counts 10. A square holds two pieces, and two of one colour are a barrier that nobody passes.\n' +
        'A 6 throws again, counts 7 if you have no piece at home, and must open a barrier of yours. The third 6 in a row sends the piece that you have just moved home, unless it is in its corridor.',
      pieces: 'Pieces each',
      roll: 'Throw',
      counts: 'Count {steps}',
      home: 'At home',
      goal: 'In the goal',
      corridor: '{left} from the goal',
      square: 'Square {square}',
      arrived: 'Goal: {count}',
      to_throw: '{seat} throws',
      to_move: '{seat} counts {steps}',
      throws: '{seat} throws a {die}',
      enters: '{seat} brings a piece out',
      advances: '{seat} moves to {square}',
      climbs: '{seat} moves up the corridor',
      arrives: '{seat} reaches the goal',
      captured: 'A piece of {seat}’s is captured, and goes home',
      stuck: '{seat} cannot count {steps}',
      third_six: 'Three sixes: a piece of {seat}’s goes home',
    },
    es: {
      name: 'Parchís',
      tagline: 'Da la vuelta al tablero: come una y cuenta veinte.',
      rules:
        'Lleva todas tus fichas alrededor del tablero y por tu pasillo; a la meta se entra con el número exacto. Empiezas con una fuera, y con un 5 hay que sacar otra.\n' +
        'Si caes sobre una rival, la mandas a casa y cuentas 20, salvo en un seguro. La ficha que llega a la meta cuenta 10. En una casilla caben dos fichas, y dos del mismo color son una barrera que nadie pasa.\n' +
        'Con un 6 repites, cuentas 7 si no tienes fichas en casa, y has de abrir tu barrera. El tercer 6 seguido manda a casa la ficha que acabas de mover, salvo que esté en su pasillo.',
      pieces: 'Fichas de cada uno',
      roll: 'Tirar',
      counts: 'Cuenta {steps}',
      home: 'En casa',
      goal: 'En la meta',
      corridor: 'A {left} de la meta',
      square: 'Casilla {square}',
      arrived: 'Meta: {count}',
      to_throw: 'Tira {seat}',
      to_move: '{seat} cuenta {steps}',
      throws: '{seat} saca un {die}',
      enters: '{seat} saca ficha',
      advances: '{seat} avanza a la {square}',
      climbs: '{seat} sube por el pasillo',
      arrives: '{seat} llega a la meta',
      captured: 'Le comen una ficha a {seat}, que vuelve a casa',
      stuck: '{seat} no puede contar {steps}',
      third_six: 'Tres seises: una ficha de {seat} vuelve a casa',
    },
  },
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><rect x="13" y="13" width="94" height="94" rx="6" fill="#fdf6e3"/><path d="M77 77h26v26H77zM60 60l11 11h-6v32H55V71h-6z" fill="#f7c838"/><path d="M77 17h26v26H77zM60 60l11-11v6h32v10H71v6z" fill="#56aaf0"/><path d="M17 17h26v26H17zM60 60 49 49h6V17h10v32h6z" fill="#f4695c"/><path d="M17 77h26v26H17zM60 60 49 71v-6H17V55h32v-6z" fill="#62cf86"/><path d="M30 30h0m60 0h0m0 60h0m-60 0h0" stroke="#fdf6e3" stroke-width="13" stroke-linecap="round"/></svg>',

  setup({ seats, starter, options }) {
    const pieces = Array.from({ length: seats }, () => [0, ...Array(options.pieces - 1).fill(HOME)]);
    return { shared: { pieces, die: null, steps: null, isBonus: false, sixes: 0, last: null }, turn: [starter] };
  },

  moves: ({ shared, seat }) => (shared.steps ? movablePieces(shared, seat).map((piece) => `${piece + 1}`) : ['roll']),

  play(state, seat, move, cx) {
    if (move !== 'roll') return advance(state, seat, Number(move) - 1, cx);
    const [{ shared }, own, die] = [state, state.shared.pieces[seat], cx.random.below(6) + 1];
    if (!shared.sixes) shared.last = null;
    shared.die = die;
    shared.sixes = die === 6 ? shared.sixes + 1 : 0;
    cx.say('throws', { seat, die });
    if (shared.sixes < 3) return offer(state, seat, die === 6 && !own.includes(HOME) ? 7 : die, false, cx);
    if (shared.last && own[shared.last[1]] <= LAST_ON_TRACK) {
      own[shared.last[1]] = HOME;
      cx.say('third_six', { seat });
    }
    shared.sixes = 0;
    offer(state, seat, null, false, cx);
  },

  backdrop: ({ seats }) => board(seats),

  scene({ seats, shared, turn: [awaited], scores }) {
    const squares = occupants(shared);
    /** @type {import('./tapete').Place[]} */
    const places = [];
    /** @type {import('./tapete').Item[]} */
    const choices = [];
    const movable = shared.steps ? movablePieces(shared, awaited) : [];
    for (const [seat, steps] of shared.pieces.entries()) {
      for (const [piece, step] of steps.entries()) {
        const [quarter, square] = [corner(seat, seats), squareAt(shared, seat, step)];
        let at = step > LAST_ON_TRACK ? turned(quarter, 0, 74 - step - 0.5, 2, 1) : onTrack(square);
        if (step === HOME) at = turned(quarter, 6 + 2 * (piece % 2), piece < 2 ? 6 : 8);
        if (step === GOAL) at = turned(quarter, piece - 2.5, 2);
        // Two on one square stand side by side.
        const pair = step !== HOME && squares[square]?.length === 2 ? squares[square] : null;
        const aside = pair ? (pair[0][0] === seat && pair[0][1] === piece ? -0.5 : 0.5) : 0;
        const [x, y] = at.w === 2 ? [at.x + aside, at.y] : [at.x, at.y + aside];
        const move = seat === awaited && movable.includes(piece) ? `${piece + 1}` : undefined;
        const [marked, label] = [shared.last?.join() === `${seat},${piece}`, whereabouts(shared, seat, step)];
        places.push({ x, y, disc: seat, id: `${seat}.${piece}`, label, marked, move });
        if (move) choices.push({ disc: seat, label, move });
      }
    }
    /** @type {import('./tapete').Text} */
    const label = shared.steps ? ['counts', { steps: shared.steps }] : 'roll';
    return {
      seats: shared.pieces.map((steps) => ['arrived', { count: steps.filter((step) => step === GOAL).length }]),
      status: scores ? '' : [shared.steps ? 'to_move' : 'to_throw', { seat: awaited, steps: shared.steps ?? 0 }],
      parts: [
        { type: 'map', places },
        { type: 'row', items: [{ die: shared.die ?? '?', label, move: 'roll' }, ...choices] },
      ],
    };
  },

  estimate({ shared: { pieces } }, seat) {
    // Coming out is worth several throws, and a piece in its corridor is past all danger.
    const worth = (/** @type {number} */ step) => (step === HOME ? 0 : step + (step > LAST_ON_TRACK ? 35 : 15));
    const totals = pieces.map((steps) => steps.reduce((sum, step) => sum + worth(step), 0));
    const rivals = (totals.reduce((sum, total) => sum + total) - totals[seat]) / (pieces.length - 1);
    return 1 / (1 + Math.exp(-(totals[seat] - rivals) / 50));
  },
};
