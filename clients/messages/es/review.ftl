## A review of one seat's play. A reason has its figures, and the better move as $best

review-title = Análisis
review-working = Repasando las jugadas…
review-empty = Aquí no hay ninguna decisión que valorar.
review-partial = De una partida tan larga solo se analizan las primeras jugadas.
review-course = Cómo le fue a { $name }
review-seat = Jugadas de
review-estimate = estimación
review-next = Siguiente error
review-retry = Reintentar desde aquí
review-keys = ←→ avanza · N siguiente error · R reintenta · Esc vuelve
review-console-retry = Para repetir una en práctica: reintentar NÚMERO
review-tally = Óptimas: { $best } · Buenas: { $good } · Errores: { $mistake } · Graves: { $blunder }

review-verdict-best = La mejor
review-verdict-good = Buena
review-verdict-mistake = Error
review-verdict-blunder = Error grave

review-forced = No había otra jugada.
review-unsettled = Esta no se ha podido calcular.
review-keeps_win = Gana contra cualquier defensa.
review-keeps_draw = Mantiene el empate, y no había forma de ganar.
review-slower_win = Sigue ganando, pero se podía ganar en el acto: { $best }.
review-already_lost = Contra un juego perfecto, ya no había salvación.
review-win_to_draw = Convierte una victoria en empate. La jugada ganadora: { $best }.
review-win_to_loss = Convierte una victoria en derrota. La jugada ganadora: { $best }.
review-draw_to_loss = Deja que el rival fuerce la victoria. Para empatar: { $best }.
review-by_the_chart =
    Con { $total } contra { $dealer ->
        [11] un as
       *[other] un { $dealer }
    }, es lo que dice la tabla.
review-against_the_chart =
    Con { $total } contra { $dealer ->
        [11] un as
       *[other] un { $dealer }
    }, la tabla dice: { $best }.
review-first_dig = La primera casilla siempre es segura.
review-proved_safe = Los números demostraban que era segura.
review-needless_risk = El riesgo de mina era del { $risk } %. Una casilla segura: { $best }.
review-least_risk = No había casilla segura, y el { $risk } % era el menor riesgo.
review-greater_risk = No había casilla segura, y arriesgaba un { $risk } %. La mejor, con un { $least_risk } %: { $best }.
review-word_found =
    { $answers ->
        [one] Era la única respuesta posible.
       *[other] La palabra, de entre { $answers } posibles.
    }
review-most_telling =
    { $answers_left ->
        [one] Queda una respuesta de { $answers }.
       *[other] Quedan { $answers_left } respuestas de { $answers }.
    } No se ha encontrado otra mejor.
review-less_telling =
    { $answers_left ->
        [one] Queda una respuesta de { $answers }.
       *[other] Quedan { $answers_left } respuestas de { $answers }.
    } De media deja { $expected }, y { $best } deja { $best_expected }.
review-could_not_be_right = Las pistas la descartaban. { $best } encajaba con ellas.
review-best_aim = Ninguna casilla tenía más opciones de ocultar un barco.
review-fair_aim = Un disparo razonable. El más probable: { $best }.
review-poor_aim = Un disparo poco probable: tenía un { $share } % de las opciones de { $best }.
review-no_ship_fits = Ahí no cabía ningún barco. Lo más probable: { $best }.
review-best_chance = No se ha encontrado otra mejor. Gana cerca del { $chance } % de las veces.
review-close_call = Gana cerca del { $chance } % de las veces, y ninguna otra es claramente mejor.
review-lower_chance = Gana cerca del { $chance } % de las veces. Una mejor, con un { $best_chance } %: { $best }.
