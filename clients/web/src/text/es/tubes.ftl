lesson-step =
    { $step ->
        [0] Toca el primer tubo para levantarlo y luego el vacío para verter.
        [1] Un color solo va a un tubo vacío o sobre el mismo color. Vierte rosa sobre rosa.
        [2] Ahora amarillo sobre amarillo. Un tubo lleno de un solo color está completo.
        [3] Completar tubos uno tras otro hace un combo y da más puntos.
        [4] Una jugada más y cada color tendrá su tubo.
       *[other] A tu manera también vale. Siempre puedes Deshacer y Reiniciar.
    }
how-to-play = Cómo jugar
learn-game = ¿No conoces { $game }? Aprende en un minuto
lesson-done = ¡Ordenado! En una carrera todos reciben el mismo puzle, y gana quien lo ordene primero.
quick-race = Carrera rápida
rules = Reglas
rule-complete = Completa el { $color } para ganar
rule-pattern = Forma esto, en cualquier orden
rule-first = Completa primero el { $color }
rule-combo = Completa { $combo } seguidos (mejor: { $best })
rule-pours-left =
    { $pours ->
        [one] Queda { $pours } jugada
       *[other] Quedan { $pours } jugadas
    }
rule-matches = Qué color va sobre cuál
rule-match = el { $color } va sobre { $tops }
rule-match-none = el { $color } solo va a un tubo vacío
rule-unit = Una bola cada vez
rule-whole-run = El tramo debe caber entero
rule-hidden = Los colores se ven al quedar arriba
rule-locks = Completa tubos para abrir candados
rule-accepts = Los tubos marcados solo aceptan sus colores
rule-timed = Gana al reloj
undone = Última jugada deshecha.
restarted = De vuelta al inicio.
undo = Deshacer
restart = Reiniciar
restart-title = ¿Reiniciar y perder?
keep-playing = Seguir jugando
restart-anyway = Reiniciar igualmente
restart-warning = Reiniciar no devuelve jugadas. El puzle requiere { $par } y solo tienes { $left }, así que no podrías ganar.
your-board = Tu tablero
color-name =
    { $color ->
        [red] rojo
        [blue] azul
        [green] verde
        [yellow] amarillo
        [purple] morado
        [orange] naranja
        [pink] rosa
        [teal] turquesa
        [indigo] índigo
        [lime] lima
        [cyan] cian
        [rose] frambuesa
        [amber] ámbar
        [emerald] esmeralda
        [violet] violeta
        [sky] celeste
       *[hidden] oculto
    }
tube-run = { $units } de { $color }
tube-empty = vacío
tube-contents = desde arriba, { $runs }
tube-label = Tubo { $number }: { $facts }
tube-complete = { $color }, completo
tube-space =
    { $space ->
        [0] lleno
       *[other] sitio para { $space }
    }
tube-accepts =
    { $count ->
        [0] no acepta nada
       *[other] solo acepta { $colors }
    }
tube-locked = cerrado hasta que completes { $locks } más
pour-made =
    Vertiste { $units ->
        [one] { $units } unidad
       *[other] { $units } unidades
    } de { $color } del tubo { $from } al tubo { $to }.
pour-completes = { $poured } ¡Completo!
illegal =
    { $why ->
        [no_such_tube] Ese tubo no existe.
        [same_tube] Un tubo no puede verterse en sí mismo.
        [tube_locked] Ese tubo sigue cerrado.
        [source_empty] Ese tubo está vacío.
        [source_complete] Ese tubo está completo.
        [target_full] Ese tubo está lleno.
        [top_unknown] Aún no se conoce el color de arriba.
        [color_mismatch] Los colores de arriba no coinciden.
        [match_rule] Ese color no va sobre ese otro.
        [color_not_accepted] Ese tubo no acepta este color.
        [run_does_not_fit] El tramo debe caber entero.
        [wrong_color_first] Completa primero el color objetivo.
        [nothing_to_undo] No hay nada que deshacer.
        [out_of_moves] No te quedan jugadas.
        [already_solved] El puzle está resuelto.
       *[other] Esa jugada no está permitida.
    }
dead-end-limit = No quedan jugadas suficientes para ganar.
dead-end-chain = Ordenado, pero sin { $combo } seguidos. Deshaz y complétalos uno tras otro.
dead-end-stuck = ¡No hay jugadas válidas! Deshaz o reinicia.
