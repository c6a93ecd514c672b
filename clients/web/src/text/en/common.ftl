### Shared controls, numbers, and messages to copy.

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
        [weekly] Decant weekly
       *[daily] Decant daily
    }, { $period }: { $title }
share-run =
    { $stars } { $time } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } (par { $par })
streak-days = { $days }-day streak
share-dare =
    Sorted in { $time }, with { $moves ->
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
share-results = Decant results
share-score =
    { $rank }. { $name }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
share-scores =
    Decant running score, after { $races ->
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
product = Decant
home = Home
racers = Racers
share-message = Message
share-send = Send…
close = Close
stars-of = { $stars } of { $most } stars
