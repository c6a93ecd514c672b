ordinal = { $place }.º
coins =
    { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
unfinished = Sin terminar
wait-days = { $days } d { $hours } h
wait-hours = { $hours } h { $minutes } min
wait-minutes = { $minutes } min
period-week = Semana { $week } de { $year }
unreachable = No hay conexión con el servidor. Revisa tu conexión y vuelve a intentarlo.
share-challenge =
    { $kind ->
        [weekly] Reto semanal de { product }
       *[daily] Reto diario de { product }
    }, { $period }: { $title }
share-run =
    { $stars } { $time } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } (par { $par })
streak-days =
    Racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
share-dare =
    Resuelto en { $time }, con { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }. ¿Puedes superarlo?
standing-absent = No jugó
racer-left = Salió
share-unfinished = { $place }. { $name }: { $why }
share-finished =
    { $place }. { $name }: { $time }, { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
share-results = Resultados de { product }
share-score =
    { $rank }. { $name }: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
share-scores =
    Marcador de { product } tras { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    }
verdict-winners =
    { $count ->
        [0] Nadie terminó
        [1] Gana { $names }
        [2] { $names } comparten el primer puesto
       *[other] { $count } jugadores comparten el primer puesto
    }
commentary = Comentarios
cancel = Cancelar
copy = Copiar
copied = Copiado.
copy-by-hand = Ya está seleccionado: cópialo desde ahí.
difficulty = Dificultad
loading = Cargando
back-to-home = Volver a Inicio
try-again = Reintentar
tag-you = tú
tag-ghost = fantasma
tag-bot = bot
name = Nombre
save = Guardar
qr-code = Código QR del enlace
product = Decant
terms = Condiciones de uso
privacy = Privacidad
deleted-player = Exjugador
home = Inicio
racers = Jugadores
share-message = Mensaje
share-send = Enviar…
close = Cerrar
stars-of = { $stars } de { $most } estrellas
page-previous = Anterior
page-next = Siguiente
page-number = Página { $page }
