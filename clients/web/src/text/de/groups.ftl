groups-intro = Eine Gruppe ist ein Verein oder eine Klasse. Sie hat eine eigene Tabelle, eigene Turniere und eigene Tages- und Wochenlisten.
own-groups = Deine Gruppen
member-count =
    { $members ->
        [one] { $members } Mitglied
       *[other] { $members } Mitglieder
    }
role-name =
    { $role ->
        [owner] Inhaber
        [moderator] Moderator
       *[member] Mitglied
    }
group-code = Gruppencode
group-code-about = Mitglieder können ihn auf der Startseite eintippen, scannen oder den Link öffnen.
join-group-about = Ihre Mitglieder sehen deine Ergebnisse darin. Wer sie leitet, sieht auch deinen Namen, deine Serie und deine Level.
make-group = Gruppe erstellen
make-group-button = Die Gruppe erstellen
group-name = Name der Gruppe
made-up-names = Nur erfundene Namen
made-up-names-about = Mitglieder sehen einander unter Namen, die der Server erfindet. Du und die Moderatoren seht beide.
own-made-up-name = In dieser Gruppe bist du { $name }.
own-name-is = Eigener Name: { $name }
group-race = Gemeinsam spielen
group-no-events = Hier erscheinen die Turniere der Gruppe.
group-pages = Die Seiten der Gruppe
group-table = Tabelle
group-table-empty = In dieser Saison hat noch kein Rennen gezählt. Die eigenen Räume und Turniere der Gruppe füllen die Tabelle.
season = Saison
season-name = { $number }, ab { $day }
group-boards = Tages- und Wochenlisten
group-boards-about = Nur mit dieser Gruppe
to-challenge = Zur Aufgabe
members = Mitglieder
give-role =
    { $role ->
        [owner] Zum Inhaber machen
        [moderator] Zum Moderator machen
       *[member] Zum einfachen Mitglied machen
    }
moderator-about = Ein Moderator leitet Räume und Turniere, entfernt Mitglieder und sieht ihren Fortschritt.
make-owner-title = { $name } zum Inhaber machen?
make-owner-warning = Du wirst Moderator, und nur diese Person kann dir die Gruppe zurückgeben.
remove-member = Aus der Gruppe entfernen
remove-member-warning = Der Code lässt die Person erst wieder ein, wenn du sie zulässt. Ihren Spieler und ihren eigenen Fortschritt behält sie.
readmit-about = Wer wieder zugelassen ist, tritt mit dem Code erneut bei.
progress = Fortschritt
progress-about = Wer gespielt hat und wie es bei jedem läuft
progress-empty = Noch ist niemand beigetreten.
progress-key = Die ersten fünf Zahlen zählen die eigenen Rennen der Gruppe in dieser Saison. Tagesaufgabe, Serie sowie Level und Sterne der Kampagne zeigen den heutigen Stand.
progress-column =
    { $column ->
        [races] Rennen
        [solved] Gelöst
        [points] Punkte
        [average] Mittlere Zeit
        [last] Zuletzt
        [daily] Tagesaufgabe
        [streak] Serie
        [levels] Level
       *[stars] Sterne
    }
never-raced = Noch nicht
daily-solved = Gelöst
some-of = { $some } von { $all }
have-raced = Haben gespielt
solved-daily = Tagesaufgabe gelöst
group-settings = Gruppe verwalten
group-settings-about =
    { $role ->
        [owner] Namen, Code, Saisons und Löschen
        [moderator] Code, Saisons und Austritt
       *[member] Die Gruppe verlassen
    }
rename-group = Umbenennen
code-is = Der Code ist { $code }.
new-code = Neuen Code erstellen
new-code-title = Den Code ersetzen?
new-code-warning = Der alte Code, Link und QR-Code gelten sofort nicht mehr. Mitglieder bleiben.
season-is = Dies ist Saison { $number }.
new-season = Neue Saison beginnen
new-season-title = Eine neue Saison beginnen?
new-season-warning = Alle beginnen wieder bei null Punkten. Die Tabelle dieser Saison bleibt erhalten, lässt sich aber nicht wieder öffnen.
owner-cannot-leave = Eine Gruppe braucht einen Inhaber. Um sie zu verlassen, mach zuerst jemanden zum Moderator.
leave-group = Gruppe verlassen
leave-group-title = { $name } verlassen?
leave-group-warning = Du verlässt auch ihre Turniere. Mit ihrem Code kannst du wieder beitreten.
leave-group-owner = Ein Moderator wird ihr Inhaber.
left-group = Du hast { $name } verlassen.
delete-group = Gruppe löschen
delete-group-title = { $name } löschen?
delete-group-warning = Die Mitgliederliste und die Tabellen aller Saisons verschwinden für immer, und ihre Turniere enden. Mitglieder behalten ihre Spieler.
deleted-group = { $name } wurde gelöscht.
cards = Anmeldekarten
cards-about = Spieler für Schüler ohne Konto anlegen
pupils-new = Neue Schüler
pupils-about = Jeder bekommt einen neuen Spieler in dieser Gruppe und eine Karte, die ihn auf jedem Gerät anmeldet.
pupils-names = Namen, einer pro Zeile
pupils-repeated =
    { $repeated ->
        [one] Einer dieser Namen ist schon in der Gruppe und bekäme
       *[other] { $repeated } dieser Namen sind schon in der Gruppe und bekämen
    } einen zweiten Spieler. Bei einer verlorenen Karte wähle „Neue Karte“.
pupils-make =
    { $count ->
        [0] Spieler anlegen
        [one] { $count } Spieler anlegen
       *[other] { $count } Spieler anlegen
    }
pupils-with-cards = Schüler mit Karten
card-new = Neue Karte
card-new-title = Neue Karte für { $name } erstellen?
card-new-warning = Die letzte Karte gilt dann nicht mehr. Der Fortschritt bleibt.
cards-ready =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } zum Drucken
cards-advice = Drucke, bevor du diese Ansicht verlässt: Die Codes lassen sich nicht noch einmal anzeigen. Wer eine Karte hat, kann als dieser Schüler spielen.
cards-local = Diese Adresse funktioniert nur auf diesem Computer, und sie steht dann auf den Karten. Öffne { product } zuerst unter der Adresse, die die Schüler verwenden.
cards-print = Drucken
card-steps = Scanne das Quadrat oder geh auf { $address } und tippe den Code ein. Behalte diese Karte für dich.
