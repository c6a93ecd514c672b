ordinal = { $place }.
coins =
    { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }
unfinished = Nicht beendet
wait-days = { $days } T. { $hours } Std.
wait-hours = { $hours } Std. { $minutes } Min.
wait-minutes = { $minutes } Min.
period-week = Woche { $week }, { $year }
unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuche es erneut.
share-challenge =
    { $kind ->
        [weekly] { product } Wochenaufgabe
       *[daily] { product } Tagesaufgabe
    }, { $period }: { $title }
share-run =
    { $stars } { $time } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } (Par { $par })
streak-days =
    Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
share-dare =
    Gelöst in { $time }, mit { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }. Schaffst du das besser?
standing-absent = Nicht gespielt
racer-left = Gegangen
share-unfinished = { $place }. { $name }: { $why }
share-finished =
    { $place }. { $name }: { $time }, { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
share-results = Ergebnisse aus { product }
share-score =
    { $rank }. { $name }: { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
share-scores =
    Zwischenstand in { product } nach { $races ->
        [one] { $races } Rennen
       *[other] { $races } Rennen
    }
verdict-winners =
    { $count ->
        [0] Niemand ist fertig geworden
        [1] { $names } gewinnt
        [2] { $names } teilen sich den ersten Platz
       *[other] { $count } Spieler teilen sich den ersten Platz
    }
commentary = Kommentar
cancel = Abbrechen
copy = Kopieren
copied = Kopiert.
copy-by-hand = Der Text ist markiert: Kopiere ihn von dort.
difficulty = Schwierigkeit
loading = Wird geladen
back-to-home = Zur Startseite
try-again = Erneut versuchen
tag-you = du
tag-ghost = Geist
tag-bot = Bot
name = Name
save = Speichern
qr-code = QR-Code des Links
product = Decant
terms = Nutzungsbedingungen
privacy = Datenschutz
deleted-player = Ehemaliger Spieler
home = Startseite
racers = Spieler
share-message = Nachricht
share-send = Senden…
close = Schließen
stars-of = { $stars } von { $most } Sternen
page-previous = Zurück
page-next = Weiter
page-number = Seite { $page }
