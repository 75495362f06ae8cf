## What a tournament is

tournament = Torneo
tournament-many = Torneos
tournament-host-one = Organizar un torneo
tournament-yours = Tus torneos
tournament-public = Torneos públicos
tournament-none = No hay torneos a los que unirse.
tournament-format-swiss = Suizo
tournament-format-swiss-help = Todos juegan cada ronda, contra alguien con puntos parecidos. Se puede llegar tarde.
tournament-format-round_robin = Liga
tournament-format-round_robin-help = Todos contra todos, una vez. Hasta 32 participantes.
tournament-format-knockout = Eliminatoria
tournament-format-knockout-help = Solo sigue quien gana. Un empate se repite dos veces como mucho, y luego se sortea.
tournament-entrants-count = { $count ->
    [one] 1 participante
   *[other] { $count } participantes
}
tournament-rounds-count = { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}
tournament-legs-count = { $count ->
    [one] 1 partida por cruce
   *[other] { $count } partidas por cruce
}

## The host's form

tournament-preset = Tipo
tournament-preset-evening = Tarde de juegos
tournament-preset-evening-help = Un juego por ronda, y nadie se queda fuera.
tournament-preset-club = Campeonato de club
tournament-preset-club-help = Un suizo a un solo juego, con tiempo para pensar.
tournament-preset-knockout = Eliminatoria rápida
tournament-preset-knockout-help = Reloj corto, y solo sigue quien gana.
tournament-preset-contest = Concurso de programas
tournament-preset-contest-help = Muchas partidas por cruce, con reloj estricto.
tournament-new-name = Nombre
tournament-new-format = Formato
tournament-new-games = Juegos
tournament-new-games-help = Se van turnando, uno por ronda.
tournament-new-add-game = Añadir un juego
tournament-new-remove-game = Quitar { $game }
tournament-new-rounds = Rondas
tournament-new-rounds-auto = Automático
tournament-new-best-of = Cada partida
tournament-new-legs = Partidas por cruce
tournament-new-legs-help = Se cambia de lado cada vez, y cada partida da sus puntos.
tournament-new-clock = Tiempo por turno
tournament-new-break = Descanso entre rondas
tournament-new-no-break = Ninguno
tournament-new-programs = Se admiten programas
tournament-new-public = Anunciarlo en público
tournament-new-play = Yo también juego
tournament-new-starts = Empieza solo a las
tournament-new-starts-help = Déjalo vacío para empezarlo tú.
tournament-new-expected = Participantes previstos
tournament-new-more = Más opciones
tournament-new-create = Crear el torneo
# $rounds is a tournament-rounds-count, $entrants a tournament-entrants-count, and $time a time-minutes or a tournament-hours-minutes.
tournament-estimate-slow = Con { $entrants }: { $rounds }, de días o semanas cada una.
tournament-estimate = Con { $entrants }: { $rounds }, cerca de { $time }.
tournament-hours-minutes = { $hours } h { $minutes } min

## Where it stands; $time is such as 0:20

tournament-status-waiting = Sin empezar
tournament-status-playing = En juego
tournament-status-finished = Terminado
tournament-status-abandoned = Cancelado
tournament-share = Escanea el QR, o escribe el código donde va el de una partida.
tournament-waiting-host = Esperando a que empiece quien organiza…
tournament-nobody = Aún no se ha apuntado nadie.
tournament-starts-in = Empieza en { $time }
tournament-next-round-in = La ronda { $round } empieza en { $time }
tournament-break = Descanso tras la ronda { $round } de { $total }
tournament-paused = Quien organiza ha puesto el torneo en pausa.
tournament-tables-left = { $count ->
    [one] Queda 1 mesa en juego
   *[other] Quedan { $count } mesas en juego
}
tournament-next-game = Siguiente juego: { $game }
tournament-ending-played = El torneo ha terminado.
tournament-ending-no_pairing_left = El torneo ha terminado: no quedaban cruces por jugar.
tournament-ending-host = Quien organiza ha dado el torneo por terminado.
tournament-ending-too_few = El torneo se ha cancelado: no había ni dos participantes.
tournament-ending-expired = El torneo ha caducado, tras demasiado tiempo parado.

## An entrant's own part

tournament-join = Apuntarme al torneo
tournament-join-late = Ya ha empezado: juegas desde la próxima ronda, con 0 puntos.
tournament-closed = Ya no admite participantes, pero puedes mirar.
tournament-full = El torneo está completo.
tournament-no-programs = Este torneo no admite programas.
tournament-you-in = Estás dentro. Te llevaremos a cada una de tus partidas.
tournament-you-next = Tu próximo rival es { $name }.
tournament-you-next-bye = En la próxima ronda descansas.
tournament-you-playing = Estás jugando contra { $name }.
tournament-you-bye = En esta ronda descansas.
tournament-you-done = Ya has jugado esta ronda. Mientras, puedes mirar otra mesa.
tournament-you-from-next = Juegas desde la próxima ronda.
tournament-you-again = Tu siguiente partida contra { $name } está a punto de empezar.
tournament-you-absent = No hiciste ninguna jugada, así que no tendrás rival hasta que digas que has vuelto.
tournament-you-left = Has dejado el torneo. Conservas tus puntos.
tournament-you-removed = Quien organiza te ha quitado del torneo.
tournament-you-eliminated = Has caído, pero puedes mirar el resto.
tournament-you-won = ¡Has ganado el torneo!
tournament-you-rank = Tu puesto: { $rank } de { $total }
tournament-back = He vuelto
tournament-leave = Dejar el torneo
tournament-leave-confirm = ¿Dejas el torneo? Conservas tus puntos, y no tendrás rival hasta que vuelvas.
tournament-go-match = Ir a tu partida
tournament-go-standings = Volver a la clasificación
tournament-returning = Vuelves a la clasificación en { $seconds } s

