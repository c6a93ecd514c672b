events-intro = Teile einen Link, und es läuft von selbst: Es setzt alle in ihre Rennen und führt die Tabelle.
hold-event = Turnier veranstalten
own-events = Deine Turniere
own-events-empty = Hier erscheinen die, an denen du teilnimmst oder die du leitest. Zum Teilnehmen öffne den Link oder gib den Code auf der Startseite ein.
looking-up = Suche { $code }
join-group = Einer Gruppe beitreten
the-group = Die Gruppe
download-csv = CSV
download-record = Protokoll
event-phase =
    { $phase ->
        [open] Anmeldung offen
        [running] Läuft
        [cancelled] Abgesagt
       *[finished] Beendet
    }
event-weekly = Wöchentlich
event-code = Turniercode
event-code-about = Teilnehmer können ihn auf der Startseite eintippen, scannen oder den Link öffnen.
event-code-members = Mitglieder der Gruppe können ihn auf der Startseite eintippen, scannen oder den Link öffnen.
programme = Ablauf
span-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
span-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
stage-number = Phase { $number }
stage-series =
    { $races ->
        [one] Eine Runde mit Läufen
       *[other] { $races } Runden mit Läufen
    }
stage-arena = Arena über { $span }
stage-knockout =
    { $top ->
        [0] K.-o.-Runde
        [2] Finale der besten 2
       *[other] K.-o.-Runde der besten { $top }
    }
best-of = Best of { $races }
stage-limit = Ein Rennen dauert bis zu { $span }.
format-about =
    { $format ->
        [series] Alle Läufe bekommen dasselbe Rätsel. Ein Punkt für jeden geschlagenen Spieler aus allen Läufen und einer fürs Lösen.
        [knockout] Paare treffen aufeinander, der am besten Gesetzte auf den letzten, und die Sieger kommen weiter.
       *[arena] Wer frei ist, bekommt einen neuen Gegner. Ein Sieg bringt 2, nach zwei Siegen in Folge 4.
    }
round-name =
    { $format ->
        [series] Runde { $round } von { $races }
        [knockout] K.-o.-Runde { $round }
       *[arena] Arena
    }
after-round = Zuletzt: { $name }
up-next = Als Nächstes: { $name }
round-voided = Annulliert und wird wiederholt: { $name }
organisers-puzzles = Eigene Rätsel der Turnierleitung
break-of = Pause zwischen Rennen: { $span }
start-moment = Start: { $moment }.
repeats-weekly = Es wiederholt sich jede Woche.
run-by = Geleitet von { $names }
next-start = Start in
next-round = Nächstes Rennen in
next-arena-ends = Die Arena endet in
next-now = Die Plätze werden verteilt…
next-needs-two = Zum Start braucht es zwei Teilnehmer
next-by-hand = Es startet, wenn die Turnierleitung es sagt
next-by-you = Starte, wenn alle da sind
next-racing =
    { $races ->
        [one] { $races } Rennen läuft
       *[other] { $races } Rennen laufen
    }
next-paused =
    { $races ->
        [0] Pausiert
       *[other] Pause nach dieser Runde
    }
entrant-status =
    { $status ->
        [before_start] Du bist dabei. Lass { product } geöffnet, dann kommst du von selbst zu jedem Rennen.
        [others_racing] Die nächste Runde wartet auf die Rennen, die noch laufen.
        [break] Jetzt ist Pause. Du kommst von selbst zu jedem deiner Rennen.
        [paused] Die Turnierleitung hat pausiert. Geht es weiter, kommst du zu deinem nächsten Rennen.
        [no_opponent] Sonst ist niemand frei. Du bekommst einen Gegner, sobald jemand frei wird.
        [bye] Du hast ein Freilos und kommst ohne Rennen in die nächste Runde.
        [away] Du hast zwei Rennen in Folge verpasst und bekommst erst wieder einen Platz, wenn du dich zurückmeldest.
        [out] Du bist aus der K.-o.-Runde ausgeschieden. Dein Rang steht fest, wenn sie endet.
        [left] Du bist ausgestiegen.
        [removed] Die Turnierleitung hat dich entfernt.
       *[other] Du bist dabei.
    }
racing-now = Dein Rennen läuft.
racing-done = Die anderen in deinem Lauf spielen noch.
held-up = Dein Rennen läuft, aber du bist in einem anderen Spiel.
will-hold-up = Du hast noch ein anderes Spiel offen, das dich von deinen Rennen abhalten wird.
race-calls = Dein Rennen läuft: { $name }
answer-call = Zum Rennen
give-way = Anderes Spiel verlassen
give-way-title = Das andere Spiel verlassen?
give-way-seat = Du gibst deinen Platz im Raum auf.
reminder-away = Du hast zwei Rennen verpasst. Öffne es, um zurückzukommen.
entry-closed = Die Anmeldung ist geschlossen.
entry-closes-in = Die Anmeldung schließt in { $time }.
entry-late = Nachzügler können einsteigen, bis die letzte Runde oder eine K.-o.-Runde beginnt.
entry-until-start = Die Anmeldung schließt beim Start.
enter-event = Teilnehmen
race-too = Selbst mitspielen
come-back = Wieder teilnehmen
come-back-away = Ich bin zurück
own-rank = Dein Rang
rank-among = { $place } von { $entrants }
own-points = Deine Punkte
leave-event = Aussteigen
leave-event-title = Aus diesem Turnier aussteigen?
leave-event-early = Auf dieser Seite kannst du wieder einsteigen.
leave-event-warning = Du behältst deine Punkte und kannst zurückkommen, aber verpasste Rennen bringen nichts, und in einer K.-o.-Runde verlierst du.
heat-results = Dein Lauf
heat-one-field = In der Turniertabelle bekommst du einen Punkt für jeden Spieler aus allen Läufen dieser Runde, den du schlägst, und einen fürs Lösen.
entrants = Teilnehmer
entrant-count =
    { $entrants ->
        [one] { $entrants } Teilnehmer
       *[other] { $entrants } Teilnehmer
    }
