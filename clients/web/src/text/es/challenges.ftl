archive = Archivo
todays-challenge = Reto de hoy
archive-about = Los puzles anteriores dan la mitad de XP y monedas, y no cuentan para la clasificación ni la racha.
archive-list = Puzles anteriores
unsolved = Sin resolver
time-limit = Tiempo límite
par-moves = Par de jugadas
par-time = Par de tiempo
your-best = Tu récord
your-rank = Tu puesto
average = Promedio
share = Compartir
more = Más
leaderboard = Clasificación
solvers-led-by =
    { $solvers ->
        [one] { $solvers } lo ha resuelto
       *[other] { $solvers } lo han resuelto
    }; lidera
no-solvers = Aún no hay nadie
watch-best = Ver tu mejor partida
see-solution = Ver la solución
archive-span = Los últimos 7 días
last-week = La semana pasada
last-week-about = Sus puestos finales y lo que ganaste
this-week = Esta semana
offer-closed = Ya no se puede jugar.
offer-gave-up = Renunciaste a clasificar, así que resolverlo no da puesto, XP ni monedas.
offer =
    Resolverlo da { $xp } XP y { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }.
offer-archive =
    Resolverlo da { $xp } XP y { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }: la mitad que en su día, y sin puesto.
clock-running = Tu reloj está en marcha.
clock-starts = El reloj arranca cuando ves el tablero.
continue = Continuar
play-again = Jugar de nuevo
start = Empezar
streak-start = Empieza una racha
streak-progress = Días hasta la próxima meta
streak-unpaid = Resolver el de hoy suma un día, pero no da premio.
streak-offer =
    { $day ->
        [tomorrow] Resuelve el de mañana y gana { $coins } monedas más.
       *[today] Resuelve el de hoy y gana { $coins } monedas más.
    }
milestone-badge = Próxima meta: { $days } días, con { $coins } monedas y la insignia { $badge }.
milestone = Próxima meta: { $days } días, con { $coins } monedas.
give-up-title = Este reto sigue abierto
give-up-about =
    { $what ->
        [solution] Para ver ya la solución, renuncia a clasificar en él.
        [review] Para ver ya el análisis y las partidas de otros, renuncia a clasificar en él.
       *[runs] Para ver ya las partidas de otros, renuncia a clasificar en él.
    } O vuelve cuando haya cerrado.
give-up-ranking = Renunciar a clasificar
give-up-question = ¿Renunciar a clasificar?
give-up-yes = Renunciar
give-up-warning =
    Si ya tienes un puesto, lo conservas. Resolver este puzle después no dará puesto, XP ni monedas. { $kind ->
        [daily] Sí mantendrá tu racha. No se puede deshacer.
       *[weekly] No se puede deshacer.
    }
hint-too-dear =
    Una pista cuesta { $price ->
        [one] { $price } moneda
       *[other] { $price } monedas
    } y tienes { $coins }.
free = Gratis
hint-title = ¿Usar una pista?
hint-yes = Mostrar
hint-warning = La clasificación mostrará que tuviste ayuda, y ninguna partida posterior de este puzle contará en sus tablas A primera vista ni Sin pistas.
hint-tier-warning = Eso te impide subir de categoría esta semana.
reset-title = ¿Empezar otro intento?
reset-cost = El tablero y el reloj vuelven al inicio. Solo pierdes la bonificación del primer intento.
reset-cost-archive = El día de este puzle ya pasó. Un nuevo intento sería de archivo: la mitad del premio, sin puesto ni día de racha. Un intento empezado antes de acabar el día cuenta entero si lo terminas.
reset-closed = Este reto ha cerrado, así que no hay más intentos. Este aún cuenta si lo terminas.
solution = Solución
the-challenge = El reto
solution-price =
    Cuesta { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
solution-coins = Tienes { $coins }. Los retos dan monedas, y la solución es gratis si ya resolviste el puzle.
solution-pay = Pagar y ver
tiers-open = Al terminar la semana
tiers-closed = Esta semana ha terminado
tiers-board = Las categorías siguen la tabla { $board }.
tiers-rank = Vas { $place } en esa tabla.
tiers-unranked = No estás en esa tabla.
tiers-paid =
    Recibiste { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }.
tiers-forecast =
    Si la semana terminara ahora, ganarías { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }.
reset = Otro intento
reset-about = Reloj a cero
back-to-puzzle = Volver al puzle
