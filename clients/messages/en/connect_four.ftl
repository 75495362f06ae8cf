connect_four-name = Connect Four
connect_four-tagline = Drop your discs and line up four.
connect_four-rules =
    Take turns to drop a disc into one of the seven columns. It falls to the lowest free space.
    The first with four in a line wins: across, down or diagonally.
    A full board with no line is a draw.

connect_four-illegal-column_full = That column is full.
connect_four-illegal-off_board = The columns go from 1 to 7.

connect_four-reason-line = Four in a line.
connect_four-reason-out_of_discs = The puzzle's moves have run out.
connect_four-reason-board_full = The board is full.

connect_four-dropped = { $name } plays column { $column }.

connect_four-column = Column { $column }
connect_four-column-holds = Column { $column }, from the bottom: { $discs }
connect_four-column-empty = Column { $column }, empty
connect_four-moves = Moves
connect_four-typing = a column (1 to 7)
connect_four-keys = ←→ choose a column · Enter drops

connect_four-record-fewest_moves = Fewest moves to win

connect_four-puzzle =
    { $count ->
        [one] Win with this move
       *[other] Win in { $count } moves
    }
connect_four-verified-discs = The puzzle's { $count } discs follow from the seed.
