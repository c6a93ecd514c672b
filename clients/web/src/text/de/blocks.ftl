blocks-solved = Gelöst!
blocks-goal =
    { $goal ->
        [fill] Fülle jede Lücke
        [stars] Räume die Sterne ab
        [color] Räume { $color } ganz ab
        [pattern] Fülle genau den Umriss
        [lines] Räume { $count ->
                [one] { $count } Reihe
               *[other] { $count } Reihen
            } ab
        [waves] { $count ->
                [one] { $count } Welle
               *[other] { $count } Wellen
            } mit einem Zug
       *[clear] Räume das Brett ab
    }
blocks-left = Noch { $left }
blocks-best = Bisher: { $waves }
blocks-keep = { $color } nicht abräumen
blocks-moves-left =
    Noch { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
blocks-rule-lines = Jede volle Zeile oder Spalte verschwindet.
blocks-rule-run = { $blocks } gleichfarbige in einer Zeile oder Spalte verschwinden.
blocks-rule-diagonal = { $blocks } gleichfarbige in einer Zeile, Spalte oder Diagonale verschwinden.
blocks-rule-none = Nichts verschwindet.
blocks-rule-gravity = Der Rest fällt nach und kann eine weitere Welle auslösen.
blocks-rule-walls = Eine Mauer braucht zwei Treffer.
blocks-rule-stars = Ein Stern verschwindet nur in einer Reihe ohne Mauer.
blocks-rule-locked = Gesperrte Felder zählen als gefüllt.
blocks-rule-unwanted = Blöcke außerhalb des Umrisses müssen weg.
blocks-rule-slots =
    { $pieces ->
        [one] Spiele die Teile der Reihe nach.
       *[other] Wähle unter den nächsten { $pieces } Teilen.
    }
blocks-rule-limit = Zurücknehmen erstattet keinen Zug.
blocks-prompt =
    { $step ->
        [pick] Wähle zuerst ein Teil.
        [aim] Tippe jetzt auf seinen Platz.
        [confirm] Tippe zum Setzen noch einmal, oder verschiebe es.
       *[start] Zieh ein Teil auf das Gitter. Teile drehen sich nicht.
    }
blocks-illegal =
    { $why ->
        [not_in_hand] Dieses Teil wird frei, wenn du ein früheres spielst.
        [cell_occupied] Dieses Teil passt dort nicht.
        [hits_kept_color] Das würde einen Block abräumen, der bleiben muss.
        [out_of_moves] Du hast keine Züge mehr.
       *[other] Dieser Zug ist nicht erlaubt.
    }
blocks-dead-end =
    { $why ->
        [limit] Es bleiben zu wenige Züge zum Gewinnen.
        [spent] Keine Teile mehr. Geh zurück oder starte neu.
       *[stuck] Kein Teil passt. Geh zurück oder starte neu.
    }
blocks-grid = Dein Gitter
blocks-pieces = Deine Teile
blocks-tile =
    { $tile ->
        [block] Block in { $color }
        [star] Stern
        [wall] Mauer
        [cracked] rissige Mauer
        [locked] gesperrt
       *[empty] leer
    }
blocks-cell =
    Zeile { $row }, Spalte { $col }: { $tile }{ $pattern ->
        [inside] , im Umriss
        [outside] , außerhalb des Umrisses
       *[none] { "" }
    }
blocks-row = Zeile { $row }: { $runs }.
blocks-run = { $tile } × { $cells }
blocks-piece = Teil { $number }: { $color }, { $height } hoch und { $width } breit. { $rows }
blocks-shape-row =
    Seine Zeile { $row } belegt { $count ->
        [0] nichts
        [one] Spalte { $columns }
       *[other] die Spalten { $columns }
    }.
blocks-piece-waiting = Noch nicht verfügbar.
blocks-move = Teil { $piece } auf Zeile { $row }, Spalte { $col }
blocks-placed = { $move } gesetzt.
blocks-aimed = Bereit zum Setzen: { $move }.
blocks-hint = Setze { $move }.
blocks-line =
    { $direction ->
        [right] Zeile { $row }
        [down] Spalte { $col }
       *[other] eine Diagonale
    }
blocks-clears = Das räumt { $lines } ab.
blocks-waves =
    Das löst { $waves ->
        [one] { $waves } Welle
       *[other] { $waves } Wellen
    } aus.
blocks-frees =
    Das räumt { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    } ab.
blocks-breaks =
    Das zerbricht { $walls ->
        [one] { $walls } Mauer
       *[other] { $walls } Mauern
    }.
blocks-cracks =
    Das beschädigt { $walls ->
        [one] { $walls } Mauer
       *[other] { $walls } Mauern
    }.
blocks-builds = Das hilft, { $line } abzuräumen.
blocks-point =
    { $point ->
        [solves] Das löst das Rätsel.
        [fills] Der Rest lässt sich dann noch füllen.
        [builds_pattern] Der Rest des Umrisses lässt sich dann noch füllen.
        [brings_piece] Das gibt das nächste Teil frei.
        [prepares] Das bereitet eine spätere Welle vor.
       *[other] Das liegt auf dem kürzesten Weg.
    }
blocks-lesson-step =
    { $step ->
        [0] Zieh das erste Teil in die Lücke der untersten Zeile. Eine volle Zeile verschwindet, egal in welchen Farben.
        [1] Auch eine volle Spalte verschwindet. Manche Züge bereiten das nur vor. Du kannst auch erst ein Teil und dann seinen Platz antippen.
        [2] Das letzte Teil füllt eine Zeile und eine Spalte zugleich.
       *[other] Dein eigener Weg ist auch gut. „Zurück“ und „Neustart“ gehen immer.
    }
blocks-lesson-done = Abgeräumt! Das Ziel steht immer über dem Gitter. Im Rennen gewinnt, wer es zuerst erreicht.
