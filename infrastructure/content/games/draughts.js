// English draughts: pieces that are picked and put. Each jump of a chain is a move of its own.

/** @typedef {{ seat: number, id: number, king?: boolean }} Piece */
/**
 * @typedef {object} Shared
 * @property {(Piece | null)[][]} board Seat 0 starts at the bottom.
 * @property {string | null} jumper The cell of a piece that must jump on.
 * @property {string[]} last The cells of the last move.
 * @property {number} quiet Moves since a capture or a man's move.
 */

const SIZE = 8;
const MOST_QUIET_MOVES = 80;

/** @type {(row: number, column: number) => string} */
const cell = (row, column) => 'abcdefgh'[row] + (column + 1);
/** @type {(name: string) => number[]} */
const place = (name) => ['abcdefgh'.indexOf(name[0]), Number(name[1]) - 1];

/**
 * Such as `f1-e2`, or `f1xd3` for a jump. Whoever can jump must.
 * @type {(shared: Shared, seat: number) => string[]}
 */
function legalMoves({ board, jumper }, seat) {
  const [steps, jumps] = /** @type {string[][]} */ ([[], []]);
  const forward = seat === 0 ? -1 : 1;
  for (let row = 0; row < SIZE; row++) {
    for (let column = (row + 1) % 2; column < SIZE; column += 2) {
      const piece = board[row][column];
      if (piece?.seat !== seat || (jumper && jumper !== cell(row, column))) continue;
      for (let way = 0; way < (piece.king ? 4 : 2); way++) {
        const down = way < 2 ? forward : -forward;
        const right = way % 2 ? 1 : -1;
        const next = board[row + down]?.[column + right];
        if (next === null) steps.push(`${cell(row, column)}-${cell(row + down, column + right)}`);
        else if (next?.seat === 1 - seat && board[row + 2 * down]?.[column + 2 * right] === null) {
          jumps.push(`${cell(row, column)}x${cell(row + 2 * down, column + 2 * right)}`);
        }
      }
    }
  }
  return jumps.length || jumper ? jumps : steps;
}

