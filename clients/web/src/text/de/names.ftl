difficulty-name =
    { $difficulty ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Profi
       *[other] { $difficulty }
    }
game = Spiel
game-name =
    { $game ->
        [blocks] Blöcke
       *[tubes] Röhren
    }
difficulty-about =
    { $game ->
        [blocks] { $difficulty ->
                [easy] 4 Teile
                [medium] 5 Teile
                [hard] 6 Teile
                [expert] 7 Teile
               *[other] { "" }
            }
       *[tubes] { $difficulty ->
                [easy] 4 Farben
                [medium] 6 Farben
                [hard] 9 Farben
                [expert] 12 Farben
               *[other] { "" }
            }
    }
variation-name =
    { $variation ->
        [classic] Klassisch
        [ball_sort] Kugeln
        [locked_tubes] Gesperrte Röhren
        [mystery] Geheimnis
        [extra_long] Extralang
        [timed] Auf Zeit
        [limited_moves] Wenige Züge
       *[other] { $variation }
    }
variation-about =
    { $variation ->
        [classic] Gieße, bis jede Farbe ihre eigene Röhre hat.
        [ball_sort] Jeder Zug bewegt eine Kugel.
        [locked_tubes] Manche Röhren öffnen sich erst, wenn andere fertig sind.
        [mystery] Farben bleiben verdeckt, bis sie oben liegen.
        [extra_long] Höhere Röhren mit mehr von jeder Farbe.
        [timed] Ein knappes Zeitlimit, mit Bonus für Tempo.
        [limited_moves] Kaum ein Zug zu viel, und Zurücknehmen erstattet keinen.
       *[other] { "" }
    }
badge-name =
    { $badge ->
        [first_try] Erster Versuch
        [week_warrior] Wochenheld
        [month_master] Monatsmeister
        [century_solver] Hundert Tage
        [weekly_achiever] Wochentalent
        [weekly_elite] Wochenelite
        [weekly_champion] Wochensieger
        [puzzle_creator] Rätselmacher
        [featured_creator] Im Rampenlicht
       *[other] { $badge }
    }
badge-about =
    { $badge ->
        [first_try] Löse eine Aufgabe im ersten Versuch
        [week_warrior] Halte eine Serie 7 Tage lang
        [month_master] Halte eine Serie 30 Tage lang
        [century_solver] Halte eine Serie 100 Tage lang
        [weekly_achiever] Beende eine Woche in der dritten Stufe
        [weekly_elite] Beende eine Woche in der zweiten Stufe
        [weekly_champion] Beende eine Woche in der höchsten Stufe
        [puzzle_creator] Veröffentliche ein Rätsel
        [featured_creator] Erstelle das Rätsel der Woche
       *[other] { "" }
    }
board-name =
    { $board ->
        [best] Bestzeit
        [first] Auf Anhieb
        [unhinted] Ohne Tipps
       *[other] { $board }
    }
board-about =
    { $board ->
        [first] samt Neustarts
       *[other] jeder Versuch
    }
power-up-name =
    { $kind ->
        [hint] Tipp
        [extra_tube] Extraröhre
        [shuffle] Mischen
       *[other] { $kind }
    }
power-up-about =
    { $kind ->
        [hint] einmal alle 5 Level
        [extra_tube] einmal je 10 Level mit drei Sternen
        [shuffle] einmal für jede beendete Welt
       *[other] { "" }
    }
cosmetic-name =
    { $id ->
        [glass] Glas
        [neon] Neon
        [barrel] Holzfass
        [crystal] Kristall
        [lab] Labor
        [ocean] Ozean
        [space] Weltall
        [forest] Wald
        [flat] Schlicht
        [bubbly] Sprudelnd
        [gradient] Verlauf
        [tilt] Kippen
        [swift] Flink
        [splash] Spritzig
        [water] Wasser
        [chimes] Glocken
        [arcade] Arcade
       *[other] { $id }
    }
category-name =
    { $category ->
        [clear_in_one] Auf einen Streich
        [perfect_fit] Passt genau
        [chain_reaction] Kettenreaktion
        [restricted] Eingeschränkt
        [color_match] Farbe zu Farbe
        [pattern] Muster
        [minimum_moves] Wenigste Züge
        [block_breaker] Mauerbrecher
       *[other] { $category }
    }
weekly-title = Das große Rätsel
challenge-kind =
    { $kind ->
        [weekly] Wochenaufgabe
       *[daily] Tagesaufgabe
    }
period-left = noch { $wait }
tier-everyone = Alle, die es versuchen
tier-top = Top { $rank }
settings-own = Das eigene Rätsel des Gastgebers: { $puzzle }
own-blocks =
    Blöcke, { $rows } mal { $cols }, { $pieces ->
        [one] { $pieces } Teil
       *[other] { $pieces } Teile
    }, Par { $par }
own-tubes =
    { $tubes ->
        [one] { $tubes } Röhre
       *[other] { $tubes } Röhren
    }, { $colors ->
        [one] { $colors } Farbe
       *[other] { $colors } Farben
    }, Par { $par }
ghost-race = Geisterrennen
game-challenge = Aufgabe, { $period }
level-number = Level { $level }
race = Rennen
loss =
    { $kind ->
        [level] Du verlierst dein Brett in Level { $level } und jedes dort eingesetzte Extra.
        [challenge] Du verlierst diesen Versuch an der Aufgabe und den Bonus für den ersten Versuch.
        [library] Du verlierst dein Brett in diesem Rätsel.
        [ghost] Du verlierst dein Brett in diesem Geisterrennen.
       *[race] Du gibst das Rennen auf und landest hinter allen, die weiterspielen.
    }
