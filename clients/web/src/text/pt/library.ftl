library = Biblioteca de puzzles
library-about = Puzzles criados por jogadores
library-game-name = Puzzle da biblioteca
library-short = Biblioteca
library-of-this-group = Os puzzles que só este grupo pode jogar
library-puzzles = Puzzles
library-puzzle = Puzzle
library-own = Seus puzzles
library-creators = Criadores
library-of-creator = Puzzles de { $name }
library-of-group = Puzzles de { $name }
library-empty = Nenhum puzzle foi publicado ainda. O seu pode ser o primeiro.
library-own-empty = Você ainda não publicou nenhum puzzle.
library-creator-empty = Essa pessoa não tem puzzles públicos.
library-group-empty = Este grupo ainda não tem puzzles próprios. Qualquer membro pode publicar um.
library-no-match = Nenhum puzzle encontrado.
library-none-yet = Nada até aqui. A próxima página continua a busca.
library-found =
    { $puzzles ->
        [0] { $puzzles } puzzles
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    } nesta página

library-search-for = Título ou criador
library-search = Buscar
library-order = Ordem
library-sort =
    { $sort ->
        [popular] Populares
        [top] Melhores
        [gems] Joias ocultas
       *[new] Novos
    }
library-filters =
    { $filters ->
        [0] Filtros
       *[other] Filtros ({ $filters })
    }
library-category = Categoria
library-any = Qualquer

library-by = de { $name }
library-par = par { $par }
library-plays =
    { $plays ->
        [0] { $plays } partidas
        [one] { $plays } partida
       *[other] { $plays } partidas
    }
library-likes =
    { $likes ->
        [0] { $likes } curtidas
        [one] { $likes } curtida
       *[other] { $likes } curtidas
    }
library-count =
    { $puzzles ->
        [0] { $puzzles } puzzles
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
library-players = Jogadores
library-solvers = Resolveram
library-solved = Resolvido
library-featured = Puzzle da semana
library-featured-in = Destaque: { $period }
library-state =
    { $state ->
        [pending] Aguardando aprovação
        [hidden] Ocultado pelo administrador
        [scheduled] Escolhido como desafio diário
       *[published] Publicado
    }
library-state-about =
    { $state ->
        [pending] Ninguém pode jogá-lo até o administrador aprovar. Aí este link vai funcionar, e você receberá uma mensagem.
        [scheduled] Ele volta à biblioteca quando acabar seu dia como desafio diário.
       *[hidden] Só você pode vê-lo, e ninguém pode jogá-lo. Se houve um motivo, ele está nas suas mensagens.
    }

library-play = Jogar
library-published = Seu puzzle foi publicado
library-share = Compartilhar este puzzle
library-link = Link do puzzle
library-link-about =
    { $visibility ->
        [group] Este link o inicia na hora, para os membros do grupo.
       *[public] Este link o inicia na hora, sem mostrar a solução.
    }
library-share-message = Você consegue resolver “{ $title }”, de { $name }?
library-race = Disputar com amigos
library-race-here = Disputar na sua sala, { $code }
library-hold-event = Organizar um torneio com ele
library-raced = Da biblioteca: “{ $title }”, de { $name }, par { $par }
library-raced-unknown = Um puzzle da biblioteca
library-choose = Escolher na biblioteca
library-no-ranks = Ainda não há ninguém no ranking.
library-rank = Você está em { $place } de { $total }
library-unranked =
    { $why ->
        [seen] Você não entra no ranking dos seus próprios puzzles.
        [gave_up] Você abriu mão do ranking deste puzzle.
        [too_fast] Esta partida foi rápida demais para entrar no ranking.
       *[other] Esta partida não entra no ranking.
    }
library-give-up-warning = As partidas mostram a solução. Resolva você e poderá vê-las à vontade. Se olhar agora, nunca poderá entrar no ranking deste puzzle.
library-gave-up = Você abriu mão do ranking deste puzzle.
library-withheld-title = Esta é uma partida de um puzzle da biblioteca
library-withheld = Assistir revelaria a solução. Ela é liberada quando você resolver o puzzle ou abrir mão do ranking dele.
library-to-puzzle = Ir para o puzzle

library-votes = Votos
library-like = Gostei
library-dislike = Não gostei
library-vote-later = Você pode votar depois de jogar.
library-report = Denunciar este puzzle
library-reported = Você denunciou este puzzle
library-report-reason = Qual é o problema? Só o administrador do servidor lê isto, junto com seu nome.
library-report-send = Enviar a denúncia
library-report-sent = Agradecemos. O administrador recebeu sua denúncia.

library-title = Título
library-audience = Quem pode ver
library-visibility =
    { $visibility ->
        [unlisted] Não listado
        [group] Um grupo
       *[public] Todos
    }
library-visibility-about =
    { $visibility ->
        [unlisted] Não aparece em nenhuma lista, e quem tiver o link pode jogar.
        [group] Só os membros do grupo podem encontrar e jogar.
       *[public] Aparece na biblioteca.
    }
library-group = Grupo
library-former-group = Um grupo do qual você saiu
library-manage = Alterar ou excluir
library-saved = Salvo.
library-delete = Excluir o puzzle
library-delete-title = Excluir este puzzle?
library-delete-warning = O link deixará de funcionar, e o ranking e os votos somem para sempre.
library-coins = Moedas ganhas
library-coins-today = Ganhas hoje
library-coins-about =
    Você ganha { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    } por jogador que resolve um puzzle seu, até { $most } por dia.
