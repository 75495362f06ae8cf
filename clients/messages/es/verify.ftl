## The report of `tapete verify`

verify-no-source = no es el enlace ni el código de una partida, ni un archivo que se pueda leer
verify-no-replay = esto no es una repetición de Tapete ({ $detail })
verify-other-format = el formato de esta repetición, { $format }, necesita un Tapete más nuevo
verify-commitment = Huella: { $hash }
verify-entropy = Entropía: { $text }

verify-checked = Comprobado:
verify-seen = La huella es la que has indicado.
verify-seed = La semilla es la que corresponde a la huella.
verify-no-chance = En esta partida nada dependió del azar.
verify-steps =
    { $count ->
        [one] Su único paso
       *[other] Cada uno de sus { $count } pasos
    } sale de la semilla, las jugadas y las reglas.
verify-result = El resultado sale de los pasos.

verify-unchecked = Sin comprobar:
verify-gap-scheme = Los sorteos y las jugadas: esta versión no conoce el esquema { $scheme }.
verify-gap-rules = Los sorteos y las jugadas: la partida usó las reglas { $theirs }, y esta versión tiene las { $ours }.
verify-unseen = Que vieras esta huella antes de jugar. Compárala, o usa --commitment.
verify-no-entropy = Que nadie eligiera el reparto: nadie se unió añadiendo entropía.
verify-practice = Que nadie eligiera el reparto: en práctica se puede fijar la semilla.
verify-forfeit = El resultado, porque alguien se fue.
verify-agreed = El resultado: el empate fue de mutuo acuerdo, y eso no consta en las jugadas.
verify-never = Los nombres, los tiempos, las marcas a batir y quién hizo cada jugada.

verify-verified = VERIFICADA
verify-partial = VERIFICADA EN PARTE: no hay nada mal, pero queda azar sin comprobar.
verify-rejected = RECHAZADA
verify-other-commitment = La huella no es la que has indicado.
verify-other-seed = La semilla no corresponde a la huella.
verify-differs = { $path } es { $found }, pero la semilla y las jugadas dan { $expected }.
verify-impossible = { $path } no puede ser: { $why }.
