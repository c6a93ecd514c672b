hint-pour = Gieße { $color } aus Röhre { $from } in Röhre { $to }: { $why }.
hint-pour-point =
    { $point ->
        [solves] Das löst das Rätsel
        [completes_tube] Damit ist { $color } fertig
        [empties_tube] Das leert Röhre { $from }
        [makes_room] Das schafft Platz in Röhre { $from }
        [frees] Das legt { $below } frei
        [joins] Das vereint { $color } und legt { $below } frei
       *[other] Das liegt auf dem kürzesten Weg
    }
hint-take-back =
    Dieses Brett ist nicht zu gewinnen. Nimm { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } zurück.
objective-tubes =
    { $goal ->
        [complete] Fülle eine Röhre mit { $color }.
        [pattern] Bilde die gezeigte Anordnung, in beliebiger Reihenfolge der Röhren.
       *[other] Sortiere das Brett.
    }
objective-blocks =
    { $goal ->
        [fill] Fülle jedes Feld.
        [stars] Befreie jeden Stern.
        [color] Räume jeden Block in { $color } ab.
        [pattern] Fülle genau die gezeigten Felder.
        [lines] Räume { $count ->
                [one] { $count } Reihe
               *[other] { $count } Reihen
            } ab.
        [waves] Löse mit einem Zug { $count ->
                [one] { $count } Welle
               *[other] { $count } Wellen
            } aus.
       *[other] Räume das Brett ab.
    }
objective-limit =
    Du hast { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
objective-first = Fülle { $color } vor allen anderen.
objective-combo =
    Fülle { $tubes ->
        [one] { $tubes } Röhre
       *[other] { $tubes } Röhren
    } in ebenso vielen Zügen in Folge.
objective-run = { $blocks } oder mehr gleichfarbige Blöcke in einer Reihe verschwinden.
objective-keep = Kein Block in { $color } darf abgeräumt werden.
objective-slots =
    { $pieces ->
        [one] Spiele die Teile der Reihe nach.
       *[other] Wähle unter den nächsten { $pieces } Teilen.
    }
objective-note =
    { $note ->
        [short_tubes] Die freien Röhren sind kurz.
        [whole_run] Eine Schicht lässt sich nur dorthin gießen, wo sie ganz passt.
        [restricted_tubes] Die freien Röhren nehmen nur bestimmte Farben auf.
        [locked_tubes] Gesperrte Röhren öffnen sich, wenn andere fertig sind.
        [match_rule] Dieses Rätsel hat eine eigene Regel, was worauf darf.
        [gravity] Blöcke fallen nach jeder Welle.
        [nothing_clears] Nichts verschwindet.
        [diagonal] Diagonale Reihen zählen auch.
       *[other] { "" }
    }
