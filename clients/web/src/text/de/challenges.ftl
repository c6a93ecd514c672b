archive = Archiv
todays-challenge = Heutige Aufgabe
archive-about = Frühere Rätsel bringen die Hälfte an XP und Münzen, aber weder Rang noch Serie.
archive-list = Frühere Rätsel
unsolved = Ungelöst
time-limit = Zeitlimit
par-moves = Par-Züge
par-time = Par-Zeit
your-best = Deine Bestzeit
your-rank = Dein Rang
average = Schnitt
share = Teilen
more = Mehr
leaderboard = Rangliste
solvers-led-by =
    { $solvers ->
        [one] { $solvers } Lösung
       *[other] { $solvers } Lösungen
    }, vorn liegt
no-solvers = Noch steht niemand darauf
watch-best = Deine Bestzeit ansehen
see-solution = Lösung ansehen
archive-span = Die letzten 7 Tage
last-week = Letzte Woche
last-week-about = Ihr Endstand und was sie dir gebracht hat
this-week = Diese Woche
offer-closed = Sie lässt sich nicht mehr spielen.
offer-gave-up = Du hast auf den Rang verzichtet. Eine Lösung bringt daher weder Rang noch XP oder Münzen.
offer =
    Eine Lösung bringt { $xp } XP und { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }.
offer-archive =
    Eine Lösung bringt { $xp } XP und { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }: halb so viel wie am Tag selbst, und keinen Rang.
clock-running = Deine Uhr läuft.
clock-starts = Die Uhr startet, sobald du das Brett siehst.
continue = Weiter
play-again = Nochmal spielen
start = Starten
streak-start = Starte eine Serie
streak-progress = Tage bis zum nächsten Meilenstein
streak-unpaid = Die heutige zu lösen zählt noch als Tag, bringt aber nichts ein.
streak-offer =
    { $day ->
        [tomorrow] Löse die morgige für { $coins } weitere Münzen.
       *[today] Löse die heutige für { $coins } weitere Münzen.
    }
milestone-badge = Nächster Meilenstein: { $days } Tage, für { $coins } Münzen und das Abzeichen „{ $badge }“.
milestone = Nächster Meilenstein: { $days } Tage, für { $coins } Münzen.
give-up-title = Diese Aufgabe läuft noch
give-up-about =
    { $what ->
        [solution] Um die Lösung jetzt zu sehen, verzichte auf deinen Rang.
        [review] Um die Analyse und die Versuche anderer jetzt zu sehen, verzichte auf deinen Rang.
       *[runs] Um die Versuche anderer jetzt zu sehen, verzichte auf deinen Rang.
    } Oder komm wieder, wenn sie beendet ist.
give-up-ranking = Auf den Rang verzichten
give-up-question = Auf den Rang verzichten?
give-up-yes = Verzichten
give-up-warning =
    Ein Rang, den du schon hast, bleibt. Spätere Lösungen dieses Rätsels bringen weder Rang noch XP oder Münzen. { $kind ->
        [daily] Deine Serie halten sie trotzdem. Das ist endgültig.
       *[weekly] Das ist endgültig.
    }
hint-too-dear =
    Ein Tipp kostet { $price ->
        [one] { $price } Münze
       *[other] { $price } Münzen
    }, und du hast { $coins }.
free = Gratis
hint-title = Einen Tipp nehmen?
hint-yes = Zeigen
hint-warning = Die Rangliste zeigt dann, dass du Hilfe hattest, und kein späterer Versuch an diesem Rätsel zählt für die Listen „Auf Anhieb“ und „Ohne Tipps“.
hint-tier-warning = Das schließt diese Woche eine höhere Stufe aus.
reset-title = Neuen Versuch starten?
reset-cost = Brett und Uhr gehen zurück auf Anfang. Das kostet nur den Bonus für den ersten Versuch.
reset-cost-archive = Der Tag dieses Rätsels ist vorbei. Ein neuer Versuch wäre einer aus dem Archiv: halbe Belohnung, kein Rang und kein Tag für die Serie. Ein Versuch, der vor Tagesende begann, zählt noch voll, wenn du ihn beendest.
reset-closed = Diese Aufgabe ist beendet, daher gibt es keinen neuen Versuch. Dieser zählt noch, wenn du ihn beendest.
solution = Lösung
the-challenge = Die Aufgabe
solution-price =
    Sie kostet { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }
solution-coins = Du hast { $coins }. Aufgaben bringen Münzen, und eine Lösung ist gratis, sobald du das Rätsel selbst gelöst hast.
solution-pay = Zahlen und ansehen
tiers-open = Wenn die Woche endet
tiers-closed = Diese Woche ist vorbei
tiers-board = Die Stufen richten sich nach der Liste „{ $board }“.
tiers-rank = Du bist { $place } auf dieser Liste.
tiers-unranked = Du stehst nicht auf dieser Liste.
tiers-paid =
    Du hast { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    } erhalten.
tiers-forecast =
    Wäre die Woche jetzt zu Ende, bekämst du { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }.
reset = Von vorn
reset-about = Neue Uhr
back-to-puzzle = Zurück zum Rätsel
