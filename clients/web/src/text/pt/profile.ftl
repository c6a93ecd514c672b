your-data = Seus dados
sign-in = Entrar
data-title = O que o servidor guarda
data-about = Seu nome, progresso, resultados e amigos.
export = Exportar
delete = Excluir
delete-title = Excluir tudo?
delete-yes = Excluir para sempre
delete-warning = Seu nome, progresso, posições e amigos somem em todos os dispositivos. As corridas com outros ficam, sem seu nome. Não dá para desfazer.
deleted = Seus dados foram excluídos.
friend-added = Agora vocês são amigos.
friends = Amigos
friend-offer = Alguém enviou um código para você
friend-add-title = Adicionar um amigo
friend-their-code = Código do amigo
friend-add = Adicionar
friends-about = Amigos veem o progresso uns dos outros, têm um ranking em comum e podem enfrentar os fantasmas uns dos outros.
your-friends = Seus amigos
friend-code = Seu código de amigo
friend-code-about = Quem o digitar vira seu amigo.
friend-link = Link de amigo
rating-value = Rating em { $game }: { $rating }
star-count =
    { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
friend-latest = Última partida: { $game }
friend-remove-named = Remover { $name }
friend-remove-title = Remover este amigo?
friend-remove = Remover
friend-remove-warning = Você e { $name } saem da lista um do outro, e você ganha um novo código de amigo.
friend-play-named = Jogar o desafio que { $name } jogou
friend-play = Jogar
friend-race-named = Enfrentar o fantasma de { $name }
friend-race = Enfrentar
looks = Visuais e sons
looks-about =
    Você tem { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }. Experimente o que quiser.
looks-trying = Você só está experimentando { $name }. Para ficar com ele, precisa de { $price }.
looks-kept = { $name } é seu, em todos os dispositivos.
looks-slot =
    { $slot ->
        [liquid] Líquido
        [pour] Despejo
        [background] Fundo
        [sound] Som
       *[tube] Tubos
    }
looks-streak = uma ofensiva de { $days } dias
profile-links = Suas coisas
unread-count =
    { $unread ->
        [one] { $unread } não lida
       *[other] { $unread } não lidas
    }
your-data-about = Dispositivos, código de recuperação, desconectar, exportar ou excluir
profile-points = Pontos
profile-xp = XP
profile-coins = Moedas
profile-levels = Fases, no mundo { $world }
profile-streak =
    { $bonus ->
        [0] Ofensiva
       *[other] Ofensiva · +{ $bonus }% de pontos
    }
day-count =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
rating = Rating em { $game }
rating-none = Termine uma corrida de Buscar rivais sem bots para ter um.
rating-provisional =
    Provisório, após { $races ->
        [0] { $races } corridas
        [one] { $races } corrida
       *[other] { $races } corridas
    } valendo rating
rating-settled =
    Após { $races ->
        [0] { $races } corridas
        [one] { $races } corrida
       *[other] { $races } corridas
    } valendo rating
rating-chart = Rating após cada corrida
statistics = Estatísticas
statistics-none = Jogue uma partida e seus números aparecem aqui.
solved = Resolvidos
races-won = Corridas vencidas
average-moves = Média de jogadas
best-combo = Melhor combo
longest-streak = Maior ofensiva
time-played = Tempo de jogo
score-chart = Pontuação por partida
badges = Medalhas
badge-earned = conquistada
badge-to-earn = a conquistar
replays = Replays
place-of = { $place } de { $players }
hosted = Corridas que você organizou
racer-count =
    { $racers ->
        [one] { $racers } jogador
       *[other] { $racers } jogadores
    }
show-more = Ver mais
change-name = Mudar nome
choose-name = Escolha um nome
your-name = Seu nome
your-name-about = Os outros o veem nas corridas e nos rankings.
chart-caption = { $label }, mais recente à direita
