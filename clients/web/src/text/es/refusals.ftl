refusal-unexpected = No ha funcionado. { $detail }
refusal-invalid-settings = Esos ajustes no sirven. { $detail }
refusal-invalid-puzzle = No se puede usar ese puzle. { $detail }
refusal-invalid-assertion = Se rechazó el inicio de sesión. { $detail }
refusal-origin-not-allowed = El servidor no está configurado para esta dirección. { $detail }

refusal-unsupported-protocol = Esta página está desactualizada. Recárgala.
refusal-unknown-token = El servidor no reconoce a este jugador.
refusal-password-required = Este servidor es privado: escribe su contraseña.
refusal-wrong-password = Esa no es la contraseña de este servidor.
refusal-banned = El administrador del servidor te ha prohibido el acceso.
refusal-name-refused = Ese nombre no se permite en este servidor: elige otro.
refusal-invalid-name = Ese nombre está vacío, es demasiado largo o tiene un carácter no permitido.
refusal-busy = Estás en una sala o en la cola: sal primero.
refusal-not-seated = No tienes plaza en esa sala.
refusal-room-not-found = Ninguna sala tiene ese código.
refusal-room-full = En esa sala no cabe nadie más.
refusal-wrong-phase = Eso no se puede hacer en este momento.
refusal-not-host = Solo el anfitrión de una sala privada puede hacer eso.
refusal-not-admitted = No puedes entrar ahí.
refusal-too-few-players = Una carrera necesita al menos dos jugadores.
refusal-player-not-found = Ese jugador ya no está aquí.
refusal-too-many-commands = Eso ya se ha hecho demasiadas veces.
refusal-challenge-not-found = Ese reto no existe o no se puede jugar ahora.
refusal-level-locked = Ese nivel está bloqueado.
refusal-replay-not-found = Esa repetición o plaza no existe o ha caducado.
refusal-still-ranked = Eso revelaría la solución mientras aún puedes clasificar.
refusal-cannot-afford = No tienes ese comodín.
refusal-cosmetic-locked = Aún no lo has desbloqueado.
refusal-code-not-found = Ese código es incorrecto, ya se usó o ha caducado.
refusal-too-many-friends = Uno de los dos ya tiene el máximo de amigos.
refusal-sign-in-required = En este servidor tienes que iniciar sesión.
refusal-device-not-found = Ya se cerró la sesión en ese dispositivo.
refusal-event-not-found = Ningún torneo tiene ese código o enlace, o ha caducado.
refusal-event-full = Ese torneo está lleno.
refusal-entry-closed = Ese torneo está en curso y su inscripción ha cerrado.
refusal-not-organiser = Solo un organizador del torneo puede hacer eso.
refusal-round-open = Otros aún podrían jugar ese puzle: espera a que termine su ronda o su torneo.
refusal-group-not-found = Ningún grupo tiene ese código o enlace.
refusal-group-full = Ese grupo está lleno.
refusal-not-member = Eso es para los miembros de un grupo: únete primero.
refusal-not-moderator = Tu rol en el grupo no lo permite.
refusal-help-unavailable = No hay ayuda posible en este tablero. No te ha costado nada.
refusal-try-again = El servidor no puede hacerlo ahora: inténtalo en un momento.
refusal-rate-limited = Demasiadas veces en poco tiempo: espera un poco y vuelve a intentarlo.
refusal-server-full = El servidor está lleno: inténtalo más tarde.
refusal-draining = El servidor va a detenerse y no inicia partidas nuevas: inténtalo más tarde.
refusal-internal = El servidor ha fallado. Si se repite, avisa a quien lo administra.
refusal-unsupported-game = La aplicación de alguien no puede mostrar ese juego. Si es esta página, recárgala.
refusal-puzzle-not-found = Ese puzle no existe o se ha retirado.
refusal-duplicate-puzzle = Ese puzle ya está en la biblioteca.
refusal-not-allowed = Aquí no puedes hacer eso.
refusal-line-too-long = Son demasiadas jugadas: deshaz o reinicia.

