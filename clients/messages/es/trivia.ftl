trivia-name = Trivial
trivia-tagline = Preguntas contra el reloj, en solitario o con toda la clase.
trivia-rules =
    Elige una respuesta correcta antes de que se acabe el tiempo. Si una pregunta tiene varias, vale cualquiera.
    Un acierto vale 10 puntos: 15 si la pregunta es difícil y 20 si es muy difícil. Responder en 5 segundos suma 5, y a partir del quinto acierto seguido todo vale el doble.
    Se puede responder todos a la vez, por turnos o con pulsador: puntúa el primero que acierta, y quien falla se queda fuera de esa pregunta.
    Gana quien más acierta y los puntos desempatan, o al revés. En solitario, ganas si igualas o superas tu mejor marca.

trivia-option-language = Idioma de las preguntas
trivia-option-language-es = Español
trivia-option-language-en = Inglés
trivia-option-questions = Preguntas
trivia-option-categories = Categorías
trivia-option-categories-history = Historia
trivia-option-categories-science = Ciencia
trivia-option-categories-sports = Deportes
trivia-option-categories-geography = Geografía
trivia-option-categories-art = Arte
trivia-option-categories-entertainment = Entretenimiento
trivia-option-categories-technology = Tecnología
trivia-option-categories-general = Cultura general
trivia-option-difficulty = Dificultad de las preguntas
trivia-option-difficulty-mixed = Variada
trivia-option-difficulty-easy = Fácil
trivia-option-difficulty-medium = Media
trivia-option-difficulty-hard = Difícil
trivia-option-difficulty-very_hard = Muy difícil
trivia-option-mode = Quién responde
trivia-option-mode-timed = Todos
trivia-option-mode-turns = Por turnos
trivia-option-mode-buzzer = Pulsador
trivia-option-win_by = Se gana por
trivia-option-win_by-correct = Aciertos
trivia-option-win_by-points = Puntos
trivia-option-bank = Banco de preguntas
trivia-option-in_order = Seguir el orden del banco
trivia-all-categories = Todas
trivia-stays-private = Una partida con tus preguntas es privada: quien tenga el código ve las respuestas según se juegan.
trivia-server-bank = Las preguntas del servidor

trivia-illegal-no_such_option = La pregunta no tiene esa opción.

trivia-reason-most_correct = Deciden los aciertos y, después, los puntos.
trivia-reason-most_points = Deciden los puntos y, después, los aciertos.
trivia-reason-personal_best = Mejor marca personal.
trivia-reason-unsaved_score = Puntuación ganadora, pero esta ronda no cuenta para la mejor marca.
trivia-reason-below_best = Esta vez no hay mejor marca.

trivia-has-answered = { $name } ya ha tenido su turno.
trivia-opened = Pregunta { $number } de { $total }
trivia-closed-nobody = Era «{ $answer }». No acierta nadie.
trivia-closed = { $count ->
    [one] Era «{ $answer }». Acierta { $names }.
   *[other] Era «{ $answer }». Aciertan { $names }.
}
trivia-closed-many = Era «{ $answer }». Aciertan { $count } jugadores.

