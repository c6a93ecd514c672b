### What the protocol's values are called.

difficulty-name =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[other] { $difficulty }
    }
game = Game
game-name =
    { $game ->
        [blocks] Blocks
       *[tubes] Tubes
    }
difficulty-about =
    { $game ->
        [blocks] { $difficulty ->
                [easy] 4 pieces
                [medium] 5 pieces
                [hard] 6 pieces
                [expert] 7 pieces
               *[other] { "" }
            }
       *[tubes] { $difficulty ->
                [easy] 4 colours
                [medium] 6 colours
                [hard] 9 colours
                [expert] 12 colours
               *[other] { "" }
            }
    }
variation-name =
    { $variation ->
        [classic] Classic
        [ball_sort] Ball sort
        [locked_tubes] Locked tubes
        [mystery] Mystery
        [extra_long] Extra long
        [timed] Timed
        [limited_moves] Limited moves
       *[other] { $variation }
    }
variation-about =
    { $variation ->
        [classic] Pour until each colour has a tube of its own.
        [ball_sort] Each move takes one ball.
        [locked_tubes] Some tubes open only as others are completed.
        [mystery] Colours stay hidden until they reach the top.
        [extra_long] Taller tubes, with more of each colour.
        [timed] A tight time limit, with a bonus for speed.
        [limited_moves] Few pours to spare, and undo refunds none.
       *[other] { "" }
    }
badge-name =
    { $badge ->
        [first_try] First Try
        [week_warrior] Week Warrior
        [month_master] Month Master
        [century_solver] Century Solver
        [weekly_achiever] Weekly Achiever
        [weekly_elite] Weekly Elite
        [weekly_champion] Weekly Champion
        [puzzle_creator] Puzzle Creator
        [featured_creator] Featured Creator
       *[other] { $badge }
    }
badge-about =
    { $badge ->
        [first_try] Solve a challenge at the first attempt
        [week_warrior] Keep a streak for 7 days
        [month_master] Keep a streak for 30 days
        [century_solver] Keep a streak for 100 days
        [weekly_achiever] End a week in the third tier
        [weekly_elite] End a week in the second tier
        [weekly_champion] End a week in the top tier
        [puzzle_creator] Publish a puzzle
        [featured_creator] Make the puzzle of the week
       *[other] { "" }
    }
board-name =
    { $board ->
        [best] Fastest
        [first] First sight
        [unhinted] No hints
       *[other] { $board }
    }
board-about =
    { $board ->
        [first] across resets
       *[other] any attempt
    }
power-up-name =
    { $kind ->
        [hint] Hint
        [extra_tube] Extra tube
        [shuffle] Shuffle
       *[other] { $kind }
    }
power-up-about =
    { $kind ->
        [hint] one for every 5 levels
        [extra_tube] one for every 10 levels with three stars
        [shuffle] one for every world that you finish
       *[other] { "" }
    }
# Tubes, then backgrounds, liquids, ways to pour, and sounds.
cosmetic-name =
    { $id ->
        [glass] Glass
        [neon] Neon
        [barrel] Wooden barrel
        [crystal] Crystal
        [lab] Lab
        [ocean] Ocean
        [space] Space
        [forest] Forest
        [flat] Flat
        [bubbly] Bubbly
        [gradient] Gradient
        [tilt] Tilt
        [swift] Swift
        [splash] Splash
        [water] Water
        [chimes] Chimes
        [arcade] Arcade
       *[other] { $id }
    }
# Kinds of puzzle, which are also the titles of daily challenges.
category-name =
    { $category ->
        [clear_in_one] Clear in one
        [perfect_fit] Perfect fit
        [chain_reaction] Chain reaction
        [restricted] Restricted
        [color_match] Colour match
        [pattern] Pattern
        [minimum_moves] Minimum moves
        [block_breaker] Block breaker
       *[other] { $category }
    }
weekly-title = The grand puzzle
challenge-kind =
    { $kind ->
        [weekly] Weekly challenge
       *[daily] Daily challenge
    }
period-left = { $wait } left
tier-everyone = Everyone who tries
tier-top = Top { $rank }
# $puzzle is own-tubes or own-blocks.
settings-own = The host's own puzzle: { $puzzle }
own-blocks =
    Blocks, { $rows } by { $cols }, { $pieces ->
        [one] { $pieces } piece
       *[other] { $pieces } pieces
    }, par { $par }
own-tubes =
    { $tubes ->
        [one] { $tubes } tube
       *[other] { $tubes } tubes
    }, { $colors ->
        [one] { $colors } colour
       *[other] { $colors } colours
    }, par { $par }
ghost-race = Ghost race
game-challenge = Challenge, { $period }
level-number = Level { $level }
race = Race
loss =
    { $kind ->
        [level] You would lose your board in level { $level }, and any power-up spent on it.
        [challenge] You would lose this attempt at the challenge, and the first-try bonus.
        [library] You would lose your board in this puzzle.
        [ghost] You would lose your board in this ghost race.
       *[race] You would forfeit the race, and be placed behind all who race on.
    }
