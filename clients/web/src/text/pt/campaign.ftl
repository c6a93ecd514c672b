stars = Estrelas
earn-title = Como ganhar
earn-stars = Estrelas: três no par sem desfazer; duas com até uma vez e meia o par.
earn-power-up = { $name }: { $how }.
play-level = Jogar a fase { $level }
world = Mundo { $world }
world-locked =
    abre com mais { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
level = Fase
level-locked = bloqueada
bests = Seus recordes
best-helped = Resolvida com um reforço
points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
power-ups-name =
    { $kind ->
        [extra_tube] Tubos extras
        [shuffle] Misturas
       *[hint] Dicas
    }
power-up-lacking = Você não tem este reforço. Você ganha { $how }.
power-up-count =
    { $count ->
        [0] Acabou
        [one] Resta { $count }
       *[other] Restam { $count }
    }
power-up-title =
    { $kind ->
        [shuffle] Usar uma Mistura?
       *[extra_tube] Usar um Tubo extra?
    }
power-up-use = Usar
power-up-effect =
    { $kind ->
        [shuffle] As cores são distribuídas de novo, e suas jogadas até aqui se perdem.
       *[extra_tube] Você ganha mais um tubo vazio.
    } Vale só para esta tentativa.
campaign-finished = Fases concluídas: { $done } de { $all }
