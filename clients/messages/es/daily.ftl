## The daily puzzles

daily-help = Iguales para todos, y un intento al día.
daily-turns = Habrá nuevos en { $time }.
daily-name-wordle_es = Wordle en español
daily-name-wordle_en = Wordle en inglés
daily-name-minesweeper = Buscaminas
daily-name-trivia_es = Trivial en español
daily-name-trivia_en = Trivial en inglés
daily-name-connect_four = Conecta 4
daily-aim-wordle = Adivina la palabra en seis intentos.
daily-aim-minesweeper = Despeja el campo. Basta con la lógica.
daily-aim-trivia = Diez preguntas, con 15 segundos para cada una.
daily-aim-connect_four = Gana en cuatro jugadas contra una defensa perfecta.
daily-status-finished = Ver tu partida
daily-hard = Jugar en modo difícil
daily-late = tras la medianoche
daily-points = { $points } puntos
daily-standings = Clasificación
daily-today = Hoy
daily-yesterday = Ayer
daily-nobody = Nadie lo ha terminado.
daily-place = Vas en el puesto { $rank } de { $count }.
daily-share = Compartir tu resultado
daily-share-title = Tapete · { $name } · { $date }
daily-console = Escribe «diario CLAVE» para jugar uno, o para ver su clasificación si ya lo has jugado.
