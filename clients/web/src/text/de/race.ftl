clock-held = Uhr steht
time-left = Restzeit
time = Zeit
get-ready = Mach dich bereit
and-more = und { $count } weitere
call-off = Absagen
sorted = Sortiert!
out-of-moves = Keine Züge mehr
finish-detail =
    { $place } in { $time }, mit { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
finish-waiting = Die Ergebnisse kommen, wenn die anderen fertig sind.
finish-unconfirmed = Warte auf den Server…
finish-leave = Gehen, ohne zu warten
leave-puzzle-title = Dieses Rätsel verlassen?
leave-race-title = Dieses Rennen verlassen?
leave-as-host = Du gibst damit auch den Raum ab. Um das Rennen für alle zu beenden, nutze die Gastgeber-Steuerung.
give-up = Aufgeben
forfeit = Aufgeben
keep-for-later = Brett für später behalten
watching-race = Du siehst einem Rennen zu
challenge-short =
    { $kind ->
        [weekly] Woche
       *[daily] Tag
    }
challenge = Aufgabe
of-racers = von { $racers }
room = Raum
moves-and-par = Züge · Par { $par }
moves-label = Züge
par = Par
rules-too-new = Diese Regeln sind neuer als diese Seite. Lade sie neu.
restart-or-reset = „Von vorn“ startet einen neuen Versuch, mit allen Zügen und einer neuen Uhr.
seat-none = Du siehst zu. Alle Plätze sind besetzt.
seat-awaited = Dieses Rennen hat ohne dich begonnen. Im nächsten bekommst du einen Platz.
seat-ask = Im nächsten Rennen mitspielen
sound = Ton
go = Los!
rival-finished = { $name } ist fertig.
percent-done = { $percent } % geschafft
racer-finished = Fertig
racer-out = Keine Züge
to-event = Zurück zum Turnier
