events-intro = Comparte un enlace y el torneo va solo: coloca a todos en cada carrera y lleva la tabla.
hold-event = Organizar un torneo
own-events = Tus torneos
own-events-empty = Aquí aparecerán los que juegues u organices. Para inscribirte, abre su enlace o escribe su código en Inicio.
looking-up = Buscando { $code }
join-group = Unirse a un grupo
the-group = El grupo
download-csv = CSV
download-record = Registro
event-phase =
    { $phase ->
        [open] Inscripción abierta
        [running] En curso
        [cancelled] Cancelado
       *[finished] Terminado
    }
event-weekly = Semanal
event-code = Código del torneo
event-code-about = Los participantes pueden escribirlo en Inicio, escanearlo o abrir el enlace.
event-code-members = Los miembros del grupo pueden escribirlo en Inicio, escanearlo o abrir el enlace.

programme = Programa
span-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
span-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
stage-number = Fase { $number }
stage-series =
    { $races ->
        [one] Una ronda de series
       *[other] { $races } rondas de series
    }
stage-arena = Arena de { $span }
stage-knockout =
    { $top ->
        [0] Eliminatoria
        [2] Final entre los 2 mejores
       *[other] Eliminatoria entre los { $top } mejores
    }
best-of = al mejor de { $races }
stage-limit = Una carrera dura como máximo { $span }.
format-about =
    { $format ->
        [series] Todas las series juegan el mismo puzle. Un punto por cada rival superado en cualquier serie, y otro por terminar.
        [knockout] Duelos del mejor clasificado contra el peor, y los ganadores avanzan.
       *[arena] Quien queda libre recibe otro rival. Ganar da 2 puntos, o 4 tras dos victorias seguidas.
    }
round-name =
    { $format ->
        [series] Ronda { $round } de { $races }
        [knockout] Ronda eliminatoria { $round }
       *[arena] Arena
    }
after-round = Última disputada: { $name }
up-next = Siguiente: { $name }
round-voided = Anulada, se repetirá: { $name }
organisers-puzzles = Puzles del organizador
break-of = Descanso entre carreras: { $span }
start-moment = Inicio: { $moment }.
repeats-weekly = Se repite cada semana.
run-by = Organizado por { $names }

next-start = Empieza en
next-round = Próxima carrera en
next-arena-ends = La arena termina en
next-now = Colocando a los jugadores…
next-needs-two = Hacen falta dos participantes para empezar
next-by-hand = Empieza cuando lo diga un organizador
next-by-you = Empieza cuando estén todos
next-racing =
    { $races ->
        [one] { $races } carrera en curso
       *[other] { $races } carreras en curso
    }
next-paused =
    { $races ->
        [0] En pausa
       *[other] Pausa tras esta ronda
    }
entrant-status =
    { $status ->
        [before_start] Ya estás dentro. Deja { product } abierto y te llevaremos a cada carrera.
        [others_racing] La próxima ronda espera a las carreras que siguen en curso.
        [break] Es el descanso. Te llevaremos a la carrera que te toque.
        [paused] Un organizador lo ha pausado. Te llevaremos a tu próxima carrera cuando se reanude.
        [no_opponent] No hay nadie libre. Tendrás rival en cuanto lo haya.
        [bye] Tienes pase directo a la siguiente ronda.
        [away] Faltaste a dos carreras seguidas, así que no tendrás plaza hasta que avises de que has vuelto.
        [out] Has caído en la eliminatoria. Tu puesto será definitivo cuando termine.
        [left] Has salido.
        [removed] Un organizador te ha expulsado.
       *[other] Ya estás dentro.
    }
racing-now = Tu carrera está en marcha.
racing-done = El resto de tu serie sigue jugando.
held-up = Tu carrera está en marcha, pero estás en otra partida.
will-hold-up = Tienes otra partida en curso que te impedirá ir a tus carreras.
race-calls = Tu carrera está en marcha: { $name }
answer-call = Jugar
give-way = Salir de la otra partida
give-way-title = ¿Salir de la otra partida?
give-way-seat = Perderías tu plaza en la sala.
reminder-away = Faltaste a dos carreras. Ábrelo para volver.
entry-closed = La inscripción ha cerrado.
entry-closes-in = La inscripción cierra en { $time }.
entry-late = Se puede entrar tarde hasta que empiece la última ronda o una eliminatoria.
entry-until-start = La inscripción cierra al empezar.

enter-event = Inscribirme
race-too = Participar también
come-back = Volver a inscribirme
come-back-away = Ya volví
own-rank = Tu puesto
rank-among = { $place } de { $entrants }
own-points = Tus puntos
leave-event = Salir
leave-event-title = ¿Salir de este torneo?
leave-event-early = Puedes volver a inscribirte desde esta página.
leave-event-warning = Conservas tus puntos y puedes volver, pero las carreras a las que faltes no puntúan, y en una eliminatoria pierdes.
heat-results = Tu serie
heat-one-field = En la tabla del torneo ganas un punto por cada rival que superes en cualquier serie de esta ronda, y otro por terminar.

