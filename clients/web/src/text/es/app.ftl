announcement = Aviso:
dismiss = Descartar
missing-title = No hay nada en este enlace
missing-advice = Si era una invitación, comprueba que esté completa.
replaced-title = Estás jugando en otro lugar
replaced-about = { product } se abrió en otra pestaña u otro dispositivo, y tu partida pasó allí.
play-here = Jugar aquí
outdated-title = Esta página está desactualizada
outdated-about = El servidor se ha actualizado.
reconnecting =
    { $pending ->
        [0] Reconectando…
        [one] Reconectando… { $pending } jugada por enviar
       *[other] Reconectando… { $pending } jugadas por enviar
    }
clock-held-notice = El reloj está en pausa mientras vuelven todos.
clock-resumes = El reloj sigue en { $seconds } s.
broken-title = No se pudo mostrar esta pantalla
broken-advice = Revisa tu conexión y recarga. Si estás en una carrera, se conservará.
reload = Recargar
reminders = Recordatorios
return-title = Tu jugador anterior ha vuelto
return-question = El servidor vuelve a reconocer a { $name }. Mientras tanto has jugado como { $guest }. Elijas el que elijas, este navegador guarda el otro en Perfil, Tus datos.
return-yes = Volver a ser { $name }
return-no = Seguir como { $guest }
return-to-level = El nivel { $level } sigue como lo dejaste: retómalo
return-to-game = Tu partida sigue en marcha: vuelve a ella
return-to-own-room = Eres anfitrión de { $code }: vuelve a tu sala
return-to-last = Volver a tu última partida
return-to-room = Volver a la sala
notice-renamed = Ahora te llamas { $name }.
inbox = Buzón
notice-room-name = En esta sala, el anfitrión te ha llamado { $name }.
notice-deleted-elsewhere = Se ha eliminado tu jugador con todos sus datos. Si vuelves a jugar, serás un invitado nuevo.
notice-signed-out = Se cerró la sesión en este dispositivo. Iníciala para recuperar tu jugador.
notice-player-gone = El servidor ya no reconoce a tu jugador: quizá se eliminó o se cerró su sesión desde otro dispositivo. Si vuelves a jugar, serás un invitado nuevo.
player-earlier = tu jugador anterior
notice-player-unknown = Este servidor no reconoce a { $lost }, así que eres un invitado nuevo. Si no se eliminó ese jugador ni se cerró su sesión, puede que el servidor esté usando otros datos: este navegador lo recuperará cuando vuelva a reconocerlo.
notice-player-back = El servidor vuelve a reconocerte. Eres { $name }.
notice-offline = Ahora mismo no hay conexión. Inténtalo en un momento.
notice-room-closed = La sala se cerró mientras no estabas.
notice-missed-link = Ir a la sala
notice-race-ended-placed = Una carrera terminó mientras no estabas. Quedaste { $place }.
notice-game-ended = Una partida terminó mientras no estabas.
see-results = Ver los resultados
banned-title = Tienes prohibido el acceso a este servidor
banned-advice = Si es un error, avisa a quien lo administra.
banned-check = Volver a comprobar
password-title = Este servidor es privado
password-about = Pide la contraseña a quien te invitó. Este navegador solo la necesitará una vez.
password = Contraseña
password-checking = Comprobando…
password-enter = Entrar
device-label =
    { $browser ->
        [edg] Edge
        [firefox] Firefox
        [fxios] Firefox
        [crios] Chrome
        [chrome] Chrome
        [safari] Safari
       *[other] Un navegador
    } en { $system ->
        [iphone] iPhone
        [ipad] iPad
        [android] Android
        [cros] ChromeOS
        [windows] Windows
        [mac] Mac
        [linux] Linux
       *[other] un equipo
    }
