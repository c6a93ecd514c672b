events-intro = Compartilhe um link e o torneio anda sozinho: coloca todos em cada corrida e cuida da tabela.
hold-event = Organizar um torneio
own-events = Seus torneios
own-events-empty = Os que você jogar ou organizar aparecem aqui. Para se inscrever, abra o link ou digite o código no Início.
looking-up = Procurando { $code }
join-group = Entrar em um grupo
the-group = O grupo
download-csv = CSV
download-record = Registro
event-phase =
    { $phase ->
        [open] Inscrições abertas
        [running] Em andamento
        [cancelled] Cancelado
       *[finished] Encerrado
    }
event-weekly = Semanal
event-code = Código do torneio
event-code-about = Os participantes podem digitá-lo no Início, escaneá-lo ou abrir o link.
event-code-members = Os membros do grupo podem digitá-lo no Início, escaneá-lo ou abrir o link.

programme = Programação
span-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
span-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
stage-number = Etapa { $number }
stage-series =
    { $races ->
        [one] Uma rodada de baterias
       *[other] { $races } rodadas de baterias
    }
stage-arena = Arena de { $span }
stage-knockout =
    { $top ->
        [0] Mata-mata
        [2] Final entre os 2 melhores
       *[other] Mata-mata entre os { $top } melhores
    }
best-of = melhor de { $races }
stage-limit = Uma corrida dura até { $span }.
format-about =
    { $format ->
        [series] Todas as baterias jogam o mesmo puzzle. Um ponto por rival superado em qualquer bateria, e um por terminar.
        [knockout] Duelos do melhor colocado contra o pior, e os vencedores avançam.
       *[arena] Quem fica livre ganha outro rival. A vitória vale 2, ou 4 após duas vitórias seguidas.
    }
round-name =
    { $format ->
        [series] Rodada { $round } de { $races }
        [knockout] Rodada { $round } do mata-mata
       *[arena] Arena
    }
after-round = Última disputada: { $name }
up-next = A seguir: { $name }
round-voided = Anulada, será repetida: { $name }
organisers-puzzles = Puzzles do organizador
break-of = Intervalo entre corridas: { $span }
start-moment = Início: { $moment }.
repeats-weekly = Repete toda semana.
run-by = Organizado por { $names }

next-start = Começa em
next-round = Próxima corrida em
next-arena-ends = A arena termina em
next-now = Distribuindo os jogadores…
next-needs-two = São precisos dois participantes para começar
next-by-hand = Começa quando um organizador decidir
next-by-you = Comece quando todos estiverem aqui
next-racing =
    { $races ->
        [0] { $races } corridas
        [one] { $races } corrida
       *[other] { $races } corridas
    } em andamento
next-paused =
    { $races ->
        [0] Pausado
       *[other] Pausa após esta rodada
    }
entrant-status =
    { $status ->
        [before_start] Você está dentro. Deixe o { product } aberto e levaremos você a cada corrida.
        [others_racing] A próxima rodada espera as corridas ainda em andamento.
        [break] É o intervalo. Levaremos você à sua próxima corrida, se houver.
        [paused] Um organizador pausou o torneio. Levaremos você à próxima corrida quando ele continuar.
        [no_opponent] Ninguém mais está livre. Você terá um rival assim que alguém estiver.
        [bye] Você folga e passa direto para a próxima rodada.
        [away] Você faltou a duas corridas seguidas, então só terá vaga quando avisar que voltou.
        [out] Você caiu no mata-mata. Sua posição será definitiva quando ele terminar.
        [left] Você saiu.
        [removed] Um organizador removeu você.
       *[other] Você está dentro.
    }
racing-now = Sua corrida começou.
racing-done = O resto da sua bateria ainda está jogando.
held-up = Sua corrida começou, mas você está em outra partida.
will-hold-up = Você tem outra partida em andamento, que vai impedir suas corridas.
race-calls = Sua corrida começou: { $name }
answer-call = Jogar
give-way = Sair da outra partida
give-way-title = Sair da outra partida?
give-way-seat = Você perderia sua vaga na sala.
reminder-away = Você faltou a duas corridas. Abra para voltar.
entry-closed = As inscrições fecharam.
entry-closes-in = As inscrições fecham em { $time }.
entry-late = Quem se atrasar pode entrar até começar a última rodada ou um mata-mata.
entry-until-start = As inscrições fecham no início.

enter-event = Participar
race-too = Participar também
come-back = Entrar de novo
come-back-away = Voltei
own-rank = Sua posição
rank-among = { $place } de { $entrants }
own-points = Seus pontos
leave-event = Sair
leave-event-title = Sair deste torneio?
leave-event-early = Você pode se inscrever de novo nesta página.
leave-event-warning = Você mantém seus pontos e pode voltar, mas as corridas a que faltar não pontuam, e no mata-mata você perde.
heat-results = Sua bateria
heat-one-field = Na tabela do torneio, você ganha um ponto por rival que superar em qualquer bateria desta rodada, e um por terminar.

