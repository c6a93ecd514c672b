inbox-empty = Aún no hay nada. Aquí verás premios semanales, nuevos amigos y los resultados de tus desafíos y torneos.
tag-new = nuevo
former-player = Un exjugador
news-weekly-paid =
    Terminó la { $period } y ganaste { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }.
news-weekly-rank = Quedaste { $place }.
news-weekly-badge = Tienes la insignia { $badge }.
news-ghost-raced =
    { $winner ->
        [you] { $name } compitió con tu fantasma y ganaste tú.
        [they] { $name } compitió con tu fantasma y lo venció.
       *[neither] { $name } compitió con tu fantasma y nadie ganó.
    } Tú: { $yours }. Rival: { $theirs }.
news-race-rated = Una carrera con rating terminó después de que salieras. Quedaste { $place } de { $players }, y tu rating pasó de { $before } a { $after }.
news-streak-broken =
    Tu racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    } ha terminado. Empieza otra con el reto de hoy.
news-new-friend = { $name } usó tu código de amigo y ya está entre tus amigos.
news-renamed-locked = El administrador del servidor cambió tu nombre a { $name } y lo ha bloqueado.
news-renamed = El administrador del servidor cambió tu nombre a { $name }.
news-event-finished = { $name } ha terminado. Quedaste { $place } de { $entrants }.
news-event-cancelled = Se canceló { $name }.
news-removed-from-event = Un organizador te expulsó de { $name }.
news-made-organiser = Ahora también organizas { $name }.
news-removed-from-group = Ya no estás en el grupo { $name }. Tu jugador y tu progreso siguen siendo tuyos.
news-puzzle-solved =
    { $coins ->
        [0] { $name } resolvió tu puzle «{ $title }».
        [one] { $name } resolvió tu puzle «{ $title }» y ganaste { $coins } moneda.
       *[other] { $name } resolvió tu puzle «{ $title }» y ganaste { $coins } monedas.
    }
news-puzzle-approved = Tu puzle «{ $title }» fue aprobado y ya se puede jugar.
news-puzzle-hidden = El administrador del servidor ocultó tu puzle «{ $title }».
news-puzzle-hidden-because = El administrador del servidor ocultó tu puzle «{ $title }» por este motivo: { $reason }
news-puzzle-featured = Tu puzle «{ $title }» es el puzle de la semana.
