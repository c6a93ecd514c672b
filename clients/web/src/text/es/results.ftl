score-solved = Resuelto
score-under-par = Bajo par
score-over-par = Sobre par
score-combo = Combo
score-speed = Rapidez
score-no-undo = Sin deshacer
score-no-restart = Sin reiniciar
score = Puntuación
raced-at = Disputada el { $moment }
copy-as-text = Copiar como texto
verdict-absent = No jugaste
verdict-you-tied = ¡Empate: compartes el primer puesto!
verdict-you-won = ¡Ganaste!
verdict-joint-place = Empataste en el puesto { $place }
verdict-place = Quedaste { $place }
unfinished-order = Quienes no terminaron se ordenan por su avance.
race-solved-in =
    Resuelto en { $time }, con { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } (par { $par })
joint-place = { $place } (empate)
results = Resultados
set-up-another = Preparar otra carrera
to-lobby = Ir a la sala de espera
new-opponents = Nuevos rivales
reward-provisional = Rating provisional { $after } ({ $signed })
reward-rating = Rating { $after } ({ $signed })
reward-gain = +{ $amount }
reward-power-up = +{ $count } { $name }
reward-xp = +{ $xp } XP
reward-streak =
    Racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }: +{ $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
reward-first-try = ¡A la primera!
reward-badge = Nueva insignia: { $badge }
rewards = Recompensas
reward-unlocked = Has desbloqueado: { $names }
history-empty = Aún no ha terminado ninguna carrera en esta sala, o sus carreras han caducado.
history-races =
    Tras { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    }
history-scoring = Un punto por cada rival superado, y otro por terminar.
win-count =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
history-list = Carreras
history-race = Carrera { $number }: { $verdict }
again-archive = El día de este puzle ya pasó, así que otro intento no da puesto ni día de racha.
with-hint = Con pista
out-of-moves-advice = Deshacer no las devuelve, así que planea bien.
left-early = Saliste antes del final.
time-up = Se acabó el tiempo
time-up-advice = Vuelve a intentarlo con el reloj a cero.
solved-against-clock =
    { $time } (par { $parTime }), con { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } (par { $par })
solved-in =
    { $time }, con { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } (par { $par })
verdict-solved = ¡Resuelto!
verdict-ghost =
    { $winner ->
        [you] ¡Venciste al fantasma!
        [neither] ¡Empate con el fantasma!
       *[ghost] Ganó el fantasma
    }
rank-of =
    { $kind ->
        [weekly] Vas { $place } de { $total } en la tabla Más rápidos
       *[daily] Vas { $place } de { $total }
    }
new-best = ¡Nuevo récord!
this-challenge = Este reto
unranked =
    { $why ->
        [archive] Los puzles anteriores no clasifican.
        [gave_up] Renunciaste a clasificar en este puzle.
        [seen] Ya habías visto este puzle, así que no clasificas en él.
        [held] Fue más rápido de lo que juega una persona, así que se revisará antes de clasificar.
       *[other] Esta partida no clasifica.
    }
earn-to-go-on = Gana estrellas para seguir
next-level = Siguiente nivel
last-level-done = Ese era el último nivel
standings = Clasificación
wants-rematch = quiere revancha
watch-replay = Ver la repetición
running-score = Marcador
