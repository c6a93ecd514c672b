ordinal = { $place }º
coins =
    { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }
unfinished = Não terminou
wait-days = { $days }d { $hours }h
wait-hours = { $hours }h { $minutes }min
wait-minutes = { $minutes }min
period-week = Semana { $week } de { $year }
unreachable = Não foi possível acessar o servidor. Verifique sua conexão e tente de novo.
share-challenge =
    { $kind ->
        [weekly] Desafio semanal do { product }
       *[daily] Desafio diário do { product }
    }, { $period }: { $title }
share-run =
    { $stars } { $time } · { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } (par { $par })
streak-days =
    Ofensiva de { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
share-dare =
    Resolvido em { $time }, com { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }. Consegue fazer melhor?
standing-absent = Não jogou
racer-left = Saiu
share-unfinished = { $place }. { $name }: { $why }
share-finished =
    { $place }. { $name }: { $time }, { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
share-results = Resultados do { product }
share-score =
    { $rank }. { $name }: { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
share-scores =
    Placar do { product } após { $races ->
        [0] { $races } corridas
        [one] { $races } corrida
       *[other] { $races } corridas
    }
verdict-winners =
    { $count ->
        [0] Ninguém terminou
        [1] { $names } venceu
        [2] { $names } dividem o primeiro lugar
       *[other] { $count } jogadores dividem o primeiro lugar
    }
commentary = Narração
cancel = Cancelar
copy = Copiar
copied = Copiado.
copy-by-hand = Já está selecionado: copie dali.
difficulty = Dificuldade
loading = Carregando
back-to-home = Voltar ao Início
try-again = Tentar de novo
tag-you = você
tag-ghost = fantasma
tag-bot = bot
name = Nome
save = Salvar
qr-code = Código QR do link
product = Decant
terms = Termos de uso
privacy = Privacidade
deleted-player = Ex-jogador
home = Início
racers = Jogadores
share-message = Mensagem
share-send = Enviar…
close = Fechar
stars-of = { $stars } de { $most } estrelas
page-previous = Anterior
page-next = Próxima
page-number = Página { $page }
