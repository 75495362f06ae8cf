// Nine men's morris: a map of points and lines.

/**
 * @typedef {object} Shared
 * @property {Record<string, { seat: number, id: string } | null>} points
 * @property {number[]} inHand The men that each seat has yet to place.
 * @property {boolean} isTaking The awaited seat has closed a mill.
 * @property {string[]} last The points of the last move.
 * @property {number} quiet Moves since a man was placed or taken.
 */

const MEN = 9;
const MOST_QUIET_MOVES = 100;

/** Points are named as the cells of a grid of seven by seven. */
const MILLS = [
  'a1 a4 a7', 'b2 b4 b6', 'c3 c4 c5', 'd1 d2 d3', 'd5 d6 d7', 'e3 e4 e5', 'f2 f4 f6', 'g1 g4 g7',
  'a1 d1 g1', 'b2 d2 f2', 'c3 d3 e3', 'a4 b4 c4', 'e4 f4 g4', 'c5 d5 e5', 'b6 d6 f6', 'a7 d7 g7',
].map((mill) => mill.split(' '));
const POINTS = MILLS.slice(0, 8).flat();
/** Neighbours, by their places among the points. */
const LINKS = MILLS.map((mill) => mill.map((point) => POINTS.indexOf(point))).flatMap(([a, b, c]) => [[a, b], [b, c]]);

/** @type {(shared: Shared, seat: number | undefined) => string[]} With no seat, the empty ones. */
const pointsOf = ({ points }, seat) => POINTS.filter((point) => points[point]?.seat === seat);

/** @type {(shared: Shared, seat: number) => string[]} */
function inMills({ points }, seat) {
  return MILLS.filter(
    (mill) => points[mill[0]]?.seat === seat && points[mill[1]]?.seat === seat && points[mill[2]]?.seat === seat,
  ).flat();
}

/**
 * `d2` places a man, `d2-d3` moves one, and `xd2` takes one.
 * @type {(shared: Shared, seat: number) => string[]}
 */
function legalMoves(shared, seat) {
  if (shared.isTaking) {
    const [men, guarded] = [pointsOf(shared, 1 - seat), inMills(shared, 1 - seat)];
    const loose = men.filter((point) => !guarded.includes(point));
    return (loose.length ? loose : men).map((point) => `x${point}`);
  }
  if (shared.inHand[seat]) return pointsOf(shared, undefined);
  const men = pointsOf(shared, seat);
  if (men.length === 3) return pointsOf(shared, undefined).flatMap((to) => men.map((from) => `${from}-${to}`));
  const { points } = shared;
  const moves = [];
  for (const link of LINKS) {
    const one = POINTS[link[0]];
    const other = POINTS[link[1]];
    if (points[one]?.seat === seat && !points[other]) moves.push(`${one}-${other}`);
    else if (points[other]?.seat === seat && !points[one]) moves.push(`${other}-${one}`);
  }
  return moves;
}

/** @type {(shared: Shared, seat: number) => number} */
const menLeft = (shared, seat) => shared.inHand[seat] + pointsOf(shared, seat).length;

