## The browser's console

console-input = Una orden o una jugada
console-send = Enviar
console-welcome = Escribe una jugada, o «ayuda» para ver las órdenes.
console-commands =
    juego JUEGO: elegir un juego
    reglas [JUEGO]: cómo se juega
    nueva N: N personas aquí
    bots N: tú contra N bots
    practicar N: lo mismo, con pistas y deshacer
    mirar N: N bots solos
    buscar [NOMBRE]: partida rápida a dos
    unirse CÓDIGO: unirte a una partida
    nombre NOMBRE: cambiar tu nombre
    nombrar N NOMBRE: poner nombre al sitio N de aquí
    chat TEXTO: decírselo a la mesa
    dado, dados: un dado, o los dos
    jugadores: cuántos hay en línea
    listo: levantar la cortina
    empate, anular: proponer el empate, o que no haya resultado
    aceptar, rechazar, retirar: responder a una propuesta, o retirar la tuya
    abandonar, salir: dejar la partida, o guardarla e ir al menú
    diario [PASATIEMPO] [dificil]: los de hoy, o uno de ellos
    repeticion, analizar: repasar una partida terminada
    pista, deshacer, revancha, empezar, pausar, reanudar, volver
    Si una orden puede ser una jugada, ponle / delante.
console-typing = Para jugar, escribe { $moves }.
console-games = Los juegos son: { $games }.
console-count = En este juego, el número va de { $min } a { $max }.
console-no-match = No estás en ninguna mesa.
console-not-now = Eso no es una orden, y no es tu turno.
console-unknown = Eso no es una orden. Escribe «ayuda» para verlas.
console-named = El sitio { $number } es ahora de { $name }.
console-setname = Escribe el sitio y el nombre, por ejemplo: nombrar 2 Bea
console-not-local = El sitio { $number } no se juega en este dispositivo.
console-chat = Escribe qué quieres decir, por ejemplo: chat hola
console-no-dice = Este juego no tiene dados.
console-not-your-turn = No es tu turno.
console-busy = Tu última jugada aún se está enviando.
console-read-as = Tu jugada: { $move }
console-slash = Se ha leído como jugada. Para la orden, escribe /{ $command }.
console-rules = Di de qué juego, por ejemplo: reglas wordle
console-leave = ¿Dejas esta mesa?
console-confirm = { $question } Escribe «sí» o «no».
console-staying = Te quedas.
console-goes-on = La partida sigue sin ti. Vuelve antes de que se te acabe el tiempo.
console-curtain = Pasa el dispositivo y escribe «listo».
console-no-proposing = Ahora no se puede proponer eso en esta mesa.
console-no-offer = No hay nada que espere tu respuesta.
console-no-own-offer = No has propuesto nada.
console-puzzles = Los pasatiempos son: { $puzzles }.
console-not-over = Eso es para una partida terminada.
console-no-review = Esta partida no tiene análisis.
