score-solved = Gelöst
score-under-par = Unter Par
score-over-par = Über Par
score-combo = Kombo
score-speed = Tempo
score-no-undo = Ohne Rücknahme
score-no-restart = Ohne Neustart
score = Punkte
raced-at = Gespielt am { $moment }
copy-as-text = Als Text kopieren
verdict-absent = Du hast nicht gespielt
verdict-you-tied = Gleichstand: Du teilst dir den ersten Platz!
verdict-you-won = Gewonnen!
verdict-joint-place = Du bist geteilter { $place } geworden
verdict-place = Du bist { $place } geworden
unfinished-order = Wer nicht fertig wurde, wird nach seinem Fortschritt platziert.
race-solved-in =
    Gelöst in { $time }, mit { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } (Par { $par })
joint-place = Geteilter { $place }
results = Ergebnisse
set-up-another = Neues Rennen einrichten
to-lobby = Zur Lobby
new-opponents = Neue Gegner
reward-provisional = Vorläufige Wertung { $after } ({ $signed })
reward-rating = Wertung { $after } ({ $signed })
reward-gain = +{ $amount }
reward-power-up = +{ $count } { $name }
reward-xp = +{ $xp } XP
reward-streak =
    Serie von { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }: +{ $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }
reward-first-try = Im ersten Versuch!
reward-badge = Neues Abzeichen: { $badge }
rewards = Belohnungen
reward-unlocked = Freigeschaltet: { $names }
history-empty = In diesem Raum ist noch kein Rennen zu Ende gegangen, oder seine Rennen sind abgelaufen.
history-races =
    Nach { $races ->
        [one] { $races } Rennen
       *[other] { $races } Rennen
    }
history-scoring = Ein Punkt für jeden geschlagenen Spieler und einer fürs Lösen.
win-count =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
history-list = Rennen
history-race = Rennen { $number }: { $verdict }
again-archive = Der Tag dieses Rätsels ist vorbei. Ein weiterer Versuch bringt keinen Rang und keinen Tag für die Serie.
with-hint = Mit Tipp
out-of-moves-advice = Zurücknehmen erstattet keinen, also plane voraus.
left-early = Du bist vor dem Ende gegangen.
time-up = Die Zeit ist um
time-up-advice = Versuche es mit einer neuen Uhr noch einmal.
solved-against-clock =
    { $time } (Par { $parTime }), mit { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } (Par { $par })
solved-in =
    { $time }, mit { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } (Par { $par })
verdict-solved = Gelöst!
verdict-ghost =
    { $winner ->
        [you] Du hast den Geist geschlagen!
        [neither] Gleichstand mit dem Geist!
       *[ghost] Der Geist hat gewonnen
    }
rank-of =
    { $kind ->
        [weekly] Du bist { $place } von { $total } auf der Liste „Bestzeit“
       *[daily] Du bist { $place } von { $total }
    }
new-best = Neue Bestleistung!
this-challenge = Diese Aufgabe
unranked =
    { $why ->
        [archive] Für frühere Rätsel gibt es keinen Rang.
        [gave_up] Du hast bei diesem Rätsel auf den Rang verzichtet.
        [seen] Du kanntest dieses Rätsel schon und bekommst daher keinen Rang.
        [held] Das war schneller, als Menschen spielen. Der Versuch wird geprüft, bevor er einen Rang erhält.
       *[other] Dieser Versuch erhält keinen Rang.
    }
earn-to-go-on = Sammle Sterne, um weiterzukommen
next-level = Nächstes Level
last-level-done = Das war das letzte Level
standings = Platzierungen
wants-rematch = will eine Revanche
watch-replay = Aufzeichnung ansehen
running-score = Zwischenstand
