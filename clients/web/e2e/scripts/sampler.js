// Awkward scenes, markup in every word, and a fault that random play does not find.
const all = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const MARKUP = '<img src=x onerror=alert(1)>';

const SCENES = {
  nothing: () => [],
  big: () => [
    {
      type: 'grid',
      rows: all(26, (row) =>
        all(26, (column) =>
          row + column === 50 ? { move: 'm1' } : row === column ? { disc: row % 8 } : row === 3 ? null : {},
        ),
      ),
    },
  ],
  hexes: () => [
    {
      type: 'map',
      places: all(121, (at) => ({
        x: (at % 11) + Math.floor(at / 11) / 2,
        y: Math.floor(at / 11) * 0.87,
        ...(at < 8 ? { disc: at, crown: at % 2 } : { move: `m${at}` }),
      })),
    },
  ],
  things: () => [
    { type: 'text', text: 'markup' },
    {
      type: 'grid',
      checkered: true,
      rows: [
        [
          { card: 'KC' },
          { card: '1-cups', turned: true },
          { die: 3 },
          { domino: [12, 9] },
          { count: 40 },
          { text: '♞', label: 'knight' },
          { tint: 7 },
        ],
      ],
    },
    {
      type: 'row',
      label: 'markup',
      items: [
        { card: '10H' },
        { card: 'markup', move: 'm1' },
        { card: '17' },
        { die: '?' },
        { count: 3, label: 'W'.repeat(60) },
        { count: 0 },
        { text: 'W'.repeat(90), move: 'm2' },
        { tint: 2 },
      ],
    },
    {
      type: 'row',
      items: ['coins', 'cups', 'swords', 'batons'].flatMap((suit) =>
        all(12, (rank) => ({ card: `${rank + 1}-${suit}` })),
      ),
    },
  ],
};

export default {
  api: 1,
  key: 'sampler',
  seats: [8, 8],
  options: { scene: Object.keys(SCENES) },
  words: {
    en: {
      name: '<b>Sampler</b>',
      tagline: MARKUP,
      rules: MARKUP,
      markup: MARKUP,
      scene: '<i>Scene</i>',
      big: '<u>Big</u>',
    },
  },
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="red"/></svg>',

  setup: () => ({ shared: [], hidden: 1, turn: [0] }),
  moves: ({ shared, options }) =>
    all(options.scene === 'nothing' && shared.length < 2 ? 2000 : 121, (index) => `m${index}`),
  play(state, seat, move, { say }) {
    state.shared.push(move);
    say('markup');
    if (state.shared.join() === 'm1999,m1234') throw new Error(MARKUP);
    if (state.shared.length === 2) state.scores = all(8, (other) => (other === seat ? 1 : 0));
  },
  scene: ({ options }) => ({ status: 'markup', seats: ['markup'], parts: SCENES[options.scene]() }),
};
