ghost-title = ¿Puedes vencer a { $name }?
ghost-start = Competir con el fantasma
ghost-learn = ¿Primera vez? Aprende antes a jugar
ghost-same = Juegas el mismo puzle, con su partida a tu lado.
ghost-shuffled = Usó una Mezcla, así que juegas el tablero que le salió y no el del nivel. Su partida va a tu lado.
ghost-widened = Tuvo un Tubo extra, y tú no lo tendrás.
withheld-title = Es una partida de un reto abierto
withheld-about = Verla revelaría la solución. Se abre a todos cuando cierra el reto, o a ti si renuncias a clasificar desde su clasificación.
replay = Repetición
back = Atrás
review-failed = Sin análisis: { $why }
replay-watching = Viendo a
dare = Desafiar a un amigo
compare-with = Comparar con
compare-nothing = Nada
replay-position = Posición
replay-step = Paso { $step } de { $steps }
replay-back = Paso atrás
replay-pause = Pausa
replay-play = Reproducir
replay-forward = Paso adelante
replay-speed = Velocidad
review = Análisis
review-accuracy = { $percent }% de precisión
review-slip-fatal = Jugada { $move }: sin salida
review-slip = Jugada { $move }: +{ $cost }
moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
review-mark =
    { $mark ->
        [optimal] Óptima.
        [costly] Costó { $cost ->
                [one] { $cost } jugada más
               *[other] { $cost } jugadas más
            }.
        [fatal] Desde aquí no se puede ganar.
        [hopeless] Ya no se podía ganar.
       *[other] { "" }
    }
review-better = { $verdict } Mejor: { $move }.
replay-move = del tubo { $from } al tubo { $to }
replay-optimal = Óptima
replay-deal = El reparto inicial.
replay-poured = Vertió { $move }.
replay-undo = Deshizo una jugada.
replay-restart = Reinició.
replay-extra-tube = Añadió un tubo.
replay-shuffle = Mezcló.
replay-hint = Usó una pista.
replay-left = Salió.
