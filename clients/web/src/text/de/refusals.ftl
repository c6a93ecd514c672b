refusal-unexpected = Das hat nicht geklappt. { $detail }
refusal-invalid-settings = Diese Einstellungen gehen nicht. { $detail }
refusal-invalid-puzzle = Dieses Rätsel lässt sich nicht verwenden. { $detail }
refusal-invalid-assertion = Die Anmeldung wurde abgelehnt. { $detail }
refusal-origin-not-allowed = Der Server ist für diese Adresse nicht eingerichtet. { $detail }
refusal-unsupported-protocol = Diese Seite ist veraltet. Lade sie neu.
refusal-unknown-token = Der Server kennt diesen Spieler nicht.
refusal-password-required = Dieser Server ist privat: Gib sein Passwort ein.
refusal-wrong-password = Das ist nicht das Passwort dieses Servers.
refusal-banned = Der Betreiber des Servers hat dich gesperrt.
refusal-name-refused = Dieser Name ist auf diesem Server nicht erlaubt: Wähle einen anderen.
refusal-invalid-name = Dieser Name ist leer, zu lang oder enthält ein unzulässiges Zeichen.
refusal-busy = Du bist in einem Raum oder in der Warteschlange: Geh dort zuerst hinaus.
refusal-not-seated = Du hast in diesem Raum keinen Platz.
refusal-room-not-found = Kein Raum hat diesen Code.
refusal-room-full = In diesen Raum passt niemand mehr.
refusal-wrong-phase = Das geht zu diesem Zeitpunkt nicht.
refusal-not-host = Das darf nur der Gastgeber eines privaten Raums.
refusal-not-admitted = Dort hast du keinen Zutritt.
refusal-too-few-players = Ein Rennen braucht mindestens zwei Spieler.
refusal-player-not-found = Dieser Spieler ist nicht mehr da.
refusal-too-many-commands = Das wurde schon zu oft gemacht.
refusal-challenge-not-found = Diese Aufgabe gibt es nicht, oder sie lässt sich gerade nicht spielen.
refusal-level-locked = Dieses Level ist gesperrt.
refusal-replay-not-found = Diese Aufzeichnung oder diesen Platz gibt es nicht oder nicht mehr.
refusal-still-ranked = Das würde das Rätsel verraten, solange du noch einen Rang erreichen kannst.
refusal-cannot-afford = Von diesem Extra hast du keines.
refusal-cosmetic-locked = Das hast du noch nicht freigeschaltet.
refusal-code-not-found = Dieser Code ist falsch, benutzt oder abgelaufen.
refusal-too-many-friends = Einer von euch hat schon die Höchstzahl an Freunden.
refusal-sign-in-required = Auf diesem Server musst du dich anmelden.
refusal-device-not-found = Dieses Gerät ist schon abgemeldet.
refusal-event-not-found = Kein Turnier hat diesen Code oder Link, oder es ist abgelaufen.
refusal-event-full = Dieses Turnier ist voll.
refusal-entry-closed = Dieses Turnier läuft, und die Anmeldung ist geschlossen.
refusal-not-organiser = Das darf nur die Turnierleitung.
refusal-round-open = Andere könnten dieses Rätsel noch spielen: Warte, bis seine Runde oder sein Turnier beendet ist.
refusal-group-not-found = Keine Gruppe hat diesen Code oder Link.
refusal-group-full = Diese Gruppe ist voll.
refusal-not-member = Das ist für Mitglieder einer Gruppe: Tritt ihr zuerst bei.
refusal-not-moderator = Deine Rolle in der Gruppe erlaubt das nicht.
refusal-help-unavailable = Auf diesem Brett ist keine Hilfe möglich. Es hat dich nichts gekostet.
refusal-try-again = Der Server kann das gerade nicht: Versuche es gleich noch einmal.
refusal-rate-limited = Das war zu viel in kurzer Zeit: Warte etwas und versuche es erneut.
refusal-server-full = Der Server ist voll: Versuche es später noch einmal.
refusal-draining = Der Server wird gleich beendet und startet keine neuen Spiele: Versuche es später noch einmal.
refusal-internal = Auf dem Server gab es einen Fehler. Passiert das wieder, sag dem Betreiber Bescheid.
refusal-unsupported-game = Bei jemandem kann die App dieses Spiel nicht anzeigen. Falls es diese Seite ist, lade sie neu.
refusal-puzzle-not-found = Dieses Rätsel gibt es nicht, oder es wurde entfernt.
refusal-duplicate-puzzle = Dieses Rätsel ist schon in der Sammlung.
refusal-not-allowed = Das kannst du hier nicht tun.
refusal-line-too-long = Das sind zu viele Züge: Geh zurück oder starte neu.
cause-removed-from-room = Der Gastgeber hat dich aus diesem Raum entfernt.
cause-room-locked = Der Gastgeber hat diesen Raum abgeschlossen.
cause-watch-only = Die Plätze in diesem Raum gehören anderen: Du kannst nur zusehen.
cause-heat-private = Bei einem Lauf darf nur zusehen, wer das Turnier leitet und nicht mitspielt.
cause-room-closed = Dieser Raum ist geschlossen.
cause-seats-taken =
    { $seats ->
        [one] Der einzige Platz ist besetzt: Du kannst zusehen.
       *[other] Alle { $seats } Plätze sind besetzt: Du kannst zusehen.
    }
