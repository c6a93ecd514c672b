archive = Arquivo
todays-challenge = Desafio de hoje
archive-about = Puzzles anteriores dão metade do XP e das moedas, e não contam para o ranking nem para a ofensiva.
archive-list = Puzzles anteriores
unsolved = Não resolvido
time-limit = Tempo limite
par-moves = Par de jogadas
par-time = Par de tempo
your-best = Seu recorde
your-rank = Sua posição
average = Média
share = Compartilhar
more = Mais
leaderboard = Ranking
solvers-led-by =
    { $solvers ->
        [0] { $solvers } resolveram
        [one] { $solvers } resolveu
       *[other] { $solvers } resolveram
    }; na liderança:
no-solvers = Ainda não há ninguém
watch-best = Ver sua melhor partida
see-solution = Ver a solução
archive-span = Os últimos 7 dias
last-week = Semana passada
last-week-about = As posições finais e o que você ganhou
this-week = Esta semana
offer-closed = Não pode mais ser jogado.
offer-gave-up = Você abriu mão do ranking, então resolver não dá posição, XP nem moedas.
offer =
    Resolver dá { $xp } XP e { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }.
offer-archive =
    Resolver dá { $xp } XP e { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }: metade do que dava no dia, e sem posição.
clock-running = Seu relógio está correndo.
clock-starts = O relógio começa quando você vê o tabuleiro.
continue = Continuar
play-again = Jogar de novo
start = Começar
streak-start = Comece uma ofensiva
streak-progress = Dias até o próximo marco
streak-unpaid = Resolver o de hoje ainda soma um dia, mas não dá prêmio.
streak-offer =
    { $day ->
        [tomorrow] Resolva o de amanhã e ganhe mais { $coins } moedas.
       *[today] Resolva o de hoje e ganhe mais { $coins } moedas.
    }
milestone-badge = Próximo marco: { $days } dias, valendo { $coins } moedas e a medalha { $badge }.
milestone = Próximo marco: { $days } dias, valendo { $coins } moedas.
give-up-title = Este desafio ainda está aberto
give-up-about =
    { $what ->
        [solution] Para ver a solução agora, abra mão do ranking dele.
        [review] Para ver a análise e as partidas dos outros agora, abra mão do ranking dele.
       *[runs] Para ver as partidas dos outros agora, abra mão do ranking dele.
    } Ou volte quando ele fechar.
give-up-ranking = Abrir mão do ranking
give-up-question = Abrir mão do ranking?
give-up-yes = Abrir mão
give-up-warning =
    Se você já tem uma posição, ela fica. Resolver este puzzle depois não dará posição, XP nem moedas. { $kind ->
        [daily] Ainda mantém sua ofensiva. Não dá para desfazer.
       *[weekly] Não dá para desfazer.
    }
hint-too-dear =
    Uma dica custa { $price ->
        [one] { $price } moeda
       *[other] { $price } moedas
    }, e você tem { $coins }.
free = Grátis
hint-title = Usar uma dica?
hint-yes = Mostrar
hint-warning = O ranking mostrará que você teve ajuda, e nenhuma partida futura deste puzzle contará nos rankings À primeira vista e Sem dicas.
hint-tier-warning = Isso impede uma faixa mais alta nesta semana.
reset-title = Começar outra tentativa?
reset-cost = O tabuleiro e o relógio voltam ao início. Você só perde o bônus de primeira tentativa.
reset-cost-archive = O dia deste puzzle acabou. Uma nova tentativa seria de arquivo: metade do prêmio, sem posição nem dia de ofensiva. Uma tentativa iniciada antes do fim do dia ainda vale tudo, se você a terminar.
reset-closed = Este desafio fechou, então não há novas tentativas. Esta ainda vale, se você a terminar.
solution = Solução
the-challenge = O desafio
solution-price =
    Custa { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }
solution-coins = Você tem { $coins }. Desafios dão moedas, e a solução é grátis depois que você resolve o puzzle.
solution-pay = Pagar e ver
tiers-open = Quando a semana acabar
tiers-closed = Esta semana acabou
tiers-board = As faixas seguem o ranking { $board }.
tiers-rank = Você está em { $place } nesse ranking.
tiers-unranked = Você não está nesse ranking.
tiers-paid =
    Você recebeu { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }.
tiers-forecast =
    Se a semana acabasse agora, você ganharia { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }.
reset = Zerar
reset-about = Novo relógio
back-to-puzzle = Voltar ao puzzle
