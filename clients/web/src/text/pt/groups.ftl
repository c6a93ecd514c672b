groups-intro = Um grupo é um clube ou uma turma. Ele tem tabela, torneios e rankings diário e semanal próprios.
own-groups = Seus grupos
member-count =
    { $members ->
        [one] { $members } membro
       *[other] { $members } membros
    }
role-name =
    { $role ->
        [owner] Dono
        [moderator] Moderador
       *[member] Membro
    }
group-code = Código do grupo
group-code-about = Os membros podem digitá-lo no Início, escaneá-lo ou abrir o link.
join-group-about = Os membros verão seus resultados no grupo. Quem o administra também verá seu nome, sua ofensiva e suas fases.
make-group = Criar um grupo
make-group-button = Criar o grupo
group-name = Nome do grupo
made-up-names = Só nomes inventados
made-up-names-about = Os membros se veem com nomes que o servidor inventa. Você e os moderadores veem os dois.
own-made-up-name = Neste grupo você é { $name }.
own-name-is = Nome próprio: { $name }
group-race = Jogar juntos
group-no-events = Os torneios do grupo aparecem aqui.
group-pages = Páginas do grupo
group-table = Tabela
group-table-empty = Nenhuma corrida contou nesta temporada. As salas e os torneios do grupo preenchem a tabela.
season = Temporada
season-name = { $number }, desde { $day }
group-boards = Rankings diário e semanal
group-boards-about = Só com este grupo
to-challenge = Ir para o desafio

members = Membros
give-role =
    { $role ->
        [owner] Tornar dono
        [moderator] Tornar moderador
       *[member] Tornar membro comum
    }
moderator-about = Um moderador conduz salas e torneios, remove membros e vê o progresso deles.
make-owner-title = Passar o grupo para { $name }?
make-owner-warning = Você será moderador, e só essa pessoa poderá devolver o grupo.
remove-member = Remover do grupo
remove-member-warning = O código só volta a valer para essa pessoa se você a readmitir. Ela mantém o jogador e o próprio progresso.
readmit-about = Quem é readmitido entra de novo com o código.

progress = Progresso
progress-about = Quem jogou e como cada um está indo
progress-empty = Ninguém entrou ainda.
progress-key = Os cinco primeiros números contam as corridas do grupo na temporada. O desafio diário, a ofensiva e as fases e estrelas da campanha são os de hoje.
progress-column =
    { $column ->
        [races] Corridas
        [solved] Resolvidas
        [points] Pontos
        [average] Tempo médio
        [last] Última corrida
        [daily] Desafio de hoje
        [streak] Ofensiva
        [levels] Fases
       *[stars] Estrelas
    }
never-raced = Ainda não
daily-solved = Resolvido
some-of = { $some } de { $all }
have-raced = Já jogaram
solved-daily = Resolveram o desafio de hoje

group-settings = Ajustes do grupo
group-settings-about =
    { $role ->
        [owner] Nomes, código, temporadas e exclusão
        [moderator] Código, temporadas e saída
       *[member] Sair do grupo
    }
rename-group = Renomear
code-is = O código é { $code }.
new-code = Criar outro código
new-code-title = Trocar o código?
new-code-warning = O código, o link e o QR antigos param de funcionar na hora. Os membros ficam.
season-is = Esta é a temporada { $number }.
new-season = Começar nova temporada
new-season-title = Começar uma nova temporada?
new-season-warning = Todos recomeçam do zero. A tabela desta temporada fica guardada e não pode ser reaberta.
owner-cannot-leave = Um grupo precisa de um dono. Para sair, torne alguém moderador antes.
leave-group = Sair do grupo
leave-group-title = Sair de { $name }?
leave-group-warning = Você também sai dos torneios dele. Pode entrar de novo com o código.
leave-group-owner = Um moderador passa a ser o dono.
left-group = Você saiu de { $name }.
delete-group = Excluir o grupo
delete-group-title = Excluir { $name }?
delete-group-warning = A lista de membros e as tabelas de todas as temporadas somem para sempre, e os torneios terminam. Os membros mantêm seus jogadores.
deleted-group = O grupo { $name } foi excluído.
cards = Cartões de acesso
cards-about = Crie jogadores para alunos sem conta
pupils-new = Novos alunos
pupils-about = Cada um ganha um novo jogador neste grupo e um cartão para entrar em qualquer dispositivo.
pupils-names = Nomes, um por linha
pupils-repeated =
    { $repeated ->
        [one] Um destes nomes já está no grupo e ganharia
       *[other] { $repeated } destes nomes já estão no grupo e ganhariam
    } um segundo jogador. Para um cartão perdido, escolha Novo cartão.
pupils-make =
    { $count ->
        [0] Criar jogadores
        [one] Criar { $count } jogador
       *[other] Criar { $count } jogadores
    }
pupils-with-cards = Alunos com cartão
card-new = Novo cartão
card-new-title = Criar um novo cartão para { $name }?
card-new-warning = O cartão anterior deixará de funcionar. O progresso é mantido.
cards-ready =
    { $count ->
        [one] { $count } cartão
       *[other] { $count } cartões
    } para imprimir
cards-advice = Imprima antes de sair desta tela: os códigos não podem ser mostrados de novo. Quem tiver um cartão pode jogar como aquele aluno.
cards-local = Este endereço só funciona neste computador, e sairá nos cartões. Abra antes o { product } no endereço que os alunos usam.
cards-print = Imprimir
card-steps = Escaneie o quadrado, ou acesse { $address } e digite o código. Não compartilhe este cartão.