cause-race-under-way = Ein Rennen läuft: Sieh zu oder warte, bis es vorbei ist.
cause-everyone-left = Alle anderen sind gegangen.
cause-player-away = Dieser Spieler ist abwesend: Wähle einen, der da ist.
cause-too-many-seated = Es haben schon mehr Spieler einen Platz: Entferne zuerst einige.
cause-puzzle-too-large = Bei einem so großen Rätsel gibt es höchstens { $most } Plätze.
cause-already-solved = Dieses Rätsel ist schon gelöst.
cause-unsolvable = Dieses Rätsel ist unlösbar.
cause-too-hard = Dieses Rätsel ist zu schwer, als dass der Server sein Par berechnen könnte.
cause-open-challenge = Das ist das Brett einer laufenden Aufgabe: Verwende es, wenn sie beendet ist.
cause-name-too-long = Dieser Name ist zu lang: Erlaubt sind { $most } Zeichen, von manchen Arten weniger.
cause-name-blank = Ein Name braucht mindestens ein sichtbares Zeichen.
cause-name-locked = Der Betreiber des Servers hat deinen Namen gesperrt.
cause-listed-name = Name { $number } in der Liste: { $general }
cause-level-ahead = Level { $level } ist gesperrt: Beende zuerst Level { $next }.
cause-world-locked =
    Welt { $world } öffnet bei { $needed ->
        [one] { $needed } Stern
       *[other] { $needed } Sternen
    }, und du hast { $stars }.
cause-too-few-coins =
    Das kostet { $price ->
        [one] { $price } Münze
       *[other] { $price } Münzen
    }, und du hast { $coins }.
cause-hopeless = Dieser Versuch ist im Zuglimit nicht zu gewinnen: Beginne von vorn.
cause-no-room-for-tube = Auf dem Brett ist kein Platz für eine weitere Röhre.
cause-board-changed = Das Brett hat sich inzwischen geändert. Es hat dich nichts gekostet.
cause-no-such-friend-code = Kein Spieler hat diesen Freundescode.
cause-own-friend-code = Das ist dein eigener Freundescode.
cause-removed-from-event = Die Turnierleitung hat dich aus diesem Turnier entfernt.
cause-event-finished = Dieses Turnier ist beendet.
cause-too-few-entrants = Ein Turnier braucht mindestens zwei Teilnehmer.
cause-not-latest-round = Nur die letzte Runde lässt sich annullieren, und nur bis die nächste beginnt.
cause-too-many-events-made = Du hast zu viele Turniere, die noch nicht beendet sind: Beende zuerst eines.
cause-too-many-events-entered = Du nimmst schon an der Höchstzahl von Turnieren teil: Steig zuerst aus einem aus.
cause-removed-from-group = Du wurdest aus dieser Gruppe entfernt.
cause-too-many-groups = Du bist schon in der Höchstzahl von Gruppen: Verlasse zuerst eine.
cause-group-has-room-for = In der Gruppe ist nur noch Platz für { $free }.
cause-account-not-admitted = Dieser Server lässt das Konto nicht zu: Melde dich mit dem an, das dir der Betreiber gegeben hat.
cause-cards-not-allowed = Auf diesem Server müssen sich alle anmelden, daher gibt es keine Karten.
cause-puzzle-of-group = Dieses Rätsel gehört einer Gruppe: Spiele es in einem Raum oder Turnier dieser Gruppe.
cause-publishing-closed = Dieser Server nimmt keine neuen Rätsel an.
cause-password-waiting = Von deiner Adresse kamen viele falsche Passwörter: Deines wartet, bis es an der Reihe ist.
cause-store-away = Der Server erreicht seinen Speicher nicht: Das Spiel geht weiter und wird später gespeichert.
left-because =
    { $reason ->
        [asked] Du bist gegangen.
        [removed] Du wurdest aus dem Raum entfernt.
        [cancelled] Vor dem Start ist ein Spieler verschwunden.
        [missed] Das nächste Rennen begann, während du weg warst.
        [lost] Der Server hat den Raum verloren.
        [closed] Der Betreiber des Servers oder eine Turnierleitung hat den Raum geschlossen.
        [unsupported_game] Diese Seite kann das Spiel nicht anzeigen. Lade sie neu.
       *[other] Der Raum ist geschlossen.
    }