entrants = Participantes
entrant-count =
    { $entrants ->
        [0] { $entrants } participantes
        [one] { $entrants } participante
       *[other] { $entrants } participantes
    }
no-entrants = Ninguém se inscreveu ainda.
whole-table = Ver a tabela inteira
key-time = { $time } no total
key-entry = { $place } a se inscrever
order-about = Por ordem de avanço no mata-mata, pontos, ter jogado, menor tempo total e inscrição mais antiga. Uma corrida não jogada ou não terminada conta como o tempo limite.
reached-round = Rodada { $round } do mata-mata
reached-winner = Campeão
bracket = Chave
bracket-round =
    { $racers ->
        [2] Final
        [4] Semifinal
        [8] Quartas de final
        [16] Oitavas de final
       *[other] Rodada de { $racers }
    }
bye = Folga
to-be-decided = A definir
seed = Cabeça de chave { $seed }
pair-won = Venceu
former-entrant = Um ex-participante
event-races = Resultados e replays
own-races-only = Só minhas corridas
races-kept-back = Uma corrida aparece aqui quando ninguém mais pode jogar o puzzle dela.
podium = Pódio
event-called-off = Foi cancelado
nobody-raced = Ninguém jogou
own-final-rank = Você ficou em { $place } de { $entrants }.
next-week = Torneio da próxima semana
share-event = Torneio do { product }: { $name }
share-event-row = { $rank }. { $name }: { $keys }

pace =
    { $action ->
        [start] Começar
        [pause] Pausar
       *[resume] Retomar
    }
end-round = Encerrar a rodada
end-round-title = Encerrar esta rodada agora?
void-round = Anular a rodada
void-title = Anular esta rodada? { $name }
void-yes = Anular e repetir
void-warning = As corridas dela param e não valem nada, e ela é repetida após o intervalo.
end-event = Encerrar antes
end-event-title = Encerrar o torneio agora?
end-event-warning = As corridas em andamento terminam como estão, e a classificação fica definitiva.
call-off-title = Cancelar o torneio?
call-off-warning = Os participantes são avisados. Ele não pode ser reaberto e, se for semanal, deixa de se repetir.
rename-entrant = Renomear neste torneio
rename-entrant-about = Vale para este torneio e suas corridas. Fora dele, a pessoa mantém o próprio nome.
remove-entrant = Remover do torneio
remove-title = Remover { $name }?
remove-yes = Remover
remove-entrant-warning = A pessoa perde a corrida em que estiver e sai da classificação. O código só volta a valer para ela se você a readmitir.
organisers = Organizadores
organisers-about = Outro organizador pode fazer tudo o que você faz. Escolha entre os participantes e seus amigos ou os membros do grupo.
another-organiser = Outro organizador
add-organiser = Adicionar
dismiss-organiser = Dispensar
dismiss-organiser-title = Dispensar { $name }?
dismiss-organiser-warning = A pessoa deixa de organizar o torneio. Se estiver inscrita, continua participando.

projector = Modo projetor
full-screen = Tela cheia
join-at = Escaneie ou digite o código em { $address }
rank-up = Subiu { $places }
rank-down = Caiu { $places }

format = Formato
preset-name =
    { $preset ->
        [class] Turma: três rodadas
        [cup] Copa: baterias e final
       *[arena] Arena: 30 minutos
    }
default-event-name =
    { $preset ->
        [class] Torneio da turma
        [cup] A Copa
        [arena] A Arena
       *[other] Torneio
    }
event-for = Para
event-for-anyone = Quem tiver o código
fold-stages = Etapas e tempos
fold-puzzles = Puzzles
fold-start = Início e inscrição
make-event = Criar o torneio
format-name =
    { $format ->
        [series] Baterias
        [knockout] Mata-mata
       *[arena] Arena
    }
stage-rounds = Rodadas
stage-top = Quem participa
stage-top-name =
    { $top ->
        [0] Todos
       *[other] Os { $top } melhores
    }
stage-best-of = Melhor de
stage-duration = Duração
stage-time-limit = Tempo por corrida
add-stage = Adicionar etapa
remove-stage = Remover a etapa { $number }
heat-size = Jogadores por bateria
break-length = Intervalo
own-puzzles-about = Em JSON, você pode dar até 20, um após o outro, e as rodadas os usam em ordem.
puzzles-blank = Cole seus puzzles em Puzzles, ou escolha lá uma variante.
set-start = Começar em hora marcada
set-start-about = Senão, você dá a largada
starts-at = Início, no fuso deste dispositivo
start-past = Escolha um horário futuro em Início e inscrição.
repeat-weekly = Repetir toda semana
repeat-weekly-about = No mesmo horário, com o mesmo código e link
late-entry = Aceitar atrasados
late-entry-about = Até começar a última rodada ou um mata-mata
webhook = Enviar a classificação final para
webhook-none = Nenhum lugar
most-entrants = Máximo de participantes
most-entrants-any = O limite do servidor
