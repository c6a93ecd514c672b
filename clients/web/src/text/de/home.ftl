online =
    { $players ->
        [0] Bots online
        [one] { $players } Spieler online
       *[other] { $players } Spieler online
    }
profile = Profil
settings = Einstellungen
tagline =
    { $game ->
        [blocks] Ein Rätsel. Wer zuerst abräumt, gewinnt.
       *[tubes] Ein Rätsel. Wer zuerst sortiert, gewinnt.
    }
you-are = Du bist { $name }
no-sign-up = Ohne Registrierung
lesson-new = Neu hier?
lesson-brief =
    { $game ->
        [blocks] Zieh Teile auf das Gitter. Eine volle Zeile oder Spalte verschwindet.
       *[tubes] Tippe zum Gießen auf eine Röhre, dann auf eine andere. Jede Farbe braucht ihre eigene.
    }
lesson-try = Testen
choose-race = Wähle dein Rennen
allow-bots = Freie Plätze mit Bots füllen
find-opponents = Gegner finden
rated-about = Rennen ohne Bots werden gewertet.
see-ratings = Wertungen ansehen
inbox-unread =
    { $unread ->
        [0] Postfach
       *[other] Postfach, { $unread } ungelesen
    }
play-alone = Allein spielen
campaign-progress =
    { $levels ->
        [one] { $levels } Level
       *[other] { $levels } Level
    } geschafft · { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
campaign-about = Level für Level, ohne Zeitlimit
challenge-about = Ein Rätsel für alle
race-friends = Spiel gegen Freunde
create-room = Raum erstellen
host-and-watch = Leiten und zusehen
code-or-link = Code oder Link
join = Beitreten
not-a-code = Das ist kein Code. Der eines Raums oder Turniers hat sechs Buchstaben und Ziffern wie K7MX3D, der einer Gruppe acht.
play-together = Gemeinsam spielen
events = Turniere
events-about = Runden, Pokale und Arenen, die von selbst laufen
groups = Gruppen
groups-about = Eine Tabelle für Verein oder Klasse
queue-title =
    { $opponents ->
        [one] Suche einen Gegner
       *[other] Suche Gegner
    }
queue-waiting = Warte auf Menschen: { $time }
queue-bots-in = Kommt niemand, steigen in { $seconds } s Bots ein.
queue-bots-now = Die Bots werden gerufen…
language = Sprache
language-automatic = Wie im Browser
theme = Design
theme-name =
    { $theme ->
        [light] Hell
        [dark] Dunkel
       *[system] Automatisch
    }
vibration = Vibration
less-motion = Weniger Bewegung
less-motion-about = Immer an, wenn dein Gerät es verlangt
marks = Symbole auf Farben
marks-about = Jede Farbe hat ihre eigene Form
colors = Farben
shortcuts = Buchstaben- und Zifferntasten
shortcut-keys =
    { $action ->
        [move] Pfeile, dann Enter
        [drop] Esc
        [undo] Z
        [restart] X
       *[pick] 1 bis 0, dann Q bis P
    }
shortcut-effect =
    { $action ->
        [move] Zu Röhre, Teil oder Feld gehen und wählen
        [drop] Absetzen
        [undo] Zurücknehmen
        [restart] Neustart
       *[pick] Röhre oder Teil wählen
    }
