library = Biblioteca de puzles
library-about = Puzles creados por jugadores
library-game-name = Puzle de la biblioteca
library-short = Biblioteca
library-of-this-group = Los puzles que solo este grupo puede jugar
library-puzzles = Puzles
library-puzzle = Puzle
library-own = Tus puzles
library-creators = Creadores
library-of-creator = Puzles de { $name }
library-of-group = Puzles de { $name }
library-empty = Aún no hay puzles publicados. El tuyo podría ser el primero.
library-own-empty = Aún no has publicado ningún puzle.
library-creator-empty = No tiene puzles públicos.
library-group-empty = Este grupo aún no tiene puzles propios. Cualquier miembro puede publicar uno.
library-no-match = Ningún puzle coincide.
library-none-yet = Nada por ahora. La página siguiente sigue buscando.
library-found =
    { $puzzles ->
        [one] { $puzzles } puzle
       *[other] { $puzzles } puzles
    } en esta página

library-search-for = Título o creador
library-search = Buscar
library-order = Orden
library-sort =
    { $sort ->
        [popular] Populares
        [top] Mejores
        [gems] Joyas ocultas
       *[new] Nuevos
    }
library-filters =
    { $filters ->
        [0] Filtros
       *[other] Filtros ({ $filters })
    }
library-category = Categoría
library-any = Cualquiera

library-by = de { $name }
library-par = par { $par }
library-plays =
    { $plays ->
        [one] { $plays } partida
       *[other] { $plays } partidas
    }
library-likes =
    { $likes ->
        [one] { $likes } me gusta
       *[other] { $likes } me gusta
    }
library-count =
    { $puzzles ->
        [one] { $puzzles } puzle
       *[other] { $puzzles } puzles
    }
library-players = Jugadores
library-solvers = Lo resolvieron
library-solved = Resuelto
library-featured = Puzle de la semana
library-featured-in = Destacado: { $period }
library-state =
    { $state ->
        [pending] Pendiente de aprobación
        [hidden] Ocultado por el administrador
        [scheduled] Elegido como reto diario
       *[published] Publicado
    }
library-state-about =
    { $state ->
        [pending] Nadie puede jugarlo hasta que el administrador lo apruebe. Entonces este enlace funcionará y recibirás un aviso en tu buzón.
        [scheduled] Volverá a la biblioteca cuando acabe su día como reto diario.
       *[hidden] Solo tú puedes verlo y nadie puede jugarlo. Si se dio un motivo, está en tu buzón.
    }

library-play = Jugar
library-published = Tu puzle está publicado
library-share = Compartir este puzle
library-link = Enlace al puzle
library-link-about =
    { $visibility ->
        [group] Este enlace lo inicia al instante para los miembros de su grupo.
       *[public] Este enlace lo inicia al instante, sin mostrar la solución.
    }
library-share-message = ¿Puedes resolver «{ $title }», de { $name }?
library-race = Jugarlo con amigos
library-race-here = Jugarlo en tu sala, { $code }
library-hold-event = Organizar un torneo con él
library-raced = De la biblioteca: «{ $title }», de { $name }, par { $par }
library-raced-unknown = Un puzle de la biblioteca
library-choose = Elegir de la biblioteca
library-no-ranks = Aún no hay nadie en la clasificación.
library-rank = Vas { $place } de { $total }
library-unranked =
    { $why ->
        [seen] No clasificas en tus propios puzles.
        [gave_up] Renunciaste a clasificar en este puzle.
        [too_fast] Esta partida fue demasiado rápida para clasificar.
       *[other] Esta partida no clasifica.
    }
library-give-up-warning = Sus partidas muestran la solución. Resuélvelo tú y podrás verlas libremente. Si miras ahora, nunca podrás entrar en la clasificación de este puzle.
library-gave-up = Renunciaste a clasificar en este puzle.
library-withheld-title = Es una partida de un puzle de la biblioteca
library-withheld = Verla revelaría la solución. Podrás verla cuando resuelvas el puzle o renuncies a clasificar en él.
library-to-puzzle = Ir al puzle

library-votes = Votos
library-like = Me gusta
library-dislike = No me gusta
library-vote-later = Podrás votar cuando lo hayas jugado.
library-report = Denunciar este puzle
library-reported = Has denunciado este puzle
library-report-reason = ¿Qué problema tiene? Solo lo lee el administrador del servidor, junto con tu nombre.
library-report-send = Enviar la denuncia
library-report-sent = Gracias. El administrador ha recibido tu denuncia.

library-title = Título
library-audience = Quién puede verlo
library-visibility =
    { $visibility ->
        [unlisted] Con enlace
        [group] Un grupo
       *[public] Todos
    }
library-visibility-about =
    { $visibility ->
        [unlisted] No sale en ninguna lista, y puede jugarlo quien tenga el enlace.
        [group] Solo los miembros del grupo pueden encontrarlo y jugarlo.
       *[public] Aparece en la biblioteca.
    }
library-group = Grupo
library-former-group = Un grupo del que saliste
library-manage = Cambiar o eliminar
library-saved = Guardado.
library-delete = Eliminar el puzle
library-delete-title = ¿Eliminar este puzle?
library-delete-warning = Su enlace dejará de funcionar, y su clasificación y sus votos se borrarán para siempre.
library-coins = Monedas ganadas
library-coins-today = Ganadas hoy
library-coins-about =
    Ganas { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    } por cada jugador que resuelve un puzle tuyo, hasta { $most } al día.
