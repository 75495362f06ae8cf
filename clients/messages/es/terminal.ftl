## Menus

terminal-help-select = ↑↓ mueve · Intro elige · Esc vuelve
terminal-help-several = ↑↓ mueve · Espacio marca · Intro acepta · Esc vuelve
terminal-help-text = Intro acepta · Esc vuelve
terminal-guest = Visitante
terminal-all = Todas
terminal-next-page = Página siguiente
terminal-ascii = Solo ASCII
terminal-colour-blind = Pistas para daltónicos
terminal-bot-level = Dificultad de los bots
terminal-only-hosts = Organizar sin jugar
terminal-no-waiting = Sin esperas
terminal-practice-on = Sí: con pistas y deshacer, sin récords
terminal-number-range = Escribe un número entero de { $min } a { $max }.

## Servers

terminal-private = Servidor privado en { $url }. Se cierra cuando sales.
terminal-this-computer = Este ordenador
terminal-server-help = Escribe la dirección de un servidor, como 192.168.1.20:5678, o nada para usar el de este ordenador.
terminal-bad-server = La dirección de un servidor es algo como http://192.168.1.20:5678.
terminal-server-gone = { $url } no responde, así que juegas en este ordenador.
terminal-unreadable = No es un servidor de Tapete, o necesita un cliente más reciente ({ $detail }).
terminal-server-unusable = { $url }: { $why } Así que juegas en este ordenador.
terminal-redirected = Esta dirección redirige a un sitio al que el cliente no puede ir.
terminal-downgraded = Esta dirección redirige de https a http sin cifrar, y no es seguro seguirla.
terminal-no-certificates = Este ordenador no tiene certificados de CA con los que comprobar un servidor https. Instálalos (el paquete ca-certificates) o indica en SSL_CERT_FILE un archivo que los tenga.
terminal-untrusted = El certificado https del servidor no es de fiar ({ $detail }).
terminal-upgraded = { $old } lleva a { $new }, que se usará a partir de ahora.
terminal-upgrade-stands = { $old } llevó en su día a { $new }, así que solo se ha probado esta. Para volver a probar la primera, escríbela en Ajustes, Servidor.
terminal-left-at-old = { $name } se conserva para la dirección antigua y no pasa a la nueva.
terminal-lan-help = A tu servidor privado solo se llega desde este ordenador. Si lo abres a la red local, cualquiera que esté en ella podrá jugar aquí hasta que salgas.
terminal-lan-ask = ¿Dónde están los demás?
terminal-lan-no = En este ordenador
terminal-lan-yes = En la red local
terminal-kept = Tu partida { $code } queda guardada: ejecuta tapete play para retomarla.
terminal-kept-paused = Tu partida { $code } queda en pausa: ejecuta tapete play para retomarla.
terminal-kept-running = Tu partida { $code } sigue sin ti: ejecuta tapete play para volver.
terminal-kept-unreached = El servidor no ha respondido. Tu partida { $code } quizá siga sin ti.

## Who is playing

terminal-other-data = Esta dirección tiene ahora otros datos que cuando eras { $name } aquí. { $name } se conserva y volverá con aquellos datos.
terminal-not-known = Este servidor ya no conoce a { $name }: puede que tenga otros datos o una copia más antigua. { $name } se conserva y volverá si vuelven los datos.
terminal-stand-in = Mientras tanto, aquí juegas con otra identidad.
terminal-player-back = Vuelves a ser { $name }, con tus partidas y tus récords.
terminal-login-kept = Si solo es que el servidor tiene ahora datos más antiguos, tu sesión volverá cuando vuelva el resto.
terminal-settled = A partir de ahora juegas en { $url }. Puedes cambiarlo en Ajustes.
terminal-other-server = Ir a otro servidor
terminal-bad-ticket = El código de una invitación tiene doce letras y cifras, y el de otro dispositivo, once.
terminal-log-in-help = Las partidas y los récords que tienes ahora sin cuenta se conservan. Volverás a ellos al cerrar la sesión.
terminal-tokens-damaged = El archivo que dice quién eres en cada servidor está dañado. Se conserva como { $name } y uno nuevo ocupa su lugar.

## At the table

