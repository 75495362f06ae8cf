# The browser's page for the author of a scripted game: `tapete games dev`.
dev-state = Versión { $revision } · Jugadas: { $made }.
dev-not-replayed =
    { $count ->
        [one] Hay otra que no vale en esta versión.
       *[other] Quedan { $count } sin repetir, porque la siguiente no vale en esta versión.
    }
dev-stopped = El servidor no responde. ¿Sigue en marcha «tapete games dev»?
dev-hinted = Jugar la pista
dev-restart = Reiniciar
dev-new-seed = Otra semilla
dev-notes = Avisos
dev-seats = Asientos
dev-data = Ver los datos de cada vista
dev-seat = Asiento { $seat }
dev-spectator = Espectador
dev-scores = Puntuación: { $scores }
