## Menus

app-tagline = Juegos por turnos, sin trampas
menu-pvp = Nueva partida PVP
menu-pvp-help = Con personas, o con un código
menu-pve = Nueva partida PVE
menu-pve-help = Juega contra bots o en solitario
menu-daily = Pasatiempos del día
daily-title = Pasatiempo del día
daily-status-new = Jugar
daily-status-playing = Seguir
daily-solved = Resuelto
daily-unsolved = Sin resolver
daily-streak =
    { $count ->
        [one] Racha: 1 día
       *[other] Racha: { $count } días
    }
daily-to-standings = Clasificación
daily-sealed = Se podrá comprobar cuando acabe su día.
menu-records = Récords
menu-settings = Ajustes
menu-quit = Salir
menu-resume = Retomar una partida
menu-home = Menú principal
back = Volver
cancel = Cancelar
close = Cerrar
yes = Sí
no = No
loading = Cargando…
retry = Reintentar
rules = Reglas

## A new match

new-game = Juego
new-start = Empezar
pvp-private = Invitar a amigos (partida privada)
pvp-public = Abrir una partida pública
pvp-join = Unirse con un código
pvp-lobby = Buscar una partida pública
pvp-local = Varias personas en este dispositivo
pve-bots = Contra bots
pve-alone = En solitario
pve-watch = Ver jugar a los bots
new-players = Jugadores
new-bots = Bots
new-level = Dificultad
new-rounds = Rondas
new-clock = Reloj
new-forfeit = Agotar el tiempo es perder
new-forfeit-help = Para competiciones. Si no, se juega por quien llega tarde.
new-practice = Práctica
new-practice-help = Con pistas y opción de deshacer. No cuenta para los récords.
visibility-private = Privada
visibility-public = Pública
level-easy = Fácil
level-medium = Media
level-hard = Difícil
best-of = { $count ->
    [1] Una ronda
   *[other] Al mejor de { $count }
}
clock-default = El del juego
clock-none = Sin reloj
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
clock-turbo = Turbo ({ $seconds } s)
player-number = Jugador { $number }
players-range = { $min } a { $max } jugadores
players-count = { $count ->
    [one] 1 jugador
   *[other] { $count } jugadores
}

## Joining

join-code = Código o enlace
join-bad-code = Un código tiene diez letras y cifras, como 7k3m9x2qfa.
join = Unirse
watch = Mirar
lobby-title = Partidas públicas
lobby-empty = No hay partidas públicas esperando jugadores.
lobby-seats = { $taken } de { $total } asientos

## Seats

seat-you = tú
seat-open = Libre
seat-bot = Bot
seat-bot-numbered = Bot { $number }
seat-removed = Exjugador
label-program = programa
# The label comes first, so that a long name cannot push it out of sight.
program-name = [{ label-program }] { $name }
# Where two names at a table look alike; $tag is the seat's number.
tagged-name = { $name } #{ $tag }
person-name = [persona] { $name }
# In the chat, for someone who has no seat.
onlooker-name = [mira] { $name }
host-name = [organiza] { $name }
seat-declined = no juega
seat-away = ausente
seat-dismissed = fuera
seat-left = se ha ido
seat-wins = { $count ->
    [one] 1 ronda ganada
   *[other] { $count } rondas ganadas
}

## The waiting room

waiting-code = Código
waiting-link = Enlace
waiting-share = Comparte el código o el enlace.
waiting-missing = { $count ->
    [one] Falta 1 jugador…
   *[other] Faltan { $count } jugadores…
}
waiting-present = { $count ->
    [0] Aún no ha entrado nadie
    [one] Ha entrado 1 jugador
   *[other] Han entrado { $count } jugadores
}
waiting-for-host = Esperando a quien organiza
waiting-start = Empezar ya
waiting-cancel = Cancelar la partida
waiting-cancel-confirm = ¿Cancelar la partida? También se acaba para { $names }.
waiting-removed = Quien organiza la partida te ha quitado de ella.

