# What every scripted game shares. Its own name, rules and texts come from its file.
script-name = Scripted game
script-typing = a move, as the list shows it
script-illegal-not_offered = That is not one of your moves.
script-reason-scores = The game is played out.
script-random-bots = In this game the bots play at random, at every level.
script-fault = For the game’s author: { $detail }
script-fault-line = For the game’s author, at line { $line }: { $detail }

script-played = { $name } plays { $move }.
script-moved = { $name } has moved.

script-disc = { $name }’s piece
script-crowned = { $name }’s king
script-empty = empty
script-back = face down
script-die = die: { $face }
script-die-unknown = die, not thrown
script-domino = domino { $first }-{ $second }
script-heap = heap of { $count }

script-suit-coins = coins
script-suit-cups = cups
script-suit-swords = swords
script-suit-batons = batons
script-rank-1 = ace
script-rank-2 = two
script-rank-3 = three
script-rank-4 = four
script-rank-5 = five
script-rank-6 = six
script-rank-7 = seven
script-rank-8 = eight
script-rank-9 = nine
script-rank-10 = jack
script-rank-11 = knight
script-rank-12 = king

script-record-mean_move_time = Mean time a move
script-verified-draws =
    { $count ->
        [one] The one draw of chance follows from the seed.
       *[other] Each of the { $count } draws of chance follows from the seed.
    }
script-verify-file = SHA-256 of the game’s file: { $hash }
