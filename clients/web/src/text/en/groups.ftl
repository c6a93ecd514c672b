### Groups: clubs and classes.

groups-intro = A group is a club or a class. It has its own table, tournaments, and daily and weekly boards.
own-groups = Your groups
member-count =
    { $members ->
        [one] { $members } member
       *[other] { $members } members
    }
role-name =
    { $role ->
        [owner] Owner
        [moderator] Moderator
       *[member] Member
    }
group-code = Group code
group-code-about = Members can type it on Home, scan it, or open the link.
join-group-about = Its members will see your results in it. Those who run it will also see your name, your streak and your levels.
make-group = Make a group
make-group-button = Make the group
group-name = Name of the group
made-up-names = Made-up names only
made-up-names-about = Members see each other under names that the server makes up. You and moderators see both.
own-made-up-name = In this group you are { $name }.
own-name-is = Own name: { $name }
group-race = Race together
group-no-events = The group's tournaments will appear here.
group-pages = The group's pages
group-table = Table
group-table-empty = No race has counted in this season. The group's own rooms and tournaments fill the table.
season = Season
season-name = { $number }, from { $day }
group-boards = Daily and weekly boards
group-boards-about = With only this group on them
to-challenge = Go to the challenge

## The roster

members = Members
give-role =
    { $role ->
        [owner] Make the owner
        [moderator] Make a moderator
       *[member] Make an ordinary member
    }
moderator-about = A moderator runs rooms and tournaments, removes members, and sees their progress.
make-owner-title = Make { $name } the owner?
make-owner-warning = You will be a moderator, and only they can give the group back.
remove-member = Remove from the group
remove-member-warning = The code won't admit them until you let them back in. They keep their player and their own progress.
readmit-about = Someone who is let back in joins again with the code.

## The teacher's page

progress = Progress
progress-about = Who has played, and how each is doing
progress-empty = Nobody has joined yet.
progress-key = The first five figures count the group's own races in the season. The daily, the streak, and the campaign's levels and stars are as of today.
progress-column =
    { $column ->
        [races] Races
        [solved] Solved
        [points] Points
        [average] Mean time
        [last] Last raced
        [daily] Today's daily
        [streak] Streak
        [levels] Levels
       *[stars] Stars
    }
never-raced = Not yet
daily-solved = Solved
some-of = { $some } of { $all }
have-raced = Have raced
solved-daily = Solved today's daily

## Settings

group-settings = Group settings
group-settings-about =
    { $role ->
        [owner] Names, code, seasons and deletion
        [moderator] Code, seasons and leaving
       *[member] Leave the group
    }
rename-group = Rename
code-is = The code is { $code }.
new-code = Make a new code
new-code-title = Replace the code?
new-code-warning = The old code, link and QR code stop working at once. Members stay.
season-is = This is season { $number }.
new-season = Begin a new season
new-season-title = Begin a new season?
new-season-warning = Everyone starts again from no points. This season's table is kept, and can't be reopened.
owner-cannot-leave = A group needs an owner. To leave it, first make someone a moderator.
leave-group = Leave the group
leave-group-title = Leave { $name }?
leave-group-warning = You also leave its tournaments. You can join again with its code.
leave-group-owner = A moderator becomes its owner.
left-group = You have left { $name }.
delete-group = Delete the group
delete-group-title = Delete { $name }?
delete-group-warning = Its roster and every season's table go for good, and its tournaments end. Members keep their players.
deleted-group = { $name } has been deleted.
cards = Sign-in cards
cards-about = Make players for pupils who have no accounts
pupils-new = New pupils
pupils-about = Each gets a new player in this group, and a card that signs them in on any device.
pupils-names = Names, one on each line
pupils-repeated =
    { $repeated ->
        [one] One of these names is
       *[other] { $repeated } of these names are
    } in the group already, and would get a second player. For a lost card, choose New card.
pupils-make =
    { $count ->
        [0] Make players
        [one] Make { $count } player
       *[other] Make { $count } players
    }
pupils-with-cards = Pupils with cards
card-new = New card
card-new-title = Make a new card for { $name }?
card-new-warning = Their last card will stop working. They keep their progress.
cards-ready =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } to print
cards-advice = Print before you leave this screen: the codes can't be shown again. Whoever has a card can play as that pupil.
cards-local = This address works only on this computer, and cards will bear it. First open { product } at the address that pupils use.
cards-print = Print
card-steps = Scan the square, or go to { $address } and type the code. Keep this card to yourself.
