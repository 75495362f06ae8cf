// Brisca: tricks with the Spanish deck. A card is `12-cups`, and so is the move that plays it.

/** @typedef {{ seat: number, card: string }} Played */
/**
 * @typedef {object} Shared
 * @property {string} trump The card that lies face up, and is drawn last.
 * @property {number} stock How many cards are left, with that one.
 * @property {Played[]} trick
 * @property {{ trick: Played[], winner: number } | null} last
 * @property {string[]} gone The cards of finished tricks.
 * @property {Record<string, number>} known The cards that everyone saw go into a hand, and whose.
 * @property {number[]} sizes Of the hands.
 * @property {number[]} points
 * @property {boolean[]} hasTrick
 */

const SUITS = ['coins', 'cups', 'swords', 'batons'];
/** From the weakest. */
const RANKS = [2, 4, 5, 6, 7, 10, 11, 12, 3, 1];
/** @type {Record<number, number>} */
const POINTS = { 1: 11, 3: 10, 12: 4, 11: 3, 10: 2 };

/** @type {(card: string) => number} */
const rank = (card) => parseInt(card);
/** @type {(card: string) => string} */
const suit = (card) => card.slice(card.indexOf('-') + 1);

/** @type {(seats: number) => string[]} Three play without a two, so that the cards go round. */
const deck = (seats) => SUITS.flatMap((it) => RANKS.map((number) => `${number}-${it}`)).slice(seats === 3 ? 1 : 0);

/** @type {(card: string, best: string, trump: string) => boolean} */
const beats = (card, best, trump) =>
  suit(card) === suit(best) ? RANKS.indexOf(rank(card)) > RANKS.indexOf(rank(best)) : suit(card) === suit(trump);

/** @type {(trump: string) => string} The seven takes a trump that scores, and the two takes any other. */
const swapsFor = (trump) => `${POINTS[rank(trump)] ? 7 : 2}-${suit(trump)}`;

/** @type {(points: number[], options: { pairs: boolean }) => number[]} */
const bySides = (points, { pairs }) =>
  points.map((own, seat) => (pairs && points.length === 4 ? own + points[(seat + 2) % 4] : own));

