## refused-<reason>: the reason of a problem that is no illegal move. $limit is the problem's limit.

refused-name_too_long = En este servidor un nombre tiene { $limit } caracteres como mucho.
refused-name_blank = Un nombre tiene que verse: pon una letra, una cifra, un signo o un emoji.
refused-started = La partida ya ha empezado y no admite a nadie más.
refused-removed = Quien organiza la partida te ha quitado de ella.
refused-too_many_matches = Tienes { $limit } partidas sin terminar. Antes termina o abandona alguna.

## Who is playing; the account page's own are in account.ftl

refused-banned = Quien administra este servidor te ha expulsado.
refused-logged_out = Se ha cerrado tu sesión: ha cambiado la contraseña o se ha revocado el acceso de este dispositivo.

## Options that do not go together

refused-board_too_small = El tablero necesita al menos dos casillas.
refused-mine_count = En ese tablero caben de 1 a { $limit } minas.
refused-too_narrow_for_no_guess = Un tablero sin adivinar necesita al menos { $limit } filas y { $limit } columnas.
refused-too_dense_for_no_guess = Sin adivinar, en ese tablero caben { $limit } minas como mucho.
refused-below_min_bet = Ni las fichas ni la apuesta máxima pueden bajar de la apuesta mínima, { $limit }.
refused-too_few_questions = No hay preguntas suficientes: solo { $limit } con estas opciones.
refused-quiz_too_long = Una partida puede tener { $limit } preguntas como mucho, entre todas sus rondas y turnos.
refused-no_such_category = Estas preguntas no tienen esa categoría.

## Question banks

refused-no_such_bank = Ese banco de preguntas no existe, o se ha eliminado.
refused-bank_not_yours = Solo quien subió ese banco de preguntas puede organizar partidas con él.
refused-bank_in_public = Una partida con tus propias preguntas tiene que ser privada.
refused-bank_in_open_practice = Una práctica con tus propias preguntas no puede tener asientos libres.
refused-too_many_banks = Tienes { $limit } bancos de preguntas. Antes elimina alguno.
refused-too_many_bank_bytes = Tus bancos de preguntas ocuparían demasiado. Antes elimina alguno.
refused-storage_budget = Por ahora has llenado tu parte del disco del servidor. Vuelve a intentarlo en unos minutos.
refused-damaged = El servidor no puede leer esta partida y la ha apartado. Quien lo administra puede ver por qué.
refused-replay_of_a_bank = Solo quien subió las preguntas puede ver la repetición de esta partida.

## Chat

refused-spectator = Los espectadores podrán escribir cuando termine la partida.
refused-chat_off = Quien creó la partida ha desactivado el chat.
refused-chat_too_long = Un mensaje puede tener { $limit } caracteres como máximo.
refused-chat_not_plain = Un mensaje debe ser una sola línea de texto normal.
refused-too_many_mutes = Has silenciado a { $limit } jugadores. Deja de silenciar a alguno primero.
refused-no_such_game = Este servidor ya no ofrece ese juego.
refused-script_failed = El juego tiene un fallo y no ha podido hacerlo.

## Tournaments

refused-no_such_tournament = No hay ningún torneo con ese código.
refused-tournament_over = El torneo ha terminado.
refused-tournament_started = El torneo ya no admite participantes.
refused-too_few_entrants = Un torneo necesita al menos dos participantes.
refused-too_many_rounds = Hay pocos participantes para tantas rondas: el máximo es { $limit }.
refused-too_many_bots = Un torneo puede tener { $limit } bots como mucho.
refused-too_many_tournaments = Organizas { $limit } torneos sin terminar. Antes termina alguno.
refused-needs_a_clock = Un torneo necesita reloj.
refused-not_for_two = Uno de esos juegos no se puede jugar entre dos.
refused-endless_game = Con esas opciones, uno de los juegos no tiene final.
refused-bad_start = Tiene que empezar en los próximos 90 días.

## The door, other people and moderators

refused-invitation_needed = A este servidor se entra con invitación. Pídesela a quien lo administra.
refused-bad_invitation = Esa invitación está mal escrita, gastada, caducada o revocada.
refused-bad_transfer = Ese código está mal escrito, usado o caducado. Pide otro en el otro dispositivo.
refused-too_many_codes = Demasiados códigos erróneos. Espera unos minutos.
refused-no_such_player = Esa persona no está en este servidor.
refused-too_many_challenges = Demasiados retos. Espera unos minutos.
refused-too_many_reports = Demasiadas denuncias. Inténtalo más tarde.
refused-bad_report = Una denuncia es una línea de hasta 500 caracteres, sobre otra persona.
refused-not_moderator = Solo para quien modera. Lo decide quien administra este servidor.
refused-is_moderator = A alguien de moderación solo puede hacerle eso quien administra este servidor.
refused-login_needed = Quien no tiene cuenta necesita un usuario además de la contraseña.
refused-no_such_message = Ese mensaje ya no está.
refused-unknown_push_service = Este servidor no envía al servicio de avisos de este navegador.
refused-sealed = Hasta que acabe su día, un pasatiempo es solo para quien lo juega, y una sola vez.
refused-cannot_retry = Esta partida no se puede retomar desde ahí.
