pucherin-name = Pucherín
pucherin-tagline = Throw the dice, fill the cells and take the pot.
pucherin-rules =
    Fifty chips are shared out. On your turn, throw two dice and put a chip in the cell of their sum.
    A cell holds as many chips as its number, and the pot (the 7) holds four. Fill one and its chips become your points. A 12 takes the pot.
    Once you have no chips left, you take those in the cell that you throw, and a 12 takes the whole board and ends the game.
    Most points wins.

pucherin-illegal-dice_count = Throw one die or two.

pucherin-reason-most_points = A 12 took the whole board, and the points decide.

pucherin-placed = { $cell ->
    [7] { $name } throws 7 and puts a chip in the pot.
   *[other] { $name } throws { $sum } and places a chip.
}
pucherin-filled = { $cell ->
    [7] { $name } throws 7, fills the pot and wins { $chips }.
   *[other] { $name } throws { $sum }, fills the cell and wins { $chips }.
}
pucherin-took = { $cell ->
    [7] { $name } throws { $sum } and takes the pot: { $chips }.
   *[other] { $name } throws { $sum } and takes { $chips }.
}
pucherin-missed = { $cell ->
    [7] { $name } throws { $sum }, but the pot is empty.
   *[other] { $name } throws { $sum }, but the cell is empty.
}
pucherin-swept = { $name } throws 12 and takes the whole board: { $chips }.
pucherin-first-die = { $name } throws one die: { $value }.

pucherin-chips = { $count ->
    [one] 1 chip
   *[other] { $count } chips
}
pucherin-pot = Pot
pucherin-space = Cell { $number }: { $chips } of { $capacity } chips
pucherin-hand = In hand
pucherin-points = Points
pucherin-set-aside = Set aside: { $count }
pucherin-roll = Throw
pucherin-roll-both = Throw both dice
pucherin-roll-one = Throw one die
pucherin-roll-second = Throw the other die
pucherin-die = Die: { $value }
pucherin-typing = 2 to throw both dice, or 1 to throw one

pucherin-record-most_points = Most points with rivals
pucherin-record-pots_won = Pots won

pucherin-verified-throws =
    { $count ->
        [one] The throw follows from the seed.
       *[other] All { $count } throws follow from the seed.
    }
