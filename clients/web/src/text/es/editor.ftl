editor-title = Crear un puzle
editor-about = Píntalo, resuélvelo y comparte su enlace
open-in-editor = Abrir en el editor
editor-back = Volver al editor
editor-redo = Rehacer
editor-undone = Último cambio deshecho.
editor-redone = Cambio rehecho.
editor-clear = Vaciar
editor-shuffle = Mezclar
editor-done = Listo
editor-replaced = Este es ahora tu borrador. Deshacer recupera el que tenías.
editor-guessed = Este es ahora tu borrador. Sus colores ocultos se repartieron de nuevo, porque no puedes verlos.

editor-brush = Pincel
editor-brush-used = { $color }, { $units } de { $capacity }
editor-eraser = Goma
editor-keys = Las flechas mueven e Intro pinta. La tecla de un pincel pinta con él, y Supr borra.
editor-layer = Qué pintar
editor-layer-name =
    { $layer ->
        [target] Meta
       *[start] Inicio
    }
editor-slot = Tubo { $tube }, posición { $slot }: { $content }
editor-cell = Fila { $row }, columna { $column }: { $content }
editor-cell-wanted = { $content }, en la meta
editor-target-help = Marca las casillas que deben quedar llenas al final. Las demás deben quedar vacías.

editor-text = Pegar texto
editor-text-title = Pegar un puzle
editor-copy-draft = Copiar tu borrador como texto
editor-draft-text = Tu borrador como texto

editor-size-and-rules = Tamaño y reglas
editor-goal = Objetivo
editor-goal-color = Color del objetivo
editor-move-limit = Límite de jugadas
editor-time-limit = Tiempo límite
editor-no-limit = Sin límite
editor-no-color = Ningún color
editor-tube-count = Número de tubos
editor-capacity = Unidades de cada color
editor-tubes-goal =
    { $goal ->
        [complete] Completar un color
        [pattern] Formar un patrón
       *[sort] Ordenar todos los colores
    }
editor-pour = Al verter pasa
editor-pour-name =
    { $pour ->
        [unit] Una bola
        [whole_run] Solo un tramo entero
       *[run] Todo lo que quepa
    }
editor-match = Un color va sobre
editor-match-name =
    { $match ->
        [later] El mismo o uno posterior
        [next] El mismo o el siguiente
        [any] Cualquier color
        [own] Tu propia regla
       *[same] El mismo
    }
editor-match-expression = Regla de combinación
editor-match-help = Es una expresión CEL. item.color es el color que se vierte, y top.color aquel sobre el que cae. Los colores van de 0 a 15, en el orden de la paleta.
editor-hidden = Colores ocultos
editor-first = Color que se completa primero
editor-combo = Tubos que completar seguidos
editor-no-combo = Los que sean
editor-tube-rules-help = Para acortar un tubo, cerrarlo o limitar sus colores, pulsa el número que tiene debajo.
editor-tube-rules = Cambiar las reglas. { $tube }
editor-tube-title = Tubo { $tube }
editor-tube-holds = Unidades que caben
editor-tube-lock = Candado
editor-tube-open = Siempre abierto
editor-tube-opens =
    { $tubes ->
        [one] Se abre tras { $tubes } tubo
       *[other] Se abre tras { $tubes } tubos
    }
editor-tube-accepts = Solo acepta algunos colores
editor-rows = Filas
editor-columns = Columnas
editor-blocks-goal =
    { $goal ->
        [fill] Llenar el tablero
        [stars] Liberar las estrellas
        [color] Eliminar un color
        [lines] Completar líneas
        [waves] Provocar una cadena
        [pattern] Formar un patrón
       *[clear] Despejar el tablero
    }
editor-goal-lines = Líneas que completar
editor-goal-waves = Oleadas en una jugada
editor-clears = Qué se elimina
editor-clears-name =
    { $clear ->
        [match] Tramos de un color
        [none] Nada
       *[lines] Filas y columnas llenas
    }
editor-run = Bloques por tramo
editor-diagonal = Las diagonales cuentan
editor-gravity = Gravedad
editor-gravity-about = Bloques y estrellas caen tras cada oleada
editor-slots = Piezas en mano
editor-slots-all = Todas
editor-keep = Color que no debe eliminarse

editor-pieces = Piezas
editor-add-piece = Añadir una pieza
editor-piece-title = Pieza { $piece }
editor-shape = Forma
editor-piece-color = Color
editor-piece-room = Espacio para dibujar
editor-square = { $side } por { $side }
editor-piece-place = Lugar en el orden
editor-piece-remove = Quitar
editor-piece-double = Duplicar

editor-tubes-empty = Elige un color y toca los tubos, o pulsa Mezclar.
editor-color-count =
    Hay { $units ->
        [one] { $units } unidad
       *[other] { $units } unidades
    } de { $color }, y cada color necesita { $capacity }.
editor-no-room = Todos los tubos están llenos y no se puede verter nada. Añade un tubo.
editor-color-absent = Una regla menciona el { $color }, que no está en el tablero.
editor-combo-too-long = No hay colores suficientes para completar { $combo } seguidos.
editor-match-blank = Escribe la regla de combinación o elige otra.
editor-hidden-pattern = Un patrón no admite colores ocultos.
editor-target-empty = Elige Meta, sobre el tablero, y pinta el patrón ganador.
editor-target-count =
    La meta tiene { $units ->
        [one] { $units } unidad
       *[other] { $units } unidades
    } de { $color }, y el inicio tiene { $start }.
editor-no-pieces = Pinta el tablero y añade al menos una pieza.
editor-no-stars = El objetivo es liberar las estrellas, y no hay ninguna.
editor-more-faults =
    { $faults ->
        [one] Después queda { $faults } cosa por corregir
       *[other] Después quedan { $faults } cosas por corregir
    }
editor-checking = Buscando una solución…
editor-solvable = Tiene solución. Par { $par }
editor-too-deep = No se encontró solución en el tiempo disponible. Si logras resolverlo, al publicar se busca más a fondo.
editor-fault =
    { $fault ->
        [already_solved] Está resuelto antes de la primera jugada.
        [unsolvable] No tiene solución.
        [open_challenge] Es un reto que sigue abierto, así que no se puede publicar.
       *[duplicate] Este puzle ya está publicado.
    }
editor-see-original = Verlo

editor-solve = Resuélvelo tú
editor-solve-about = Resuélvelo una vez para publicarlo. Nadie verá tu solución.
editor-go-on = Pasar a publicar
editor-publish-title = Publica tu puzle
editor-you-solved =
    Lo resolviste en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
editor-publishing =
    { $publishing ->
        [closed] Este servidor no acepta puzles nuevos. Aún puedes copiar el tuyo como texto en el editor.
       *[approval] El administrador revisa cada puzle antes de que otros puedan jugarlo.
    }
editor-publish = Publicar
editor-byline = Aparecerá como creado por { $name }.
