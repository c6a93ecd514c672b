announcement = Aviso:
dismiss = Dispensar
missing-title = Não há nada neste link
missing-advice = Se era um convite, confira se ele está completo.
replaced-title = Você está jogando em outro lugar
replaced-about = O { product } foi aberto em outra aba ou dispositivo, e sua partida foi para lá.
play-here = Jogar aqui
outdated-title = Esta página está desatualizada
outdated-about = O servidor foi atualizado.
reconnecting =
    { $pending ->
        [0] Reconectando…
        [one] Reconectando… { $pending } jogada a enviar
       *[other] Reconectando… { $pending } jogadas a enviar
    }
clock-held-notice = O relógio está parado enquanto todos voltam.
clock-resumes = O relógio volta a correr em { $seconds } s.
broken-title = Não foi possível mostrar esta tela
broken-advice = Verifique sua conexão e recarregue. Se você estiver em uma corrida, ela será mantida.
reload = Recarregar
reminders = Lembretes
return-title = Seu jogador anterior voltou
return-question = O servidor voltou a reconhecer { $name }. Nesse meio-tempo, você jogou como { $guest }. Seja qual for a escolha, este navegador guarda o outro em Perfil, Seus dados.
return-yes = Voltar a ser { $name }
return-no = Continuar como { $guest }
return-to-level = A fase { $level } está como você deixou: volte para ela
return-to-game = Sua partida continua: volte para ela
return-to-own-room = Você é o anfitrião de { $code }: volte para sua sala
return-to-last = Voltar à sua última partida
return-to-room = Voltar à sala
notice-renamed = Seu nome agora é { $name }.
inbox = Mensagens
notice-room-name = Nesta sala, o anfitrião deu a você o nome { $name }.
notice-deleted-elsewhere = Seu jogador foi excluído, com todos os dados. Se jogar de novo, você será um novo visitante.
notice-signed-out = Este dispositivo foi desconectado. Entre para voltar ao seu jogador.
notice-player-gone = O servidor não reconhece mais seu jogador, que pode ter sido excluído ou desconectado em outro dispositivo. Se jogar de novo, você será um novo visitante.
player-earlier = seu jogador anterior
notice-player-unknown = Este servidor não reconhece { $lost }, então você é um novo visitante. Se esse jogador não foi excluído nem desconectado, o servidor pode estar usando outros dados: este navegador voltará a ele quando for reconhecido de novo.
notice-player-back = O servidor voltou a reconhecer você. Você é { $name }.
notice-offline = Sem conexão no momento. Tente de novo em instantes.
notice-room-closed = A sala fechou enquanto você estava fora.
notice-missed-link = Ir para a sala
notice-race-ended-placed = Uma corrida terminou enquanto você estava fora. Você ficou em { $place }.
notice-game-ended = Uma partida terminou enquanto você estava fora.
see-results = Ver os resultados
banned-title = Você foi banido deste servidor
banned-advice = Se for um engano, avise quem o administra.
banned-check = Verificar de novo
password-title = Este servidor é privado
password-about = Peça a senha a quem convidou você. Este navegador só vai precisar dela uma vez.
password = Senha
password-checking = Verificando…
password-enter = Entrar
device-label =
    { $browser ->
        [edg] Edge
        [firefox] Firefox
        [fxios] Firefox
        [crios] Chrome
        [chrome] Chrome
        [safari] Safari
       *[other] Um navegador
    } no { $system ->
        [iphone] iPhone
        [ipad] iPad
        [android] Android
        [cros] ChromeOS
        [windows] Windows
        [mac] Mac
        [linux] Linux
       *[other] computador
    }