## Offers, and your other matches

rematch-offered = { $name } propone la revancha.
rematch-waiting = Esperando la respuesta de { $names }…
rematch-accept = Aceptar
rematch-decline = Rechazar
rematch-withdraw = Retirar la propuesta
rematch-withdrawn = Ya no hay propuesta de revancha.
rematch-declined = Han rechazado la revancha.
rematch-expired = La propuesta de revancha ha caducado.
elsewhere-started = Ha empezado tu partida de { $game }.
elsewhere-awaits = Te toca en { $game }.
elsewhere-paused = Tu partida de { $game } está en pausa.
elsewhere-round = Ya está lista tu siguiente partida del torneo, de { $game }.
elsewhere-go = Ir a la partida

## At the table

status-waiting = En espera
status-playing = En juego
status-finished = Terminada
status-abandoned = Abandonada
round-of = Ronda { $round } de { $total }
round-next = Siguiente ronda en { $seconds } s
round-won-by = La ronda { $round } es para { $names }.
round-drawn = La ronda { $round } acaba en empate.
round-lost = Ronda { $round } perdida.
turn-yours = Te toca
turn-named = Te toca, { $name }
turn-waiting = Esperando a { $names }…
turn-late = Se acabó el tiempo y se ha jugado por ti.
spectating = Estás mirando
away-notice = Has dejado pasar tres turnos y se está jugando por ti.
away-return = He vuelto
paused-creator = Quien creó la partida la ha puesto en pausa.
paused-everyone_away = En pausa hasta que vuelva alguien.
paused-alone = En pausa. La partida queda guardada.
paused-by = { $name } ha puesto la partida en pausa.
# $time is one of the three below.
idle-yours = Sin reloj, pero pierdes dentro de { $time } si no juegas.
idle-theirs = Sin reloj, pero quien no juegue pierde dentro de { $time }.
idle-paused = Si sigue en pausa, se acaba dentro de { $time }.
time-days = { $count ->
    [one] 1 día
   *[other] { $count } días
}
time-hours = { $count } h
time-minutes = { $count } min
propose-draw = Ofrecer el empate
propose-call_off = Proponer anularla
proposed-draw = { $name } ofrece el empate.
proposed-call_off = { $name } propone anular la partida, sin resultado.
proposal-waiting-draw = Has ofrecido el empate.
proposal-waiting-call_off = Has propuesto anular la partida.
proposal-accept = Aceptar
proposal-decline = Rechazar
proposal-withdraw = Retirar
proposal-dropped = La partida sigue: no hubo acuerdo.
action-pause = Pausar
action-resume = Reanudar
action-hint = Pista
action-undo = Deshacer
action-leave = Abandonar la partida
action-again = Jugar otra vez
action-review = Analizar
action-replay = Repetición
hint-is = Pista: { $move }
leave-confirm-nothing = ¿Abandonas la partida? No se anota ninguna derrota.
leave-confirm-settled = ¿Abandonas la partida? Lo que has conseguido se mantiene.
leave-confirm-loss = ¿Abandonas la partida? Cuenta como derrota.
leave-confirm-rating = ¿Abandonas la partida? Cuenta como derrota y baja tu nivel.
curtain-title = Pásale el dispositivo a { $name }
curtain-ready = Soy { $name }: enséñame mi juego

## Results

