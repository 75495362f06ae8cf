battleship-name = Hundir la flota
battleship-tagline = Esconde tu flota y hunde la de tu rival.
battleship-rules =
    Cada cual esconde diez barcos: un portaaviones de 5 casillas, dos acorazados de 4, tres cruceros de 3 y cuatro destructores de 2. Pueden tocarse, pero no solaparse.
    Después se dispara por turnos, un tiro cada vez, se acierte o no. La respuesta es agua, tocado o hundido, y el barco hundido queda a la vista.
    Gana quien hunde antes toda la flota rival.
    Para colocar tienes el tiempo de tres turnos. Si se agota, recibes una flota al azar.

battleship-option-size = Tamaño del tablero

battleship-illegal-wrong_fleet = La flota es un barco de 5, dos de 4, tres de 3 y cuatro de 2.
battleship-illegal-ships_overlap = Los barcos pueden tocarse, pero no solaparse.
battleship-illegal-already_placed = Ya has colocado tu flota.
battleship-illegal-place_first = Coloca antes tu flota.
battleship-illegal-already_shot = Ya has disparado ahí.

battleship-reason-fleet_sunk = Toda la flota está hundida.

battleship-placed = { $name } ha colocado su flota.
battleship-fired-miss = { $name } dispara a { $cell }: agua.
battleship-fired-hit = { $name } dispara a { $cell }: ¡tocado!
battleship-fired-sunk = { $name } dispara a { $cell }: ¡{ $ship } hundido!

battleship-class-carrier = portaaviones
battleship-class-battleship = acorazado
battleship-class-cruiser = crucero
battleship-class-destroyer = destructor
battleship-direction-across = horizontal
battleship-direction-down = vertical
battleship-answer-miss = agua
battleship-answer-hit = tocado
battleship-answer-sunk = hundido
battleship-unknown = sin disparar

battleship-own = Tu flota
battleship-radar = Radar
battleship-fleet-of = Flota de { $name }
battleship-afloat = { $count ->
    [one] 1 barco
   *[other] { $count } barcos
}
battleship-latest = Últimos disparos
battleship-placing = Colocando la flota…

battleship-place = Coloca tu flota
battleship-suggested = una flota al azar
battleship-ship-at = { $ship } en { $cell }, { $direction }
battleship-drag-help = Arrastra un barco para moverlo y tócalo para girarlo.
battleship-keyboard-help = Con teclado, Tab elige un barco, las flechas lo mueven y R lo gira.
battleship-rotate = Girar
battleship-random = Al azar
battleship-ready = Listo

battleship-next = Barco { $number } de { $total }: { $ship } ({ $length })
battleship-all-placed = Los diez barcos están colocados.
battleship-ships-missing = Aún quedan barcos por colocar.
battleship-placing-keys =
    Flechas: mover
    Espacio: girar
    Intro: colocarlo
    Retroceso: quitar el último
    Tab: flota al azar
battleship-placed-keys =
    Intro: empezar la batalla
    Retroceso: quitar el último
    Tab: flota al azar
battleship-word-remove = quitar
battleship-word-random = azar
battleship-word-ready = listo
battleship-typing = una casilla (b2)
battleship-typing-fleet = b2 horizontal, b2 vertical, quitar, azar o listo
battleship-typing-whole-fleet = «listo» para la flota del tablero, «azar» para una cualquiera, o los diez barcos de mayor a menor (a1 horizontal, b1 vertical…)
battleship-keys = Flechas mueven · Intro confirma

battleship-record-best_accuracy = Mejor puntería
battleship-record-fewest_turns = Menos turnos para ganar
