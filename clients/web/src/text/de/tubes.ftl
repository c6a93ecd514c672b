lesson-step =
    { $step ->
        [0] Tippe auf die erste Röhre, um sie anzuheben, dann zum Gießen auf die leere.
        [1] Eine Farbe darf nur in eine leere Röhre oder auf sich selbst. Gieße Rosa auf Rosa.
        [2] Jetzt Gelb auf Gelb. Eine Röhre voll mit einer Farbe ist fertig.
        [3] Röhren direkt nacheinander zu füllen ergibt eine Kombo und mehr Punkte.
        [4] Noch ein Zug, und jede Farbe hat ihre eigene Röhre.
       *[other] Dein eigener Weg ist auch gut. „Zurück“ und „Neustart“ gehen immer.
    }
how-to-play = So geht’s
learn-game = Neu bei „{ $game }“? In einer Minute gelernt
lesson-done = Sortiert! Im Rennen bekommen alle dasselbe Rätsel, und wer es zuerst sortiert, gewinnt.
quick-race = Schnelles Rennen
rules = Regeln
rule-complete = Fülle { $color }, um zu gewinnen
rule-pattern = Bilde das, in beliebiger Reihenfolge
rule-first = Fülle zuerst { $color }
rule-combo = Fülle { $combo } in Folge (bisher { $best })
rule-pours-left =
    Noch { $pours ->
        [one] { $pours } Zug
       *[other] { $pours } Züge
    }
rule-matches = Was worauf darf
rule-match = { $color } darf auf { $tops }
rule-match-none = { $color } darf nur in eine leere Röhre
rule-unit = Eine Kugel pro Zug
rule-whole-run = Eine Schicht muss ganz passen
rule-hidden = Farben zeigen sich erst oben
rule-locks = Fertige Röhren öffnen Schlösser
rule-accepts = Markierte Röhren nehmen nur ihre Farben
rule-timed = Schlag die Uhr
undone = Der letzte Zug wurde zurückgenommen.
restarted = Zurück am Anfang.
undo = Zurück
restart = Neustart
restart-title = Neu starten und verlieren?
keep-playing = Weiterspielen
restart-anyway = Trotzdem neu starten
restart-warning = Ein Neustart erstattet keine Züge. Das Rätsel braucht { $par }, und du hast noch { $left }. Es wäre also nicht mehr zu gewinnen.
your-board = Dein Brett
color-name =
    { $color ->
        [red] Rot
        [blue] Blau
        [green] Grün
        [yellow] Gelb
        [purple] Lila
        [orange] Orange
        [pink] Rosa
        [teal] Petrol
        [indigo] Indigo
        [lime] Limette
        [cyan] Türkis
        [rose] Himbeer
        [amber] Ocker
        [emerald] Smaragd
        [violet] Flieder
        [sky] Hellblau
       *[hidden] verdeckt
    }
tube-run = { $units } { $color }
tube-empty = leer
tube-contents = von oben { $runs }
tube-label = Röhre { $number }: { $facts }
tube-complete = { $color }, fertig
tube-space =
    { $space ->
        [0] voll
       *[other] Platz für { $space }
    }
tube-accepts =
    { $count ->
        [0] nimmt nichts auf
       *[other] nimmt nur { $colors } auf
    }
tube-locked = gesperrt, bis du noch { $locks } füllst
pour-made =
    { $units ->
        [one] { $units } Einheit
       *[other] { $units } Einheiten
    } { $color } aus Röhre { $from } in Röhre { $to } gegossen.
pour-completes = { $poured } Fertig!
illegal =
    { $why ->
        [no_such_tube] Diese Röhre gibt es nicht.
        [same_tube] Eine Röhre kann nicht in sich selbst gießen.
        [tube_locked] Diese Röhre ist noch gesperrt.
        [source_empty] Diese Röhre ist leer.
        [source_complete] Diese Röhre ist fertig.
        [target_full] Diese Röhre ist voll.
        [top_unknown] Die oberste Farbe ist noch unbekannt.
        [color_mismatch] Die obersten Farben passen nicht.
        [match_rule] Diese Farbe darf nicht auf jene.
        [color_not_accepted] Diese Röhre nimmt die Farbe nicht auf.
        [run_does_not_fit] Die ganze Schicht muss passen.
        [wrong_color_first] Fülle zuerst die Zielfarbe.
        [nothing_to_undo] Es gibt nichts zurückzunehmen.
        [out_of_moves] Du hast keine Züge mehr.
        [already_solved] Das Rätsel ist gelöst.
       *[other] Dieser Zug ist nicht erlaubt.
    }
dead-end-limit = Es bleiben zu wenige Züge zum Gewinnen.
dead-end-chain = Sortiert, aber nicht { $combo } in Folge. Geh zurück und fülle sie direkt nacheinander.
dead-end-stuck = Kein Zug möglich! Geh zurück oder starte neu.
