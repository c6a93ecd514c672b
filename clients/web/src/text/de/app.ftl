announcement = Mitteilung:
dismiss = Ausblenden
missing-title = Unter diesem Link gibt es nichts
missing-advice = Falls es eine Einladung war, prüfe, ob sie vollständig ist.
replaced-title = Du spielst woanders
replaced-about = { product } wurde in einem anderen Tab oder auf einem anderen Gerät geöffnet, und dein Spiel läuft dort weiter.
play-here = Hier spielen
outdated-title = Diese Seite ist veraltet
outdated-about = Der Server wurde aktualisiert.
reconnecting =
    { $pending ->
        [0] Verbinde neu…
        [one] Verbinde neu… noch { $pending } Zug zu senden
       *[other] Verbinde neu… noch { $pending } Züge zu senden
    }
clock-held-notice = Die Uhr steht, bis alle zurück sind.
clock-resumes = Die Uhr läuft in { $seconds } s weiter.
broken-title = Diese Ansicht ließ sich nicht anzeigen
broken-advice = Prüfe deine Verbindung und lade neu. Ein laufendes Rennen bleibt dir erhalten.
reload = Neu laden
reminders = Erinnerungen
return-title = Dein früherer Spieler ist zurück
return-question = Der Server kennt { $name } wieder. Inzwischen hast du als { $guest } gespielt. Wie du auch wählst: Den anderen behält dieser Browser unter Profil, Deine Daten.
return-yes = Wieder { $name } sein
return-no = { $guest } bleiben
return-to-level = Level { $level } ist, wie du es verlassen hast: zurück dorthin
return-to-game = Dein Spiel läuft noch: zurück dorthin
return-to-own-room = Du bist Gastgeber von { $code }: zurück zu deinem Raum
return-to-last = Zurück zum letzten Spiel
return-to-room = Zurück zum Raum
notice-renamed = Du heißt jetzt { $name }.
inbox = Postfach
notice-room-name = In diesem Raum hat dich der Gastgeber { $name } genannt.
notice-deleted-elsewhere = Dein Spieler wurde mit allen Daten gelöscht. Wenn du wieder spielst, bist du ein neuer Gast.
notice-signed-out = Dieses Gerät wurde abgemeldet. Melde dich an, um wieder dein Spieler zu sein.
notice-player-gone = Der Server kennt deinen Spieler nicht mehr. Vielleicht wurde er auf einem anderen Gerät gelöscht oder abgemeldet. Wenn du wieder spielst, bist du ein neuer Gast.
player-earlier = deinen früheren Spieler
notice-player-unknown = Dieser Server kennt { $lost } nicht, daher bist du ein neuer Gast. Wurde der Spieler weder gelöscht noch abgemeldet, läuft der Server vielleicht mit anderen Daten: Dieser Browser kehrt zu ihm zurück, sobald der Server ihn wieder kennt.
notice-player-back = Der Server kennt dich wieder. Du bist { $name }.
notice-offline = Gerade besteht keine Verbindung. Versuche es gleich noch einmal.
notice-room-closed = Der Raum wurde geschlossen, während du weg warst.
notice-missed-link = Zum Raum
notice-race-ended-placed = Ein Rennen endete, während du weg warst. Du bist { $place } geworden.
notice-game-ended = Ein Spiel endete, während du weg warst.
see-results = Ergebnisse ansehen
banned-title = Du bist auf diesem Server gesperrt
banned-advice = Falls das ein Irrtum ist, wende dich an den Betreiber.
banned-check = Erneut prüfen
password-title = Dieser Server ist privat
password-about = Frag die Person, die dich eingeladen hat, nach dem Passwort. Dieser Browser braucht es nur einmal.
password = Passwort
password-checking = Wird geprüft…
password-enter = Eintreten
device-label =
    { $browser ->
        [edg] Edge
        [firefox] Firefox
        [fxios] Firefox
        [crios] Chrome
        [chrome] Chrome
        [safari] Safari
       *[other] Ein Browser
    } auf { $system ->
        [iphone] iPhone
        [ipad] iPad
        [android] Android
        [cros] ChromeOS
        [windows] Windows
        [mac] Mac
        [linux] Linux
       *[other] einem Computer
    }
