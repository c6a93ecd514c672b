### Events, which the page calls tournaments.

events-intro = Share one link, and it runs by itself: it seats everyone for each race and keeps the table.
hold-event = Hold a tournament
own-events = Your tournaments
own-events-empty = Those that you enter or organise will appear here. To enter one, open its link or type its code on Home.
looking-up = Looking for { $code }
join-group = Join a group
the-group = The group
download-csv = CSV
download-record = Record
event-phase =
    { $phase ->
        [open] Open for entry
        [running] Under way
        [cancelled] Called off
       *[finished] Finished
    }
event-weekly = Weekly
event-code = Tournament code
event-code-about = Entrants can type it on Home, scan it, or open the link.
event-code-members = The group's members can type it on Home, scan it, or open the link.

## The programme

programme = Programme
span-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
span-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
stage-number = Stage { $number }
stage-series =
    { $races ->
        [one] One round of heats
       *[other] { $races } rounds of heats
    }
stage-arena = Arena of { $span }
stage-knockout =
    { $top ->
        [0] Knock-out
        [2] Final of the top 2
       *[other] Knock-out of the top { $top }
    }
best-of = best of { $races }
stage-limit = A race lasts up to { $span }.
format-about =
    { $format ->
        [series] All heats get one puzzle. A point for each racer beaten in any heat, and one for finishing.
        [knockout] Pairs meet, the best seed against the worst, and the winners go on.
       *[arena] Whoever is free is paired again. A win earns 2, or 4 after two wins in a row.
    }
round-name =
    { $format ->
        [series] Round { $round } of { $races }
        [knockout] Knock-out round { $round }
       *[arena] Arena
    }
after-round = Last raced: { $name }
up-next = Next: { $name }
round-voided = Voided, and to be run again: { $name }
organisers-puzzles = The organiser's own puzzles
break-of = Break between races: { $span }
start-moment = Start: { $moment }.
repeats-weekly = It repeats every week.
run-by = Run by { $names }

## What happens next

next-start = Starts in
next-round = Next race in
next-arena-ends = The arena ends in
next-now = Seating the racers…
next-needs-two = It needs two entrants to start
next-by-hand = It starts when an organiser says
next-by-you = Start when everyone is in
next-racing =
    { $races ->
        [one] { $races } race is under way
       *[other] { $races } races are under way
    }
next-paused =
    { $races ->
        [0] Paused
       *[other] Pausing after this round
    }
entrant-status =
    { $status ->
        [before_start] You are in. Keep { product } open, and you will be taken to each race.
        [others_racing] The next round waits for the races that are still running.
        [break] This is the break. You will be taken to any race that you are in.
        [paused] An organiser has paused it. You will be taken to your next race when it goes on.
        [no_opponent] Nobody else is free. You will be paired as soon as someone is.
        [bye] You have a bye, and go on to the next round without racing.
        [away] You missed two races in a row, so you won't be seated until you say that you are back.
        [out] You are out of the knock-out. Your rank is final when it ends.
        [left] You have left.
        [removed] An organiser removed you.
       *[other] You are in.
    }
racing-now = Your race is on.
racing-done = The rest of your heat is still racing.
held-up = Your race is on, but you are in another game.
will-hold-up = You have another game going, which will keep you from your races.
race-calls = Your race is on: { $name }
answer-call = Race
give-way = Leave the other game
give-way-title = Leave the other game?
give-way-seat = You would give up your seat in the room.
reminder-away = You missed two races. Open it to come back.
entry-closed = Entry has closed.
entry-closes-in = Entry closes in { $time }.
entry-late = Latecomers can enter until the last round or a knock-out begins.
entry-until-start = Entry closes at the start.

## An entrant

enter-event = Enter
race-too = Race in it too
come-back = Enter again
come-back-away = I'm back
own-rank = Your rank
rank-among = { $place } of { $entrants }
own-points = Your points
leave-event = Leave
leave-event-title = Leave this tournament?
leave-event-early = You can enter again from this page.
leave-event-warning = You keep your points and can come back, but races that you miss score nothing, and in a knock-out you lose.
heat-results = Your heat
heat-one-field = In the tournament's table, you earn a point for each racer whom you beat in any of this round's heats, and one for finishing.

