## Everywhere

web-guest-names = Nutria, Lince, Garza, Zorro, Tejón, Jilguero, Panda, Koala, Halcón, Delfín, Búho, Erizo
web-rename = { $name }: cambiar tu nombre
web-no-account = Juegas sin cuenta
web-name-saved = Ahora te llamas { $name }.
web-save = Guardar
web-copy = Copiar
web-copied = Copiado.
web-not-copied = El navegador no ha dejado copiarlo. Selecciona el texto y cópialo tú.
web-rules-of = Reglas de { $game }
web-minus = { $what }: menos
web-plus = { $what }: más
web-missing = En esta mesa no hay nada
web-problem-invalid_request = El servidor no lo ha aceptado. Revisa lo que has escrito o elegido.
web-problem-unknown = Algo ha fallado. Inténtalo de nuevo.
web-no-page = No hay ninguna página en esta dirección.
web-no-screen = A ese juego no se puede jugar desde esta página.
web-no-rules = Este juego no trae reglas que leer.

## Choosing a match

web-pick-game = Elige un juego
web-my-matches = Tus partidas
web-host-tournament = Organizar un torneo
web-host-quiz = Organizar un Trivial
web-invite-friends = Invitar a amigos
web-continue = Seguir
web-open-table = Abre una mesa
web-open-table-help = Invita a tus amigos con un enlace, espera a quien llegue o comparte este dispositivo.
web-mode = Quién juega
web-mode-bots = Contra bots
web-mode-online = En línea
web-mode-local = En este dispositivo
web-mode-alone = En solitario
web-mode-watch = Solo bots
web-people = Personas
web-visibility = Mesa
web-private-help = Solo puede unirse quien tenga el código o el enlace.
web-public-help = Sale en la lista y puede unirse cualquiera.
web-host = Dirigir sin jugar
web-host-help = Tú miras y llevas la partida, para una clase o una fiesta.
web-create = Crear la partida

## The waiting room

web-invited = Te invitan a jugar a { $game }
web-playing-as = Jugarás como
web-name-needed = Escribe tu nombre, para que quien organiza sepa quién eres.
web-late-join = La partida ya ha empezado. Puedes jugar desde la próxima pregunta.
web-seated = Ya estás dentro, { $name }. Quien organiza empezará la partida.
web-dismiss-confirm = ¿Quitar a { $name } de la partida? No podrá volver a entrar.
web-pupil-name = Nombre en esta partida
web-sit = Sentarme a la mesa
web-qr = Código QR del enlace

## At the table

web-table = Mesa
web-board = Tablero
web-empty = libre
web-log = Jugadas
web-time-left = Tiempo restante
web-hurry = Se acaba el tiempo.
web-late = Se te ha acabado el tiempo.
web-offline = Sin conexión
web-to-move = le toca
web-winner = Gana
web-copy-link = Copiar enlace
web-other-options = Cambiar las opciones
web-leave = Abandonar
web-stay = Seguir jugando
web-no-result = Sin resultado
web-agree-draw = ¿Empate?
web-agree-call_off = ¿Anularla?
web-more = Más
web-paused = En pausa
web-keep-waiting = Seguir esperando
web-curtain-first = Primero levanta la cortina.
web-fair = Juego limpio
web-fair-help = El servidor fijó el azar de esta partida antes de empezar y mostró su huella (SHA-256). Al acabar revela la semilla, para que cualquiera pueda comprobarla.
web-fair-commitment = Huella
web-fair-seed = Semilla
web-fair-verify = El azar de esta partida se fijó antes de jugar. Para comprobar cada carta, dado, mina y palabra, ejecuta:
web-fair-copy = Copiar la orden

## Company

web-online = { $count } en línea
web-tables-open = { $count ->
    [one] 1 mesa libre
   *[other] { $count } mesas libres
}
web-being-played = En juego ahora
web-quick = Partida rápida
web-quick-help = Elige un juego y juega con la próxima persona que lo elija.
web-quick-programs = Jugar también con programas
web-seeking = Buscando rival…
web-seeking-help = La partida empieza en cuanto llegue alguien.
web-seek-again = Buscar otra vez
web-invite = Invitar a alguien
web-loopback = Solo este ordenador puede abrir el enlace. Para que entren otros de tu red, arranca el servidor con:
web-bot-instead = Jugar contra un bot
web-bot-add = Añadir un bot
web-seat-bot = Sentar aquí a un bot
web-seat-open = Dejar libre este sitio
web-seat-remove = Echar de la mesa
web-seat-kept = Reservado
web-connected = con conexión
web-not-connected = sin conexión
web-watching = { $count } mirando
web-joined = { $name } se ha unido.
web-left = { $name } ha dejado la partida.
web-dropped = { $name } se ha desconectado.
web-returned = { $name } ha vuelto.
web-the-host = Quien dirige
web-rematch-go = Ir a la revancha
web-rematch-watch = Ver la revancha
web-rematch-waiting = La revancha empieza cuando acepten todos.
web-chat = Chat
web-chat-unread = Chat: { $count } sin leer
web-chat-messages = Mensajes
web-chat-empty = Nadie ha dicho nada todavía.
web-chat-earlier = Mensajes anteriores
web-chat-write = Escribe un mensaje
web-chat-send = Enviar el mensaje
web-chat-allow = Permitir el chat
web-chat-erase = Borrar el mensaje
web-people-show = Ver quién está
web-mute = Silenciar a { $name }
web-unmute = Volver a leer a { $name }
web-muted = Silenciados: { $count }

## Records and settings

web-theme = Aspecto
web-theme-auto = Automático
web-theme-light = Claro
web-theme-dark = Oscuro
web-sound = Sonido
web-colour-blind = Colores para daltonismo
web-colour-blind-help = Para los juegos que dan pistas con colores.
web-push = Avisos
web-push-help = De tu turno, un reto o una ronda de torneo, cuando no estés mirando.
web-push-insecure = Están desactivados porque esta página llega por http. Los navegadores solo los permiten con https, que puede configurar quien administra este servidor.
web-push-unsupported = Este navegador no los admite. En un iPhone o un iPad, añade Tapete a la pantalla de inicio y ábrelo desde ahí.
web-push-denied = Este navegador no deja que Tapete te avise. Permítelo en los ajustes del sitio.
web-push-server = Quien administra este servidor los ha desactivado.
web-push-service = Este navegador no ha podido conectar con su servicio de avisos. Prueba otra vez, o con otro navegador.
web-moderation = Moderación
web-moderation-reports = { $count ->
    [one] 1 denuncia
   *[other] { $count } denuncias
}
web-api = La API
web-licences = Licencias

## The button of the console

web-console = Consola

## Who is playing

web-other-data = Esta dirección tiene ahora otros datos que cuando eras { $name } aquí. { $name } se conserva y volverá con aquellos datos.
web-not-known = Este servidor ya no conoce a { $name }: puede que tenga otros datos o una copia más antigua. { $name } se conserva y volverá si vuelven los datos.
web-stand-in = Mientras tanto, aquí juegas con otra identidad.
web-player-back = Vuelves a ser { $name }, con tus partidas y tus récords.
web-login-kept = Si solo es que el servidor tiene ahora datos más antiguos, tu sesión volverá cuando vuelva el resto.
web-understood = Entendido
