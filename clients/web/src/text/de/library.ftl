library = Rätselsammlung
library-about = Rätsel von Spielern
library-game-name = Rätsel aus der Sammlung
library-short = Sammlung
library-of-this-group = Die Rätsel, die nur diese Gruppe spielen kann
library-puzzles = Rätsel
library-puzzle = Rätsel
library-own = Deine Rätsel
library-creators = Urheber
library-of-creator = Rätsel von { $name }
library-of-group = Rätsel der Gruppe { $name }
library-empty = Noch wurde kein Rätsel veröffentlicht. Deines könnte das erste sein.
library-own-empty = Du hast noch kein Rätsel veröffentlicht.
library-creator-empty = Von dieser Person gibt es keine öffentlichen Rätsel.
library-group-empty = Diese Gruppe hat noch keine eigenen Rätsel. Jedes Mitglied kann eines für sie veröffentlichen.
library-no-match = Kein Rätsel passt.
library-none-yet = Bisher passt keines. Die nächste Seite sucht weiter.
library-found =
    { $puzzles ->
        [one] { $puzzles } Rätsel
       *[other] { $puzzles } Rätsel
    } auf dieser Seite
library-search-for = Titel oder Urheber
library-search = Suchen
library-order = Reihenfolge
library-sort =
    { $sort ->
        [popular] Beliebt
        [top] Top
        [gems] Geheimtipps
       *[new] Neu
    }
library-filters =
    { $filters ->
        [0] Filter
       *[other] Filter ({ $filters })
    }
library-category = Kategorie
library-any = Alle
library-by = von { $name }
library-par = Par { $par }
library-plays =
    { $plays ->
        [one] { $plays } Mal
       *[other] { $plays } Mal
    } gespielt
library-likes =
    { $likes ->
        [one] { $likes } Like
       *[other] { $likes } Likes
    }
library-count =
    { $puzzles ->
        [one] { $puzzles } Rätsel
       *[other] { $puzzles } Rätsel
    }
library-players = Gespielt
library-solvers = Gelöst
library-solved = Gelöst
library-featured = Rätsel der Woche
library-featured-in = Vorgestellt: { $period }
library-state =
    { $state ->
        [pending] Wartet auf Freigabe
        [hidden] Vom Betreiber ausgeblendet
        [scheduled] Als Tagesaufgabe gewählt
       *[published] Veröffentlicht
    }
library-state-about =
    { $state ->
        [pending] Niemand kann es spielen, bis der Betreiber es freigibt. Dann funktioniert dieser Link, und du erfährst es im Postfach.
        [scheduled] Es kehrt in die Sammlung zurück, wenn sein Tag als Tagesaufgabe vorbei ist.
       *[hidden] Nur du siehst es, und niemand kann es spielen. Eine etwaige Begründung steht in deinem Postfach.
    }
library-play = Spielen
library-published = Dein Rätsel ist veröffentlicht
library-share = Dieses Rätsel teilen
library-link = Link zum Rätsel
library-link-about =
    { $visibility ->
        [group] Dieser Link startet es sofort, für Mitglieder seiner Gruppe.
       *[public] Dieser Link startet es sofort und zeigt keine Lösung.
    }
library-share-message = Kannst du „{ $title }“ von { $name } lösen?
library-race = Mit Freunden spielen
library-race-here = In deinem Raum { $code } spielen
library-hold-event = Ein Turnier damit veranstalten
library-raced = Aus der Sammlung: „{ $title }“ von { $name }, Par { $par }
library-raced-unknown = Ein Rätsel aus der Sammlung
library-choose = Aus der Sammlung wählen
library-no-ranks = Noch steht niemand auf der Rangliste.
library-rank = Du bist { $place } von { $total }
library-unranked =
    { $why ->
        [seen] Bei eigenen Rätseln bekommst du keinen Rang.
        [gave_up] Du hast bei diesem Rätsel auf den Rang verzichtet.
        [too_fast] Dieser Versuch war zu schnell für einen Rang.
       *[other] Dieser Versuch erhält keinen Rang.
    }
library-give-up-warning = Ihre Versuche zeigen die Lösung. Löse es selbst, dann kannst du sie frei ansehen. Schaust du jetzt, kommst du nie auf die Rangliste dieses Rätsels.
library-gave-up = Du hast bei diesem Rätsel auf den Rang verzichtet.
library-withheld-title = Das ist ein Versuch an einem Rätsel aus der Sammlung
library-withheld = Ihn anzusehen würde das Rätsel verraten. Er wird für dich frei, sobald du das Rätsel gelöst oder auf deinen Rang verzichtet hast.
library-to-puzzle = Zum Rätsel
library-votes = Stimmen
library-like = Gefällt mir
library-dislike = Gefällt mir nicht
library-vote-later = Abstimmen kannst du, sobald du es gespielt hast.
library-report = Dieses Rätsel melden
library-reported = Du hast dieses Rätsel gemeldet
library-report-reason = Was stimmt damit nicht? Das liest nur der Betreiber des Servers, mit deinem Namen.
library-report-send = Meldung senden
library-report-sent = Danke. Der Betreiber hat deine Meldung erhalten.
library-title = Titel
library-audience = Wer es sehen kann
library-visibility =
    { $visibility ->
        [unlisted] Nur per Link
        [group] Eine Gruppe
       *[public] Alle
    }
library-visibility-about =
    { $visibility ->
        [unlisted] Es steht in keiner Liste, und jeder mit dem Link kann es spielen.
        [group] Nur Mitglieder der Gruppe können es finden und spielen.
       *[public] Es steht in der Sammlung.
    }
library-group = Gruppe
library-former-group = Eine Gruppe, die du verlassen hast
library-manage = Ändern oder löschen
library-saved = Gespeichert.
library-delete = Rätsel löschen
library-delete-title = Dieses Rätsel löschen?
library-delete-warning = Sein Link funktioniert dann nicht mehr, und Rangliste und Stimmen sind für immer weg.
library-coins = Verdiente Münzen
library-coins-today = Heute verdient
library-coins-about =
    Du bekommst { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    } für jeden Spieler, der eines deiner Rätsel löst, bis zu { $most } am Tag.