no-entrants = Noch hat sich niemand angemeldet.
whole-table = Ganze Tabelle zeigen
key-time = { $time } insgesamt
key-entry = als { $place } angemeldet
order-about = Geordnet nach Abschneiden in der K.-o.-Runde, Punkten, Teilnahme, kürzerer Gesamtzeit und früherer Anmeldung. Ein verpasstes oder nicht beendetes Rennen zählt mit seinem Zeitlimit.
reached-round = K.-o.-Runde { $round }
reached-winner = Sieger
bracket = Turnierbaum
bracket-round =
    { $racers ->
        [2] Finale
        [4] Halbfinale
        [8] Viertelfinale
       *[other] Runde der letzten { $racers }
    }
bye = Freilos
to-be-decided = Noch offen
seed = Setzplatz { $seed }
pair-won = Gewonnen
former-entrant = Ein ehemaliger Teilnehmer
event-races = Ergebnisse und Aufzeichnungen
own-races-only = Nur meine Rennen
races-kept-back = Ein Rennen erscheint hier, sobald niemand mehr sein Rätsel spielen kann.
podium = Podest
event-called-off = Es wurde abgesagt
nobody-raced = Niemand hat gespielt
own-final-rank = Du bist { $place } von { $entrants } geworden.
next-week = Turnier der nächsten Woche
share-event = Turnier in { product }: { $name }
share-event-row = { $rank }. { $name }: { $keys }
pace =
    { $action ->
        [start] Starten
        [pause] Pausieren
       *[resume] Fortsetzen
    }
end-round = Runde beenden
end-round-title = Diese Runde jetzt beenden?
void-round = Runde annullieren
void-title = Diese Runde annullieren? { $name }
void-yes = Annullieren und wiederholen
void-warning = Ihre Rennen enden und zählen nicht, und sie wird nach der Pause wiederholt.
end-event = Vorzeitig beenden
end-event-title = Das Turnier jetzt beenden?
end-event-warning = Laufende Rennen enden mit ihrem jetzigen Stand, und die Tabelle wird endgültig.
call-off-title = Das Turnier absagen?
call-off-warning = Die Teilnehmer werden informiert. Es lässt sich nicht wieder öffnen, und ein wöchentliches wiederholt sich nicht mehr.
rename-entrant = In diesem Turnier umbenennen
rename-entrant-about = Für dieses Turnier und seine Rennen. Anderswo bleibt der eigene Name.
remove-entrant = Aus dem Turnier entfernen
remove-title = { $name } entfernen?
remove-yes = Entfernen
remove-entrant-warning = Ein laufendes Rennen gilt als aufgegeben, und die Person verschwindet aus der Tabelle. Der Code lässt sie erst wieder ein, wenn du sie zulässt.
organisers = Turnierleitung
organisers-about = Wer mitleitet, darf alles, was du darfst. Wähle unter den Teilnehmern und deinen Freunden oder den Mitgliedern der Gruppe.
another-organiser = Weitere Leitung
add-organiser = Hinzufügen
dismiss-organiser = Abberufen
dismiss-organiser-title = { $name } abberufen?
dismiss-organiser-warning = Die Person gehört dann nicht mehr zur Turnierleitung. Nimmt sie teil, bleibt sie dabei.
projector = Beamer-Ansicht
full-screen = Vollbild
join-at = Scannen oder den Code auf { $address } eingeben
rank-up = { $places } nach oben
rank-down = { $places } nach unten
format = Format
preset-name =
    { $preset ->
        [class] Klasse: drei Runden
        [cup] Pokal: Läufe, dann ein Finale
       *[arena] Arena: 30 Minuten
    }
default-event-name =
    { $preset ->
        [class] Klassenturnier
        [cup] Der Pokal
        [arena] Die Arena
       *[other] Turnier
    }
event-for = Für
event-for-anyone = Alle mit dem Code
fold-stages = Phasen und Zeiten
fold-puzzles = Rätsel
fold-start = Start und Anmeldung
make-event = Turnier erstellen
format-name =
    { $format ->
        [series] Läufe
        [knockout] K.-o.-Runde
       *[arena] Arena
    }
stage-rounds = Runden
stage-top = Wer teilnimmt
stage-top-name =
    { $top ->
        [0] Alle
       *[other] Die besten { $top }
    }
stage-best-of = Best of
stage-duration = Dauer
stage-time-limit = Zeit pro Rennen
add-stage = Phase hinzufügen
remove-stage = Phase { $number } entfernen
heat-size = Spieler pro Lauf
break-length = Pause
own-puzzles-about = Als JSON kannst du bis zu 20 nacheinander angeben, und die Runden nehmen sie der Reihe nach.
puzzles-blank = Füge deine Rätsel unter „Rätsel“ ein oder wähle dort eine Variante.
set-start = Zu fester Zeit starten
set-start-about = Sonst startest du es von Hand
starts-at = Start, in der Zeitzone dieses Geräts
start-past = Wähle unter „Start und Anmeldung“ einen Start in der Zukunft.
repeat-weekly = Jede Woche wiederholen
repeat-weekly-about = Zur selben Uhrzeit, mit demselben Code und Link
late-entry = Nachzügler zulassen
late-entry-about = Bis die letzte Runde oder eine K.-o.-Runde beginnt
webhook = Endstand senden an
webhook-none = Niemanden
most-entrants = Höchstzahl der Teilnehmer
most-entrants-any = Grenze des Servers
