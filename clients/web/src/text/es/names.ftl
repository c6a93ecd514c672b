difficulty-name =
    { $difficulty ->
        [easy] Fácil
        [medium] Media
        [hard] Difícil
        [expert] Experto
       *[other] { $difficulty }
    }
game = Juego
game-name =
    { $game ->
        [blocks] Bloques
       *[tubes] Tubos
    }
difficulty-about =
    { $game ->
        [blocks] { $difficulty ->
                [easy] 4 piezas
                [medium] 5 piezas
                [hard] 6 piezas
                [expert] 7 piezas
               *[other] { "" }
            }
       *[tubes] { $difficulty ->
                [easy] 4 colores
                [medium] 6 colores
                [hard] 9 colores
                [expert] 12 colores
               *[other] { "" }
            }
    }
variation-name =
    { $variation ->
        [classic] Clásico
        [ball_sort] Bolas
        [locked_tubes] Tubos cerrados
        [mystery] Misterio
        [extra_long] Extralargo
        [timed] Contrarreloj
        [limited_moves] Jugadas limitadas
       *[other] { $variation }
    }
variation-about =
    { $variation ->
        [classic] Vierte hasta que cada color tenga su tubo.
        [ball_sort] Cada jugada mueve una bola.
        [locked_tubes] Algunos tubos solo se abren al completar otros.
        [mystery] Los colores están ocultos hasta que quedan arriba.
        [extra_long] Tubos más altos, con más de cada color.
        [timed] Poco tiempo, con bonificación por rapidez.
        [limited_moves] Sobran pocas jugadas, y deshacer no las devuelve.
       *[other] { "" }
    }
badge-name =
    { $badge ->
        [first_try] A la primera
        [week_warrior] Guerrero semanal
        [month_master] Maestro del mes
        [century_solver] Centenario
        [weekly_achiever] Promesa semanal
        [weekly_elite] Élite semanal
        [weekly_champion] Campeón semanal
        [puzzle_creator] Creador de puzles
        [featured_creator] Creador destacado
       *[other] { $badge }
    }
badge-about =
    { $badge ->
        [first_try] Resuelve un reto al primer intento
        [week_warrior] Mantén una racha de 7 días
        [month_master] Mantén una racha de 30 días
        [century_solver] Mantén una racha de 100 días
        [weekly_achiever] Termina una semana en la tercera categoría
        [weekly_elite] Termina una semana en la segunda categoría
        [weekly_champion] Termina una semana en la primera categoría
        [puzzle_creator] Publica un puzle
        [featured_creator] Crea el puzle de la semana
       *[other] { "" }
    }
board-name =
    { $board ->
        [best] Más rápidos
        [first] A primera vista
        [unhinted] Sin pistas
       *[other] { $board }
    }
board-about =
    { $board ->
        [first] suma los intentos
       *[other] cualquier intento
    }
power-up-name =
    { $kind ->
        [hint] Pista
        [extra_tube] Tubo extra
        [shuffle] Mezcla
       *[other] { $kind }
    }
power-up-about =
    { $kind ->
        [hint] una cada 5 niveles
        [extra_tube] uno cada 10 niveles con tres estrellas
        [shuffle] una por cada mundo que termines
       *[other] { "" }
    }
cosmetic-name =
    { $id ->
        [glass] Vidrio
        [neon] Neón
        [barrel] Barril de madera
        [crystal] Cristal
        [lab] Laboratorio
        [ocean] Océano
        [space] Espacio
        [forest] Bosque
        [flat] Liso
        [bubbly] Burbujas
        [gradient] Degradado
        [tilt] Inclinado
        [swift] Veloz
        [splash] Salpicadura
        [water] Agua
        [chimes] Campanillas
        [arcade] Arcade
       *[other] { $id }
    }
category-name =
    { $category ->
        [clear_in_one] De un golpe
        [perfect_fit] Encaje perfecto
        [chain_reaction] Reacción en cadena
        [restricted] Con restricciones
        [color_match] Combina colores
        [pattern] Patrón
        [minimum_moves] Jugadas mínimas
        [block_breaker] Rompebloques
       *[other] { $category }
    }
weekly-title = El gran puzle
challenge-kind =
    { $kind ->
        [weekly] Reto semanal
       *[daily] Reto diario
    }
period-left = Quedan { $wait }
tier-everyone = Todos los que lo intenten
tier-top = Top { $rank }
settings-own = Puzle del anfitrión: { $puzzle }
own-blocks =
    Bloques, { $rows } por { $cols }, { $pieces ->
        [one] { $pieces } pieza
       *[other] { $pieces } piezas
    }, par { $par }
own-tubes =
    { $tubes ->
        [one] { $tubes } tubo
       *[other] { $tubes } tubos
    }, { $colors ->
        [one] { $colors } color
       *[other] { $colors } colores
    }, par { $par }
ghost-race = Carrera fantasma
game-challenge = Reto, { $period }
level-number = Nivel { $level }
race = Carrera
loss =
    { $kind ->
        [level] Perderías tu tablero del nivel { $level } y los comodines usados en él.
        [challenge] Perderías este intento del reto y la bonificación del primer intento.
        [library] Perderías tu tablero de este puzle.
        [ghost] Perderías tu tablero de esta carrera fantasma.
       *[race] Abandonarías la carrera y quedarías detrás de todos los que sigan.
    }
