blackjack-name = Blackjack
blackjack-tagline = Acércate a 21 más que el crupier, sin pasarte.
blackjack-rules =
    Apuesta y recibe dos cartas. Las figuras valen 10 y el as, 1 u 11. Si superas al crupier sin pasarte de 21, ganas lo apostado; si empatas, lo recuperas.
    Pide carta o plántate. El crupier juega el último y pide hasta llegar a 17.
    Sumar 21 con las dos primeras cartas es un blackjack y se paga 3:2 o 6:5. El crupier mira si lo tiene cuando enseña un as o un diez.
    Con dos cartas puedes doblar la apuesta a cambio de una última carta, separar una pareja en dos manos o rendirte y perder solo la mitad. Los ases separados reciben una carta cada uno.
    Quien no llega a la apuesta mínima queda fuera. Gana quien acaba con más fichas; en solitario, tienes que acabar con más que al empezar.

blackjack-option-decks = Barajas
blackjack-option-payout = El blackjack paga
blackjack-option-payout-3_2 = 3:2
blackjack-option-payout-6_5 = 6:5
blackjack-option-dealer_hits_soft_17 = El crupier pide con 17 blando
blackjack-option-double_after_split = Doblar tras separar
blackjack-option-surrender = Rendirse
blackjack-option-max_splits = Separaciones por mano
blackjack-option-hands = Manos (0: sin límite)
blackjack-help-hands = Con 0 juegas hasta que se acaben las fichas y puedes irte con las tuyas cuando quieras.
blackjack-option-chips = Fichas
blackjack-option-min_bet = Apuesta mínima
blackjack-option-max_bet = Apuesta máxima
blackjack-option-fresh_shoe = Barajar tras cada mano

blackjack-illegal-bet_first = Primero tienes que apostar.
blackjack-illegal-bets_closed = Ya se han repartido las cartas: no va más.
blackjack-illegal-bet_too_low = No llegas a la apuesta mínima de la mesa.
blackjack-illegal-bet_too_high = Superas la apuesta máxima de la mesa.
blackjack-illegal-not_enough_chips = No tienes fichas suficientes.
blackjack-illegal-cannot_double = Solo se dobla con dos cartas y, tras separar, si la mesa lo permite.
blackjack-illegal-not_a_pair = Solo puedes separar dos cartas del mismo valor.
blackjack-illegal-split_limit = Esta mesa no permite separar más veces.
blackjack-illegal-cannot_surrender = Solo puedes rendirte como primera decisión, si la mesa lo permite.

blackjack-reason-most_chips = Deciden las fichas.
blackjack-reason-beat_the_house = Más fichas que al empezar.
blackjack-reason-no_profit = La partida acaba sin ganancias.

blackjack-placed = { $name } apuesta { $amount }.
blackjack-dealt = Mano { $number }: el crupier enseña { $card }.
blackjack-chose-hit = { $name } pide carta.
blackjack-chose-stand = { $name } se planta.
blackjack-chose-double = { $name } dobla.
blackjack-chose-split = { $name } separa.
blackjack-chose-surrender = { $name } se rinde.
blackjack-drew = { $name } recibe { $card } y suma { $value }.
blackjack-drew-bust = { $name } recibe { $card } y se pasa con { $value }.
blackjack-dealer-showed = El crupier descubre { $card } y suma { $value }.
blackjack-dealer-showed-bust = El crupier descubre { $card } y se pasa con { $value }.
blackjack-settled-win = { $name } gana { $amount }.
blackjack-settled-lose = { $name } pierde { $amount }.
blackjack-settled-push = { $name } empata con el crupier.
blackjack-settled-blackjack = ¡Blackjack! { $name } gana { $amount }.
blackjack-shuffled = El crupier baraja.
blackjack-retired-broke = { $name } no llega a la apuesta mínima y queda fuera.
blackjack-retired-cashed_out = { $name } se va con sus fichas.

blackjack-bet = Apostar
blackjack-bet-amount = Apostar { $amount }
blackjack-hit = Pedir
blackjack-stand = Plantarse
blackjack-double = Doblar
blackjack-split = Separar
blackjack-surrender = Rendirse

blackjack-result-win = Gana
blackjack-result-lose = Pierde
blackjack-result-push = Empate
blackjack-result-blackjack = Blackjack
blackjack-status-natural = Blackjack
blackjack-status-bust = Se pasa
blackjack-status-surrendered = Se rinde
blackjack-place-broke = fuera
blackjack-place-cashed_out = se ha ido

blackjack-dealer = Crupier
blackjack-hand-of = Mano { $number } de { $total }
blackjack-hand-number = Mano { $number }
blackjack-soft = { $value } blando
blackjack-chips = { $amount } fichas
blackjack-stake = Apuesta: { $amount }
blackjack-limits = De { $min } a { $max }
blackjack-pays = El blackjack paga { $payout }
blackjack-stands-17 = El crupier se planta con 17
blackjack-hits-17 = El crupier pide con 17 blando
blackjack-shoe = Quedan: { $count }
blackjack-count = Cuenta: { $count }
blackjack-bust-chance = Riesgo de pasarse: { $percent } %
blackjack-history = Últimas manos
blackjack-past-hand = Mano { $number }: { $result }, { $value } contra { $dealer }
blackjack-typing = una cifra (25), pedir, plantarse, doblar, separar o rendirse
blackjack-typing-bet = cualquier apuesta (25)
blackjack-typing-decision = una de estas palabras

blackjack-record-most_chips = Máximo de fichas
blackjack-record-naturals = Blackjacks
blackjack-record-win_rate = Manos ganadas
blackjack-record-net_result = Resultado neto
blackjack-record-best_hand = Más cartas sin pasarse
blackjack-record-decisions = Decisiones
blackjack-part-hit = { blackjack-hit }
blackjack-part-stand = { blackjack-stand }
blackjack-part-double = { blackjack-double }
blackjack-part-split = { blackjack-split }
blackjack-part-surrender = { blackjack-surrender }

blackjack-verified-cards =
    { $count ->
        [one] La carta repartida sale de la semilla.
       *[other] Las { $count } cartas repartidas salen de la semilla.
    }
