### Results, and a room's history.

score-solved = Solved
score-under-par = Under par
score-over-par = Over par
score-combo = Combo
score-speed = Speed
score-no-undo = No undo
score-no-restart = No restart
score = Score
raced-at = Raced on { $moment }
copy-as-text = Copy as text
verdict-absent = You didn't play
verdict-you-tied = A dead heat: you share first place!
verdict-you-won = You won!
verdict-joint-place = You came joint { $place }
verdict-place = You came { $place }
unfinished-order = Those unfinished are placed by how far they got.
race-solved-in =
    Solved in { $time }, with { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } (par { $par })
joint-place = Joint { $place }
results = Results
set-up-another = Set up another race
to-lobby = Go to the lobby
new-opponents = New opponents
reward-provisional = Provisional rating { $after } ({ $signed })
reward-rating = Rating { $after } ({ $signed })
# $amount is such as "3 coins".
reward-gain = +{ $amount }
# $name is that of a power-up, such as "Hint".
reward-power-up = +{ $count } { $name }
reward-xp = +{ $xp } XP
reward-streak =
    { $days }-day streak: +{ $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
reward-first-try = First try!
reward-badge = New badge: { $badge }
rewards = Rewards
reward-unlocked = Unlocked: { $names }
history-empty = No race has ended in this room yet, or its races have expired.
history-races =
    After { $races ->
        [one] { $races } race
       *[other] { $races } races
    }
history-scoring = A point for each racer beaten, and one for finishing.
win-count =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
history-list = Races
history-race = Race { $number }: { $verdict }
again-archive = This puzzle's day is over, so another attempt earns no rank and no day of streak.
with-hint = With a hint
out-of-moves-advice = Undo gives none back, so plan ahead.
left-early = You left before the end.
time-up = Time's up
time-up-advice = Try again, with a new clock.
solved-against-clock =
    { $time } (par { $parTime }), with { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } (par { $par })
solved-in =
    { $time }, with { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } (par { $par })
verdict-solved = Solved!
verdict-ghost =
    { $winner ->
        [you] You beat the ghost!
        [neither] A dead heat with the ghost!
       *[ghost] The ghost won
    }
rank-of =
    { $kind ->
        [weekly] You are { $place } of { $total } on the Fastest board
       *[daily] You are { $place } of { $total }
    }
new-best = New best!
this-challenge = This challenge
unranked =
    { $why ->
        [archive] Past puzzles are not ranked.
        [gave_up] You gave up ranking on this puzzle.
        [seen] You had seen this puzzle before, so you don't rank on it.
        [held] That was faster than people play, so it is held for review before it is ranked.
       *[other] This run is not ranked.
    }
earn-to-go-on = Earn stars to go on
next-level = Next level
last-level-done = That was the last level
standings = Standings
wants-rematch = wants a rematch
watch-replay = Watch the replay
running-score = Running score
