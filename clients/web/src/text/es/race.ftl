clock-held = En pausa
time-left = Quedan
time = Tiempo
get-ready = Prepárate
and-more = y { $count } más
call-off = Cancelar
sorted = ¡Ordenado!
out-of-moves = No quedan jugadas
finish-detail =
    { $place } en { $time }, con { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
finish-waiting = Los resultados saldrán cuando terminen los demás.
finish-unconfirmed = Esperando al servidor…
finish-leave = Salir sin esperar
leave-puzzle-title = ¿Salir de este puzle?
leave-race-title = ¿Salir de esta carrera?
leave-as-host = También cederías la sala. Para detener la carrera para todos, usa los controles del anfitrión.
give-up = Rendirse
forfeit = Abandonar
keep-for-later = Guardar el tablero para luego
watching-race = Viendo una carrera
challenge-short =
    { $kind ->
        [weekly] Semanal
       *[daily] Diario
    }
challenge = Reto
of-racers = de { $racers }
room = Sala
moves-and-par = Jugadas · par { $par }
moves-label = Jugadas
par = Par
rules-too-new = Estas reglas son más nuevas que esta página. Recárgala para ponerte al día.
restart-or-reset = Otro intento te devuelve todas las jugadas y pone el reloj a cero.
seat-none = Estás mirando. No quedan plazas.
seat-awaited = Esta carrera empezó sin ti. Tendrás plaza en la siguiente.
seat-ask = Pedir plaza en la próxima carrera
sound = Sonido
go = ¡Ya!
rival-finished = { $name } ha terminado.
percent-done = { $percent }% hecho
racer-finished = Terminó
racer-out = Sin jugadas
to-event = Volver al torneo