trivia-right = ¡Correcto! +{ $points }
trivia-wrong = Incorrecto
trivia-late = Se acabó el tiempo
trivia-beaten = { $name } ha acertado antes
trivia-right-answer = Respuesta correcta
trivia-your-answer = Tu respuesta
trivia-sent = Respuesta enviada. Esperando a los demás…
trivia-locked-out = No era esa. Te quedas fuera de esta pregunta.
trivia-for = Pregunta para { $name }
trivia-answered = Han respondido { $count } de { $total }
trivia-picked = { $count ->
    [one] 1 respuesta
   *[other] { $count } respuestas
}
trivia-on-fire = { $count } seguidas: ¡puntos dobles!
trivia-seat-note = { $points } ptos. · { $correct } ✓ · { $streak } ★
trivia-standings = Clasificación
trivia-points = Puntos
trivia-correct = Aciertos
trivia-streak = Racha
trivia-more-players = y { $count } más
trivia-own-best = Tu mejor marca: { $points }
trivia-server-best = Récord del servidor: { $points }
trivia-projector = Vista de proyector
trivia-projector-leave = Salir de la vista de proyector
trivia-save-answers = Guardar las respuestas (CSV)
trivia-picture = Imagen: { $description }
trivia-picture-undescribed = Una imagen, sin descripción
trivia-from-next = Ya estás dentro. Juegas desde la próxima pregunta.
trivia-rounds-won = Rondas
trivia-own-rank = Tu puesto: { $rank } de { $count }
trivia-points-count = { $count } puntos
trivia-podium = Podio
trivia-last-question = Última pregunta
trivia-class-right = Aciertos: { $correct } de { $asked }
trivia-class-silent = { $count } sin responder
trivia-join-at = Entra en { $link }
trivia-name-kept = En esta partida conservas el nombre con el que empezaste.
trivia-late-joins = Admitir a quien llegue tarde
trivia-late-joins-help = Jugará desde la siguiente pregunta.
trivia-host-paced = Ir a mi ritmo
trivia-host-paced-help = Cada respuesta se queda a la vista hasta que tú sigas.
trivia-turns-need = Por turnos hacen falta { $needed } preguntas: { $each } para cada uno de los { $players } jugadores.
trivia-turns-lack = Solo se pueden hacer { $count }: elige menos jugadores o menos preguntas.
trivia-host-close = Cerrar la pregunta
trivia-host-next = Siguiente pregunta
trivia-host-end = Terminar la partida
trivia-host-end-confirm = ¿Terminar ya la partida? Los resultados de ahora serán los definitivos.
trivia-report = Informe
trivia-report-save = Guardar el informe (.xlsx)
trivia-report-back = Volver a la partida
trivia-report-questions = Preguntas, de más a menos difícil
trivia-report-players = Jugadores
trivia-report-right = { $correct } de { $asked } aciertos
trivia-report-running = La partida no ha terminado. Estas son las preguntas que ya se han cerrado.
trivia-report-empty = No se ha cerrado ninguna pregunta.
trivia-report-yours-only = Solo quien creó esta partida puede leer su informe.
trivia-rank = Puesto
trivia-note-deleted = exjugador
trivia-note-dismissed = expulsión
trivia-note-left = se fue
trivia-note-came_late = llegó tarde
trivia-typing = el texto de una opción o su letra (b)
trivia-press-letter = Ese número no señala una sola opción. Pulsa la letra de la opción.

## Bancos

trivia-banks-manage = Trae tus propias preguntas

trivia-record-best_score = Mejor puntuación
trivia-record-longest_streak = Aciertos seguidos
trivia-record-total_right = Aciertos
trivia-record-accuracy = Tasa de acierto
trivia-record-mean_answer_time = Tiempo medio
trivia-record-best_category = Mejor categoría
trivia-record-accuracy_by_category = Acierto por categoría
trivia-record-accuracy_by_difficulty = Acierto por dificultad
trivia-part-history = { trivia-option-categories-history }
trivia-part-science = { trivia-option-categories-science }
trivia-part-sports = { trivia-option-categories-sports }
trivia-part-geography = { trivia-option-categories-geography }
trivia-part-art = { trivia-option-categories-art }
trivia-part-entertainment = { trivia-option-categories-entertainment }
trivia-part-technology = { trivia-option-categories-technology }
trivia-part-general = { trivia-option-categories-general }
trivia-part-easy = { trivia-option-difficulty-easy }
trivia-part-medium = { trivia-option-difficulty-medium }
trivia-part-hard = { trivia-option-difficulty-hard }
trivia-part-very_hard = { trivia-option-difficulty-very_hard }

trivia-verified-questions =
    { $count ->
        [one] La pregunta y el orden de sus opciones salen de la semilla.
       *[other] Las { $count } preguntas, su orden y el de sus opciones salen de la semilla.
    }
trivia-unverified = Qué pregunta hay en cada puesto de la lista, que esta versión no tiene. Los puestos sorteados y el orden de las opciones sí salen de la semilla.
