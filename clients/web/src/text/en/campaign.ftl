### Levels and power-ups.

stars = Stars
earn-title = How to earn them
earn-stars = Stars: three at par with no undo, two within half as much again.
earn-power-up = { $name }: { $how }.
play-level = Play level { $level }
world = World { $world }
world-locked =
    opens with { $stars ->
        [one] { $stars } more star
       *[other] { $stars } more stars
    }
level = Level
level-locked = locked
bests = Your bests
best-helped = Solved with a power-up
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
power-ups-name =
    { $kind ->
        [extra_tube] Extra tubes
        [shuffle] Shuffles
       *[hint] Hints
    }
power-up-lacking = You have none. You earn { $how }.
power-up-count =
    { $count ->
        [0] None
       *[other] { $count } left
    }
power-up-title =
    { $kind ->
        [shuffle] Use a Shuffle?
       *[extra_tube] Use an Extra tube?
    }
power-up-use = Use it
power-up-effect =
    { $kind ->
        [shuffle] The colours are dealt afresh, and your pours so far are gone.
       *[extra_tube] You get one more empty tube.
    } It lasts for this attempt only.
campaign-finished = Levels finished: { $done } of { $all }
