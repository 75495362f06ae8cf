connect_four-name = Conecta 4
connect_four-tagline = Deja caer tus fichas y alinea cuatro.
connect_four-rules =
    Por turnos, cada cual echa una ficha en una de las siete columnas. La ficha cae hasta el hueco libre más bajo.
    Gana quien alinea antes cuatro: en horizontal, en vertical o en diagonal.
    Si el tablero se llena sin ninguna línea, hay empate.

connect_four-illegal-column_full = Esa columna está llena.
connect_four-illegal-off_board = Las columnas van del 1 al 7.

connect_four-reason-line = Cuatro en línea.
connect_four-reason-out_of_discs = Se han acabado las jugadas del problema.
connect_four-reason-board_full = El tablero está lleno.

connect_four-dropped = { $name } juega en la columna { $column }.

connect_four-column = Columna { $column }
connect_four-column-holds = Columna { $column }, desde abajo: { $discs }
connect_four-column-empty = Columna { $column }, vacía
connect_four-moves = Jugadas
connect_four-typing = una columna (del 1 al 7)
connect_four-keys = ←→ eligen columna · Intro suelta la ficha

connect_four-record-fewest_moves = Menos jugadas para ganar

connect_four-puzzle =
    { $count ->
        [one] Gana con esta jugada
       *[other] Gana en { $count } jugadas
    }
connect_four-verified-discs = Las { $count } fichas del problema salen de la semilla.
