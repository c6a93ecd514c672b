### Hints, and what a challenge asks. $color and $below come from color-name.

# $why is hint-pour-point.
hint-pour = Pour { $color } from tube { $from } into tube { $to }: { $why }.
hint-pour-point =
    { $point ->
        [solves] it solves the puzzle
        [completes_tube] it completes { $color }
        [empties_tube] it empties tube { $from }
        [makes_room] it makes room in tube { $from }
        [frees] it frees the { $below } below
        [joins] it joins two runs of { $color } and frees the { $below } below
       *[other] it is on the shortest way
    }
hint-take-back =
    This board can't be won. Take back { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.

## A challenge: its goal, and then a sentence for each rule.

objective-tubes =
    { $goal ->
        [complete] Complete the { $color } tube.
        [pattern] Reach the arrangement shown, in any order of tubes.
       *[other] Sort the board.
    }
objective-blocks =
    { $goal ->
        [fill] Fill every cell.
        [stars] Free every star.
        [color] Clear every { $color } block.
        [pattern] Fill exactly the cells shown.
        [lines] Clear { $count ->
                [one] { $count } line
               *[other] { $count } lines
            }.
        [waves] Set off { $count ->
                [one] { $count } wave
               *[other] { $count } waves
            } with one move.
       *[other] Clear the board.
    }
objective-limit =
    You have { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
objective-first = Complete { $color } before any other.
objective-combo =
    Complete { $tubes ->
        [one] { $tubes } tube
       *[other] { $tubes } tubes
    } in as many pours in a row.
objective-run = A run of { $blocks } or more blocks of one colour clears.
objective-keep = No { $color } block may be cleared.
objective-slots =
    { $pieces ->
        [one] Play the pieces in order.
       *[other] Choose among the next { $pieces } pieces.
    }
objective-note =
    { $note ->
        [short_tubes] The spare tubes are short.
        [whole_run] A run pours only where all of it fits.
        [match_rule] This puzzle has its own rule for what pours onto what.
        [restricted_tubes] The spare tubes accept only certain colours.
        [locked_tubes] Locked tubes open as others are completed.
        [gravity] Blocks fall after each wave.
        [nothing_clears] Nothing clears.
        [diagonal] Diagonal runs count too.
       *[other] { "" }
    }
