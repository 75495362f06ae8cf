# What the browser says around a scripted game's scene.
scene-board = Board
scene-picked = Choose where it goes, or put it back.
scene-target = put it here
scene-marked = marked
scene-shaded = shaded
scene-tinted = in { $name }’s colour
scene-moves = Moves
scene-find = Search { $count } moves
scene-none-found = No move has that in it.
scene-more = Show more ({ $count })
scene-zoom-in = Enlarge the board
scene-zoom-out = Show the whole board
scene-secrets = All that was hidden
