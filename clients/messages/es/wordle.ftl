wordle-name = Wordle
wordle-tagline = Descubre la palabra oculta antes que nadie.
wordle-rules =
    Todos buscáis la misma palabra a la vez. Cada intento tiene que estar en el diccionario; si no está, no lo gastas.
    Cada letra se marca: en su sitio, en otro sitio o no está. Una letra repetida solo se marca tantas veces como aparezca en la palabra.
    Las tildes no cuentan y la Ñ es una letra más. El reloj es para toda la palabra.
    Gana quien usa menos intentos y el tiempo desempata; en una carrera por tiempo, quien la encuentra primero. Tus rivales solo ven cuántos intentos llevas.
    En solitario ganas si la encuentras, y compites contra el tiempo récord del servidor.

wordle-option-language = Idioma de las palabras
wordle-option-language-es = Español
wordle-option-language-en = Inglés
wordle-option-length = Letras
wordle-option-attempts = Intentos
wordle-option-difficulty = Palabras
wordle-option-difficulty-easy = Comunes
wordle-option-difficulty-medium = Menos comunes
wordle-option-difficulty-hard = Raras
wordle-option-hard_mode = Modo difícil: usa todas las pistas
wordle-option-win_by = Se gana por
wordle-option-win_by-attempts = Menos intentos
wordle-option-win_by-time = Rapidez

wordle-illegal-wrong_length = El intento debe tener tantas letras como la palabra.
wordle-illegal-ignores_clue = En modo difícil, las letras en su sitio se quedan, y hay que usar las demás encontradas.
wordle-illegal-unknown_word = Esa palabra no está en el diccionario.

wordle-reason-word_found = Palabra encontrada.
wordle-reason-word_not_found = La palabra se ha quedado sin encontrar.
wordle-reason-fewest_attempts = Deciden los intentos y, después, el tiempo.
wordle-reason-found_first = Decide quién la encuentra primero.

wordle-guessed = { $name } usa su intento { $attempt }.
wordle-guessed-own = Intento { $attempt }: { $word }. { $marks }.
wordle-timed-out = A { $name } se le acaba el tiempo.
wordle-parting-found = { $name } acierta la palabra.
wordle-parting-missed = { $name } no acierta la palabra.
wordle-answer = La palabra era { $word }.
wordle-previous = Palabra anterior: { $word }

wordle-mark-correct = en su sitio
wordle-mark-present = en otro sitio
wordle-mark-absent = no está
wordle-no-clue = No está ninguna de sus letras
wordle-in-es = En español
wordle-in-en = En inglés
wordle-attempts-left = { $count ->
    [one] Queda 1 intento
   *[other] Quedan { $count } intentos
}
wordle-time = Tiempo { $time }
wordle-record = Récord { $time }
wordle-no-record = Aún sin récord
wordle-new-record = ¡Tiempo récord!
wordle-done = ha terminado
wordle-board = Intentos de { $name }
wordle-keyboard = Teclado
wordle-enter = Enviar
wordle-erase = Borrar
wordle-colour-blind = Colores para daltonismo
wordle-share = Copiar el resultado
wordle-share-title = Wordle de Tapete { $score }
wordle-typing = una palabra; aquí las órdenes empiezan por /, como /reglas
wordle-keys = Intro: enviar

wordle-record-found_rate = Tasa de acierto
wordle-record-words_found = Palabras acertadas
wordle-record-mean_word_time = Tiempo por palabra
wordle-record-best_time = Mejor tiempo
wordle-record-attempts = Intentos necesarios

wordle-verified-words =
    { $count ->
        [one] La palabra es la que la semilla saca de la lista.
       *[other] Las { $count } palabras son las que la semilla saca de la lista.
    }
wordle-unverified = La palabra: salió de una lista distinta de la que tiene esta versión.
