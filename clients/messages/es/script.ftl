# What every scripted game shares. Its own name, rules and texts come from its file.
script-name = Juego añadido
script-typing = una jugada, tal como sale en la lista
script-illegal-not_offered = Esa no es una de tus jugadas.
script-reason-scores = Se ha jugado hasta el final.
script-random-bots = En este juego los bots juegan al azar, en todos los niveles.
script-fault = Para quien escribió el juego: { $detail }
script-fault-line = Para quien escribió el juego, en la línea { $line }: { $detail }

script-played = { $name } juega { $move }.
script-moved = { $name } ha jugado.

script-disc = ficha de { $name }
script-crowned = dama de { $name }
script-empty = vacío
script-back = boca abajo
script-die = dado: { $face }
script-die-unknown = dado sin tirar
script-domino = ficha { $first }-{ $second }
script-heap = montón de { $count }

script-suit-coins = oros
script-suit-cups = copas
script-suit-swords = espadas
script-suit-batons = bastos
script-rank-1 = as
script-rank-2 = dos
script-rank-3 = tres
script-rank-4 = cuatro
script-rank-5 = cinco
script-rank-6 = seis
script-rank-7 = siete
script-rank-8 = ocho
script-rank-9 = nueve
script-rank-10 = sota
script-rank-11 = caballo
script-rank-12 = rey

script-record-mean_move_time = Tiempo medio por jugada
script-verified-draws =
    { $count ->
        [one] El único sorteo se deduce de la semilla.
       *[other] Cada uno de los { $count } sorteos se deduce de la semilla.
    }
script-verify-file = SHA-256 del archivo del juego: { $hash }
