# What the browser says around a scripted game's scene.
scene-board = Tablero
scene-picked = Elige dónde va, o suéltala.
scene-target = ponla aquí
scene-marked = con marca
scene-shaded = con sombra
scene-tinted = del color de { $name }
scene-moves = Jugadas
scene-find = Buscar entre { $count } jugadas
scene-none-found = Ninguna jugada contiene eso.
scene-more = Ver más ({ $count })
scene-zoom-in = Ampliar el tablero
scene-zoom-out = Ver el tablero entero
scene-secrets = Todo lo que estaba oculto
