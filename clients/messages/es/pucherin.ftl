pucherin-name = El Pucherín
pucherin-tagline = Tira los dados, llena las casillas y llévate el puchero.
pucherin-rules =
    Se reparten cincuenta fichas. En tu turno, tira dos dados y pon una ficha en la casilla de su suma.
    En cada casilla caben tantas fichas como indica su número, y en el puchero (el 7), cuatro. Si la llenas, sus fichas pasan a ser tus puntos. Con un 12 te llevas el puchero.
    Cuando te quedas sin fichas, te llevas las de la casilla que saques, y con un 12 te llevas todo el tablero y acaba la partida.
    Gana quien tiene más puntos.

pucherin-illegal-dice_count = Tira un dado o dos.

pucherin-reason-most_points = Un 12 se ha llevado todo el tablero, y deciden los puntos.

pucherin-placed = { $cell ->
    [7] { $name } saca un 7 y echa una ficha al puchero.
   *[other] { $name } saca un { $sum } y pone una ficha.
}
pucherin-filled = { $cell ->
    [7] { $name } saca un 7, llena el puchero y gana { $chips }.
   *[other] { $name } saca un { $sum }, llena la casilla y gana { $chips }.
}
pucherin-took = { $cell ->
    [7] { $name } saca un { $sum } y se lleva el puchero: { $chips }.
   *[other] { $name } saca un { $sum } y se lleva { $chips }.
}
pucherin-missed = { $cell ->
    [7] { $name } saca un { $sum }, pero el puchero está vacío.
   *[other] { $name } saca un { $sum }, pero la casilla está vacía.
}
pucherin-swept = { $name } saca un 12 y se lleva todo el tablero: { $chips }.
pucherin-first-die = { $name } tira un dado: { $value }.

pucherin-chips = { $count ->
    [one] 1 ficha
   *[other] { $count } fichas
}
pucherin-pot = Puchero
pucherin-space = Casilla { $number }: { $chips } de { $capacity } fichas
pucherin-hand = En mano
pucherin-points = Puntos
pucherin-set-aside = Apartadas: { $count }
pucherin-roll = Tirar
pucherin-roll-both = Tirar los dos dados
pucherin-roll-one = Tirar un dado
pucherin-roll-second = Tirar el otro dado
pucherin-die = Dado: { $value }
pucherin-typing = 2 para tirar los dos dados, o 1 para tirar uno

pucherin-record-most_points = Más puntos con rivales
pucherin-record-pots_won = Pucheros ganados

pucherin-verified-throws =
    { $count ->
        [one] La tirada sale de la semilla.
       *[other] Las { $count } tiradas salen de la semilla.
    }
