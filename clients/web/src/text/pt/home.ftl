online =
    { $players ->
        [0] Bots online
        [one] { $players } jogador online
       *[other] { $players } jogadores online
    }
profile = Perfil
settings = Ajustes
tagline =
    { $game ->
        [blocks] Um puzzle. Vence quem limpar primeiro.
       *[tubes] Um puzzle. Vence quem organizar primeiro.
    }
you-are = Você é { $name }
no-sign-up = Sem cadastro
lesson-new = Primeira vez?
lesson-brief =
    { $game ->
        [blocks] Arraste peças para o tabuleiro. Linha ou coluna cheia é eliminada.
       *[tubes] Toque em um tubo e depois em outro para despejar. Deixe cada cor no seu tubo.
    }
lesson-try = Testar
choose-race = Escolha sua corrida
allow-bots = Preencher vagas com bots
find-opponents = Buscar rivais
rated-about = Corridas sem bots valem rating.
see-ratings = Ver os ratings
inbox-unread =
    { $unread ->
        [0] Mensagens
        [one] Mensagens, { $unread } não lida
       *[other] Mensagens, { $unread } não lidas
    }
play-alone = Jogar solo
campaign-progress =
    { $levels ->
        [0] { $levels } fases concluídas
        [one] { $levels } fase concluída
       *[other] { $levels } fases concluídas
    } · { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
campaign-about = Fase a fase, sem limite de tempo
challenge-about = O mesmo puzzle para todos
race-friends = Dispute com seus amigos
create-room = Criar uma sala
host-and-watch = Organizar e assistir
code-or-link = Código ou link
join = Entrar
not-a-code = Isso não é um código. O de uma sala ou torneio tem seis letras e números, como K7MX3D, e o de um grupo tem oito.
play-together = Jogar juntos
events = Torneios
events-about = Rodadas, copas e arenas que andam sozinhas
groups = Grupos
groups-about = Uma tabela para seu clube ou turma
queue-title =
    { $opponents ->
        [one] Buscando um rival
       *[other] Buscando rivais
    }
queue-waiting = Esperando jogadores: { $time }
queue-bots-in = Se ninguém vier, os bots entram em { $seconds } s.
queue-bots-now = Chamando os bots…
language = Idioma
language-automatic = O do navegador
theme = Tema
theme-name =
    { $theme ->
        [light] Claro
        [dark] Escuro
       *[system] Automático
    }
vibration = Vibração
less-motion = Menos animações
less-motion-about = Sempre ativo se o seu dispositivo pedir
marks = Símbolos nas cores
marks-about = Cada cor tem sua própria forma
colors = Cores
shortcuts = Teclas de letras e números
shortcut-keys =
    { $action ->
        [move] Setas e depois Enter
        [drop] Esc
        [undo] Z
        [restart] X
       *[pick] De 1 a 0, e de Q a P
    }
shortcut-effect =
    { $action ->
        [move] Ir até um tubo, peça ou casa e escolher
        [drop] Soltar
        [undo] Desfazer
        [restart] Reiniciar
       *[pick] Escolher um tubo ou uma peça
    }
