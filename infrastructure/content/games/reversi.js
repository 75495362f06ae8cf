// Reversi: a grid, with no secrets and no chance.

/** @typedef {(number | null)[][]} Board The seat of each disc, row by row. */

const SIZE = 8;
const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/** @type {(row: number, column: number) => string} */
const cell = (row, column) => 'abcdefgh'[row] + (column + 1);

/**
 * How many of the rival's discs a disc at this cell would trap in one direction.
 * @type {(board: Board, seat: number, row: number, column: number, direction: number[]) => number}
 */
function trapped(board, seat, row, column, direction) {
  for (let count = 0; ; count++) {
    row += direction[0];
    column += direction[1];
    const disc = board[row]?.[column];
    if (disc !== 1 - seat) return disc === seat ? count : 0;
  }
}

/** @type {(board: Board, seat: number, most?: number) => string[]} */
function legalCells(board, seat, most = SIZE * SIZE) {
  const cells = [];
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      if (board[row][column] !== null) continue;
      for (let way = 0; way < DIRECTIONS.length; way++) {
        const direction = DIRECTIONS[way];
        if (board[row + direction[0]]?.[column + direction[1]] !== 1 - seat) continue;
        if (!trapped(board, seat, row, column, direction)) continue;
        if (cells.push(cell(row, column)) === most) return cells;
        break;
      }
    }
  }
  return cells;
}

/** @type {(board: Board) => number[]} */
function discs(board) {
  const counts = [0, 0];
  for (const row of board) for (const disc of row) if (disc !== null) counts[disc]++;
  return counts;
}

/** What a cell is worth, by its distance from the nearest edges. Those beside a corner give it away. */
const WORTH = [[30, -4, 3, 2], [-4, -9, -1, -1], [3, -1, 0, 0], [2, -1, 0, 0]];

/** @type {import('./tapete').Game<{ board: Board, last: string | null }>} */
export default {
  api: 1,
  key: 'reversi',
  seats: [2, 2],
  minutes: 10,
  words: {
    en: {
      name: 'Reversi',
      tagline: 'Trap a line of discs, and they turn your colour.',
      rules:
        'Put a disc where it traps a straight line of your rival’s between it and another of yours. Every disc that you trap turns your colour.\n' +
        'If you have no such move, you pass. When neither can move, whoever has more discs wins.',
      discs: 'Discs: {count}',
      turns_one: '{seat} plays {cell} and turns one disc',
      turns: '{seat} plays {cell} and turns {count} discs',
      passes: '{seat} has no move, and passes',
    },
    es: {
      name: 'Reversi',
      tagline: 'Encierra una línea de fichas y serán de tu color.',
      rules:
        'Pon una ficha de modo que encierre una línea recta de fichas rivales entre ella y otra de las tuyas. Todas las que encierres pasan a ser de tu color.\n' +
        'Si no puedes, pasas. Cuando nadie puede mover, gana quien tenga más fichas.',
      discs: 'Fichas: {count}',
      turns_one: '{seat} juega en {cell} y voltea una ficha',
      turns: '{seat} juega en {cell} y voltea {count} fichas',
      passes: '{seat} no puede mover y pasa',
    },
  },
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><rect x="16" y="16" width="88" height="88" rx="5" fill="#17734b" stroke="#6b4226" stroke-width="5"/><path d="M60 18v84M18 60h84" stroke="#0a3b27" stroke-width="2"/><g stroke-width="34" stroke-linecap="round"><path d="M39 39h0m42 42h0" stroke="#56aaf0"/><path d="M81 39h0M39 81h0" stroke="#f7c838"/></g></svg>',

  setup({ starter }) {
    const board = Array.from({ length: SIZE }, () => Array(SIZE).fill(null));
    board[3][4] = board[4][3] = starter;
    board[3][3] = board[4][4] = 1 - starter;
    return { shared: { board, last: null }, turn: [starter] };
  },

  moves: ({ shared, seat }) => legalCells(shared.board, seat),

  play(state, seat, move, { say, newTurn }) {
    const { board } = state.shared;
    const [row, column] = ['abcdefgh'.indexOf(move[0]), Number(move[1]) - 1];
    let count = 0;
    for (const direction of DIRECTIONS) {
      const length = trapped(board, seat, row, column, direction);
      for (let step = 1; step <= length; step++) board[row + step * direction[0]][column + step * direction[1]] = seat;
      count += length;
    }
    board[row][column] = seat;
    state.shared.last = move;
    say(count === 1 ? 'turns_one' : 'turns', { seat, cell: move, count });

    if (legalCells(board, 1 - seat, 1).length) state.turn = [1 - seat];
    else if (legalCells(board, seat, 1).length) {
      say('passes', { seat: 1 - seat });
      newTurn();
    } else state.scores = discs(board);
  },

  // Every empty cell names its move, and the server offers those that are legal.
  scene: ({ shared: { board, last } }) => ({
    seats: discs(board).map((count) => ['discs', { count }]),
    parts: [
      {
        type: 'grid',
        rows: board.map((discs, row) =>
          discs.map((disc, column) => {
            const name = cell(row, column);
            return disc === null ? { move: name } : name === last ? { disc, marked: true } : { disc };
          }),
        ),
      },
    ],
  }),

  estimate({ shared: { board } }, seat) {
    let [position, lead, filled] = [0, 0, 0];
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        if (board[row][column] === null) continue;
        const sign = board[row][column] === seat ? 1 : -1;
        const worth = WORTH[row < 4 ? row : 7 - row][column < 4 ? column : 7 - column];
        const isCornerTaken = board[row < 4 ? 0 : 7][column < 4 ? 0 : 7] !== null;
        position += sign * (worth < 0 && isCornerTaken ? 2 : worth);
        lead += sign;
        filled++;
      }
    }
    // Discs change hands so often that only the last count.
    return 1 / (1 + Math.exp(-(position + (filled > 50 ? 2 * lead : 0)) / 25));
  },
};