terminal-keys-choose = Elige con las flechas e Intro
terminal-keys-hint = Intro juega la pista
terminal-keys-scroll = RePág/AvPág desplazan
terminal-keys-menu = Esc menú
terminal-keys-back = Esc vuelve
terminal-typing = Escribe { $what }
terminal-unanswered = Enviando… El servidor aún no ha respondido.
terminal-not-your-turn = Todavía no puedes jugar.
terminal-not-understood = «{ $typed }» no es una jugada ni una orden.
terminal-no-screen = Este cliente no sabe dibujar este juego. Abajo tienes las jugadas; la mesa se ve en el navegador.
terminal-keys-chat = Ctrl-T chat
terminal-commands = Órdenes
terminal-practice-only = Solo hay pistas y se puede deshacer en las partidas de práctica.
terminal-nothing-to-undo = No tienes ninguna jugada que deshacer.
terminal-seatless-host-only = Solo puede hacerlo quien organiza un Trivial sin jugar en él.
terminal-close-first = La pregunta sigue abierta. Ciérrala primero.
terminal-yes-word = sí
terminal-host-only = Solo puede hacerlo quien creó la partida.
terminal-curtain-down = Primero levanta la cortina.
terminal-late = Se te ha acabado el tiempo.
terminal-idle-clock = Límite sin jugar: { $time }
terminal-draft-sent = Quedaba poco tiempo, así que se ha enviado la colocación tal como estaba.
terminal-proposal-answer = Escribe /aceptar o /rechazar.
terminal-proposal-withdraw = Para echarte atrás, /retirar.
terminal-no-offer = No hay ninguna propuesta a la que responder así.
terminal-nobody-to-agree = No hay nadie más con quien acordarlo.
terminal-word-found = { $name } ha encontrado la palabra.
terminal-word-missed = { $name } se ha quedado sin intentos.
terminal-answer-given = { $name } ha respondido.
terminal-answer-wrong = { $name } queda fuera de esta pregunta.
terminal-answer-read = «{ $typed }» se ha tomado como el texto de la opción { $letter }.
terminal-answer-unclear = Eso vale para más de una opción. Escribe su letra y un paréntesis, como b).
terminal-former-best = Marca anterior: { $points }
terminal-former-record = Récord anterior: { $points }
terminal-table-commands =
    En la mesa, escribe una jugada o una orden. Con / delante, siempre es orden.
    pista, deshacer         en práctica (hint, undo)
    dado, dados             un dado, o los dos (throwdice, throwdices)
    chat [TEXTO]            di algo, o lee el chat
    mute, unmute NOMBRE     deja de leer a alguien, o vuelve a leerle
    denunciar NOMBRE        avisa a quien modera (flag)
    nombre NOMBRE           cambia tu nombre (myname)
    setname N NOMBRE        renombra el asiento N de este dispositivo, desde 1
    jugadores               cuántos hay en línea, y quién está aquí (players)
    invitar, reglas         el código y el enlace; cómo se juega
    revancha, volver        juega otra vez; recupera tu asiento
    analizar, reintentar N  valora tus jugadas; repite la jugada N
    empate, anular          propón el empate, o acabar sin resultado
    aceptar, rechazar       responde a una propuesta; «retirar» quita la tuya
    pausa, reanudar         para los relojes; sigue
    abandonar, repetición   deja la partida; repasa una acabada
    menú, salir             levántate sin abandonar la partida
    Para quien creó la partida:
    bot [NIVEL], quitar N   ocupa un asiento libre; vacía el asiento N
    empezar                 empieza sin los asientos libres
    chatoff, chaton         desactiva y activa el chat
    cerrar, siguiente       en un Trivial: cierra la pregunta; pasa a otra
    terminar                acábalo ya, con sus resultados
    renombrar N NOMBRE      cambia el nombre de quien ocupa el asiento N
    informe, xlsx           muestra su informe; guárdalo
    respuestas              guarda las respuestas en CSV

## Finding a game

terminal-online = { $count } en línea
terminal-paused = En pausa
terminal-awaiting = { $count ->
    [one] Te toca en 1
   *[other] Te toca en { $count }
}
terminal-help-join = ↑↓ mueve · Intro para unirte · Esc vuelve
terminal-help-watch = ↑↓ mueve · Intro para mirar · Esc vuelve
terminal-quick = Partida rápida
terminal-quick-ask = ¿Contra quién jugarías?
terminal-quick-people = Solo personas
terminal-quick-programs = Personas, o sus programas
terminal-quick-seeking = Buscando rival…
terminal-quick-help = La partida empieza en cuanto alguien más pida este juego, y sonará un aviso. Si prefieres no esperar, juega contra un bot.
terminal-quick-bot = Jugar contra un bot
terminal-quick-stop = Dejar de buscar
terminal-quick-again = Buscar otra vez
terminal-invite = Invitar
terminal-loopback = A este servidor solo se llega desde este ordenador. Para que entren tus amigos, arráncalo con: tapete serve --host 0.0.0.0
terminal-loopback-private = A tu servidor privado solo se llega desde este ordenador. Para que entren tus amigos, elige «En la red local» en Nueva partida PVP, o ejecuta: tapete serve --host 0.0.0.0
terminal-add-bot = Añadir un bot
terminal-remove = Quitar a alguien
terminal-seat-reserved = Reservado para { $name }
terminal-rematch-accept = Aceptar la revancha
terminal-rematch-watch = Ver la revancha
terminal-rematch-go = Ir a la revancha
terminal-rematch-by-host = Quien organiza la partida propone la revancha.
terminal-rematch-started = La revancha ha empezado.

