watch-runs = Ver sus partidas
add-friends = Añadir amigos
board = Tabla
bots = Bots
bots-about = Los programas se clasifican aparte
hint-count =
    { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
watch-player = Ver a { $name }
board-empty =
    { $scope ->
        [friends] Ni tú ni tus amigos están aún en esta tabla.
        [around] No estás en esta tabla. Entras al resolverlo en una partida que clasifique.
       *[global] Aún no hay nadie en esta tabla.
    }
ranks = Puestos
solver-count =
    { $solvers ->
        [one] { $solvers } lo ha resuelto
       *[other] { $solvers } lo han resuelto
    }.
ratings = Ratings
ratings-empty =
    { $scope ->
        [around] Aún no tienes puesto.
       *[other] Aquí aún nadie tiene puesto.
    }
race-count =
    { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    }
ratings-about = Las carreras de Buscar rivales sin bots cuentan para el rating. Es provisional, y no sale en esta tabla, hasta que diez carreras lo asientan.
find-rated = Buscar carrera con rating
scope-name =
    { $scope ->
        [friends] Amigos
        [around] Cerca de mí
       *[global] Global
    }
players = Jugadores
