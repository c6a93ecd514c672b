hint-pour = Vierte el { $color } del tubo { $from } en el tubo { $to }: { $why }.
hint-pour-point =
    { $point ->
        [solves] resuelve el puzle
        [completes_tube] completa el { $color }
        [empties_tube] vacía el tubo { $from }
        [makes_room] deja sitio en el tubo { $from }
        [frees] libera el { $below } de debajo
        [joins] une dos tramos de { $color } y libera el { $below } de debajo
       *[other] es parte del camino más corto
    }
hint-take-back =
    Así ya no se puede ganar. Deshaz { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.

objective-tubes =
    { $goal ->
        [complete] Completa el tubo { $color }.
        [pattern] Forma el patrón que se muestra, con los tubos en cualquier orden.
       *[other] Ordena el tablero.
    }
objective-blocks =
    { $goal ->
        [fill] Llena todas las casillas.
        [stars] Libera todas las estrellas.
        [color] Elimina todos los bloques de color { $color }.
        [pattern] Llena exactamente las casillas marcadas.
        [lines] Elimina { $count ->
                [one] { $count } línea
               *[other] { $count } líneas
            }.
        [waves] Provoca { $count ->
                [one] { $count } oleada
               *[other] { $count } oleadas
            } con una jugada.
       *[other] Despeja el tablero.
    }
objective-limit =
    Tienes { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
objective-first = Completa el { $color } antes que los demás.
objective-combo =
    Completa { $tubes ->
        [one] { $tubes } tubo en una jugada
       *[other] { $tubes } tubos en otras tantas jugadas seguidas
    }.
objective-run = Un tramo de { $blocks } o más bloques del mismo color se elimina.
objective-keep = No puedes eliminar ningún bloque { $color }.
objective-slots =
    { $pieces ->
        [one] Juega las piezas en orden.
       *[other] Elige entre las { $pieces } piezas siguientes.
    }
objective-note =
    { $note ->
        [short_tubes] Los tubos libres son cortos.
        [whole_run] Un tramo solo se vierte donde cabe entero.
        [match_rule] Este puzle tiene su propia regla sobre qué color va sobre cuál.
        [restricted_tubes] Los tubos libres solo aceptan ciertos colores.
        [locked_tubes] Los tubos cerrados se abren al completar otros.
        [gravity] Los bloques caen tras cada oleada.
        [nothing_clears] No se elimina nada.
        [diagonal] Las diagonales también cuentan.
       *[other] { "" }
    }
