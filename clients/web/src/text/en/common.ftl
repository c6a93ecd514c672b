### Shared controls, numbers, and messages to copy.

# $form is the ordinal category of $place in this language, which may have only "other".
ordinal =
    { $form ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
coins =
    { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
unfinished = Unfinished
wait-days = { $days }d { $hours }h
wait-hours = { $hours }h { $minutes }m
wait-minutes = { $minutes }m
period-week = Week { $week }, { $year }
unreachable = The server can't be reached. Check your connection, and try again.
share-challenge =
    { $kind ->
        [weekly] { product } weekly
       *[daily] { product } daily
    }, { $period }: { $title }
share-run =
    { $stars } { $time } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } (par { $par })
streak-days = { $days }-day streak
share-dare =
    Solved in { $time }, with { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. Can you beat that?
standing-absent = Didn't play
racer-left = Left
share-unfinished = { $place }. { $name }: { $why }
share-finished =
    { $place }. { $name }: { $time }, { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
share-results = { product } results
share-score =
    { $rank }. { $name }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
share-scores =
    { product } running score, after { $races ->
        [one] { $races } race
       *[other] { $races } races
    }
verdict-winners =
    { $count ->
        [0] Nobody finished
        [1] { $names } wins
        [2] { $names } share first place
       *[other] { $count } racers share first place
    }
commentary = Commentary
cancel = Cancel
copy = Copy
copied = Copied.
copy-by-hand = It is selected: copy it from there.
difficulty = Difficulty
loading = Loading
back-to-home = Back to Home
try-again = Try again
tag-you = you
tag-ghost = ghost
tag-bot = bot
name = Name
save = Save
qr-code = QR code of the link
# The game's name, which the setting page.title replaces. Other messages use it as { product }.
product = Decant
terms = Terms of use
privacy = Privacy
# Shown in place of the name of someone who has been deleted or banned.
deleted-player = Former player
home = Home
racers = Racers
share-message = Message
share-send = Send…
close = Close
stars-of = { $stars } of { $most } stars
page-previous = Previous
page-next = Next
page-number = Page { $page }
