signing-in = Iniciando sesión
signed-in-as = Has iniciado sesión como { $name }.
signed-in-already = Ya habías iniciado sesión como { $name }.
sign-in-title = Entrar con un código
sign-in-code = Código de acceso
sign-in-code-about = El de tu tarjeta de acceso, el de otro de tus dispositivos o tu código de recuperación.
not-now = Ahora no
use-link = Seguir con el enlace
link-dead = Este enlace no sirve para iniciar sesión. Pide otro donde lo conseguiste. { $why }
seat-link-dead = Este enlace a una plaza ha caducado o está incompleto. Pregunta a quien te lo envió.
not-admitted-title = Esa cuenta no puede jugar aquí
required-about = En este servidor hay que iniciar sesión para jugar: no hay invitados.
required-guest = Este servidor no admite invitados. Si aún no tienes jugador aquí, al iniciar sesión conservarás todo lo que tienes como { $name }.
required-again = Tu sesión ha caducado. Vuelve a iniciarla para seguir como { $name }.
required-link = Abre { product } con el enlace de tu escuela u organización, que inicia tu sesión.
provider-sign-in = Entrar con { $provider }
provider-calling = Un momento…
provider-down = El servicio de acceso no responde. Aquí no ha cambiado nada. Inténtalo más tarde.
provider-refused =
    { $error ->
        [access_denied] El inicio de sesión se canceló o fue rechazado.
        [temporarily_unavailable] El servicio de acceso está ocupado. Inténtalo más tarde.
        [server_error] El servicio de acceso ha fallado. Inténtalo más tarde.
       *[other] El servicio de acceso lo ha rechazado. Si se repite, avisa a quien administra este servidor.
    } Aquí no ha cambiado nada.
provider-unasked = Ese inicio de sesión no empezó en esta pestaña o ya se usó. Empieza de nuevo.
provider-no-storage = Para iniciar sesión hacen falta los datos del sitio, y este navegador los bloquea. Permítelos y vuelve a intentarlo.

replace-title = ¿Reemplazar este jugador?
replace = Reemplazar
replace-warning = Este navegador dejará de jugar como { $name }. Puedes volver a cambiar en Perfil, Tus datos.
player-present = su jugador actual
join-title = ¿Este enlace es tuyo?
join-question = Has estado jugando como { $present }. Si la cuenta del enlace es nueva aquí, puede quedarse con todo ese progreso para siempre. Acepta solo si la cuenta es tuya.
join-yes = Es mía: conservar mi progreso
join-no = Entrar sin mi progreso
switch-title = ¿Qué jugador quieres ser?
switch-question = Has iniciado sesión como { $next }, un jugador distinto de { $present }. Ninguno cambia, y este navegador guarda el otro en Perfil, Tus datos.
switch-yes = Ser { $next }
switch-no = Seguir como { $present }

account-title = Tu cuenta
account-of-provider = Has iniciado sesión con { $provider }.
account-of-operator = Has iniciado sesión con tu cuenta.
account-guest = Estás jugando como invitado.
account-card = Tu tarjeta de acceso lleva a este jugador.
account-keeps = Inicia sesión para tener todo esto en cualquier dispositivo.
recovery-title = Código de recuperación
recovery-none = No tienes ninguno. Sirve para entrar una vez desde cualquier dispositivo, aunque pierdas este. Cuando lo uses, crea otro.
recovery-kept = Tienes uno sin usar. No se puede volver a mostrar.
recovery-advice = Anótalo o guárdalo ahora: no se volverá a mostrar. Funciona una sola vez. Quien lo tenga podrá entrar como tú.
recovery-used = Un código de recuperación funciona una sola vez.
recovery-make-another = Crear otro
recovery-make = Crear un código de recuperación
recovery-replace = Cambiar el código
recovery-replace-title = ¿Cambiar tu código de recuperación?
recovery-replace-warning = El que tienes dejará de funcionar.
devices-title = Tus dispositivos
device-unnamed = Dispositivo sin nombre
device-current = Este dispositivo
device-added = Desde { $when }
sign-out = Cerrar sesión
sign-out-title = ¿Cerrar sesión en { $device }?
sign-out-warning = La sesión se cierra al instante, incluso en plena carrera.
sign-out-here = Cerrar sesión aquí
sign-out-here-title = ¿Cerrar sesión aquí?
sign-out-here-warning =
    { $way ->
        [own] Este navegador te olvidará. Tu progreso se conserva y puedes volver a entrar.
        [device] No tienes cuenta ni código de recuperación. Solo podrías volver con un código de otro de tus dispositivos.
       *[none] No tienes cuenta, código de recuperación ni otro dispositivo, así que perderás tu progreso para siempre. Para conservarlo, crea antes un código de recuperación.
    }
signed-out = Has cerrado sesión.
transfer-title = Jugar en otro dispositivo
transfer-advice =
    Escanéalo allí o escríbelo en Perfil, Tus datos. Funciona una vez y caduca en { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }. Quien lo tenga podrá entrar como tú, así que no lo compartas.
transfer-link = Enlace de acceso
transfer-about = Un código inicia sesión en otro dispositivo sin cerrarla en este.
transfer-again = Obtener otro código
transfer-get = Obtener un código
others-title = Otros jugadores en este navegador
player-unnamed = Un jugador anterior
others-games =
    { $games ->
        [one] { $games } partida jugada
       *[other] { $games } partidas jugadas
    }
others-unknown = El servidor no lo reconoce ahora
switch-to = Cambiar a { $name }
switch = Cambiar
forget-player = Olvidar a { $name }
forget-title = ¿Olvidar a este jugador?
forget = Olvidar
forget-warning = Si ningún otro dispositivo tiene sesión como { $name }, su progreso quedará inaccesible para siempre.
