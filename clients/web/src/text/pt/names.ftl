difficulty-name =
    { $difficulty ->
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [expert] Expert
       *[other] { $difficulty }
    }
game = Jogo
game-name =
    { $game ->
        [blocks] Blocos
       *[tubes] Tubos
    }
difficulty-about =
    { $game ->
        [blocks] { $difficulty ->
                [easy] 4 peças
                [medium] 5 peças
                [hard] 6 peças
                [expert] 7 peças
               *[other] { "" }
            }
       *[tubes] { $difficulty ->
                [easy] 4 cores
                [medium] 6 cores
                [hard] 9 cores
                [expert] 12 cores
               *[other] { "" }
            }
    }
variation-name =
    { $variation ->
        [classic] Clássico
        [ball_sort] Bolinhas
        [locked_tubes] Tubos trancados
        [mystery] Mistério
        [extra_long] Extralongo
        [timed] Contra o relógio
        [limited_moves] Jogadas limitadas
       *[other] { $variation }
    }
variation-about =
    { $variation ->
        [classic] Despeje até cada cor ter seu próprio tubo.
        [ball_sort] Cada jogada move uma bola.
        [locked_tubes] Alguns tubos só abrem quando você completa outros.
        [mystery] As cores ficam ocultas até chegarem ao topo.
        [extra_long] Tubos mais altos, com mais de cada cor.
        [timed] Tempo curto, com bônus por rapidez.
        [limited_moves] Poucas jogadas de sobra, e desfazer não as devolve.
       *[other] { "" }
    }
badge-name =
    { $badge ->
        [first_try] De Primeira
        [week_warrior] Guerreiro da Semana
        [month_master] Mestre do Mês
        [century_solver] Centenário
        [weekly_achiever] Destaque Semanal
        [weekly_elite] Elite Semanal
        [weekly_champion] Campeão Semanal
        [puzzle_creator] Criador de Puzzles
        [featured_creator] Criador em Destaque
       *[other] { $badge }
    }
badge-about =
    { $badge ->
        [first_try] Resolva um desafio na primeira tentativa
        [week_warrior] Mantenha uma ofensiva de 7 dias
        [month_master] Mantenha uma ofensiva de 30 dias
        [century_solver] Mantenha uma ofensiva de 100 dias
        [weekly_achiever] Termine uma semana na terceira faixa
        [weekly_elite] Termine uma semana na segunda faixa
        [weekly_champion] Termine uma semana na primeira faixa
        [puzzle_creator] Publique um puzzle
        [featured_creator] Crie o puzzle da semana
       *[other] { "" }
    }
board-name =
    { $board ->
        [best] Mais rápidos
        [first] À primeira vista
        [unhinted] Sem dicas
       *[other] { $board }
    }
board-about =
    { $board ->
        [first] soma as tentativas
       *[other] qualquer tentativa
    }
power-up-name =
    { $kind ->
        [hint] Dica
        [extra_tube] Tubo extra
        [shuffle] Mistura
       *[other] { $kind }
    }
power-up-about =
    { $kind ->
        [hint] uma a cada 5 fases
        [extra_tube] um a cada 10 fases com três estrelas
        [shuffle] uma a cada mundo concluído
       *[other] { "" }
    }
cosmetic-name =
    { $id ->
        [glass] Vidro
        [neon] Neon
        [barrel] Barril de madeira
        [crystal] Cristal
        [lab] Laboratório
        [ocean] Oceano
        [space] Espaço
        [forest] Floresta
        [flat] Liso
        [bubbly] Bolhas
        [gradient] Degradê
        [tilt] Inclinado
        [swift] Veloz
        [splash] Respingo
        [water] Água
        [chimes] Sininhos
        [arcade] Fliperama
       *[other] { $id }
    }
category-name =
    { $category ->
        [clear_in_one] De uma vez só
        [perfect_fit] Encaixe perfeito
        [chain_reaction] Reação em cadeia
        [restricted] Com restrições
        [color_match] Combine as cores
        [pattern] Padrão
        [minimum_moves] Mínimo de jogadas
        [block_breaker] Quebra-blocos
       *[other] { $category }
    }
weekly-title = O grande puzzle
challenge-kind =
    { $kind ->
        [weekly] Desafio semanal
       *[daily] Desafio diário
    }
period-left = Faltam { $wait }
tier-everyone = Todos que tentarem
tier-top = Top { $rank }
settings-own = Puzzle do anfitrião: { $puzzle }
own-blocks =
    Blocos, { $rows } por { $cols }, { $pieces ->
        [one] { $pieces } peça
       *[other] { $pieces } peças
    }, par { $par }
own-tubes =
    { $tubes ->
        [one] { $tubes } tubo
       *[other] { $tubes } tubos
    }, { $colors ->
        [one] { $colors } cor
       *[other] { $colors } cores
    }, par { $par }
ghost-race = Corrida fantasma
game-challenge = Desafio, { $period }
level-number = Fase { $level }
race = Corrida
loss =
    { $kind ->
        [level] Você perderia seu tabuleiro na fase { $level } e os reforços usados nele.
        [challenge] Você perderia esta tentativa do desafio e o bônus de primeira tentativa.
        [library] Você perderia seu tabuleiro neste puzzle.
        [ghost] Você perderia seu tabuleiro nesta corrida fantasma.
       *[race] Você abandonaria a corrida e ficaria atrás de todos que continuarem.
    }
