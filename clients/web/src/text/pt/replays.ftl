ghost-title = Você consegue vencer { $name }?
ghost-start = Enfrentar este fantasma
ghost-learn = Primeira vez? Aprenda a jogar antes
ghost-same = Você joga o mesmo puzzle, com a partida do rival ao lado.
ghost-shuffled = O rival usou uma Mistura, então você joga o tabuleiro que saiu para ele, não o da fase. A partida dele passa ao seu lado.
ghost-widened = O rival teve um Tubo extra, e você não terá.
withheld-title = Esta é uma partida de um desafio aberto
withheld-about = Assistir revelaria a solução. Ela é liberada para todos quando o desafio fecha, ou para você se abrir mão do ranking, na página do ranking.
replay = Replay
back = Voltar
review-failed = Sem análise: { $why }
replay-watching = Assistindo a
dare = Desafiar um amigo
compare-with = Comparar com
compare-nothing = Nada
replay-position = Posição
replay-step = Passo { $step } de { $steps }
replay-back = Voltar um passo
replay-pause = Pausar
replay-play = Reproduzir
replay-forward = Avançar um passo
replay-speed = Velocidade
review = Análise
review-accuracy = { $percent }% de precisão
review-slip-fatal = Jogada { $move }: sem saída
review-slip = Jogada { $move }: +{ $cost }
moves =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
review-mark =
    { $mark ->
        [optimal] Ideal.
        [costly] Custou { $cost ->
                [one] { $cost } jogada
               *[other] { $cost } jogadas
            } a mais.
        [fatal] Daqui não dá para vencer.
        [hopeless] Já não dava para vencer.
       *[other] { "" }
    }
review-better = { $verdict } Melhor: { $move }.
replay-move = do tubo { $from } para o tubo { $to }
replay-optimal = Ideal
replay-deal = A posição inicial.
replay-poured = Despejou { $move }.
replay-undo = Desfez uma jogada.
replay-restart = Reiniciou.
replay-extra-tube = Adicionou um tubo.
replay-shuffle = Misturou.
replay-hint = Usou uma dica.
replay-left = Saiu.