/** @type {import('./tapete').Game<Shared>} */
export default {
  api: 1,
  key: 'morris',
  seats: [2, 2],
  minutes: 12,
  words: {
    en: {
      name: 'Nine men’s morris',
      tagline: 'Line up three, and take a man.',
      rules:
        'In turn, place your nine men on the points. Then move one at a time along a line to the next point. With three men left, you may fly to any point.\n' +
        'Three of yours in a line are a mill: each time you close one, take a rival man, from a mill only if there is no other.\n' +
        'Whoever is down to two men, or cannot move, loses. It is a draw after 50 moves each with no man taken.',
      men: 'Men: {count}',
      places: '{seat} places a man on {to}',
      slides: '{seat} moves from {from} to {to}',
      closes: '{seat} closes a mill',
      takes: '{seat} takes the man on {from}',
      taking: 'A mill! {seat} takes a man',
      stalled: 'Fifty moves each, and no man taken',
    },
    es: {
      name: 'Molino',
      tagline: 'Alinea tres y quita una ficha.',
      rules:
        'Por turnos, pon tus nueve fichas en los puntos. Después mueve una cada vez, por una línea, al punto de al lado. Cuando te queden tres, puedes volar a cualquier punto.\n' +
        'Tres tuyas en línea son un molino: cada vez que cierres uno, quita una ficha rival; de un molino, solo si no hay otra.\n' +
        'Pierde quien se queda con dos fichas o no puede mover. Son tablas tras 50 jugadas de cada uno sin quitar ninguna.',
      men: 'Fichas: {count}',
      places: '{seat} pone una ficha en {to}',
      slides: '{seat} mueve de {from} a {to}',
      closes: '{seat} cierra un molino',
      takes: '{seat} quita la ficha de {from}',
      taking: '¡Molino! {seat} quita una ficha',
      stalled: 'Cincuenta jugadas de cada uno sin quitar ninguna ficha',
    },
  },
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><rect x="12" y="12" width="96" height="96" rx="7" fill="#7a4b2a"/><path d="M26 26h68v68H26zM45 45h30v30H45zM60 26v19m0 30v19M26 60h19m30 0h19" fill="none" stroke="#ecd9b0" stroke-width="3"/><g stroke-width="19" stroke-linecap="round"><path d="M26 26h0m34 0h0m34 0h0" stroke="#f7c838"/><path d="M45 75h0m49-15h0" stroke="#56aaf0"/></g></svg>',

  setup({ starter }) {
    const points = Object.fromEntries(POINTS.map((point) => [point, null]));
    return { shared: { points, inHand: [MEN, MEN], isTaking: false, last: [], quiet: 0 }, turn: [starter] };
  },

  moves: ({ shared, seat }) => legalMoves(shared, seat),

  play(state, seat, move, { say }) {
    const { shared } = state;
    const [from, to] = [move.slice(0, 2), move.slice(-2)];
    if (shared.isTaking) {
      shared.points[to] = null;
      shared.last.push(to);
      say('takes', { seat, from: to });
    } else if (shared.inHand[seat]) {
      shared.points[to] = { seat, id: `${seat}.${--shared.inHand[seat]}` };
      shared.last = [to];
      say('places', { seat, to });
    } else {
      shared.points[to] = shared.points[from];
      shared.points[from] = null;
      shared.last = [from, to];
      say('slides', { seat, from, to });
    }
    shared.quiet = move.includes('-') ? shared.quiet + 1 : 0;
    shared.isTaking = inMills(shared, seat).includes(to);
    if (shared.isTaking) return say('closes', { seat });

    state.turn = [1 - seat];
    if (menLeft(shared, 1 - seat) < 3 || !legalMoves(shared, 1 - seat).length) state.scores = [1 - seat, seat];
    else if (shared.quiet >= MOST_QUIET_MOVES) {
      say('stalled');
      state.scores = [0, 0];
    }
  },

  scene({ shared, turn: [seat], scores }) {
    const moves = scores ? [] : legalMoves(shared, seat);
    // A man has an id that goes with him, and an empty point has its name, so that it can be a target.
    /** @type {import('./tapete').Place[]} */
    const places = POINTS.map((point) => {
      const man = shared.points[point];
      const x = Number(point[1]);
      const y = 'abcdefg'.indexOf(point[0]);
      return man ? { x, y, disc: man.seat, id: man.id, label: point } : { x, y, id: point, label: point };
    });
    const at = (/** @type {string} */ point) => places[POINTS.indexOf(point)];
    for (const point of shared.last) at(point).marked = true;
    for (const move of moves) {
      if (move.includes('-')) (at(move.slice(0, 2)).moves ??= {})[move.slice(3)] = move;
      else at(move.slice(-2)).move = move;
    }
    // A placed man leaves a gap in his row, so that nothing shifts until both are empty.
    /** @type {import('./tapete').Part[]} */
    const hands = shared.inHand.map((count, disc) => ({
      type: 'row',
      small: true,
      items: Array.from({ length: MEN }, (_, index) => (index < count ? { disc, id: `${disc}.${index}` } : {})),
    }));
    return {
      seats: [0, 1].map((owner) => ['men', { count: menLeft(shared, owner) }]),
      status: shared.isTaking ? ['taking', { seat }] : '',
      parts: [{ type: 'map', places, links: LINKS }, ...(shared.inHand.some(Boolean) ? hands : [])],
    };
  },

  estimate({ shared, turn }, seat) {
    const taking = shared.isTaking ? (turn[0] === seat ? 1 : -1) : 0;
    return 1 / (1 + Math.exp(-(menLeft(shared, seat) - menLeft(shared, 1 - seat) + taking) / 2));
  },
};
