// A game for Tapete. Try it with `tapete games dev`, and then `tapete games add` it to a server.

/** @type {import('./tapete').Game<{ total: number, laid: number[] }, { hand: number[] }, number[], { limit: number }>} */
export default {
  api: 1,
  key: 'template',
  seats: [2, 4],
  options: { limit: [21, 15, 31] },
  words: {
    en: {
      name: 'Template',
      tagline: 'Do not go over the limit.',
      rules: 'In turn, lay a card and draw another. Whoever takes the total over the limit loses.',
      limit: 'Limit',
      total: 'The total is {total}, and the limit {limit}',
      hand: 'Your hand',
      lays: '{seat} lays a {card}',
    },
  },

  // Everyone sees `shared`, each seat sees its place in `own`, and nobody sees `hidden`.
  setup({ seats, starter, random }) {
    const stock = random.shuffle(deck());
    return {
      shared: { total: 0, laid: [] },
      own: Array.from({ length: seats }, () => ({ hand: stock.splice(0, 3) })),
      hidden: stock,
      turn: [starter],
    };
  },

  // The server refuses any other move, so `play` need check nothing.
  moves: ({ own }) => own.hand.map(String),

  play(state, seat, move, { seats, options, say }) {
    const { hand } = state.own[seat];
    const card = Number(move);
    hand.splice(hand.indexOf(card), 1, ...state.hidden.splice(0, 1));
    state.shared.laid.push(card);
    state.shared.total += card;
    say('lays', { seat, card });
    if (state.shared.total > options.limit) state.scores = state.own.map((_, other) => (other === seat ? 0 : 1));
    else state.turn = [(seat + 1) % seats];
  },

  scene: ({ shared, own, options }) => ({
    status: ['total', { total: shared.total, limit: options.limit }],
    parts: [
      { type: 'row', items: [{ card: '?' }, ...shared.laid.slice(-3).map((card) => ({ card: `${card}` }))] },
      { type: 'row', label: own ? 'hand' : '', items: (own?.hand ?? []).map((it) => ({ card: `${it}`, move: `${it}` })) },
    ],
  }),

  // For the bots: any whole state that fits what one seat sees. Without it they play at random.
  guess({ seat, seats, shared, own, turn }, random) {
    const unseen = random.shuffle(deck());
    for (const card of [...shared.laid, ...own.hand]) unseen.splice(unseen.indexOf(card), 1);
    const hands = Array.from({ length: seats }, (_, other) => (other === seat ? own : { hand: unseen.splice(0, 3) }));
    return { shared, own: hands, hidden: unseen, turn };
  },
};

/** Six each of 1 to 6. */
function deck() {
  return Array.from({ length: 36 }, (_, index) => (index % 6) + 1);
}
