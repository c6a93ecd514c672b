blocks-solved = Resolvido!

blocks-goal =
    { $goal ->
        [fill] Preencha cada espaço
        [stars] Liberte as estrelas
        [color] Elimine todo o { $color }
        [pattern] Preencha só o contorno
        [lines] Elimine { $count ->
                [one] { $count } linha
               *[other] { $count } linhas
            }
        [waves] { $count ->
                [one] { $count } onda
               *[other] { $count } ondas
            } em uma jogada
       *[clear] Limpe o tabuleiro
    }
blocks-left =
    { $left ->
        [0] Faltam { $left }
        [one] Falta { $left }
       *[other] Faltam { $left }
    }
blocks-best = Melhor: { $waves }
blocks-keep = Não elimine o { $color }
blocks-moves-left =
    { $moves ->
        [0] Restam { $moves } jogadas
        [one] Resta { $moves } jogada
       *[other] Restam { $moves } jogadas
    }

blocks-rule-lines = Toda linha ou coluna cheia é eliminada.
blocks-rule-run = { $blocks } seguidos da mesma cor em linha ou coluna são eliminados.
blocks-rule-diagonal = { $blocks } seguidos da mesma cor em linha, coluna ou diagonal são eliminados.
blocks-rule-none = Nada é eliminado.
blocks-rule-gravity = Depois o resto cai e pode provocar outra onda.
blocks-rule-walls = Um muro precisa ser eliminado duas vezes.
blocks-rule-stars = Uma estrela só sai em uma linha sem muros.
blocks-rule-locked = Casas travadas contam como cheias.
blocks-rule-unwanted = Os blocos fora do contorno têm de sair.
blocks-rule-slots =
    { $pieces ->
        [one] Jogue as peças em ordem.
       *[other] Escolha entre as próximas { $pieces } peças.
    }
blocks-rule-limit = Desfazer não devolve jogadas.

blocks-prompt =
    { $step ->
        [pick] Escolha uma peça primeiro.
        [aim] Agora toque onde ela vai.
        [confirm] Toque de novo para colocar, ou deslize.
       *[start] Arraste uma peça para o tabuleiro. As peças não giram.
    }
blocks-illegal =
    { $why ->
        [not_in_hand] Essa peça é liberada quando você joga uma anterior.
        [cell_occupied] Essa peça não cabe aí.
        [hits_kept_color] Isso eliminaria um bloco que você precisa manter.
        [out_of_moves] Suas jogadas acabaram.
       *[other] Essa jogada não é permitida.
    }
blocks-dead-end =
    { $why ->
        [limit] Não restam jogadas suficientes para vencer.
        [spent] As peças acabaram. Desfaça ou reinicie.
       *[stuck] Nenhuma peça cabe. Desfaça ou reinicie.
    }

blocks-grid = Seu tabuleiro
blocks-pieces = Suas peças
blocks-tile =
    { $tile ->
        [block] bloco { $color }
        [star] estrela
        [wall] muro
        [cracked] muro rachado
        [locked] travada
       *[empty] vazia
    }
blocks-cell =
    Linha { $row }, coluna { $col }: { $tile }{ $pattern ->
        [inside] , dentro do contorno
        [outside] , fora do contorno
       *[none] { "" }
    }
blocks-row = Linha { $row }: { $runs }.
blocks-run = { $tile } × { $cells }
blocks-piece = Peça { $number }: { $color }, { $height } de altura e { $width } de largura. { $rows }
blocks-shape-row =
    A linha { $row } dela { $count ->
        [0] está vazia
        [one] ocupa a coluna { $columns }
       *[other] ocupa as colunas { $columns }
    }.
blocks-piece-waiting = Ainda não está na mão.
blocks-move = a peça { $piece } na linha { $row }, coluna { $col }
blocks-placed = Colocou { $move }.
blocks-aimed = Pronto para colocar { $move }.
blocks-hint = Coloque { $move }.
blocks-line =
    { $direction ->
        [right] a linha { $row }
        [down] a coluna { $col }
       *[other] uma diagonal
    }
blocks-clears = Isso elimina { $lines }.
blocks-waves =
    Provoca { $waves ->
        [one] { $waves } onda
       *[other] { $waves } ondas
    }.
blocks-frees =
    Liberta { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }.
blocks-breaks =
    Quebra { $walls ->
        [one] { $walls } muro
       *[other] { $walls } muros
    }.
blocks-cracks =
    Racha { $walls ->
        [one] { $walls } muro
       *[other] { $walls } muros
    }.
blocks-builds = Ajuda a eliminar { $line }.
blocks-point =
    { $point ->
        [solves] Isso resolve o puzzle.
        [fills] Assim ainda dá para preencher o resto.
        [builds_pattern] Assim ainda dá para preencher o resto do contorno.
        [brings_piece] Isso libera a próxima peça.
        [prepares] Isso prepara uma onda futura.
       *[other] Faz parte do caminho mais curto.
    }

blocks-lesson-step =
    { $step ->
        [0] Arraste a primeira peça para o espaço na linha de baixo. Uma linha cheia é eliminada, sejam quais forem as cores.
        [1] Uma coluna cheia também é eliminada. Algumas jogadas só preparam isso. Você também pode tocar na peça e depois no lugar dela.
        [2] A última peça preenche uma linha e uma coluna de uma vez.
       *[other] Do seu jeito também vale. Desfazer e Reiniciar estão sempre aí.
    }
blocks-lesson-done = Tudo limpo! O objetivo fica sempre acima do tabuleiro. Na corrida, vence quem o cumprir primeiro.
