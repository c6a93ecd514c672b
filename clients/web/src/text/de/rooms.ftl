conflict-title = Du bist mitten in einem Spiel
conflict-stay = Dorthin zurück
conflict-leave = Aufgeben und weiter
refused-title = Das hat nicht geklappt
refused-no-room = Prüfe den Code oder bitte um eine neue Einladung.
watch-instead = Stattdessen zusehen
campaign = Kampagne
game-over = Dieses Spiel ist vorbei
entering-room = Betrete Raum { $code }
setting-up = Wird vorbereitet
lock-room = Raum abschließen
lock-room-about = Niemand Neues kann beitreten oder zusehen
removed = Entfernt
readmit-player = Wieder zulassen: { $name }
readmit = Wieder zulassen
host-tools = Gastgeber-Steuerung
end-race = Rennen beenden
end-race-title = Das Rennen jetzt beenden?
keep-racing = Weiterspielen
end-race-warning = Wer noch nicht fertig ist, wird nach seinem Fortschritt platziert.
host-leave-title = Diesen Raum abgeben?
leave = Verlassen
host-leave-warning = Ist noch jemand darin, wird einer von ihnen Gastgeber.
tag-host = Gastgeber
racer-away = Abwesend
not-ready = Nicht bereit
manage-player = { $name } verwalten
rename-title = { $name } umbenennen
rename-about = Für diesen Raum, seine Ergebnisse und seinen Verlauf. Anderswo bleibt der eigene Name.
rename-undo = Eigenen Namen verwenden
hand-over-title = { $name } zum Gastgeber machen?
hand-over-yes = Übergeben
hand-over-warning = Diese Person leitet dann den Raum, und nur sie kann ihn zurückgeben.
rename-in-room = In diesem Raum umbenennen
hand-over = Zum Gastgeber machen
remove-from-race = Entfernen und als aufgegeben werten
remove-from-room = Aus dem Raum entfernen
room-code = Raumcode
room-code-about = Freunde können ihn eintippen, scannen oder den Link öffnen.
invitation-link = Einladungslink
local-address = Diese Adresse funktioniert nur auf diesem Computer. Um von anderen aus zu spielen, öffne { product } über die Netzwerkadresse dieses Computers.
for-spectators = Für Zuschauer
spectators-link = Link für Zuschauer
your-room = Dein Raum
lobby = Lobby
leave-room = Raum verlassen
seats-taken = { $taken } von { $seats }
seats-free =
    { $seats ->
        [one] { $seats } Platz
       *[other] { $seats } Plätze
    } frei
the-race = Das Rennen
bot-skill = Stärke des Bots
skill-name =
    { $skill ->
        [beginner] Anfänger
        [skilled] Geübt
        [expert] Profi
        [perfect] Perfekt
       *[casual] Locker
    }
add-bot = Bot dazu
ready = Bereit
rematch = Revanche
take-seat = Platz nehmen
start-now = Jetzt starten
host-away =
    { $seconds ->
        [0] Der Gastgeber ist weg, daher darf jeder starten.
       *[other] Der Gastgeber ist weg. In { $seconds } s darf jeder starten.
    }
wait-for-two = Ein Rennen braucht zwei. Lade jemanden ein oder nimm einen Bot dazu.
wait-as-host = Es startet von selbst, wenn der Raum voll und bereit ist.
wait-for-host = Es startet, wenn der Raum voll und bereit ist oder der Gastgeber es sagt.
wait-watching = Du siehst zu. Das Rennen erscheint hier.
wait-deserted = Es ist niemand mehr zum Spielen da.
wait-for-others = Warte auf die anderen: { $ready } von { $present } bereit.
wait-rematches = Für eine Revanche: { $ready } von { $present }.
wait-watching-results = Wenn sie noch einmal spielen, siehst du es hier.
variation = Variante
variation-own = Dein eigenes
own-puzzle = Eigenes Rätsel mitbringen
own-puzzle-form =
    { $game ->
        [blocks] Ein Blöcke-Rätsel als JSON, mit Gitter und Teilen.
       *[tubes] Eine Röhre pro Zeile, von unten nach oben, mit „-“ für eine leere. JSON geht auch.
    }
own-puzzle-top-first = Röhren stehen von oben nach unten
own-puzzle-accepted = Dein Rätsel ist lösbar und wird gespielt.
own-puzzle-edited = Dieser Text ist noch nicht geprüft. „Bereit“ und „Jetzt starten“ prüfen ihn auch.
own-puzzle-use = Dieses Rätsel nehmen
own-puzzle-blank = Füge zuerst dein Rätsel hier ein.
own-puzzle-too-long = Das ist zu viel Text für ein Rätsel. Erlaubt sind { $bytes } Bytes.
conflict-host-title = Andere warten in deinem Raum
conflict-host = Du hast dort einen Platz. Spielst du woanders, geht der Raum an einen von ihnen.
room-of-group = Nur Mitglieder der Gruppe kommen hinein, und diese Rennen zählen für ihre Tabelle.