## Standings

tournament-standings = Clasificación
tournament-entrants = Participantes
tournament-cross-table = Cuadro de cruces
tournament-bracket = Cuadro
tournament-rank = Puesto
tournament-entrant = Participante
tournament-round = Ronda { $round }
tournament-round-short = R{ $round }
tournament-final = Final
tournament-semifinals = Semifinales
tournament-quarterfinals = Cuartos de final
tournament-mark-absent = ausente
tournament-mark-late = llegó tarde
tournament-mark-withdrawn = se ha ido
tournament-mark-removed = baja
tournament-mark-eliminated = fuera
tournament-bye = Descansa
tournament-unpaired = Sin rival
tournament-by-lot = por sorteo
tournament-tied = Quienes empatan en todas las cifras comparten puesto.

## The figures: tournament-figure-<figure>, its -short for a column, and its -help

tournament-figure-points = Puntos
tournament-figure-points-short = Pts
tournament-figure-points-help = Una victoria vale 1 punto y un empate ½. En un suizo, descansar cuenta como victoria.
tournament-figure-points-knockout-help = 1 punto por cada ronda superada.
tournament-figure-buchholz = Buchholz
tournament-figure-buchholz-short = Bh
tournament-figure-buchholz-help = Lo fuertes que fueron los rivales: la suma de sus puntos. En una ronda sin rival cuentan los puntos propios.
tournament-figure-sonneborn_berger = Sonneborn-Berger
tournament-figure-sonneborn_berger-short = SB
tournament-figure-sonneborn_berger-help = Lo fuertes que fueron los vencidos: los puntos de cada rival, por los puntos que se le ganaron. En una ronda sin rival cuentan los puntos propios.
tournament-figure-head_to_head = Enfrentamiento directo
tournament-figure-head_to_head-short = ED
tournament-figure-head_to_head-help = Los puntos ganados contra quienes tienen los mismos puntos.
tournament-figure-wins = Victorias
tournament-figure-wins-short = V
tournament-figure-wins-help = Partidas ganadas. Descansar no cuenta.
tournament-figure-round_reached = Ronda alcanzada
tournament-figure-round_reached-short = Rda
tournament-figure-round_reached-help = La última ronda alcanzada. La de quien gana es una más que la final.
tournament-total = Total

## Tables and the podium

tournament-tables = Mesas
tournament-next-tables = Próxima ronda
tournament-table = Mesa { $number }
tournament-versus = { $first } contra { $second }
tournament-live = en juego
tournament-podium = Podio
tournament-champion = { $count ->
    [one] ¡{ $names } gana el torneo!
   *[other] ¡{ $names } comparten el primer puesto!
}

## The host's actions

tournament-start = Empezar el torneo
# $rounds is a tournament-rounds-count.
tournament-start-with = Empezar con { $rounds }
tournament-pause = Pausar el torneo
tournament-resume = Reanudar el torneo
tournament-finish = Terminar el torneo
tournament-finish-confirm = ¿Terminas el torneo ya? La clasificación queda como está, y las partidas en juego no dan puntos.
tournament-cancel = Cancelar el torneo
tournament-cancel-confirm = ¿Cancelas el torneo? Se acaba para todos los que se han apuntado.
tournament-add-bot = Añadir un bot
tournament-remove = Quitar a { $name }
tournament-remove-confirm = ¿Quitas a { $name }? Pierde la partida que esté jugando, y no podrá volver a apuntarse.
tournament-csv = Descargar la clasificación (CSV)
tournament-projector = Vista de proyector

## In the browser

tournament-new-change-game = { $game }: cambiar de juego
tournament-new-options = Opciones de { $game }
tournament-new-done = Hecho
tournament-new-fixed-rounds = Número fijo de rondas
tournament-new-fixed-rounds-help = Si no, las que hagan falta para que alguien gane.
tournament-new-expected-help = Solo para calcular lo que dura.
tournament-called-off = Quien organiza ha cancelado el torneo.
tournament-you-no-more = Esta es la última ronda, y ha empezado sin ti.
tournament-forbidden = No puedes hacer eso en este torneo.
tournament-invite = Invitar
tournament-stay = Quedarme
tournament-remove-yes = Quitar
tournament-show = Ver
tournament-tab-standings = Puestos
tournament-tab-tables = Mesas
tournament-tab-cross-table = Cruces
tournament-tab-bracket = Cuadro
tournament-show-all = Ver la lista entera ({ $count })
tournament-show-fewer = Ver menos
tournament-find = Buscar a alguien
tournament-press-figure = Pulsa una cifra para ver de dónde sale.
tournament-figures = Por el orden en que cuentan
tournament-opponent = Rival
tournament-result = Resultado
tournament-adds = Suma
tournament-and-more = y { $count } más
tournament-the-rest = El resto
tournament-next-page = Página siguiente
tournament-hold-page = Quedarse en esta página
tournament-full-screen = Pantalla completa
tournament-a-turn = { $time } por turno
