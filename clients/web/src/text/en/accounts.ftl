### Signing in and out, devices, and the codes that lead back to a player.

signing-in = Signing in
signed-in-as = You are signed in as { $name }.
signed-in-already = You were signed in as { $name } already.
sign-in-title = Sign in with a code
sign-in-code = Sign-in code
sign-in-code-about = From your sign-in card, from another of your devices, or your recovery code.
not-now = Not now
use-link = Go on with the link
link-dead = This link can't sign you in. Get a new one from where you got it. { $why }
seat-link-dead = This link to a seat has run out, or isn't whole. Ask whoever sent it.
not-admitted-title = That account can't play here
required-about = Everyone signs in to play on this server: there are no guests.
required-guest = This server takes no guests. If you have no player here yet, signing in keeps all that you have as { $name }.
required-again = Your sign-in has run out. Sign in again to go on as { $name }.
required-link = Open { product } by the link from your school or organisation, which signs you in.
provider-sign-in = Sign in with { $provider }
provider-calling = One moment…
provider-down = The sign-in service isn't answering. Nothing has changed here. Try again in a while.
provider-refused =
    { $error ->
        [access_denied] Signing in was cancelled or refused.
        [temporarily_unavailable] The sign-in service is busy. Try again in a while.
        [server_error] The sign-in service failed. Try again in a while.
       *[other] The sign-in service refused. If it does so again, tell whoever runs this server.
    } Nothing has changed here.
provider-unasked = That sign-in wasn't started in this tab, or has been used already. Start again.
provider-no-storage = Signing in needs site data, which this browser blocks. Allow it, and try again.

## Questions

replace-title = Replace this player?
replace = Replace
replace-warning = This browser will stop playing as { $name }. You can switch back under Profile, Your data.
player-present = its present player
join-title = Is this link your own?
join-question = You have been playing as { $present }. If the link's account is new here, it can take over all of that, for good. Agree only if the account is yours.
join-yes = It is mine: keep my progress
join-no = Sign in without my progress
switch-title = Which player do you want to be?
switch-question = You signed in as { $next }, a different player from { $present }. Neither is changed, and this browser keeps the other under Profile, Your data.
switch-yes = Be { $next }
switch-no = Stay as { $present }

## The account

account-title = Your account
account-of-provider = You are signed in with { $provider }.
account-of-operator = You are signed in with your account.
account-guest = You are playing as a guest.
account-card = Your sign-in card leads to this player.
account-keeps = Sign in to keep all of this on any device.
recovery-title = Recovery code
recovery-none = You have none. It signs you in once on any device, even if you lose this one. After using one, make another.
recovery-kept = You have one, and it hasn't been used. It can't be shown again.
recovery-advice = Write it down or save it now: it won't be shown again. It works once. Whoever has it becomes you.
recovery-used = A recovery code works only once.
recovery-make-another = Make a new one
recovery-make = Make a recovery code
recovery-replace = Replace the code
recovery-replace-title = Replace your recovery code?
recovery-replace-warning = The one that you have will stop working.
devices-title = Your devices
device-unnamed = Unnamed device
device-current = This device
device-added = Since { $when }
sign-out = Sign out
sign-out-title = Sign { $device } out?
sign-out-warning = It stops being you at once, even in the middle of a race.
sign-out-here = Sign out here
sign-out-here-title = Sign out here?
sign-out-here-warning =
    { $way ->
        [own] This browser will forget you. Your progress is kept, and you can sign in again.
        [device] You have no account or recovery code. Only a code from one of your other devices could bring you back.
       *[none] You have no account, no recovery code and no other device, so your progress will be lost for good. To keep it, make a recovery code first.
    }
signed-out = You are signed out.

transfer-title = Play on another device
transfer-advice =
    Scan it there, or enter it under Profile, Your data. It works once, within { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }. Whoever has it becomes you, so keep it to yourself.
transfer-link = Sign-in link
transfer-about = A code signs in another device, and this one stays signed in.
transfer-again = Get a new code
transfer-get = Get a code
others-title = Other players in this browser
player-unnamed = An earlier player
others-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } played
others-unknown = Not known to the server just now
switch-to = Switch to { $name }
switch = Switch
forget-player = Forget { $name }
forget-title = Forget this player?
forget = Forget
forget-warning = Unless another device is signed in as { $name }, their progress will be out of reach for good.
