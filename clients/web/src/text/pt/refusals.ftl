refusal-unexpected = Não deu certo. { $detail }
refusal-invalid-settings = Esses ajustes não servem. { $detail }
refusal-invalid-puzzle = Esse puzzle não pode ser usado. { $detail }
refusal-invalid-assertion = O login foi recusado. { $detail }
refusal-origin-not-allowed = O servidor não está configurado para este endereço. { $detail }

refusal-unsupported-protocol = Esta página está desatualizada. Recarregue-a.
refusal-unknown-token = O servidor não reconhece este jogador.
refusal-password-required = Este servidor é privado: informe a senha.
refusal-wrong-password = Essa não é a senha deste servidor.
refusal-banned = O administrador do servidor baniu você.
refusal-name-refused = Esse nome não é permitido neste servidor: escolha outro.
refusal-invalid-name = Esse nome está vazio, é longo demais ou tem um caractere não permitido.
refusal-busy = Você está em uma sala ou na fila: saia primeiro.
refusal-not-seated = Você não tem vaga nessa sala.
refusal-room-not-found = Nenhuma sala tem esse código.
refusal-room-full = Não cabe mais ninguém nessa sala.
refusal-wrong-phase = Não dá para fazer isso neste momento.
refusal-not-host = Só o anfitrião de uma sala privada pode fazer isso.
refusal-not-admitted = Você não pode entrar aí.
refusal-too-few-players = Uma corrida precisa de pelo menos dois jogadores.
refusal-player-not-found = Esse jogador não está mais aqui.
refusal-too-many-commands = Isso já foi feito vezes demais.
refusal-challenge-not-found = Esse desafio não existe ou não pode ser jogado agora.
refusal-level-locked = Essa fase está bloqueada.
refusal-replay-not-found = Esse replay ou vaga não existe ou expirou.
refusal-still-ranked = Isso revelaria a solução enquanto você ainda pode entrar no ranking.
refusal-cannot-afford = Você não tem esse reforço.
refusal-cosmetic-locked = Você ainda não desbloqueou isso.
refusal-code-not-found = Esse código está errado, já foi usado ou expirou.
refusal-too-many-friends = Um de vocês já tem o máximo de amigos.
refusal-sign-in-required = Neste servidor é preciso fazer login.
refusal-device-not-found = Esse dispositivo já foi desconectado.
refusal-event-not-found = Nenhum torneio tem esse código ou link, ou ele expirou.
refusal-event-full = Esse torneio está lotado.
refusal-entry-closed = Esse torneio está em andamento, e as inscrições fecharam.
refusal-not-organiser = Só um organizador do torneio pode fazer isso.
refusal-round-open = Outros ainda podem jogar esse puzzle: espere a rodada ou o torneio terminar.
refusal-group-not-found = Nenhum grupo tem esse código ou link.
refusal-group-full = Esse grupo está lotado.
refusal-not-member = Isso é para os membros de um grupo: entre nele primeiro.
refusal-not-moderator = Sua função no grupo não permite isso.
refusal-help-unavailable = Não há ajuda possível neste tabuleiro. Não custou nada.
refusal-try-again = O servidor não pode fazer isso agora: tente de novo em instantes.
refusal-rate-limited = Foram muitas vezes em pouco tempo: espere um pouco e tente de novo.
refusal-server-full = O servidor está lotado: tente mais tarde.
refusal-draining = O servidor vai parar e não inicia novas partidas: tente mais tarde.
refusal-internal = O servidor falhou. Se acontecer de novo, avise quem o administra.
refusal-unsupported-game = O app de alguém não consegue mostrar esse jogo. Se for esta página, recarregue-a.
refusal-puzzle-not-found = Esse puzzle não existe ou foi retirado.
refusal-duplicate-puzzle = Esse puzzle já está na biblioteca.
refusal-not-allowed = Você não pode fazer isso aqui.
refusal-line-too-long = São jogadas demais: desfaça ou reinicie.

