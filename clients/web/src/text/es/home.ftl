online =
    { $players ->
        [0] Bots en línea
        [one] { $players } jugador en línea
       *[other] { $players } jugadores en línea
    }
profile = Perfil
settings = Ajustes
tagline =
    { $game ->
        [blocks] Un puzle. Gana quien lo despeje antes.
       *[tubes] Un puzle. Gana quien lo ordene antes.
    }
you-are = Eres { $name }
no-sign-up = Sin registro
lesson-new = ¿Primera vez?
lesson-brief =
    { $game ->
        [blocks] Arrastra piezas al tablero. Una fila o columna llena se elimina.
       *[tubes] Toca un tubo y luego otro para verter. Deja cada color en su tubo.
    }
lesson-try = Probar
choose-race = Elige tu carrera
allow-bots = Llenar plazas libres con bots
find-opponents = Buscar rivales
rated-about = Las carreras sin bots cuentan para el rating.
see-ratings = Ver los ratings
inbox-unread =
    { $unread ->
        [0] Buzón
       *[other] Buzón, { $unread } sin leer
    }
play-alone = Jugar en solitario
campaign-progress =
    { $levels ->
        [one] { $levels } nivel superado
       *[other] { $levels } niveles superados
    } · { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
campaign-about = Nivel a nivel, sin límite de tiempo
challenge-about = El mismo puzle para todos
race-friends = Compite con tus amigos
create-room = Crear una sala
host-and-watch = Organizar y mirar
code-or-link = Código o enlace
join = Unirse
not-a-code = Eso no es un código. El de una sala o un torneo tiene seis letras y cifras, como K7MX3D, y el de un grupo, ocho.
play-together = Jugar juntos
events = Torneos
events-about = Rondas, copas y arenas que van solas
groups = Grupos
groups-about = Una tabla para tu club o tu clase
queue-title =
    { $opponents ->
        [one] Buscando rival
       *[other] Buscando rivales
    }
queue-waiting = Esperando jugadores: { $time }
queue-bots-in = Si no llega nadie, entran bots en { $seconds } s.
queue-bots-now = Llamando a los bots…
language = Idioma
language-automatic = El del navegador
theme = Tema
theme-name =
    { $theme ->
        [light] Claro
        [dark] Oscuro
       *[system] Automático
    }
vibration = Vibración
less-motion = Menos animaciones
less-motion-about = Siempre activo si tu dispositivo lo pide
marks = Símbolos en los colores
marks-about = Cada color tiene su propia forma
colors = Colores
shortcuts = Teclas de letras y números
shortcut-keys =
    { $action ->
        [move] Flechas y luego Intro
        [drop] Esc
        [undo] Z
        [restart] X
       *[pick] De 1 a 0, y de Q a P
    }
shortcut-effect =
    { $action ->
        [move] Ir a un tubo, pieza o casilla y elegirlo
        [drop] Soltar
        [undo] Deshacer
        [restart] Reiniciar
       *[pick] Elegir un tubo o una pieza
    }
