records-mine = Mis récords
records-server = Mejores jugadores
records-matches = Partidas
records-empty = Aún no hay partidas terminadas.
records-game = Juego
records-pvp = PVP
records-pve = PVE
records-won = Ganadas
records-lost = Perdidas
records-drawn = Empatadas
records-streak = Racha
records-longest = Mejor racha

records-details = Un juego en detalle
records-key = Cada marcador es ganadas · perdidas · empatadas. PVP es contra personas, y PVE contra bots o en solitario. Las prácticas y los dispositivos compartidos no cuentan.
records-server-help = Solo cuentan las partidas con opciones estándar. Dos jugadores mueven su nivel entre sí tres veces al día como mucho.
records-mean-of = La media de { $count } rondas seguidas, a solas o contra bots. Fallar o irse corta la serie.
records-no-leaders = Aquí aún no hay nadie clasificado.
records-table = Tabla
records-programs = Programas
records-of-programs = { $table } (programas)
records-date = Fecha
records-rating-chart = Evolución del nivel
records-rating-span = De { $first } a { $last }. Mínimo { $least }, máximo { $most }.
records-play = Jugar
records-history = Historial de partidas
records-all-games = Todos los juegos
records-older = Partidas anteriores
records-practice = Práctica
records-alone = En solitario
records-outcome-won = Victoria
records-outcome-lost = Derrota
records-outcome-drawn = Empate
records-outcome-uncounted = No cuenta
records-minutes-ago = { $count ->
    [0] ahora mismo
   *[other] hace { $count } min
}
records-hours-ago = hace { $count } h
records-days-ago = { $count ->
    [one] hace un día
   *[other] hace { $count } días
}
record-rating = Nivel
record-rated_wins = Victorias puntuables
record-against_levels = Victorias contra cada bot
part-easy = Fácil
part-medium = Medio
part-hard = Difícil
