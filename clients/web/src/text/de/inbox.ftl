inbox-empty = Noch nichts. Hier erscheinen Wochenpreise, neue Freunde und die Ergebnisse deiner Herausforderungen und Turniere.
tag-new = neu
former-player = Ein ehemaliger Spieler
news-weekly-paid =
    { $period } ist vorbei und hat dir { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    } gebracht.
news-weekly-rank = Du bist { $place } geworden.
news-weekly-badge = Du hast das Abzeichen „{ $badge }“.
news-ghost-raced =
    { $winner ->
        [you] { $name } ist gegen deinen Geist angetreten, und du hast gewonnen.
        [they] { $name } ist gegen deinen Geist angetreten und hat ihn geschlagen.
       *[neither] { $name } ist gegen deinen Geist angetreten, und keiner hat gewonnen.
    } Du: { $yours }. Gegner: { $theirs }.
news-race-rated = Ein gewertetes Rennen endete, nachdem du es verlassen hattest. Du bist { $place } von { $players } geworden, und deine Wertung ging von { $before } auf { $after }.
news-streak-broken =
    Deine Serie von { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } ist zu Ende. Mit der heutigen Tagesaufgabe beginnt eine neue.
news-new-friend = { $name } hat deinen Freundescode eingegeben und ist jetzt mit dir befreundet.
news-renamed-locked = Der Betreiber des Servers hat deinen Namen in { $name } geändert und gesperrt.
news-renamed = Der Betreiber des Servers hat deinen Namen in { $name } geändert.
news-event-finished = { $name } ist beendet. Du bist { $place } von { $entrants } geworden.
news-event-cancelled = { $name } wurde abgesagt.
news-removed-from-event = Die Turnierleitung hat dich aus { $name } entfernt.
news-made-organiser = Du gehörst jetzt zur Turnierleitung von { $name }.
news-removed-from-group = Du bist nicht mehr in der Gruppe { $name }. Dein Spieler und dein Fortschritt bleiben dir.
news-puzzle-solved =
    { $coins ->
        [0] { $name } hat dein Rätsel „{ $title }“ gelöst.
        [one] { $name } hat dein Rätsel „{ $title }“ gelöst. Das bringt dir { $coins } Münze.
       *[other] { $name } hat dein Rätsel „{ $title }“ gelöst. Das bringt dir { $coins } Münzen.
    }
news-puzzle-approved = Dein Rätsel „{ $title }“ wurde freigegeben und lässt sich jetzt spielen.
news-puzzle-hidden = Der Betreiber des Servers hat dein Rätsel „{ $title }“ ausgeblendet.
news-puzzle-hidden-because = Der Betreiber des Servers hat dein Rätsel „{ $title }“ ausgeblendet, mit dieser Begründung: { $reason }
news-puzzle-featured = Dein Rätsel „{ $title }“ ist das Rätsel der Woche.
