lesson-step =
    { $step ->
        [0] Toque no primeiro tubo para levantá-lo e depois no vazio para despejar.
        [1] Uma cor só vai para um tubo vazio ou sobre ela mesma. Despeje rosa sobre rosa.
        [2] Agora amarelo sobre amarelo. Um tubo cheio de uma só cor está completo.
        [3] Completar tubos um após o outro faz um combo e dá mais pontos.
        [4] Mais uma jogada, e cada cor terá seu próprio tubo.
       *[other] Do seu jeito também vale. Desfazer e Reiniciar estão sempre aí.
    }
how-to-play = Como jogar
learn-game = Não conhece { $game }? Aprenda em um minuto
lesson-done = Organizado! Na corrida todos recebem o mesmo puzzle, e vence quem organizar primeiro.
quick-race = Corrida rápida
rules = Regras
rule-complete = Complete o { $color } para vencer
rule-pattern = Forme isto, em qualquer ordem
rule-first = Complete o { $color } primeiro
rule-combo = Complete { $combo } seguidos (melhor: { $best })
rule-pours-left =
    { $pours ->
        [0] Restam { $pours } jogadas
        [one] Resta { $pours } jogada
       *[other] Restam { $pours } jogadas
    }
rule-matches = Qual cor vai sobre qual
rule-match = o { $color } vai sobre { $tops }
rule-match-none = o { $color } só vai para um tubo vazio
rule-unit = Uma bola por vez
rule-whole-run = A sequência deve caber inteira
rule-hidden = As cores aparecem ao chegar ao topo
rule-locks = Complete tubos para abrir cadeados
rule-accepts = Tubos marcados só aceitam suas cores
rule-timed = Vença o relógio
undone = Última jogada desfeita.
restarted = De volta ao início.
undo = Desfazer
restart = Reiniciar
restart-title = Reiniciar e perder?
keep-playing = Continuar jogando
restart-anyway = Reiniciar mesmo assim
restart-warning = Reiniciar não devolve jogadas. O puzzle exige { $par } e você só tem { $left }, então não daria para vencer.
your-board = Seu tabuleiro
color-name =
    { $color ->
        [red] vermelho
        [blue] azul
        [green] verde
        [yellow] amarelo
        [purple] roxo
        [orange] laranja
        [pink] rosa
        [teal] turquesa
        [indigo] índigo
        [lime] verde-limão
        [cyan] ciano
        [rose] framboesa
        [amber] âmbar
        [emerald] esmeralda
        [violet] violeta
        [sky] azul-celeste
       *[hidden] oculto
    }
tube-run = { $units } de { $color }
tube-empty = vazio
tube-contents = a partir do topo, { $runs }
tube-label = Tubo { $number }: { $facts }
tube-complete = { $color }, completo
tube-space =
    { $space ->
        [0] cheio
       *[other] espaço para { $space }
    }
tube-accepts =
    { $count ->
        [0] não aceita nada
       *[other] só aceita { $colors }
    }
tube-locked = trancado até você completar mais { $locks }
pour-made =
    Despejou { $units ->
        [0] { $units } unidades
        [one] { $units } unidade
       *[other] { $units } unidades
    } de { $color } do tubo { $from } no tubo { $to }.
pour-completes = { $poured } Completo!
illegal =
    { $why ->
        [no_such_tube] Esse tubo não existe.
        [same_tube] Não dá para despejar um tubo nele mesmo.
        [tube_locked] Esse tubo ainda está trancado.
        [source_empty] Esse tubo está vazio.
        [source_complete] Esse tubo está completo.
        [target_full] Esse tubo está cheio.
        [top_unknown] A cor do topo ainda não é conhecida.
        [color_mismatch] As cores do topo não combinam.
        [match_rule] Essa cor não vai sobre aquela.
        [color_not_accepted] Esse tubo não aceita esta cor.
        [run_does_not_fit] A sequência deve caber inteira.
        [wrong_color_first] Complete a cor do objetivo primeiro.
        [nothing_to_undo] Não há nada para desfazer.
        [out_of_moves] Suas jogadas acabaram.
        [already_solved] O puzzle está resolvido.
       *[other] Essa jogada não é permitida.
    }
dead-end-limit = Não restam jogadas suficientes para vencer.
dead-end-chain = Organizado, mas sem { $combo } seguidos. Desfaça e complete um após o outro.
dead-end-stuck = Sem jogadas válidas! Desfaça ou reinicie.
