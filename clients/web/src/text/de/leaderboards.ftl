watch-runs = Ihre Versuche ansehen
add-friends = Freunde hinzufügen
board = Liste
bots = Bots
bots-about = Programme werden getrennt von Menschen geführt
hint-count =
    { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
watch-player = { $name } zusehen
board-empty =
    { $scope ->
        [friends] Weder du noch deine Freunde stehen bisher auf dieser Liste.
        [around] Du stehst nicht auf dieser Liste. Eine gewertete Lösung bringt dich darauf.
       *[global] Noch steht niemand auf dieser Liste.
    }
ranks = Ränge
solver-count =
    { $solvers ->
        [one] { $solvers } hat es gelöst
       *[other] { $solvers } haben es gelöst
    }.
ratings = Wertungen
ratings-empty =
    { $scope ->
        [around] Du hast noch keinen Rang.
       *[other] Hier hat noch niemand einen Rang.
    }
race-count =
    { $races ->
        [one] { $races } Rennen
       *[other] { $races } Rennen
    }
ratings-about = Vermittelte Rennen ohne Bots werden gewertet. Eine Wertung ist vorläufig und fehlt auf dieser Liste, bis zehn Rennen sie gefestigt haben.
find-rated = Gewertetes Rennen finden
scope-name =
    { $scope ->
        [friends] Freunde
        [around] Um mich
       *[global] Alle
    }
players = Spieler
