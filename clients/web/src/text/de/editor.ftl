editor-title = Rätsel erstellen
editor-about = Male eines, löse es und teile den Link
open-in-editor = Im Editor öffnen
editor-back = Zurück zum Editor
editor-redo = Wiederholen
editor-undone = Die letzte Änderung wurde zurückgenommen.
editor-redone = Die Änderung wurde wiederholt.
editor-clear = Leeren
editor-shuffle = Mischen
editor-done = Fertig
editor-replaced = Das ist jetzt dein Entwurf. „Zurück“ holt deinen bisherigen wieder.
editor-guessed = Das ist jetzt dein Entwurf. Seine verdeckten Farben wurden neu verteilt, da du sie nicht sehen kannst.
editor-brush = Pinsel
editor-brush-used = { $color }, { $units } von { $capacity }
editor-eraser = Radierer
editor-keys = Pfeile bewegen, Enter malt. Die Taste eines Pinsels malt mit ihm, und Entf radiert.
editor-layer = Was du malst
editor-layer-name =
    { $layer ->
        [target] Ziel
       *[start] Start
    }
editor-slot = Röhre { $tube }, Stelle { $slot }: { $content }
editor-cell = Zeile { $row }, Spalte { $column }: { $content }
editor-cell-wanted = { $content }, im Ziel
editor-target-help = Markiere die Felder, die am Ende gefüllt sein müssen. Alle anderen müssen leer sein.
editor-text = Text einfügen
editor-text-title = Ein Rätsel einfügen
editor-copy-draft = Entwurf als Text kopieren
editor-draft-text = Dein Entwurf als Text
editor-size-and-rules = Größe und Regeln
editor-goal = Ziel
editor-goal-color = Zielfarbe
editor-move-limit = Zuglimit
editor-time-limit = Zeitlimit
editor-no-limit = Kein Limit
editor-no-color = Keine Farbe
editor-tube-count = Zahl der Röhren
editor-capacity = Einheiten pro Farbe
editor-tubes-goal =
    { $goal ->
        [complete] Eine Farbe füllen
        [pattern] Ein Muster bilden
       *[sort] Alle Farben sortieren
    }
editor-pour = Ein Zug bewegt
editor-pour-name =
    { $pour ->
        [unit] Eine Kugel
        [whole_run] Nur eine ganze Schicht
       *[run] So viel, wie passt
    }
editor-match = Eine Farbe darf auf
editor-match-name =
    { $match ->
        [later] Sich oder eine spätere
        [next] Sich oder die nächste
        [any] Jede Farbe
        [own] Eigene Regel
       *[same] Sich selbst
    }
editor-match-expression = Farbregel
editor-match-help = Das ist ein CEL-Ausdruck. item.color ist die gegossene Farbe und top.color die, auf der sie landet. Farben sind 0 bis 15, in der Reihenfolge der Palette.
editor-hidden = Verdeckte Farben
editor-first = Zuerst zu füllende Farbe
editor-combo = In Folge zu füllende Röhren
editor-no-combo = Beliebig
editor-tube-rules-help = Um eine Röhre zu kürzen, zu sperren oder ihre Farben zu begrenzen, tippe auf die Zahl darunter.
editor-tube-rules = Regeln ändern. { $tube }
editor-tube-title = Röhre { $tube }
editor-tube-holds = Fasst Einheiten
editor-tube-lock = Schloss
editor-tube-open = Immer offen
editor-tube-opens =
    Öffnet nach { $tubes ->
        [one] { $tubes } Röhre
       *[other] { $tubes } Röhren
    }
editor-tube-accepts = Nimmt nur manche Farben auf
editor-rows = Zeilen
editor-columns = Spalten
editor-blocks-goal =
    { $goal ->
        [fill] Gitter füllen
        [stars] Sterne befreien
        [color] Eine Farbe abräumen
        [lines] Reihen füllen
        [waves] Eine Kette auslösen
        [pattern] Ein Muster bilden
       *[clear] Gitter abräumen
    }
