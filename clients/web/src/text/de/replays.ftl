ghost-title = Schlägst du { $name }?
ghost-start = Gegen den Geist antreten
ghost-learn = Neu hier? Lerne zuerst das Spiel
ghost-same = Du bekommst dasselbe Rätsel, und der andere Versuch läuft neben dir ab.
ghost-shuffled = Dort wurde neu gemischt, daher bekommst du das gemischte Brett statt das des Levels. Der andere Versuch läuft neben dir ab.
ghost-widened = Der Geist hatte eine Extraröhre, du hast keine.
withheld-title = Das ist ein Versuch an einer laufenden Aufgabe
withheld-about = Ihn anzusehen würde das Rätsel verraten. Er wird für alle frei, wenn die Aufgabe endet, oder für dich, sobald du in ihrer Rangliste auf deinen Rang verzichtest.
replay = Aufzeichnung
back = Zurück
review-failed = Keine Analyse: { $why }
replay-watching = Zu sehen
dare = Freund herausfordern
compare-with = Vergleichen mit
compare-nothing = Nichts
replay-position = Position
replay-step = Schritt { $step } von { $steps }
replay-back = Schritt zurück
replay-pause = Pause
replay-play = Abspielen
replay-forward = Schritt vor
replay-speed = Tempo
review = Analyse
review-accuracy = { $percent } % genau
review-slip-fatal = Zug { $move }: Sackgasse
review-slip = Zug { $move }: +{ $cost }
moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
review-mark =
    { $mark ->
        [optimal] Optimal.
        [costly] Das kostete { $cost ->
                [one] { $cost } Zug
               *[other] { $cost } Züge
            } mehr.
        [fatal] Ab hier ist es nicht mehr zu gewinnen.
        [hopeless] Es war nicht mehr zu gewinnen.
       *[other] { "" }
    }
review-better = { $verdict } Besser: { $move }.
replay-move = Röhre { $from } in Röhre { $to }
replay-optimal = Optimal
replay-deal = Die Ausgangslage.
replay-poured = { $move } gegossen.
replay-undo = Einen Zug zurückgenommen.
replay-restart = Neu gestartet.
replay-extra-tube = Eine Röhre hinzugefügt.
replay-shuffle = Neu gemischt.
replay-hint = Einen Tipp genommen.
replay-left = Gegangen.
