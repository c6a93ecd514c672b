### Replays, reviews and ghosts.

ghost-title = Can you beat { $name }?
ghost-start = Race this ghost
ghost-learn = New here? Learn to play first
ghost-same = You get the same puzzle, and their run plays beside you.
ghost-shuffled = They used a Shuffle, so you get the board that it dealt them, not the level's own. Their run plays beside you.
ghost-widened = They had an Extra tube, and you won't.
withheld-title = This is a run of an open challenge
withheld-about = Watching it would give the puzzle away. It opens to everyone when the challenge closes, or to you once you have given up ranking on it, from its leaderboard.
replay = Replay
back = Back
review-failed = No review: { $why }
replay-watching = Watching
dare = Dare a friend
compare-with = Compare with
compare-nothing = Nothing
replay-position = Position
replay-step = Step { $step } of { $steps }
replay-back = Step back
replay-pause = Pause
replay-play = Play
replay-forward = Step forward
replay-speed = Speed
review = Review
review-accuracy = { $percent }% accurate
review-slip-fatal = Move { $move }: dead end
review-slip = Move { $move }: +{ $cost }
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
review-mark =
    { $mark ->
        [optimal] Optimal.
        [costly] It cost { $cost ->
                [one] { $cost } more move
               *[other] { $cost } more moves
            }.
        [fatal] From here it can't be won.
        [hopeless] It could no longer be won.
       *[other] { "" }
    }
review-better = { $verdict } Better: { $move }.
replay-move = tube { $from } into tube { $to }
replay-optimal = Optimal
replay-deal = The deal.
replay-poured = Poured { $move }.
replay-undo = Took back a move.
replay-restart = Restarted.
replay-extra-tube = Added a tube.
replay-shuffle = Shuffled.
replay-hint = Took a hint.
replay-left = Left.
