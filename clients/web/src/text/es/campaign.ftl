stars = Estrellas
earn-title = Cómo ganarlos
earn-stars = Estrellas: tres si igualas el par sin deshacer; dos si no pasas de una vez y media el par.
earn-power-up = { $name }: { $how }.
play-level = Jugar el nivel { $level }
world = Mundo { $world }
world-locked =
    se abre con { $stars ->
        [one] { $stars } estrella más
       *[other] { $stars } estrellas más
    }
level = Nivel
level-locked = bloqueado
bests = Tus récords
best-helped = Resuelto con un comodín
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
power-ups-name =
    { $kind ->
        [extra_tube] Tubos extra
        [shuffle] Mezclas
       *[hint] Pistas
    }
power-up-lacking = No tienes este comodín. Ganas { $how }.
power-up-count =
    { $count ->
        [0] No quedan
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
power-up-title =
    { $kind ->
        [shuffle] ¿Usar una Mezcla?
       *[extra_tube] ¿Usar un Tubo extra?
    }
power-up-use = Usar
power-up-effect =
    { $kind ->
        [shuffle] Los colores se reparten de nuevo y se borran tus jugadas.
       *[extra_tube] Recibes un tubo vacío más.
    } Solo vale para este intento.
campaign-finished = Niveles superados: { $done } de { $all }