/** @type {import('./tapete').Game<Shared>} */
export default {
  api: 1,
  key: 'draughts',
  seats: [2, 2],
  minutes: 15,
  words: {
    en: {
      name: 'Draughts',
      tagline: 'Jump, crown, and leave your rival no move.',
      rules:
        'A man moves one square diagonally forward, and captures by jumping forward over a rival piece. If you can jump you must, and go on jumping with the same piece while it can.\n' +
        'A man that reaches the far row becomes a king, which ends the turn. A king moves and jumps backwards too, one square at a time.\n' +
        'Whoever has no move loses. It is a draw after 40 moves each with no capture and no man moved.',
      pieces: 'Pieces: {count}',
      steps: '{seat} moves from {from} to {to}',
      jumps: '{seat} jumps from {from} to {to}, and captures',
      crowns: '{seat} gets a king',
      must_jump: '{seat} must jump',
      jumps_on: '{seat} must jump on from {from}',
      stalled: 'Forty moves each, and no progress',
    },
    es: {
      name: 'Damas inglesas',
      tagline: 'Come, corona y deja a tu rival sin jugada.',
      rules:
        'Un peón avanza una casilla en diagonal, y come saltando hacia delante sobre una ficha rival. Comer es obligatorio, y hay que seguir comiendo con la misma ficha mientras se pueda.\n' +
        'El peón que llega a la última fila se corona, y ahí acaba el turno. La dama mueve y come también hacia atrás, de casilla en casilla.\n' +
        'Pierde quien no puede mover. Son tablas tras 40 jugadas de cada uno sin comer ni mover un peón.',
      pieces: 'Fichas: {count}',
      steps: '{seat} mueve de {from} a {to}',
      jumps: '{seat} salta de {from} a {to} y come',
      crowns: '{seat} corona una dama',
      must_jump: '{seat} tiene que comer',
      jumps_on: '{seat} tiene que seguir comiendo desde {from}',
      stalled: 'Cuarenta jugadas de cada uno sin avanzar',
    },
  },
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><rect x="15" y="15" width="90" height="90" rx="6" fill="#ecd9b0"/><path d="M45 15h30v30H45zM15 45h30v30H15zm60 0h30v30H75zM45 75h30v30H45z" fill="#7a4b2a"/><g stroke-width="25" stroke-linecap="round"><path d="M60 30h0m30 30h0" stroke="#56aaf0"/><path d="M30 60h0m30 30h0" stroke="#f7c838"/></g><path d="m23 66-1-11 4 3 4-6 4 6 4-3-1 11z" fill="#2b1c0c"/></svg>',

  setup({ starter }) {
    /** @type {(row: number, column: number) => Piece | null} */
    const piece = (row, column) =>
      (row + column) % 2 && (row < 3 || row > 4) ? { seat: row < 3 ? 1 : 0, id: row * SIZE + column } : null;
    const indexes = [...Array(SIZE).keys()];
    const board = indexes.map((row) => indexes.map((column) => piece(row, column)));
    return { shared: { board, jumper: null, last: [], quiet: 0 }, turn: [starter] };
  },

  moves: ({ shared, seat }) => legalMoves(shared, seat),

  play(state, seat, move, { say }) {
    const { shared } = state;
    const [from, to, isJump] = [move.slice(0, 2), move.slice(3), move[2] === 'x'];
    const [[row, column], [toRow, toColumn]] = [place(from), place(to)];
    const piece = /** @type {Piece} */ (shared.board[row][column]);
    shared.board[row][column] = null;
    shared.board[toRow][toColumn] = piece;
    if (isJump) shared.board[(row + toRow) / 2][(column + toColumn) / 2] = null;
    shared.last = shared.jumper ? [...shared.last, to] : [from, to];
    shared.quiet = isJump || !piece.king ? 0 : shared.quiet + 1;
    say(isJump ? 'jumps' : 'steps', { seat, from, to });

    const isCrowned = !piece.king && toRow === (seat === 0 ? 0 : SIZE - 1);
    if (isCrowned) {
      piece.king = true;
      say('crowns', { seat });
    }
    shared.jumper = isJump && !isCrowned ? to : null;
    if (shared.jumper && legalMoves(shared, seat).length) return;

    shared.jumper = null;
    state.turn = [1 - seat];
    if (!legalMoves(shared, 1 - seat).length) state.scores = [1 - seat, seat];
    else if (shared.quiet >= MOST_QUIET_MOVES) {
      say('stalled');
      state.scores = [0, 0];
    }
  },

  scene({ shared, turn: [seat], scores }) {
    const counts = [0, 0];
    /** @type {import('./tapete').Item[][]} */
    const rows = shared.board.map((pieces) =>
      pieces.map((piece) => {
        if (piece) counts[piece.seat]++;
        return piece ? { disc: piece.seat, id: piece.id, crown: piece.king } : {};
      }),
    );
    /** @type {(name: string) => import('./tapete').Item} */
    const itemAt = (name) => rows[place(name)[0]][place(name)[1]];
    for (const name of shared.last) itemAt(name).marked = true;
    const moves = scores ? [] : legalMoves(shared, seat);
    for (const move of moves) (itemAt(move).moves ??= {})[move.slice(3)] = move;

    const duty = shared.jumper ? 'jumps_on' : 'must_jump';
    return {
      seats: counts.map((count) => ['pieces', { count }]),
      status: moves[0]?.[2] === 'x' ? [duty, { seat, from: shared.jumper ?? '' }] : '',
      parts: [{ type: 'grid', rows, checkered: true, flip: 1 }],
    };
  },

  estimate({ shared: { board } }, seat) {
    const worth = [0, 0];
    for (let row = 0; row < SIZE; row++) {
      for (let column = (row + 1) % 2; column < SIZE; column += 2) {
        const piece = board[row][column];
        if (!piece) continue;
        // A king hunts best from the middle, and a man gains as he nears his crown.
        const offCentre = Math.abs(row - 3.5) + Math.abs(column - 3.5);
        worth[piece.seat] += piece.king ? 1.7 - offCentre / 50 : 1 + (piece.seat ? row : SIZE - 1 - row) / 30;
      }
    }
    return worth[seat] / (worth[0] + worth[1]);
  },
};