/** @type {import('./tapete').Game<Shared, string[], string[], { swap: boolean, pairs: boolean }>} */
export default {
  api: 1,
  key: 'brisca',
  seats: [2, 4],
  minutes: 6,
  options: { swap: [true, false], pairs: [true, false] },
  words: {
    en: {
      name: 'Brisca',
      tagline: 'Spain’s game of tricks and trumps.',
      rules:
        'Each has three cards, and plays any of them: you need not follow suit. The highest trump takes the trick, or else the highest card of the suit that was led. Everyone then draws, and the winner leads.\n' +
        'From the highest: ace (11 points), three (10), king (4), knight (3), jack (2), and then 7, 6, 5, 4 and 2, which score nothing. Of the 120 points, the most win. Four play in pairs.\n' +
        'Once you have won a trick, you may swap the seven of trumps for a face-up trump that scores, or the two for any other.',
      swap: 'Swap for the trump',
      pairs: 'Four play in pairs',
      points: 'Points: {count}',
      trumps: 'Trumps: {suit}',
      coins: 'coins',
      cups: 'cups',
      swords: 'swords',
      batons: 'batons',
      stock: 'Stock: {count}',
      trump: 'Trump',
      hand: 'Your hand',
      trick: 'This trick',
      by: '{seat}',
      won_by: '{seat} took the last trick',
      plays: '{seat} plays the {card}',
      swaps: '{seat} swaps for the {card}',
      takes: '{seat} takes the trick: {count} points',
    },
    es: {
      name: 'Brisca',
      tagline: 'Bazas y triunfos con la baraja española.',
      rules:
        'Cada uno tiene tres cartas y echa la que quiera: no hay que asistir. Se lleva la baza el triunfo más alto o, si no hay, la carta más alta del palo de salida. Después todos roban, y sale quien la ganó.\n' +
        'De mayor a menor: as (11 tantos), tres (10), rey (4), caballo (3), sota (2), y luego 7, 6, 5, 4 y 2, que no valen nada. Gana quien sume más de los 120 tantos. Entre cuatro se juega por parejas.\n' +
        'Si ya has hecho una baza, puedes cambiar el siete de triunfo por la carta que pinta si esta vale tantos, o el dos si no los vale.',
      swap: 'Cambiar por la que pinta',
      pairs: 'Entre cuatro, por parejas',
      points: 'Tantos: {count}',
      trumps: 'Pintan {suit}',
      coins: 'oros',
      cups: 'copas',
      swords: 'espadas',
      batons: 'bastos',
      stock: 'Mazo: {count}',
      trump: 'Triunfo',
      hand: 'Tu mano',
      trick: 'Esta baza',
      by: '{seat}',
      won_by: 'La última baza fue de {seat}',
      plays: '{seat} echa: {card}',
      swaps: '{seat} cambia la que pinta: {card}',
      takes: '{seat} se lleva la baza: {count} tantos',
    },
  },
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><g transform="rotate(-14 42 60)"><rect x="17" y="22" width="50" height="76" rx="6" fill="#f0e7cf"/><path d="m34 29 4 7v38h7v4h-9v12h-4V78h-9v-4h7V36z" fill="#3d7cc0"/></g><g transform="rotate(10 76 60)"><rect x="51" y="22" width="50" height="76" rx="6" fill="#fffaea"/><circle cx="76" cy="60" r="16" fill="#f2bd35" stroke="#a8700f" stroke-width="2"/><path d="m76 49 3 8 8 3-8 3-3 8-3-8-8-3 8-3z" fill="#c9372c"/></g></svg>',

  setup({ seats, starter, random }) {
    const hidden = random.shuffle(deck(seats));
    const own = Array.from({ length: seats }, () => hidden.splice(0, 3));
    const [trump] = hidden.splice(0, 1);
    const tallies = { sizes: own.map(() => 3), points: own.map(() => 0), hasTrick: own.map(() => false) };
    const shared = { trump, stock: hidden.length + 1, trick: [], last: null, gone: [], known: {}, ...tallies };
    return { shared, own, hidden, turn: [starter] };
  },

  moves({ seat, options, shared, own }) {
    const maySwap = options.swap && shared.stock && shared.hasTrick[seat] && own.includes(swapsFor(shared.trump));
    return maySwap ? [...own, 'swap'] : own;
  },

  play(state, seat, move, { seats, options, say, newTurn }) {
    const [{ shared }, hand] = [state, state.own[seat]];
    if (move === 'swap') {
      const [taken, given] = [shared.trump, swapsFor(shared.trump)];
      hand[hand.indexOf(given)] = taken;
      shared.trump = given;
      shared.known[taken] = seat;
      return say('swaps', { seat, card: taken });
    }
    hand.splice(hand.indexOf(move), 1);
    delete shared.known[move];
    shared.sizes[seat]--;
    shared.trick.push({ seat, card: move });
    say('plays', { seat, card: move });
    state.turn = [(seat + 1) % seats];
    if (shared.trick.length < seats) return;

    const { trick } = shared;
    const winner = trick.reduce((best, next) => (beats(next.card, best.card, shared.trump) ? next : best)).seat;
    const count = trick.reduce((sum, { card }) => sum + (POINTS[rank(card)] ?? 0), 0);
    shared.points[winner] += count;
    shared.hasTrick[winner] = true;
    for (const { card } of trick) shared.gone.push(card);
    shared.last = { trick, winner };
    shared.trick = [];
    say('takes', { seat: winner, count });

    for (let place = 0; place < seats && shared.stock; place++) {
      const drawer = (winner + place) % seats;
      if (--shared.stock === 0) shared.known[shared.trump] = drawer;
      state.own[drawer].push(state.hidden.pop() ?? shared.trump);
      shared.sizes[drawer]++;
    }
    state.turn = [winner];
    newTurn();
    if (!shared.sizes[winner]) state.scores = bySides(shared.points, options);
  },

  scene({ options, shared, own }) {
    // The last trick stays on the table until the next is led.
    const last = shared.trick.length ? null : shared.last;
    /** @type {import('./tapete').Item[]} */
    const table = shared.sizes.map((_, seat) => {
      const card = (last?.trick ?? shared.trick).find((it) => it.seat === seat)?.card;
      return { card, id: card, label: ['by', { seat }], marked: seat === last?.winner };
    });
    /** @type {import('./tapete').Item[]} */
    const stock = [
      { card: '?', label: ['stock', { count: shared.stock }] },
      { card: shared.trump, id: shared.trump, label: 'trump', turned: true },
    ];
    const hand = (own ?? []).map((card) => ({ card, id: card, move: card }));
    return {
      seats: bySides(shared.points, options).map((count) => ['points', { count }]),
      status: ['trumps', { suit: suit(shared.trump) }],
      parts: [
        { type: 'row', small: true, items: shared.stock ? stock : [] },
        { type: 'row', label: last ? ['won_by', { seat: last.winner }] : 'trick', items: table },
        { type: 'row', label: hand.length ? 'hand' : '', items: hand },
      ],
    };
  },

  guess({ seat, seats, shared, own, turn }, random) {
    const known = Object.keys(shared.known);
    const seen = new Set([shared.trump, ...known, ...own, ...shared.gone, ...shared.trick.map((it) => it.card)]);
    const hidden = random.shuffle(deck(seats).filter((card) => !seen.has(card)));
    const hands = shared.sizes.map((size, other) => {
      const held = known.filter((card) => shared.known[card] === other);
      return other === seat ? own : [...held, ...hidden.splice(0, size - held.length)];
    });
    return { shared, own: hands, hidden, turn };
  },
};
