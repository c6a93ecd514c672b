groups-intro = Un grupo es un club o una clase. Tiene su propia tabla, sus torneos y sus clasificaciones diaria y semanal.
own-groups = Tus grupos
member-count =
    { $members ->
        [one] { $members } miembro
       *[other] { $members } miembros
    }
role-name =
    { $role ->
        [owner] Propietario
        [moderator] Moderador
       *[member] Miembro
    }
group-code = Código del grupo
group-code-about = Los miembros pueden escribirlo en Inicio, escanearlo o abrir el enlace.
join-group-about = Sus miembros verán tus resultados en él. Quienes lo dirigen verán también tu nombre, tu racha y tus niveles.
make-group = Crear un grupo
make-group-button = Crear el grupo
group-name = Nombre del grupo
made-up-names = Solo nombres inventados
made-up-names-about = Los miembros se ven con nombres que inventa el servidor. Tú y los moderadores ven ambos.
own-made-up-name = En este grupo eres { $name }.
own-name-is = Nombre propio: { $name }
group-race = Jugar juntos
group-no-events = Aquí aparecerán los torneos del grupo.
group-pages = Páginas del grupo
group-table = Tabla
group-table-empty = Aún no ha contado ninguna carrera esta temporada. La tabla se llena con las salas y los torneos del grupo.
season = Temporada
season-name = { $number }, desde el { $day }
group-boards = Clasificaciones diaria y semanal
group-boards-about = Solo con este grupo
to-challenge = Ir al reto

members = Miembros
give-role =
    { $role ->
        [owner] Hacer propietario
        [moderator] Hacer moderador
       *[member] Hacer miembro normal
    }
moderator-about = Un moderador dirige salas y torneos, expulsa miembros y ve su progreso.
make-owner-title = ¿Ceder el grupo a { $name }?
make-owner-warning = Pasarás a ser moderador, y solo esa persona podrá devolverte el grupo.
remove-member = Expulsar del grupo
remove-member-warning = El código no le servirá hasta que permitas su vuelta. Conserva su jugador y su progreso.
readmit-about = Quien es readmitido vuelve a unirse con el código.

progress = Progreso
progress-about = Quién ha jugado y cómo va cada uno
progress-empty = Aún no se ha unido nadie.
progress-key = Las cinco primeras cifras cuentan las carreras del grupo en la temporada. El reto diario, la racha y los niveles y estrellas de la campaña son los de hoy.
progress-column =
    { $column ->
        [races] Carreras
        [solved] Resueltas
        [points] Puntos
        [average] Tiempo medio
        [last] Última carrera
        [daily] Reto de hoy
        [streak] Racha
        [levels] Niveles
       *[stars] Estrellas
    }
never-raced = Aún no
daily-solved = Resuelto
some-of = { $some } de { $all }
have-raced = Han jugado
solved-daily = Resolvieron el reto de hoy

group-settings = Ajustes del grupo
group-settings-about =
    { $role ->
        [owner] Nombres, código, temporadas y eliminación
        [moderator] Código, temporadas y salida
       *[member] Salir del grupo
    }
rename-group = Renombrar
code-is = El código es { $code }.
new-code = Crear otro código
new-code-title = ¿Cambiar el código?
new-code-warning = El código, el enlace y el QR anteriores dejan de funcionar al instante. Los miembros se quedan.
season-is = Esta es la temporada { $number }.
new-season = Empezar otra temporada
new-season-title = ¿Empezar otra temporada?
new-season-warning = Todos vuelven a cero puntos. La tabla de esta temporada se guarda y no se puede reabrir.
owner-cannot-leave = Un grupo necesita propietario. Para salir, nombra antes a un moderador.
leave-group = Salir del grupo
leave-group-title = ¿Salir de { $name }?
leave-group-warning = También sales de sus torneos. Puedes volver a unirte con su código.
leave-group-owner = Un moderador pasa a ser su propietario.
left-group = Has salido de { $name }.
delete-group = Eliminar el grupo
delete-group-title = ¿Eliminar { $name }?
delete-group-warning = Su lista de miembros y las tablas de todas las temporadas se borran para siempre, y sus torneos terminan. Los miembros conservan sus jugadores.
deleted-group = Se ha eliminado { $name }.
cards = Tarjetas de acceso
cards-about = Crea jugadores para alumnos sin cuenta
pupils-new = Alumnos nuevos
pupils-about = Cada uno recibe un jugador nuevo en este grupo y una tarjeta para entrar desde cualquier dispositivo.
pupils-names = Nombres, uno por línea
pupils-repeated =
    { $repeated ->
        [one] Uno de estos nombres ya está en el grupo y recibiría
       *[other] { $repeated } de estos nombres ya están en el grupo y recibirían
    } un segundo jugador. Si se perdió una tarjeta, elige Nueva tarjeta.
pupils-make =
    { $count ->
        [0] Crear jugadores
        [one] Crear { $count } jugador
       *[other] Crear { $count } jugadores
    }
pupils-with-cards = Alumnos con tarjeta
card-new = Nueva tarjeta
card-new-title = ¿Crear otra tarjeta para { $name }?
card-new-warning = Su tarjeta anterior dejará de funcionar. Conserva su progreso.
cards-ready =
    { $count ->
        [one] { $count } tarjeta
       *[other] { $count } tarjetas
    } para imprimir
cards-advice = Imprime antes de salir de esta pantalla: los códigos no se pueden volver a mostrar. Quien tenga una tarjeta puede jugar como ese alumno.
cards-local = Esta dirección solo funciona en este equipo, y saldrá en las tarjetas. Abre antes { product } en la dirección que usan los alumnos.
cards-print = Imprimir
card-steps = Escanea el cuadrado, o entra en { $address } y escribe el código. No compartas esta tarjeta.
