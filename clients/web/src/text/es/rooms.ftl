conflict-title = Estás en mitad de una partida
conflict-stay = Volver a ella
conflict-leave = Abandonarla y seguir
refused-title = No ha funcionado
refused-no-room = Revisa el código o pide otra invitación.
watch-instead = Entrar a mirar
campaign = Campaña
game-over = Esa partida ha terminado
entering-room = Entrando en la sala { $code }
setting-up = Preparando
lock-room = Bloquear la sala
lock-room-about = Nadie más puede unirse ni mirar
removed = Fuera
readmit-player = Readmitir: { $name }
readmit = Readmitir
host-tools = Controles del anfitrión
end-race = Terminar la carrera
end-race-title = ¿Terminar ya la carrera?
keep-racing = Seguir jugando
end-race-warning = Quienes no hayan terminado se ordenan por su avance.
host-leave-title = ¿Dejar esta sala?
leave = Salir
host-leave-warning = Si queda alguien en ella, uno de ellos será el anfitrión.
tag-host = anfitrión
racer-away = Ausente
not-ready = No listo
manage-player = Gestionar a { $name }
rename-title = Renombrar a { $name }
rename-about = Para esta sala, sus resultados y su historial. Fuera de ella conserva su nombre.
rename-undo = Usar su propio nombre
hand-over-title = ¿Ceder la sala a { $name }?
hand-over-yes = Ceder
hand-over-warning = Dirigirá la sala, y solo esa persona podrá devolvértela.
rename-in-room = Renombrar en esta sala
hand-over = Hacer anfitrión
remove-from-race = Expulsar y dar su carrera por perdida
remove-from-room = Expulsar de la sala
room-code = Código de la sala
room-code-about = Tus amigos pueden escribirlo, escanearlo o abrir el enlace.
invitation-link = Enlace de invitación
local-address = Esta dirección solo funciona en este equipo. Para jugar desde otros, abre { product } con la dirección de red de este equipo.
for-spectators = Para espectadores
spectators-link = Enlace para espectadores
your-room = Tu sala
lobby = Sala de espera
leave-room = Salir de la sala
seats-taken = { $taken } de { $seats }
seats-free =
    { $seats ->
        [one] { $seats } plaza libre
       *[other] { $seats } plazas libres
    }
the-race = La carrera
bot-skill = Nivel del bot
skill-name =
    { $skill ->
        [beginner] Principiante
        [skilled] Hábil
        [expert] Experto
        [perfect] Perfecto
       *[casual] Aficionado
    }
add-bot = Añadir un bot
ready = Listo
rematch = Revancha
take-seat = Ocupar una plaza
start-now = Empezar ya
host-away =
    { $seconds ->
        [0] El anfitrión está ausente, así que cualquiera puede empezar.
       *[other] El anfitrión está ausente. En { $seconds } s, cualquiera podrá empezar.
    }
wait-for-two = Hacen falta dos. Invita a un amigo o añade un bot.
wait-as-host = Empieza sola cuando la sala está llena y todos listos.
wait-for-host = Empieza cuando la sala está llena y todos listos, o cuando lo diga el anfitrión.
wait-watching = Estás mirando. La carrera aparecerá aquí.
wait-deserted = No queda nadie con quien competir.
wait-for-others = Esperando a los demás: { $ready } de { $present } listos.
wait-rematches =
    { $ready } de { $present } { $ready ->
        [one] quiere
       *[other] quieren
    } revancha.
wait-watching-results = Si vuelven a jugar, lo verás aquí.
variation = Variante
variation-own = El tuyo
own-puzzle = Trae tu propio puzle
own-puzzle-form =
    { $game ->
        [blocks] Un puzle de Bloques en JSON, con su tablero y sus piezas.
       *[tubes] Un tubo por línea, de abajo arriba, con «-» si está vacío. También vale JSON.
    }
own-puzzle-top-first = Los tubos están escritos de arriba abajo
own-puzzle-accepted = Tu puzle tiene solución y se usará en la carrera.
own-puzzle-edited = Este texto aún no se ha comprobado. Listo y Empezar ya también lo comprueban.
own-puzzle-use = Usar este puzle
own-puzzle-blank = Primero pega aquí tu puzle.
own-puzzle-too-long = Es demasiado texto para un puzle. El máximo es de { $bytes } bytes.
conflict-host-title = Hay gente esperando en tu sala
conflict-host = Tienes plaza allí, así que si juegas en otro sitio la sala pasa a uno de ellos.
room-of-group = Solo pueden entrar los miembros del grupo, y estas carreras cuentan en su tabla.