cause-removed-from-room = O anfitrião removeu você dessa sala.
cause-room-locked = O anfitrião trancou essa sala.
cause-watch-only = As vagas dessa sala são de outros: você só pode assistir.
cause-heat-private = Só um organizador que não esteja competindo pode assistir a uma bateria.
cause-room-closed = Essa sala fechou.
cause-seats-taken =
    { $seats ->
        [one] A única vaga está ocupada
       *[other] As { $seats } vagas estão ocupadas
    }: você pode assistir.
cause-race-under-way = Há uma corrida em andamento: assista ou espere terminar.
cause-everyone-left = Todos os outros saíram.
cause-player-away = Esse jogador está ausente: escolha um que esteja aqui.
cause-too-many-seated = Já há mais jogadores do que essas vagas: remova alguns primeiro.
cause-puzzle-too-large = Para um puzzle tão grande, o máximo de vagas é { $most }.
cause-already-solved = Esse puzzle já está resolvido.
cause-unsolvable = Esse puzzle não tem solução.
cause-too-hard = Esse puzzle é difícil demais para o servidor calcular o par.
cause-open-challenge = Esse é o tabuleiro de um desafio aberto: use-o quando ele fechar.
cause-name-too-long = Esse nome é longo demais: o máximo é de { $most } caracteres, ou menos para certos tipos.
cause-name-blank = Um nome precisa de pelo menos um caractere visível.
cause-name-locked = O administrador do servidor bloqueou seu nome.
cause-listed-name = Nome { $number } da lista: { $general }
cause-level-ahead = A fase { $level } está bloqueada: conclua antes a fase { $next }.
cause-world-locked =
    O mundo { $world } abre com { $needed ->
        [one] { $needed } estrela
       *[other] { $needed } estrelas
    }, e você tem { $stars }.
cause-too-few-coins =
    Isso custa { $price ->
        [one] { $price } moeda
       *[other] { $price } moedas
    }, e você tem { $coins }.
cause-hopeless = Não dá para vencer esta tentativa dentro do limite de jogadas: comece de novo.
cause-no-room-for-tube = Não cabe outro tubo no tabuleiro.
cause-board-changed = O tabuleiro mudou nesse meio-tempo. Não custou nada.
cause-no-such-friend-code = Nenhum jogador tem esse código de amigo.
cause-own-friend-code = Esse é o seu próprio código de amigo.
cause-removed-from-event = Um organizador removeu você desse torneio.
cause-event-finished = Esse torneio terminou.
cause-too-few-entrants = Um torneio precisa de pelo menos dois participantes.
cause-not-latest-round = Só a rodada mais recente pode ser anulada, até a próxima começar.
cause-too-many-events-made = Você tem torneios demais por terminar: encerre um primeiro.
cause-too-many-events-entered = Você já está no máximo de torneios: saia de um primeiro.
cause-removed-from-group = Removeram você desse grupo.
cause-too-many-groups = Você já está no máximo de grupos: saia de um primeiro.
cause-group-has-room-for = O grupo só tem espaço para mais { $free }.
cause-account-not-admitted = Este servidor não aceita essa conta: entre com a que o administrador deu a você.
cause-cards-not-allowed = Neste servidor todos precisam fazer login, então não é possível criar cartões.
cause-puzzle-of-group = Esse puzzle é de um grupo: jogue-o em uma sala ou torneio desse grupo.
cause-publishing-closed = Este servidor não aceita novos puzzles.
cause-password-waiting = Muitas senhas erradas vieram do seu endereço: a sua está esperando a vez.
cause-store-away = O servidor não alcança o banco de dados: o jogo continua e será salvo quando ele voltar.

left-because =
    { $reason ->
        [asked] Você saiu.
        [removed] Removeram você da sala.
        [cancelled] Um jogador sumiu antes da largada.
        [missed] A corrida seguinte começou enquanto você estava fora.
        [lost] O servidor perdeu a sala.
        [closed] O administrador do servidor ou um organizador do torneio fechou a sala.
        [unsupported_game] Esta página não consegue mostrar esse jogo. Recarregue-a.
       *[other] A sala fechou.
    }