cause-removed-from-room = El anfitrión te expulsó de esa sala.
cause-room-locked = El anfitrión ha bloqueado esa sala.
cause-watch-only = Las plazas de esa sala son de otros: solo puedes mirar.
cause-heat-private = Solo un organizador que no compita puede ver una serie.
cause-room-closed = Esa sala se ha cerrado.
cause-seats-taken =
    { $seats ->
        [one] La única plaza está ocupada
       *[other] Las { $seats } plazas están ocupadas
    }: puedes mirar.
cause-race-under-way = Hay una carrera en curso: mírala o espera a que termine.
cause-everyone-left = Todos los demás se han ido.
cause-player-away = Ese jugador está ausente: elige uno que esté aquí.
cause-too-many-seated = Ya hay más jugadores que esas plazas: quita a algunos primero.
cause-puzzle-too-large = Para un puzle tan grande, el máximo de plazas es { $most }.
cause-already-solved = Ese puzle ya está resuelto.
cause-unsolvable = Ese puzle no tiene solución.
cause-too-hard = Ese puzle es demasiado difícil para que el servidor calcule su par.
cause-open-challenge = Ese es el tablero de un reto abierto: úsalo cuando cierre.
cause-name-too-long = Ese nombre es demasiado largo: el máximo es de { $most } caracteres, o menos si son de ciertos tipos.
cause-name-blank = Un nombre necesita al menos un carácter visible.
cause-name-locked = El administrador del servidor ha bloqueado tu nombre.
cause-listed-name = Nombre { $number } de la lista: { $general }
cause-level-ahead = El nivel { $level } está bloqueado: supera antes el nivel { $next }.
cause-world-locked =
    El mundo { $world } se abre con { $needed ->
        [one] { $needed } estrella
       *[other] { $needed } estrellas
    } y tienes { $stars }.
cause-too-few-coins =
    Cuesta { $price ->
        [one] { $price } moneda
       *[other] { $price } monedas
    } y tienes { $coins }.
cause-hopeless = Este intento no se puede ganar dentro del límite de jugadas: empieza de nuevo.
cause-no-room-for-tube = No cabe otro tubo en el tablero.
cause-board-changed = El tablero cambió mientras tanto. No te ha costado nada.
cause-no-such-friend-code = Ningún jugador tiene ese código de amigo.
cause-own-friend-code = Ese es tu propio código de amigo.
cause-removed-from-event = Un organizador te expulsó de ese torneo.
cause-event-finished = Ese torneo ha terminado.
cause-too-few-entrants = Un torneo necesita al menos dos participantes.
cause-not-latest-round = Solo se puede anular la última ronda, hasta que empiece la siguiente.
cause-too-many-events-made = Tienes demasiados torneos sin terminar: termina uno primero.
cause-too-many-events-entered = Ya estás en el máximo de torneos: sal de uno primero.
cause-removed-from-group = Te expulsaron de ese grupo.
cause-too-many-groups = Ya estás en el máximo de grupos: sal de uno primero.
cause-group-has-room-for = En el grupo solo hay sitio para { $free } más.
cause-account-not-admitted = Este servidor no admite esa cuenta: entra con la que te dio su administrador.
cause-cards-not-allowed = En este servidor todos deben iniciar sesión, así que no se pueden crear tarjetas.
cause-puzzle-of-group = Ese puzle es de un grupo: juégalo en una sala o un torneo de ese grupo.
cause-publishing-closed = Este servidor no acepta puzles nuevos.
cause-password-waiting = Han llegado muchas contraseñas incorrectas desde tu dirección: la tuya espera su turno.
cause-store-away = El servidor no llega a su base de datos: el juego sigue y se guardará cuando vuelva.

left-because =
    { $reason ->
        [asked] Has salido.
        [removed] Te expulsaron de la sala.
        [cancelled] Un jugador desapareció antes de empezar.
        [missed] La siguiente carrera empezó mientras no estabas.
        [lost] El servidor ha perdido la sala.
        [closed] El administrador del servidor o un organizador del torneo cerró la sala.
        [unsupported_game] Esta página no puede mostrar ese juego. Recárgala.
       *[other] La sala se ha cerrado.
    }
