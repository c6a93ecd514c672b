### A game under way.

clock-held = Clock held
time-left = Time left
time = Time
get-ready = Get ready
and-more = and { $count } more
call-off = Call it off
sorted = Sorted!
out-of-moves = No moves left
finish-detail =
    { $place } in { $time }, with { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
finish-waiting = The results come when the others are done.
finish-unconfirmed = Waiting for the server…
finish-leave = Leave without waiting
leave-puzzle-title = Leave this puzzle?
leave-race-title = Leave this race?
leave-as-host = You would also give up the room. To stop the race for everyone, use the host's controls.
give-up = Give up
forfeit = Forfeit
keep-for-later = Keep the board for later
watching-race = Watching a race
challenge-short =
    { $kind ->
        [weekly] Weekly
       *[daily] Daily
    }
challenge = Challenge
of-racers = of { $racers }
room = Room
moves-and-par = Moves · par { $par }
moves-label = Moves
par = Par
rules-too-new = These rules are newer than this page. Reload it to catch up.
restart-or-reset = Reset starts a new attempt, with every move and a new clock.
seat-none = You are watching. Every seat is taken.
seat-awaited = This race began without you. You will get a seat in the next.
seat-ask = Take a seat in the next race
sound = Sound
go = Go!
rival-finished = { $name } has finished.
percent-done = { $percent }% done
racer-finished = Finished
racer-out = No moves
to-event = Back to the tournament
