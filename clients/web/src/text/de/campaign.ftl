stars = Sterne
earn-title = So verdienst du sie
earn-stars = Sterne: drei bei Par ohne Rücknahme, zwei bis zum Anderthalbfachen.
earn-power-up = { $name }: { $how }.
play-level = Level { $level } spielen
world = Welt { $world }
world-locked =
    öffnet mit { $stars ->
        [one] { $stars } weiteren Stern
       *[other] { $stars } weiteren Sternen
    }
level = Level
level-locked = gesperrt
bests = Deine Bestwerte
best-helped = Mit einem Extra gelöst
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
power-ups-name =
    { $kind ->
        [extra_tube] Extraröhren
        [shuffle] Mischen
       *[hint] Tipps
    }
power-up-lacking = Davon hast du nichts mehr. Nachschub gibt es { $how }.
power-up-count =
    { $count ->
        [0] Keine
       *[other] Noch { $count }
    }
power-up-title =
    { $kind ->
        [shuffle] Neu mischen?
       *[extra_tube] Eine Extraröhre nutzen?
    }
power-up-use = Einsetzen
power-up-effect =
    { $kind ->
        [shuffle] Die Farben werden neu verteilt, und deine bisherigen Züge verfallen.
       *[extra_tube] Du bekommst eine weitere leere Röhre.
    } Das gilt nur für diesen Versuch.
campaign-finished = Geschaffte Level: { $done } von { $all }
