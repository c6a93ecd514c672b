signing-in = Entrando
signed-in-as = Você entrou como { $name }.
signed-in-already = Você já tinha entrado como { $name }.
sign-in-title = Entrar com um código
sign-in-code = Código de acesso
sign-in-code-about = O do seu cartão de acesso, o de outro dispositivo seu ou o seu código de recuperação.
not-now = Agora não
use-link = Continuar com o link
link-dead = Este link não serve para entrar. Peça outro onde você o conseguiu. { $why }
seat-link-dead = Este link para uma vaga expirou ou está incompleto. Fale com quem o enviou.
not-admitted-title = Essa conta não pode jogar aqui
required-about = Neste servidor é preciso fazer login para jogar: não há visitantes.
required-guest = Este servidor não aceita visitantes. Se você ainda não tem um jogador aqui, ao entrar mantém tudo o que tem como { $name }.
required-again = Sua sessão expirou. Entre de novo para continuar como { $name }.
required-link = Abra o { product } pelo link da sua escola ou organização, que faz o seu login.
provider-sign-in = Entrar com { $provider }
provider-calling = Um momento…
provider-down = O serviço de login não responde. Nada mudou aqui. Tente mais tarde.
provider-refused =
    { $error ->
        [access_denied] O login foi cancelado ou recusado.
        [temporarily_unavailable] O serviço de login está ocupado. Tente mais tarde.
        [server_error] O serviço de login falhou. Tente mais tarde.
       *[other] O serviço de login recusou o acesso. Se acontecer de novo, avise quem administra este servidor.
    } Nada mudou aqui.
provider-unasked = Esse login não começou nesta aba ou já foi usado. Comece de novo.
provider-no-storage = O login precisa dos dados do site, que este navegador bloqueia. Permita-os e tente de novo.

replace-title = Substituir este jogador?
replace = Substituir
replace-warning = Este navegador deixará de jogar como { $name }. Você pode trocar de volta em Perfil, Seus dados.
player-present = o jogador atual
join-title = Este link é seu?
join-question = Você vem jogando como { $present }. Se a conta do link for nova aqui, ela pode ficar com todo esse progresso, para sempre. Só aceite se a conta for sua.
join-yes = É minha: manter meu progresso
join-no = Entrar sem meu progresso
switch-title = Qual jogador você quer ser?
switch-question = Você entrou como { $next }, um jogador diferente de { $present }. Nenhum dos dois muda, e este navegador guarda o outro em Perfil, Seus dados.
switch-yes = Ser { $next }
switch-no = Continuar como { $present }

account-title = Sua conta
account-of-provider = Você entrou com { $provider }.
account-of-operator = Você entrou com a sua conta.
account-guest = Você está jogando como visitante.
account-card = Seu cartão de acesso leva a este jogador.
account-keeps = Entre para ter tudo isto em qualquer dispositivo.
recovery-title = Código de recuperação
recovery-none = Você não tem nenhum. Ele permite entrar uma vez em qualquer dispositivo, mesmo se você perder este. Depois de usar, crie outro.
recovery-kept = Você tem um, ainda não usado. Ele não pode ser mostrado de novo.
recovery-advice = Anote ou salve agora: ele não será mostrado de novo. Funciona uma vez. Quem o tiver entra como você.
recovery-used = Um código de recuperação só funciona uma vez.
recovery-make-another = Criar outro
recovery-make = Criar um código de recuperação
recovery-replace = Trocar o código
recovery-replace-title = Trocar seu código de recuperação?
recovery-replace-warning = O que você tem deixará de funcionar.
devices-title = Seus dispositivos
device-unnamed = Dispositivo sem nome
device-current = Este dispositivo
device-added = Desde { $when }
sign-out = Desconectar
sign-out-title = Desconectar { $device }?
sign-out-warning = A sessão termina na hora, mesmo no meio de uma corrida.
sign-out-here = Desconectar aqui
sign-out-here-title = Desconectar aqui?
sign-out-here-warning =
    { $way ->
        [own] Este navegador vai esquecer você. Seu progresso fica salvo, e você pode entrar de novo.
        [device] Você não tem conta nem código de recuperação. Só poderá voltar com um código de outro dispositivo seu.
       *[none] Você não tem conta, código de recuperação nem outro dispositivo, então perderá seu progresso para sempre. Para mantê-lo, crie antes um código de recuperação.
    }
signed-out = Você se desconectou.
transfer-title = Jogar em outro dispositivo
transfer-advice =
    Escaneie-o lá ou digite-o em Perfil, Seus dados. Funciona uma vez, em até { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }. Quem o tiver entra como você, então não o compartilhe.
transfer-link = Link de acesso
transfer-about = Um código conecta outro dispositivo, e este continua conectado.
transfer-again = Gerar outro código
transfer-get = Gerar um código
others-title = Outros jogadores neste navegador
player-unnamed = Um jogador anterior
others-games =
    { $games ->
        [0] { $games } partidas jogadas
        [one] { $games } partida jogada
       *[other] { $games } partidas jogadas
    }
others-unknown = O servidor não o reconhece no momento
switch-to = Trocar para { $name }
switch = Trocar
forget-player = Esquecer { $name }
forget-title = Esquecer este jogador?
forget = Esquecer
forget-warning = Se nenhum outro dispositivo estiver conectado como { $name }, esse progresso ficará inacessível para sempre.
