editor-title = Criar um puzzle
editor-about = Pinte, resolva e compartilhe o link
open-in-editor = Abrir no editor
editor-back = Voltar ao editor
editor-redo = Refazer
editor-undone = Última alteração desfeita.
editor-redone = Alteração refeita.
editor-clear = Limpar
editor-shuffle = Misturar
editor-done = Pronto
editor-replaced = Este agora é o seu rascunho. Desfazer traz de volta o anterior.
editor-guessed = Este agora é o seu rascunho. As cores ocultas foram distribuídas de novo, já que você não pode vê-las.

editor-brush = Pincel
editor-brush-used = { $color }, { $units } de { $capacity }
editor-eraser = Borracha
editor-keys = As setas movem e Enter pinta. A tecla de um pincel pinta com ele, e Delete apaga.
editor-layer = O que pintar
editor-layer-name =
    { $layer ->
        [target] Alvo
       *[start] Início
    }
editor-slot = Tubo { $tube }, posição { $slot }: { $content }
editor-cell = Linha { $row }, coluna { $column }: { $content }
editor-cell-wanted = { $content }, no alvo
editor-target-help = Marque as casas que devem estar cheias no final. As outras devem ficar vazias.

editor-text = Colar texto
editor-text-title = Colar um puzzle
editor-copy-draft = Copiar seu rascunho como texto
editor-draft-text = Seu rascunho como texto

editor-size-and-rules = Tamanho e regras
editor-goal = Objetivo
editor-goal-color = Cor do objetivo
editor-move-limit = Limite de jogadas
editor-time-limit = Tempo limite
editor-no-limit = Sem limite
editor-no-color = Nenhuma cor
editor-tube-count = Número de tubos
editor-capacity = Unidades de cada cor
editor-tubes-goal =
    { $goal ->
        [complete] Completar uma cor
        [pattern] Formar um padrão
       *[sort] Organizar todas as cores
    }
editor-pour = Cada jogada move
editor-pour-name =
    { $pour ->
        [unit] Uma bola
        [whole_run] Só uma sequência inteira
       *[run] Tudo o que couber
    }
editor-match = Uma cor vai sobre
editor-match-name =
    { $match ->
        [later] Ela mesma ou uma posterior
        [next] Ela mesma ou a seguinte
        [any] Qualquer cor
        [own] Sua própria regra
       *[same] Ela mesma
    }
editor-match-expression = Regra de combinação
editor-match-help = É uma expressão CEL. item.color é a cor despejada, e top.color é a cor sobre a qual ela cai. As cores vão de 0 a 15, na ordem da paleta.
editor-hidden = Cores ocultas
editor-first = Cor a completar primeiro
editor-combo = Tubos a completar em seguida
editor-no-combo = Tanto faz
editor-tube-rules-help = Para encurtar um tubo, trancá-lo ou limitar suas cores, toque no número abaixo dele.
editor-tube-rules = Mudar as regras. { $tube }
editor-tube-title = Tubo { $tube }
editor-tube-holds = Unidades que cabem
editor-tube-lock = Cadeado
editor-tube-open = Sempre aberto
editor-tube-opens =
    Abre após { $tubes ->
        [one] { $tubes } tubo
       *[other] { $tubes } tubos
    }
editor-tube-accepts = Só aceita algumas cores
editor-rows = Linhas
editor-columns = Colunas
editor-blocks-goal =
    { $goal ->
        [fill] Preencher o tabuleiro
        [stars] Libertar as estrelas
        [color] Eliminar uma cor
        [lines] Completar linhas
        [waves] Provocar uma reação em cadeia
        [pattern] Formar um padrão
       *[clear] Limpar o tabuleiro
    }
editor-goal-lines = Linhas a completar
editor-goal-waves = Ondas em uma jogada
editor-clears = O que é eliminado
editor-clears-name =
    { $clear ->
        [match] Sequências de uma cor
        [none] Nada
       *[lines] Linhas e colunas cheias
    }
editor-run = Blocos por sequência
editor-diagonal = Diagonais valem
editor-gravity = Gravidade
editor-gravity-about = Blocos e estrelas caem após cada onda
editor-slots = Peças na mão
editor-slots-all = Todas
editor-keep = Cor que não pode ser eliminada

editor-pieces = Peças
editor-add-piece = Adicionar peça
editor-piece-title = Peça { $piece }
editor-shape = Forma
editor-piece-color = Cor
editor-piece-room = Espaço para desenhar
editor-square = { $side } por { $side }
editor-piece-place = Lugar na ordem
editor-piece-remove = Remover
editor-piece-double = Duplicar

editor-tubes-empty = Escolha uma cor e toque nos tubos, ou use Misturar.
editor-color-count =
    Há { $units ->
        [0] { $units } unidades
        [one] { $units } unidade
       *[other] { $units } unidades
    } de { $color }, e cada cor precisa de { $capacity }.
editor-no-room = Todos os tubos estão cheios, então não dá para despejar nada. Adicione um tubo.
editor-color-absent = Uma regra cita o { $color }, que não está no tabuleiro.
editor-combo-too-long = Não há cores suficientes para completar { $combo } seguidos.
editor-match-blank = Escreva a regra de combinação ou escolha outra.
editor-hidden-pattern = Um padrão não pode ter cores ocultas.
editor-target-empty = Escolha Alvo, acima do tabuleiro, e pinte o padrão que vence.
editor-target-count =
    O alvo tem { $units ->
        [0] { $units } unidades
        [one] { $units } unidade
       *[other] { $units } unidades
    } de { $color }, e o início tem { $start }.
editor-no-pieces = Pinte o tabuleiro e adicione pelo menos uma peça.
editor-no-stars = O objetivo é libertar as estrelas, e não há nenhuma.
editor-more-faults =
    Depois, mais { $faults ->
        [one] { $faults } coisa
       *[other] { $faults } coisas
    } a corrigir
editor-checking = Procurando uma solução…
editor-solvable = Tem solução. Par { $par }
editor-too-deep = Nenhuma solução foi encontrada no tempo disponível. Se você conseguir resolver, a publicação busca mais a fundo.
editor-fault =
    { $fault ->
        [already_solved] Já está resolvido antes da primeira jogada.
        [unsolvable] Não tem solução.
        [open_challenge] Este é um desafio ainda aberto, então não pode ser publicado.
       *[duplicate] Este puzzle já foi publicado.
    }
editor-see-original = Ver

editor-solve = Resolva você
editor-solve-about = Vença uma vez para publicar. Ninguém verá sua solução.
editor-go-on = Seguir para publicar
editor-publish-title = Publique seu puzzle
editor-you-solved =
    Você resolveu em { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
editor-publishing =
    { $publishing ->
        [closed] Este servidor não aceita novos puzzles. Você ainda pode copiar o seu como texto, no editor.
       *[approval] O administrador revisa cada puzzle antes que outros possam jogá-lo.
    }
editor-publish = Publicar
editor-byline = Ele aparecerá como criado por { $name }.
