conflict-title = Você está no meio de uma partida
conflict-stay = Voltar para ela
conflict-leave = Desistir dela e continuar
refused-title = Não deu certo
refused-no-room = Confira o código ou peça um novo convite.
watch-instead = Só assistir
campaign = Campanha
game-over = Essa partida acabou
entering-room = Entrando na sala { $code }
setting-up = Preparando
lock-room = Trancar a sala
lock-room-about = Ninguém mais pode entrar nem assistir
removed = Fora
readmit-player = Readmitir: { $name }
readmit = Readmitir
host-tools = Controles do anfitrião
end-race = Encerrar a corrida
end-race-title = Encerrar a corrida agora?
keep-racing = Continuar jogando
end-race-warning = Quem não terminou é classificado pelo quanto avançou.
host-leave-title = Deixar esta sala?
leave = Sair
host-leave-warning = Se houver mais alguém nela, um deles vira o anfitrião.
tag-host = anfitrião
racer-away = Ausente
not-ready = Não pronto
manage-player = Gerenciar { $name }
rename-title = Renomear { $name }
rename-about = Vale para esta sala, seus resultados e seu histórico. Fora dela, a pessoa mantém o próprio nome.
rename-undo = Usar o nome próprio
hand-over-title = Passar a sala para { $name }?
hand-over-yes = Passar
hand-over-warning = Essa pessoa vai comandar a sala, e só ela poderá devolvê-la.
rename-in-room = Renomear nesta sala
hand-over = Tornar anfitrião
remove-from-race = Remover e dar a corrida como perdida
remove-from-room = Remover da sala
room-code = Código da sala
room-code-about = Seus amigos podem digitá-lo, escaneá-lo ou abrir o link.
invitation-link = Link de convite
local-address = Este endereço só funciona neste computador. Para jogar de outros, abra o { product } pelo endereço de rede deste computador.
for-spectators = Para espectadores
spectators-link = Link para espectadores
your-room = Sua sala
lobby = Lobby
leave-room = Sair da sala
seats-taken = { $taken } de { $seats }
seats-free =
    { $seats ->
        [0] { $seats } vagas livres
        [one] { $seats } vaga livre
       *[other] { $seats } vagas livres
    }
the-race = A corrida
bot-skill = Nível do bot
skill-name =
    { $skill ->
        [beginner] Iniciante
        [skilled] Habilidoso
        [expert] Expert
        [perfect] Perfeito
       *[casual] Casual
    }
add-bot = Adicionar bot
ready = Pronto
rematch = Revanche
take-seat = Pegar uma vaga
start-now = Começar já
host-away =
    { $seconds ->
        [0] O anfitrião está ausente, então qualquer um pode começar.
       *[other] O anfitrião está ausente. Em { $seconds } s, qualquer um poderá começar.
    }
wait-for-two = Uma corrida precisa de dois. Convide um amigo ou adicione um bot.
wait-as-host = Começa sozinha quando a sala estiver cheia e todos prontos.
wait-for-host = Começa quando a sala estiver cheia e todos prontos, ou quando o anfitrião decidir.
wait-watching = Você está assistindo. A corrida aparecerá aqui.
wait-deserted = Não sobrou ninguém para disputar.
wait-for-others = Esperando os outros: { $ready } de { $present } prontos.
wait-rematches =
    { $ready } de { $present } { $ready ->
        [one] quer
       *[other] querem
    } revanche.
wait-watching-results = Se jogarem de novo, você verá aqui.
variation = Variante
variation-own = O seu
own-puzzle = Traga seu próprio puzzle
own-puzzle-form =
    { $game ->
        [blocks] Um puzzle de Blocos em JSON, com o tabuleiro e as peças.
       *[tubes] Um tubo por linha, de baixo para cima, com “-” para um vazio. JSON também serve.
    }
own-puzzle-top-first = Os tubos estão escritos de cima para baixo
own-puzzle-accepted = Seu puzzle tem solução e será usado na corrida.
own-puzzle-edited = Este texto ainda não foi verificado. Pronto e Começar já também o verificam.
own-puzzle-use = Usar este puzzle
own-puzzle-blank = Cole seu puzzle aqui primeiro.
own-puzzle-too-long = É texto demais para um puzzle. O máximo é de { $bytes } bytes.
conflict-host-title = Há gente esperando na sua sala
conflict-host = Você tem vaga lá, então jogar em outro lugar passa a sala para um deles.
room-of-group = Só os membros do grupo podem entrar, e estas corridas contam na tabela dele.