entrants = Participantes
entrant-count =
    { $entrants ->
        [one] { $entrants } participante
       *[other] { $entrants } participantes
    }
no-entrants = Aún no se ha inscrito nadie.
whole-table = Ver toda la tabla
key-time = { $time } en total
key-entry = { $place } en inscribirse
order-about = Por orden de avance en la eliminatoria, puntos, haber jugado, menor tiempo total e inscripción más temprana. Una carrera no jugada o sin terminar cuenta como su tiempo límite.
reached-round = Ronda eliminatoria { $round }
reached-winner = Campeón
bracket = Cuadro
bracket-round =
    { $racers ->
        [2] Final
        [4] Semifinal
        [8] Cuartos de final
        [16] Octavos de final
       *[other] Ronda de { $racers }
    }
bye = Pase directo
to-be-decided = Por decidir
seed = Cabeza de serie { $seed }
pair-won = Ganó
former-entrant = Un exparticipante
event-races = Resultados y repeticiones
own-races-only = Solo mis carreras
races-kept-back = Una carrera aparece aquí cuando ya nadie puede jugar su puzle.
podium = Podio
event-called-off = Se canceló
nobody-raced = Nadie jugó
own-final-rank = Quedaste { $place } de { $entrants }.
next-week = Torneo de la próxima semana
share-event = Torneo de { product }: { $name }
share-event-row = { $rank }. { $name }: { $keys }

pace =
    { $action ->
        [start] Empezar
        [pause] Pausar
       *[resume] Reanudar
    }
end-round = Terminar la ronda
end-round-title = ¿Terminar ya esta ronda?
void-round = Anular la ronda
void-title = ¿Anular esta ronda? { $name }
void-yes = Anular y repetir
void-warning = Sus carreras se detienen y no cuentan, y se repite tras el descanso.
end-event = Terminar antes
end-event-title = ¿Terminar ya el torneo?
end-event-warning = Las carreras en curso terminan tal como están, y la clasificación pasa a ser definitiva.
call-off-title = ¿Cancelar el torneo?
call-off-warning = Se avisará a los participantes. No se puede reabrir y, si es semanal, deja de repetirse.
rename-entrant = Renombrar en este torneo
rename-entrant-about = Para este torneo y sus carreras. Fuera de él conserva su nombre.
remove-entrant = Expulsar del torneo
remove-title = ¿Expulsar a { $name }?
remove-yes = Expulsar
remove-entrant-warning = Pierde la carrera en la que esté y sale de la clasificación. El código no le servirá hasta que permitas su vuelta.
organisers = Organizadores
organisers-about = Otro organizador puede hacer todo lo que tú. Elige entre los participantes y tus amigos o los miembros del grupo.
another-organiser = Otro organizador
add-organiser = Añadir
dismiss-organiser = Relevar
dismiss-organiser-title = ¿Relevar a { $name }?
dismiss-organiser-warning = Dejará de organizar el torneo. Si se inscribió, sigue participando.

projector = Vista de proyector
full-screen = Pantalla completa
join-at = Escanea o escribe el código en { $address }
rank-up = Sube { $places }
rank-down = Baja { $places }

format = Formato
preset-name =
    { $preset ->
        [class] Clase: tres rondas
        [cup] Copa: series y final
       *[arena] Arena: 30 minutos
    }
default-event-name =
    { $preset ->
        [class] Torneo de clase
        [cup] La Copa
        [arena] La Arena
       *[other] Torneo
    }
event-for = Para
event-for-anyone = Quien tenga el código
fold-stages = Fases y tiempos
fold-puzzles = Puzles
fold-start = Inicio e inscripción
make-event = Crear el torneo
format-name =
    { $format ->
        [series] Series
        [knockout] Eliminatoria
       *[arena] Arena
    }
stage-rounds = Rondas
stage-top = Quién participa
stage-top-name =
    { $top ->
        [0] Todos
       *[other] Los { $top } mejores
    }
stage-best-of = Al mejor de
stage-duration = Duración
stage-time-limit = Tiempo por carrera
add-stage = Añadir una fase
remove-stage = Quitar la fase { $number }
heat-size = Jugadores por serie
break-length = Descanso
own-puzzles-about = En JSON puedes poner hasta 20, uno tras otro, y las rondas los usan por turno.
puzzles-blank = Pega tus puzles en Puzles, o elige allí una variante.
set-start = Empezar a una hora fija
set-start-about = Si no, lo inicias tú
starts-at = Inicio, en la zona horaria de este dispositivo
start-past = Elige una hora futura en Inicio e inscripción.
repeat-weekly = Repetir cada semana
repeat-weekly-about = A la misma hora, con el mismo código y enlace
late-entry = Permitir entrar tarde
late-entry-about = Hasta que empiece la última ronda o una eliminatoria
webhook = Enviar la clasificación final a
webhook-none = Ningún sitio
most-entrants = Máximo de participantes
most-entrants-any = El límite del servidor