## Company

terminal-who = Quién está
terminal-here = En esta mesa: { $names }
terminal-seat-offline = sin conexión
terminal-spectators = { $count } mirando
terminal-has-joined = { $name } se sienta a la mesa.
terminal-has-left = { $name } ha abandonado la partida.
terminal-has-gone = { $name } se ha desconectado.
terminal-is-back = { $name } ha vuelto.
terminal-my-name = Cambiar mi nombre
terminal-set-name = Renombrar un asiento
terminal-type-name = Escribe el nombre nuevo después de la orden.
terminal-no-local-seat = Nadie más juega en este dispositivo. «myname NOMBRE» cambia tu nombre.
terminal-renamed = { $old } se llama ahora { $new }.
terminal-you-are = Ahora te llamas { $name }.
terminal-chat = Chat
terminal-chat-type = Escribe un mensaje
terminal-chat-empty = Todavía nadie ha dicho nada.
terminal-chat-turn-off = Desactivar el chat
terminal-chat-turn-on = Activar el chat
terminal-chat-is-on = Quien creó la partida ha activado el chat.
terminal-flag = Denunciar a alguien
terminal-the-host = Quien organiza
terminal-challenge-at-home = Responde desde el menú principal.
terminal-mute = Silenciar a alguien
terminal-unmute = Dejar de silenciar
terminal-nobody = No hay nadie a quien elegir.
terminal-muted = Ya no ves lo que escribe { $name }.
terminal-unmuted = Vuelves a ver lo que escribe { $name }.

## Files

terminal-file-saved = Guardado como { $name } en la carpeta de trabajo.
terminal-file-unwritable = No se puede escribir { $name } en la carpeta de trabajo.
terminal-file-unreadable = No se puede leer el archivo «{ $name }».
terminal-no-file = Ahí no hay ningún archivo.
terminal-bank-upload = Subir un archivo
terminal-bank-template = Guardar una plantilla para rellenar
terminal-bank-remove = Borrar un banco
terminal-bank-by-id = Un banco del servidor, por su identificador
terminal-bank-bad-id = El identificador de un banco tiene doce letras y cifras.
terminal-bank-file = Archivo
terminal-bank-help = Escribe la ruta de una hoja de cálculo, un CSV, un GIFT, Aiken o XML de Moodle, o un JSON, o suelta aquí el archivo. Solo tú puedes organizar partidas con tus preguntas.

## The line mode

terminal-console-pupil = Escribe tu nombre para este concurso, o pulsa Intro si eres { $name }.
terminal-console-welcome = Escribe «ayuda» para ver lo que puedes hacer.
terminal-console-games = Los juegos son: { $games }.
terminal-console-seats = { $game } admite de { $min } a { $max } jugadores.
terminal-console-seats-exactly = { $game } es para { $count } jugadores.
terminal-console-no-table = No estás en ninguna mesa. Abre una con botmode, newgame u online.
terminal-console-no-matches = No tienes partidas sin terminar.
terminal-console-join = Escribe «join CÓDIGO» para ir a una de estas:
terminal-console-choices = Añade a la orden una de estas opciones: { $choices }
terminal-console-curtain = Pulsa Intro cuando quieras.
terminal-console-bot = Escribe «bot» para dar el asiento a un bot, o «abandonar» para dejarlo.
terminal-console-return = Escribe «volver» para recuperar tu asiento.
terminal-console-resume = Escribe «reanudar» para seguir.
terminal-console-challenge = Escribe «aceptar { $code }» o «rechazar { $code }».
terminal-console-people = Escribe «retar NOMBRE» o «retar ID» para jugar con alguien de estos:
terminal-console-move = Escribe «sí» para jugar como { $name }.
terminal-console-unmoved = No ha cambiado nada.
terminal-console-go = Escribe «join { $code }» para ir a ella.
terminal-console-confirm = Escribe «sí» o «no».
terminal-console-stay = Sigues en la partida.
terminal-console-commands =
    ayuda, commands         esta lista
    juego NOMBRE            elige el juego de la próxima partida (game)
    nueva N                 N personas en este dispositivo (newgame)
    bots N                  tú contra N bots (botmode)
    practica N              lo mismo, con pistas y deshacer (practice)
    mirar N                 N bots solos (automode)
    buscar [NOMBRE]         una partida rápida para dos (online)
    anyone [NOMBRE]         lo mismo, pero el rival puede ser un programa
    host N [forfeit]        partida privada para N; con forfeit, pierde quien tarde
    lobby, matches          lista las partidas públicas, o las tuyas
    join CÓDIGO             únete a una partida, mírala o retómala
    diario [CLAVE]          los pasatiempos del día; juega uno, o mira la tabla
    gente [on|off]          quién está; aparece o no en esa lista (people)
    retar NOMBRE            reta a alguien al juego elegido (challenge)
    aceptar, rechazar CÓD.  responde a un reto
    dispositivo             da un código para jugar en otro dispositivo
    questions ARCHIVO       sube un banco de preguntas para el próximo Trivial
    salir, quit             sal; si no juega nadie más, la partida queda en pausa

