battleship-name = Battleship
battleship-tagline = Hide your fleet and sink your rival's.
battleship-rules =
    Each player hides ten ships: a carrier of 5 cells, two battleships of 4, three cruisers of 3 and four destroyers of 2. Ships may touch, but not overlap.
    Then take turns to fire one shot, whether it hits or not. The answer is miss, hit or sunk, and a sunk ship is shown.
    The first to sink the whole of the other fleet wins.
    Placing has three turns' time. If it runs out, you get a random fleet.

battleship-option-size = Board size

battleship-illegal-wrong_fleet = A fleet is one ship of 5, two of 4, three of 3 and four of 2.
battleship-illegal-ships_overlap = Ships may touch, but not overlap.
battleship-illegal-already_placed = Your fleet is placed already.
battleship-illegal-place_first = Place your fleet first.
battleship-illegal-already_shot = You have fired there already.

battleship-reason-fleet_sunk = The whole fleet is sunk.

battleship-placed = { $name } has placed the fleet.
battleship-fired-miss = { $name } fires at { $cell }: miss.
battleship-fired-hit = { $name } fires at { $cell }: hit!
battleship-fired-sunk = { $name } fires at { $cell }: { $ship } sunk!

battleship-class-carrier = carrier
battleship-class-battleship = battleship
battleship-class-cruiser = cruiser
battleship-class-destroyer = destroyer
battleship-direction-across = across
battleship-direction-down = down
battleship-answer-miss = miss
battleship-answer-hit = hit
battleship-answer-sunk = sunk
battleship-unknown = not shot

battleship-own = Your fleet
battleship-radar = Radar
battleship-fleet-of = { $name }'s fleet
battleship-afloat = { $count ->
    [one] 1 ship left
   *[other] { $count } ships left
}
battleship-latest = Latest shots
battleship-placing = Placing the fleet…

battleship-place = Place your fleet
battleship-suggested = a fleet at random
battleship-ship-at = { $ship } at { $cell }, { $direction }
battleship-drag-help = Drag a ship to move it, and tap it to rotate it.
battleship-keyboard-help = With a keyboard, Tab picks a ship, the arrows move it and R rotates it.
battleship-rotate = Rotate
battleship-random = Random
battleship-ready = Ready

battleship-next = Ship { $number } of { $total }: { $ship } ({ $length })
battleship-all-placed = All ten ships are in place.
battleship-ships-missing = There are ships still to place.
battleship-placing-keys =
    Arrows: move
    Space: rotate
    Enter: place it
    Backspace: take one back
    Tab: a random fleet
battleship-placed-keys =
    Enter: start the battle
    Backspace: take one back
    Tab: a random fleet
battleship-word-remove = remove
battleship-word-random = random
battleship-word-ready = ready
battleship-typing = a cell (b2)
battleship-typing-fleet = b2 across, b2 down, remove, random or ready
battleship-typing-whole-fleet = "ready" for the fleet on the board, "random" for any, or all ten ships from the longest down (a1 across, b1 down…)
battleship-keys = Arrows move · Enter confirms

battleship-record-best_accuracy = Best accuracy
battleship-record-fewest_turns = Fewest turns to win
