score-solved = Resolvido
score-under-par = Abaixo do par
score-over-par = Acima do par
score-combo = Combo
score-speed = Rapidez
score-no-undo = Sem desfazer
score-no-restart = Sem reiniciar
score = Pontuação
raced-at = Disputada em { $moment }
copy-as-text = Copiar como texto
verdict-absent = Você não jogou
verdict-you-tied = Empate: você divide o primeiro lugar!
verdict-you-won = Você venceu!
verdict-joint-place = Você empatou em { $place }
verdict-place = Você ficou em { $place }
unfinished-order = Quem não terminou é classificado pelo quanto avançou.
race-solved-in =
    Resolvido em { $time }, com { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } (par { $par })
joint-place = { $place } (empate)
results = Resultados
set-up-another = Preparar outra corrida
to-lobby = Ir para o lobby
new-opponents = Novos rivais
reward-provisional = Rating provisório { $after } ({ $signed })
reward-rating = Rating { $after } ({ $signed })
reward-gain = +{ $amount }
reward-power-up = +{ $count } { $name }
reward-xp = +{ $xp } XP
reward-streak =
    Ofensiva de { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }: +{ $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }
reward-first-try = De primeira!
reward-badge = Nova medalha: { $badge }
rewards = Recompensas
reward-unlocked = Você desbloqueou: { $names }
history-empty = Nenhuma corrida terminou nesta sala ainda, ou as corridas dela expiraram.
history-races =
    Após { $races ->
        [0] { $races } corridas
        [one] { $races } corrida
       *[other] { $races } corridas
    }
history-scoring = Um ponto por rival superado, e um por terminar.
win-count =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
history-list = Corridas
history-race = Corrida { $number }: { $verdict }
again-archive = O dia deste puzzle acabou, então outra tentativa não dá posição nem dia de ofensiva.
with-hint = Com dica
out-of-moves-advice = Desfazer não as devolve, então planeje bem.
left-early = Você saiu antes do fim.
time-up = Tempo esgotado
time-up-advice = Tente de novo, com um novo relógio.
solved-against-clock =
    { $time } (par { $parTime }), com { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } (par { $par })
solved-in =
    { $time }, com { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } (par { $par })
verdict-solved = Resolvido!
verdict-ghost =
    { $winner ->
        [you] Você venceu o fantasma!
        [neither] Empate com o fantasma!
       *[ghost] O fantasma venceu
    }
rank-of =
    { $kind ->
        [weekly] Você está em { $place } de { $total } no ranking Mais rápidos
       *[daily] Você está em { $place } de { $total }
    }
new-best = Novo recorde!
this-challenge = Este desafio
unranked =
    { $why ->
        [archive] Puzzles anteriores não entram no ranking.
        [gave_up] Você abriu mão do ranking deste puzzle.
        [seen] Você já tinha visto este puzzle, então não entra no ranking dele.
        [held] Foi mais rápido do que uma pessoa joga, então passará por revisão antes de entrar no ranking.
       *[other] Esta partida não entra no ranking.
    }
earn-to-go-on = Ganhe estrelas para continuar
next-level = Próxima fase
last-level-done = Essa foi a última fase
standings = Classificação
wants-rematch = quer revanche
watch-replay = Ver o replay
running-score = Placar
