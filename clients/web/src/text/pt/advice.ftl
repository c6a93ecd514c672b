hint-pour = Despeje o { $color } do tubo { $from } no tubo { $to }: { $why }.
hint-pour-point =
    { $point ->
        [solves] isso resolve o puzzle
        [completes_tube] isso completa o { $color }
        [empties_tube] isso esvazia o tubo { $from }
        [makes_room] isso abre espaço no tubo { $from }
        [frees] isso libera o { $below } de baixo
        [joins] isso junta duas sequências de { $color } e libera o { $below } de baixo
       *[other] faz parte do caminho mais curto
    }
hint-take-back =
    Assim não dá mais para vencer. Desfaça { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.

objective-tubes =
    { $goal ->
        [complete] Complete o tubo { $color }.
        [pattern] Forme o padrão mostrado, com os tubos em qualquer ordem.
       *[other] Organize o tabuleiro.
    }
objective-blocks =
    { $goal ->
        [fill] Preencha todas as casas.
        [stars] Liberte todas as estrelas.
        [color] Elimine todo bloco { $color }.
        [pattern] Preencha exatamente as casas marcadas.
        [lines] Elimine { $count ->
                [one] { $count } linha
               *[other] { $count } linhas
            }.
        [waves] Provoque { $count ->
                [one] { $count } onda
               *[other] { $count } ondas
            } com uma jogada.
       *[other] Limpe o tabuleiro.
    }
objective-limit =
    Você tem { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
objective-first = Complete o { $color } antes dos outros.
objective-combo =
    Complete { $tubes ->
        [one] { $tubes } tubo em uma jogada
       *[other] { $tubes } tubos em { $tubes } jogadas seguidas
    }.
objective-run = Uma sequência de { $blocks } ou mais blocos da mesma cor é eliminada.
objective-keep = Nenhum bloco { $color } pode ser eliminado.
objective-slots =
    { $pieces ->
        [one] Jogue as peças em ordem.
       *[other] Escolha entre as próximas { $pieces } peças.
    }
objective-note =
    { $note ->
        [short_tubes] Os tubos livres são curtos.
        [whole_run] Uma sequência só vai para onde couber inteira.
        [match_rule] Este puzzle tem sua própria regra de qual cor vai sobre qual.
        [restricted_tubes] Os tubos livres só aceitam certas cores.
        [locked_tubes] Os tubos trancados abrem quando você completa outros.
        [gravity] Os blocos caem após cada onda.
        [nothing_clears] Nada é eliminado.
        [diagonal] As diagonais também valem.
       *[other] { "" }
    }
