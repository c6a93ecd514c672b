signing-in = Anmeldung läuft
signed-in-as = Du bist als { $name } angemeldet.
signed-in-already = Du warst schon als { $name } angemeldet.
sign-in-title = Mit einem Code anmelden
sign-in-code = Anmeldecode
sign-in-code-about = Von deiner Anmeldekarte, von einem deiner anderen Geräte oder dein Notfallcode.
not-now = Nicht jetzt
use-link = Mit dem Link fortfahren
link-dead = Dieser Link kann dich nicht anmelden. Hol dir dort einen neuen, wo du ihn herhast. { $why }
seat-link-dead = Dieser Link zu einem Platz ist abgelaufen oder unvollständig. Frag die Person, die ihn geschickt hat.
not-admitted-title = Dieses Konto kann hier nicht spielen
required-about = Auf diesem Server melden sich alle zum Spielen an: Gäste gibt es nicht.
required-guest = Dieser Server nimmt keine Gäste an. Hast du hier noch keinen Spieler, behältst du beim Anmelden alles, was du als { $name } hast.
required-again = Deine Anmeldung ist abgelaufen. Melde dich erneut an, um als { $name } weiterzuspielen.
required-link = Öffne { product } über den Link deiner Schule oder Organisation, der dich anmeldet.
provider-sign-in = Mit { $provider } anmelden
provider-calling = Einen Moment…
provider-down = Der Anmeldedienst antwortet nicht. Hier hat sich nichts geändert. Versuche es später noch einmal.
provider-refused =
    { $error ->
        [access_denied] Die Anmeldung wurde abgebrochen oder abgelehnt.
        [temporarily_unavailable] Der Anmeldedienst ist ausgelastet. Versuche es später noch einmal.
        [server_error] Beim Anmeldedienst gab es einen Fehler. Versuche es später noch einmal.
       *[other] Der Anmeldedienst hat abgelehnt. Passiert das wieder, sag dem Betreiber dieses Servers Bescheid.
    } Hier hat sich nichts geändert.
provider-unasked = Diese Anmeldung wurde nicht in diesem Tab begonnen oder schon benutzt. Beginne von vorn.
provider-no-storage = Zum Anmelden sind Websitedaten nötig, die dieser Browser blockiert. Erlaube sie und versuche es erneut.
replace-title = Diesen Spieler ersetzen?
replace = Ersetzen
replace-warning = Dieser Browser spielt dann nicht mehr als { $name }. Zurückwechseln kannst du unter Profil, Deine Daten.
player-present = bisheriger Spieler
join-title = Ist das dein eigener Link?
join-question = Du hast bisher als { $present } gespielt. Ist das Konto des Links hier neu, kann es all das für immer übernehmen. Stimme nur zu, wenn das Konto dir gehört.
join-yes = Es ist meins: Fortschritt behalten
join-no = Ohne meinen Fortschritt anmelden
switch-title = Welcher Spieler möchtest du sein?
switch-question = Du hast dich als { $next } angemeldet, und das ist ein anderer Spieler als { $present }. Keiner wird verändert, und den anderen behält dieser Browser unter Profil, Deine Daten.
switch-yes = { $next } sein
switch-no = { $present } bleiben
account-title = Dein Konto
account-of-provider = Du bist mit { $provider } angemeldet.
account-of-operator = Du bist mit deinem Konto angemeldet.
account-guest = Du spielst als Gast.
account-card = Deine Anmeldekarte führt zu diesem Spieler.
account-keeps = Melde dich an, um all das auf jedem Gerät zu behalten.
recovery-title = Notfallcode
recovery-none = Du hast keinen. Er meldet dich einmal auf einem beliebigen Gerät an, auch wenn du dieses verlierst. Erstelle danach einen neuen.
recovery-kept = Du hast einen, und er ist unbenutzt. Er lässt sich nicht noch einmal anzeigen.
recovery-advice = Schreib ihn jetzt auf oder speichere ihn: Er wird nicht wieder angezeigt. Er gilt einmal. Wer ihn hat, wird zu dir.
recovery-used = Ein Notfallcode gilt nur einmal.
recovery-make-another = Neuen erstellen
recovery-make = Notfallcode erstellen
recovery-replace = Code ersetzen
recovery-replace-title = Deinen Notfallcode ersetzen?
recovery-replace-warning = Dein bisheriger funktioniert dann nicht mehr.
devices-title = Deine Geräte
device-unnamed = Unbenanntes Gerät
device-current = Dieses Gerät
device-added = Seit { $when }
sign-out = Abmelden
sign-out-title = { $device } abmelden?
sign-out-warning = Es spielt sofort nicht mehr als du, auch mitten im Rennen.
sign-out-here = Hier abmelden
sign-out-here-title = Hier abmelden?
sign-out-here-warning =
    { $way ->
        [own] Dieser Browser vergisst dich. Dein Fortschritt bleibt, und du kannst dich wieder anmelden.
        [device] Du hast weder Konto noch Notfallcode. Nur ein Code von einem deiner anderen Geräte könnte dich zurückbringen.
       *[none] Du hast kein Konto, keinen Notfallcode und kein anderes Gerät, daher geht dein Fortschritt für immer verloren. Um ihn zu behalten, erstelle zuerst einen Notfallcode.
    }
signed-out = Du bist abgemeldet.
transfer-title = Auf einem anderen Gerät spielen
transfer-advice =
    Scanne ihn dort oder gib ihn unter Profil, Deine Daten ein. Er gilt einmal, innerhalb von { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }. Wer ihn hat, wird zu dir, also behalte ihn für dich.
transfer-link = Anmeldelink
transfer-about = Ein Code meldet ein anderes Gerät an, und dieses bleibt angemeldet.
transfer-again = Neuen Code holen
transfer-get = Code holen
others-title = Andere Spieler in diesem Browser
player-unnamed = Ein früherer Spieler
others-games =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } gespielt
others-unknown = Dem Server gerade nicht bekannt
switch-to = Wechseln zu { $name }
switch = Wechseln
forget-player = { $name } vergessen
forget-title = Diesen Spieler vergessen?
forget = Vergessen
forget-warning = Ist kein anderes Gerät als { $name } angemeldet, ist dieser Fortschritt für immer unerreichbar.
