inbox-empty = Nada ainda. Prêmios semanais, novos amigos e os resultados dos seus duelos e torneios aparecem aqui.
tag-new = nova
former-player = Um ex-jogador
news-weekly-paid =
    A { $period } terminou e rendeu a você { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }.
news-weekly-rank = Você ficou em { $place }.
news-weekly-badge = Você tem a medalha { $badge }.
news-ghost-raced =
    { $winner ->
        [you] { $name } enfrentou seu fantasma, e você venceu.
        [they] { $name } enfrentou seu fantasma e venceu.
       *[neither] { $name } enfrentou seu fantasma, e ninguém venceu.
    } Você: { $yours }. Rival: { $theirs }.
news-race-rated = Uma corrida valendo rating terminou depois que você saiu. Você ficou em { $place } de { $players }, e seu rating foi de { $before } para { $after }.
news-streak-broken =
    Sua ofensiva de { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } acabou. O desafio de hoje começa outra.
news-new-friend = { $name } usou seu código de amigo e agora está entre seus amigos.
news-renamed-locked = O administrador do servidor mudou seu nome para { $name } e o bloqueou.
news-renamed = O administrador do servidor mudou seu nome para { $name }.
news-event-finished = { $name } terminou. Você ficou em { $place } de { $entrants }.
news-event-cancelled = O torneio { $name } foi cancelado.
news-removed-from-event = Um organizador removeu você de { $name }.
news-made-organiser = Agora você também organiza { $name }.
news-removed-from-group = Você não está mais no grupo { $name }. Seu jogador e seu progresso continuam seus.
news-puzzle-solved =
    { $coins ->
        [0] { $name } resolveu seu puzzle “{ $title }”.
        [one] { $name } resolveu seu puzzle “{ $title }”, e você ganhou { $coins } moeda.
       *[other] { $name } resolveu seu puzzle “{ $title }”, e você ganhou { $coins } moedas.
    }
news-puzzle-approved = Seu puzzle “{ $title }” foi aprovado e já pode ser jogado.
news-puzzle-hidden = O administrador do servidor ocultou seu puzzle “{ $title }”.
news-puzzle-hidden-because = O administrador do servidor ocultou seu puzzle “{ $title }”, por este motivo: { $reason }
news-puzzle-featured = Seu puzzle “{ $title }” é o puzzle da semana.
