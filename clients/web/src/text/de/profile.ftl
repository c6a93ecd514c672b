your-data = Deine Daten
sign-in = Anmelden
data-title = Was der Server speichert
data-about = Deinen Namen, Fortschritt, Ergebnisse und Freunde.
export = Exportieren
delete = Löschen
delete-title = Alles löschen?
delete-yes = Endgültig löschen
delete-warning = Name, Fortschritt, Ränge und Freunde verschwinden auf jedem Gerät. Rennen mit anderen bleiben, ohne deinen Namen. Das ist endgültig.
deleted = Deine Daten wurden gelöscht.
friend-added = Ihr seid jetzt Freunde.
friends = Freunde
friend-offer = Jemand hat dir seinen Code geschickt
friend-add-title = Freund hinzufügen
friend-their-code = Sein Freundescode
friend-add = Hinzufügen
friends-about = Freunde sehen den Fortschritt des anderen, teilen eine Rangliste und können gegen seine Geister antreten.
your-friends = Deine Freunde
friend-code = Dein Freundescode
friend-code-about = Wer ihn eingibt, wird dein Freund.
friend-link = Freundeslink
rating-value = Wertung { $game }: { $rating }
star-count =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
friend-latest = Zuletzt gespielt: { $game }
friend-remove-named = { $name } entfernen
friend-remove-title = Diesen Freund entfernen?
friend-remove = Entfernen
friend-remove-warning = Du und { $name } verschwindet aus euren Listen, und du bekommst einen neuen Freundescode.
friend-play-named = Spielen: die Aufgabe, die { $name } gespielt hat
friend-play = Spielen
friend-race-named = Antreten gegen den Geist von { $name }
friend-race = Antreten
looks = Aussehen und Klang
looks-about =
    Du hast { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }. Probiere alles aus.
looks-trying = Du probierst „{ $name }“ nur aus. Zum Behalten nötig: { $price }.
looks-kept = „{ $name }“ gehört dir, auf jedem Gerät.
looks-slot =
    { $slot ->
        [liquid] Flüssigkeit
        [pour] Gießen
        [background] Hintergrund
        [sound] Klang
       *[tube] Röhren
    }
looks-streak = { $days } Tage Serie
profile-links = Deins
unread-count = { $unread } ungelesen
your-data-about = Geräte, Notfallcode, Abmelden, Export oder Löschen
profile-points = Punkte
profile-xp = XP
profile-coins = Münzen
profile-levels = Level, in Welt { $world }
profile-streak =
    { $bonus ->
        [0] Serie
       *[other] Serie · +{ $bonus } % Punkte
    }
day-count =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
rating = Wertung { $game }
rating-none = Beende ein vermitteltes Rennen ohne Bots, um eine zu bekommen.
rating-provisional =
    Vorläufig, nach { $races ->
        [one] { $races } gewerteten Rennen
       *[other] { $races } gewerteten Rennen
    }
rating-settled =
    Nach { $races ->
        [one] { $races } gewerteten Rennen
       *[other] { $races } gewerteten Rennen
    }
rating-chart = Wertung nach jedem Rennen
statistics = Statistik
statistics-none = Spiel eine Runde, dann erscheinen hier deine Zahlen.
solved = Gelöst
races-won = Siege
average-moves = Züge im Schnitt
best-combo = Beste Kombo
longest-streak = Längste Serie
time-played = Spielzeit
score-chart = Punkte in jedem Spiel
badges = Abzeichen
badge-earned = verdient
badge-to-earn = noch offen
replays = Aufzeichnungen
place-of = { $place } von { $players }
hosted = Von dir geleitete Rennen
racer-count =
    { $racers ->
        [one] { $racers } Spieler
       *[other] { $racers } Spieler
    }
show-more = Mehr anzeigen
change-name = Namen ändern
choose-name = Namen wählen
your-name = Dein Name
your-name-about = Andere sehen ihn in Rennen und auf Ranglisten.
chart-caption = { $label }, das Neueste rechts