## Scripted games

terminal-script-typing = una jugada, como { $example }
terminal-script-keys-play = Flechas mueven · Intro: { $move }
terminal-script-keys-pick = Flechas mueven · Intro toma { $piece }
terminal-script-many = { $count ->
    [one] 1 jugada empieza así.
   *[other] { $count } jugadas. Escribe cómo empieza una para acortar la lista.
}
terminal-script-unclear = Eso vale para más de una jugada. Escríbela tal cual.
terminal-script-hidden = Oculto: { $state }
terminal-more-games = { $count } más en «Un juego en detalle»

## Torneos

terminal-tournament-menu-help = Organiza uno, o apúntate
terminal-tournament-past = Tus torneos anteriores
terminal-tournament-no-past = No tienes ningún torneo terminado.
terminal-tournament-bad-name = El nombre de un torneo tiene de 1 a { $max } caracteres.
terminal-tournament-other-game = Otro juego
terminal-tournament-yours-to-start = Empiézalo cuando se hayan apuntado todos.
terminal-tournament-fewer = ¿Empezar con { $rounds }?
terminal-tournament-watch = Ver una mesa
terminal-tournament-explain = Explicar las cifras
terminal-tournament-save = Guardar en CSV
terminal-tournament-not-now = Eso no se puede hacer en este momento del torneo.
terminal-tournament-match = Una partida de torneo no se pausa ni se anula sola, y no tiene revancha. Quien organiza pausa desde la clasificación.
terminal-tournament-no-show = { $count ->
    [one] El reloj ha jugado por { $names }, que no puntúa.
   *[other] El reloj ha jugado por { $names }, que no puntúan.
}
terminal-tournament-keys = ←→ e Intro eligen
terminal-tournament-keys-scroll = ↑↓ desplazan
terminal-tournament-keys-list = ↑↓ e Intro eligen · Escribe para buscar
terminal-cross-rounds = En cada ronda, la fila del rival y los puntos ganados. – es un descanso.
terminal-cross-opponents = Los puntos ganados contra el participante de cada fila.
terminal-kept-tournament = Tu torneo no ha terminado. Para volver: tapete play { $code }
terminal-console-tournament = Escribe «clasificación», «ver», o «ayuda» para lo demás.
terminal-console-back = Escribe «volver».
terminal-console-match = Escribe «partida» para ir a ella.
terminal-tournament-commands =
    Torneos:
    torneos                 los tuyos y los públicos; «unirse CÓDIGO» te apunta
    torneo TIPO [JUEGO,JUEGO] [NOMBRE]   organizar: evening, club, knockout, contest
    clasificación, cuadro   cómo va cada cual
    cruces                  quién ha jugado con quién
    explicar [NOMBRE]       de dónde salen las cifras
    ver [N], partida        listar las mesas, o ver una; volver a la tuya
    jugar                   apuntarte
    abandonar, volver       que dejen de emparejarte; que vuelvan a hacerlo
    guardar, inicio         guardar la clasificación final en CSV; no seguirlo
    Para quien lo organiza:
    empezar [RONDAS]        empezarlo; «terminar» lo acaba ya
    pausa, reanudar         parar todos los relojes; seguir
    bot NIVEL               apuntar a un bot
    quitar NOMBRE           expulsar a un participante
