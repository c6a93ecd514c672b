watch-runs = Ver as partidas
add-friends = Adicionar amigos
board = Ranking
bots = Bots
bots-about = Programas têm um ranking à parte
hint-count =
    { $hints ->
        [0] { $hints } dicas
        [one] { $hints } dica
       *[other] { $hints } dicas
    }
watch-player = Assistir a { $name }
board-empty =
    { $scope ->
        [friends] Nem você nem seus amigos estão neste ranking ainda.
        [around] Você não está neste ranking. Resolva em uma partida válida para entrar.
       *[global] Ainda não há ninguém neste ranking.
    }
ranks = Posições
solver-count =
    { $solvers ->
        [0] { $solvers } resolveram
        [one] { $solvers } resolveu
       *[other] { $solvers } resolveram
    }.
ratings = Ratings
ratings-empty =
    { $scope ->
        [around] Você ainda não tem posição.
       *[other] Ninguém aqui tem posição ainda.
    }
race-count =
    { $races ->
        [0] { $races } corridas
        [one] { $races } corrida
       *[other] { $races } corridas
    }
ratings-about = Corridas de Buscar rivais sem bots valem rating. Ele é provisório, e fica fora deste ranking, até se firmar com dez corridas.
find-rated = Buscar corrida valendo rating
scope-name =
    { $scope ->
        [friends] Amigos
        [around] Perto de mim
       *[global] Global
    }
players = Jogadores
