your-data = Tus datos
sign-in = Iniciar sesión
data-title = Lo que guarda el servidor
data-about = Tu nombre, progreso, resultados y amigos.
export = Exportar
delete = Eliminar
delete-title = ¿Eliminarlo todo?
delete-yes = Eliminar para siempre
delete-warning = Tu nombre, progreso, puestos y amigos se borran en todos los dispositivos. Las carreras con otros se conservan, sin tu nombre. No se puede deshacer.
deleted = Tus datos se han eliminado.
friend-added = Ya son amigos.
friends = Amigos
friend-offer = Alguien te ha enviado su código
friend-add-title = Añadir un amigo
friend-their-code = Su código de amigo
friend-add = Añadir
friends-about = Los amigos ven el progreso del otro, comparten clasificación y pueden competir con sus fantasmas.
your-friends = Tus amigos
friend-code = Tu código de amigo
friend-code-about = Quien lo escriba será tu amigo.
friend-link = Enlace de amigo
rating-value = Rating de { $game }: { $rating }
star-count =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
friend-latest = Última partida: { $game }
friend-remove-named = Quitar a { $name }
friend-remove-title = ¿Quitar a este amigo?
friend-remove = Quitar
friend-remove-warning = { $name } saldrá de tu lista y tú de la suya, y recibirás un código de amigo nuevo.
friend-play-named = Jugar el reto que jugó { $name }
friend-play = Jugar
friend-race-named = Competir con el fantasma de { $name }
friend-race = Competir
looks = Estilos y sonidos
looks-about =
    Tienes { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }. Pruébate lo que quieras.
looks-trying = Solo estás probando { $name }. Para quedártelo necesitas { $price }.
looks-kept = { $name } es tuyo en todos tus dispositivos.
looks-slot =
    { $slot ->
        [liquid] Líquido
        [pour] Vertido
        [background] Fondo
        [sound] Sonido
       *[tube] Tubos
    }
looks-streak = una racha de { $days } días
profile-links = Lo tuyo
unread-count = { $unread } sin leer
your-data-about = Dispositivos, código de recuperación, cerrar sesión, exportar o eliminar
profile-points = Puntos
profile-xp = XP
profile-coins = Monedas
profile-levels = Niveles, en el mundo { $world }
profile-streak =
    { $bonus ->
        [0] Racha
       *[other] Racha · +{ $bonus }% de puntos
    }
day-count =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
rating = Rating de { $game }
rating-none = Termina una carrera de Buscar rivales sin bots para tener uno.
rating-provisional =
    Provisional, tras { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    } con rating
rating-settled =
    Tras { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    } con rating
rating-chart = Rating tras cada carrera
statistics = Estadísticas
statistics-none = Juega una partida y tus cifras aparecerán aquí.
solved = Resueltos
races-won = Carreras ganadas
average-moves = Media de jugadas
best-combo = Mejor combo
longest-streak = Mejor racha
time-played = Tiempo jugado
score-chart = Puntuación por partida
badges = Insignias
badge-earned = conseguida
badge-to-earn = por conseguir
replays = Repeticiones
place-of = { $place } de { $players }
hosted = Carreras que organizaste
racer-count =
    { $racers ->
        [one] { $racers } jugador
       *[other] { $racers } jugadores
    }
show-more = Ver más
change-name = Cambiar nombre
choose-name = Elige un nombre
your-name = Tu nombre
your-name-about = Los demás lo ven en carreras y clasificaciones.
chart-caption = { $label }, lo más reciente a la derecha
