clock-held = Pausado
time-left = Restam
time = Tempo
get-ready = Prepare-se
and-more = e mais { $count }
call-off = Cancelar
sorted = Organizado!
out-of-moves = Sem jogadas
finish-detail =
    { $place } em { $time }, com { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
finish-waiting = Os resultados saem quando os outros terminarem.
finish-unconfirmed = Esperando o servidor…
finish-leave = Sair sem esperar
leave-puzzle-title = Sair deste puzzle?
leave-race-title = Sair desta corrida?
leave-as-host = Você também abriria mão da sala. Para parar a corrida para todos, use os controles do anfitrião.
give-up = Desistir
forfeit = Abandonar
keep-for-later = Guardar o tabuleiro para depois
watching-race = Assistindo a uma corrida
challenge-short =
    { $kind ->
        [weekly] Semanal
       *[daily] Diário
    }
challenge = Desafio
of-racers = de { $racers }
room = Sala
moves-and-par = Jogadas · par { $par }
moves-label = Jogadas
par = Par
rules-too-new = Estas regras são mais novas que esta página. Recarregue para atualizar.
restart-or-reset = Zerar começa outra tentativa, com todas as jogadas e um novo relógio.
seat-none = Você está assistindo. Não há vagas.
seat-awaited = Esta corrida começou sem você. Você terá vaga na próxima.
seat-ask = Pegar vaga na próxima corrida
sound = Som
go = Já!
rival-finished = { $name } terminou.
percent-done = { $percent }% feito
racer-finished = Terminou
racer-out = Sem jogadas
to-event = Voltar ao torneio