editor-goal-lines = Zu füllende Reihen
editor-goal-waves = Wellen in einem Zug
editor-clears = Was verschwindet
editor-clears-name =
    { $clear ->
        [match] Gleichfarbige Reihen
        [none] Nichts
       *[lines] Volle Zeilen und Spalten
    }
editor-run = Blöcke pro Reihe
editor-diagonal = Diagonale Reihen zählen
editor-gravity = Schwerkraft
editor-gravity-about = Blöcke und Sterne fallen nach jeder Welle
editor-slots = Verfügbare Teile
editor-slots-all = Alle
editor-keep = Farbe, die bleiben muss
editor-pieces = Teile
editor-add-piece = Teil hinzufügen
editor-piece-title = Teil { $piece }
editor-shape = Form
editor-piece-color = Farbe
editor-piece-room = Zeichenfläche
editor-square = { $side } mal { $side }
editor-piece-place = Platz in der Reihenfolge
editor-piece-remove = Entfernen
editor-piece-double = Duplizieren
editor-tubes-empty = Wähle eine Farbe und tippe auf die Röhren, oder drücke „Mischen“.
editor-color-count =
    Es gibt { $units ->
        [one] { $units } Einheit
       *[other] { $units } Einheiten
    } { $color }, und jede Farbe braucht { $capacity }.
editor-no-room = Alle Röhren sind voll, also lässt sich nichts gießen. Füge eine Röhre hinzu.
editor-color-absent = Eine Regel nennt { $color }, doch die Farbe ist nicht auf dem Brett.
editor-combo-too-long = Es gibt zu wenige Farben, um { $combo } in Folge zu füllen.
editor-match-blank = Schreib die Farbregel oder wähle eine andere.
editor-hidden-pattern = Ein Muster verträgt sich nicht mit verdeckten Farben.
editor-target-empty = Wähle über dem Brett „Ziel“ und male das Muster, das gewinnt.
editor-target-count =
    Das Ziel hat { $units ->
        [one] { $units } Einheit
       *[other] { $units } Einheiten
    } { $color }, der Start hat { $start }.
editor-no-pieces = Male das Gitter und füge mindestens ein Teil hinzu.
editor-no-stars = Das Ziel ist, die Sterne zu befreien, aber es gibt keine.
editor-more-faults =
    Danach { $faults ->
        [one] ist noch { $faults } Sache
       *[other] sind noch { $faults } Dinge
    } zu beheben
editor-checking = Suche eine Lösung…
editor-solvable = Es ist lösbar. Par { $par }
editor-too-deep = In der verfügbaren Zeit wurde keine Lösung gefunden. Wenn du es lösen kannst, wird beim Veröffentlichen weitergesucht.
editor-fault =
    { $fault ->
        [already_solved] Es ist schon vor dem ersten Zug gelöst.
        [unsolvable] Es ist nicht lösbar.
        [open_challenge] Das ist eine noch laufende Aufgabe und lässt sich daher nicht veröffentlichen.
       *[duplicate] Dieses Rätsel wurde schon veröffentlicht.
    }
editor-see-original = Ansehen
editor-solve = Selbst lösen
editor-solve-about = Gewinne es einmal, um es zu veröffentlichen. Deine Lösung sieht niemand.
editor-go-on = Weiter zum Veröffentlichen
editor-publish-title = Rätsel veröffentlichen
editor-you-solved =
    Du hast es in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } gelöst.
editor-publishing =
    { $publishing ->
        [closed] Dieser Server nimmt keine neuen Rätsel an. Du kannst deines im Editor trotzdem als Text kopieren.
       *[approval] Der Betreiber sieht sich jedes Rätsel an, bevor andere es spielen können.
    }
editor-publish = Veröffentlichen
editor-byline = Als Urheber wird { $name } angezeigt.
