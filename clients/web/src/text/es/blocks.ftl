blocks-solved = ¡Resuelto!

blocks-goal =
    { $goal ->
        [fill] Llena cada hueco
        [stars] Libera las estrellas
        [color] Elimina todo el { $color }
        [pattern] Llena justo la silueta
        [lines] Elimina { $count ->
                [one] { $count } línea
               *[other] { $count } líneas
            }
        [waves] { $count ->
                [one] { $count } oleada
               *[other] { $count } oleadas
            } en una jugada
       *[clear] Despeja el tablero
    }
blocks-left =
    { $left ->
        [one] Falta { $left }
       *[other] Faltan { $left }
    }
blocks-best = Mejor: { $waves }
blocks-keep = No elimines el { $color }
blocks-moves-left =
    { $moves ->
        [one] Queda { $moves } jugada
       *[other] Quedan { $moves } jugadas
    }

blocks-rule-lines = Toda fila o columna llena se elimina.
blocks-rule-run = { $blocks } seguidos de un color en fila o columna se eliminan.
blocks-rule-diagonal = { $blocks } seguidos de un color en fila, columna o diagonal se eliminan.
blocks-rule-none = No se elimina nada.
blocks-rule-gravity = Luego el resto cae y puede provocar otra oleada.
blocks-rule-walls = Un muro hay que eliminarlo dos veces.
blocks-rule-stars = Una estrella solo sale en una línea sin muros.
blocks-rule-locked = Las casillas bloqueadas cuentan como llenas.
blocks-rule-unwanted = Hay que eliminar los bloques de fuera de la silueta.
blocks-rule-slots =
    { $pieces ->
        [one] Juega las piezas en orden.
       *[other] Elige entre las { $pieces } piezas siguientes.
    }
blocks-rule-limit = Deshacer no devuelve jugadas.

blocks-prompt =
    { $step ->
        [pick] Primero elige una pieza.
        [aim] Ahora toca dónde va.
        [confirm] Toca otra vez para colocarla, o deslízala.
       *[start] Arrastra una pieza al tablero. Las piezas no giran.
    }
blocks-illegal =
    { $why ->
        [not_in_hand] Esa pieza se desbloquea al jugar una anterior.
        [cell_occupied] Esa pieza no cabe ahí.
        [hits_kept_color] Eso eliminaría un bloque que debes conservar.
        [out_of_moves] No te quedan jugadas.
       *[other] Esa jugada no está permitida.
    }
blocks-dead-end =
    { $why ->
        [limit] No quedan jugadas suficientes para ganar.
        [spent] No quedan piezas. Deshaz o reinicia.
       *[stuck] No cabe ninguna pieza. Deshaz o reinicia.
    }

blocks-grid = Tu tablero
blocks-pieces = Tus piezas
blocks-tile =
    { $tile ->
        [block] bloque { $color }
        [star] estrella
        [wall] muro
        [cracked] muro agrietado
        [locked] bloqueada
       *[empty] vacía
    }
blocks-cell =
    Fila { $row }, columna { $col }: { $tile }{ $pattern ->
        [inside] , dentro de la silueta
        [outside] , fuera de la silueta
       *[none] { "" }
    }
blocks-row = Fila { $row }: { $runs }.
blocks-run = { $tile } × { $cells }
blocks-piece = Pieza { $number }: color { $color }, { $height } de alto y { $width } de ancho. { $rows }
blocks-shape-row =
    Su fila { $row } { $count ->
        [0] está vacía
        [one] ocupa la columna { $columns }
       *[other] ocupa las columnas { $columns }
    }.
blocks-piece-waiting = Aún no está en tu mano.
blocks-move = la pieza { $piece } en la fila { $row }, columna { $col }
blocks-placed = Se colocó { $move }.
blocks-aimed = Vas a colocar { $move }.
blocks-hint = Coloca { $move }.
blocks-line =
    { $direction ->
        [right] la fila { $row }
        [down] la columna { $col }
       *[other] una diagonal
    }
blocks-clears = Elimina { $lines }.
blocks-waves =
    Provoca { $waves ->
        [one] { $waves } oleada
       *[other] { $waves } oleadas
    }.
blocks-frees =
    Libera { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }.
blocks-breaks =
    Rompe { $walls ->
        [one] { $walls } muro
       *[other] { $walls } muros
    }.
blocks-cracks =
    Agrieta { $walls ->
        [one] { $walls } muro
       *[other] { $walls } muros
    }.
blocks-builds = Ayuda a eliminar { $line }.
blocks-point =
    { $point ->
        [solves] Eso resuelve el puzle.
        [fills] Así aún se puede llenar el resto.
        [builds_pattern] Así aún se puede llenar el resto de la silueta.
        [brings_piece] Desbloquea la siguiente pieza.
        [prepares] Prepara una oleada posterior.
       *[other] Es parte del camino más corto.
    }

blocks-lesson-step =
    { $step ->
        [0] Arrastra la primera pieza al hueco de la fila de abajo. Una fila llena se elimina, sean cuales sean sus colores.
        [1] Una columna llena también se elimina. Hay jugadas que solo la preparan. También puedes tocar una pieza y luego su lugar.
        [2] La última pieza llena una fila y una columna a la vez.
       *[other] A tu manera también vale. Siempre puedes Deshacer y Reiniciar.
    }
blocks-lesson-done = ¡Despejado! El objetivo siempre está sobre el tablero. En una carrera, gana quien lo logre primero.