result-won = ¡Has ganado!
result-lost = Has perdido.
result-drawn = Empate.
result-winners = { $count ->
    [one] ¡Gana { $names }!
   *[other] ¡Ganan { $names }!
}
result-abandoned = La partida se ha abandonado.
abandoned-cancelled = Se ha cancelado la partida.
abandoned-withdrawn = Se ha retirado la propuesta.
abandoned-declined = Se ha rechazado la propuesta.
abandoned-expired = La partida ha caducado, sin resultado.
abandoned-called_off = La partida se ha anulado, sin resultado.
abandoned-left_in_pause = Alguien se fue durante la pausa, así que no hay resultado.
abandoned-script_failed = El juego tiene un fallo, así que la partida acaba sin resultado.
abandoned-moderated = Alguien de moderación ha terminado la partida, sin resultado.
abandoned-deserted = Se han ido todos, así que no hay resultado.
result-uncounted-absent = El reloj jugó por ti, así que no cuenta.
result-uncounted-rival = No cuenta, por la ausencia de { $names }.
result-uncounted-excused = Te fuiste durante una pausa, así que para ti no cuenta.
reason-most_rounds = Deciden las rondas ganadas.
reason-forfeit = Partida decidida por abandono.
reason-agreed = Empate de mutuo acuerdo.
list-and = { $first } y { $last }

## Refusals: problem-<code>, and illegal-<reason> for the reasons that games share

problem-invalid_request = El servidor no lo ha aceptado: { $detail }
problem-unauthorized = El servidor ya no sabe quién eres.
problem-forbidden = No puedes hacer eso en esta partida.
problem-not_found = Eso no existe en este servidor. Revisa el código.
problem-method_not_allowed = El servidor no ofrece esa operación.
problem-unsupported_media_type = El servidor no ha podido leer la petición.
problem-stale_prompt = Demasiado tarde: la partida ya ha avanzado.
problem-match_full = No quedan asientos libres.
problem-wrong_status = No se puede hacer eso en este momento de la partida.
problem-too_large = Es demasiado grande para el servidor.
problem-illegal_move = Esa jugada no está permitida.
problem-rate_limited = Demasiadas peticiones o partidas sin terminar. Espera un momento o termina alguna.
problem-unavailable = El servidor está ocupado. Prueba otra vez en un momento.
problem-unknown = Algo ha ido mal: { $detail }
illegal-off_board = Eso queda fuera del tablero.
illegal-other_game = Esa jugada es de otro juego.

## The connection

connection-lost = Se ha perdido la conexión. Reconectando…
connection-sending = Enviando…
connection-failed = No se puede conectar con el servidor.

## Records

records-player = Jugador
records-summary = Victorias: { $won } de { $played } · Mejor racha: { $streak }
records-summary-rating = Nivel { $rating } en { $game }

## Settings

menu-account = Cuenta
account-log-in = Iniciar sesión
settings-name = Nombre
settings-name-ask = ¿Cómo te llamas?
settings-name-invalid = Un nombre tiene de 1 a 32 caracteres, y ninguno de control.
settings-language = Idioma
settings-server = Servidor
language-en = English
language-es = Español

## Cards

suit-clubs = tréboles
suit-diamonds = diamantes
suit-hearts = corazones
suit-spades = picas
rank-A = as
rank-2 = dos
rank-3 = tres
rank-4 = cuatro
rank-5 = cinco
rank-6 = seis
rank-7 = siete
rank-8 = ocho
rank-9 = nueve
rank-10 = diez
rank-J = jota
rank-Q = reina
rank-K = rey
card-name = { $rank } de { $suit }
cards-count = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
points-count = { $count ->
    [one] 1 punto
   *[other] { $count } puntos
}

## Other people

people-here = Quién está
people-help = Elige a quién retar.
people-nobody = Ahora no hay nadie más.
people-listed = Aparecer en esta lista
challenge = Retar
challenge-short = Reto
challenge-whom = Retar a { $name }
challenge-again = Retar de nuevo
challenge-send = Enviar el reto
challenge-received = { $name } te reta a { $game }.
challenge-declined = Han rechazado tu reto a { $game }.
challenge-block = Rechazar y silenciar
challenge-waiting-help = Mientras tanto puedes ir a otra parte. Te avisaremos cuando empiece.
report = Denunciar
report-whom = Denunciar a { $name }
report-text = ¿Qué ha pasado?
report-help = Solo lo lee quien modera este servidor.
report-send = Enviar la denuncia
report-sent = La denuncia se ha enviado a moderación.