## Standings

entrants = Entrants
entrant-count =
    { $entrants ->
        [one] { $entrants } entrant
       *[other] { $entrants } entrants
    }
no-entrants = Nobody has entered yet.
whole-table = Show the whole table
key-time = { $time } in all
key-entry = entered { $place }
order-about = In order of how far they got in a knock-out, points, having raced, less time in all, and earlier entry. A missed or unfinished race counts as its time limit.
reached-round = Knock-out round { $round }
reached-winner = Winner
bracket = Bracket
bracket-round =
    { $racers ->
        [2] Final
        [4] Semi-final
        [8] Quarter-final
       *[other] Last { $racers }
    }
bye = Bye
to-be-decided = To be decided
seed = Seed { $seed }
pair-won = Won
former-entrant = A former entrant
event-races = Results and replays
own-races-only = Only my races
races-kept-back = A race appears here once nobody can still race its puzzle.
podium = Podium
event-called-off = It was called off
nobody-raced = Nobody raced
own-final-rank = You came { $place } of { $entrants }.
next-week = Next week's tournament
share-event = { product } tournament: { $name }
share-event-row = { $rank }. { $name }: { $keys }

## An organiser

pace =
    { $action ->
        [start] Start
        [pause] Pause
       *[resume] Resume
    }
end-round = End the round
end-round-title = End this round now?
void-round = Void the round
void-title = Void this round? { $name }
void-yes = Void and rerun
void-warning = Its races stop and count for nothing, and it is run again after the break.
end-event = End early
end-event-title = End the tournament now?
end-event-warning = Races that are running end as they stand, and the standings become final.
call-off-title = Call the tournament off?
call-off-warning = Its entrants are told. It can't be reopened, and a weekly one stops repeating.
rename-entrant = Rename in this tournament
rename-entrant-about = For this tournament and its races. Elsewhere they keep their own name.
remove-entrant = Remove from the tournament
remove-title = Remove { $name }?
remove-yes = Remove
remove-entrant-warning = They forfeit any race that they are in, and leave the standings. The code won't admit them until you let them back in.
organisers = Organisers
organisers-about = Another organiser can do all that you can. Choose among the entrants, and your friends or the group's members.
another-organiser = Another organiser
add-organiser = Add
dismiss-organiser = Stand down
dismiss-organiser-title = Stand { $name } down?
dismiss-organiser-warning = They will no longer be an organiser. If they have entered, they stay in.

## The projector

projector = Projector view
full-screen = Full screen
join-at = Scan, or type the code at { $address }
rank-up = Up { $places }
rank-down = Down { $places }

## Making one

format = Format
preset-name =
    { $preset ->
        [class] Class: three rounds
        [cup] Cup: heats, then a final
       *[arena] Arena: 30 minutes
    }
default-event-name =
    { $preset ->
        [class] Class tournament
        [cup] The Cup
        [arena] The Arena
       *[other] Tournament
    }
event-for = For
event-for-anyone = Anyone with the code
fold-stages = Stages and timing
fold-puzzles = Puzzles
fold-start = Start and entry
make-event = Make the tournament
format-name =
    { $format ->
        [series] Heats
        [knockout] Knock-out
       *[arena] Arena
    }
stage-rounds = Rounds
stage-top = Who takes part
stage-top-name =
    { $top ->
        [0] Everyone
       *[other] The top { $top }
    }
stage-best-of = Best of
stage-duration = Length
stage-time-limit = Time for a race
add-stage = Add a stage
remove-stage = Remove stage { $number }
heat-size = Racers in a heat
break-length = Break
own-puzzles-about = As JSON, you can give up to 20, one after another, and the rounds take them in turn.
puzzles-blank = Paste your puzzles under Puzzles, or choose a variation there.
set-start = Start at a set time
set-start-about = Otherwise you start it by hand
starts-at = Start, in this device's time zone
start-past = Choose a start that is in the future, under Start and entry.
repeat-weekly = Repeat every week
repeat-weekly-about = At the same hour, with the same code and link
late-entry = Let latecomers in
late-entry-about = Until the last round or a knock-out begins
webhook = Post the final standings to
webhook-none = Nowhere
most-entrants = Most entrants
most-entrants-any = The server's limit
