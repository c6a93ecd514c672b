### The tubes game: its board, its rules and its lesson.

lesson-step =
    { $step ->
        [0] Tap the first tube to lift it, then the empty one to pour.
        [1] A colour can go only into an empty tube, or onto itself. Pour pink onto pink.
        [2] Now yellow onto yellow. A tube full of one colour is complete.
        [3] Completing tubes one after another makes a combo, and scores more.
        [4] One more pour, and every colour has a tube of its own.
       *[other] Your own way is fine. Undo and Restart are always there.
    }
how-to-play = How to play
# $game is game-name.
learn-game = New to { $game }? Learn it in a minute
lesson-done = Sorted! In a race everyone gets the same puzzle, and the first to sort it wins.
quick-race = Quick race
rules = Rules
rule-complete = Complete { $color } to win
rule-pattern = Make this, in any order
rule-first = Complete { $color } first
rule-combo = Complete { $combo } in a row (best { $best })
rule-pours-left =
    { $pours ->
        [one] { $pours } pour
       *[other] { $pours } pours
    } left
# The heading of a table that shows, for each colour, the colours that it may be poured onto.
rule-matches = What pours onto what
# $tops is a list of colours, such as "red, blue or green".
rule-match = { $color } pours onto { $tops }
rule-match-none = { $color } pours only into an empty tube
rule-unit = One ball at a time
rule-whole-run = A run must fit whole
rule-hidden = Colours show on reaching the top
rule-locks = Complete tubes to open locks
rule-accepts = Marked tubes take only their colours
rule-timed = Beat the clock
undone = Took back the last move.
restarted = Back to the start.
undo = Undo
restart = Restart
restart-title = Restart, and lose?
keep-playing = Keep playing
restart-anyway = Restart anyway
restart-warning = Restart gives no moves back. The puzzle takes { $par }, and you have { $left } left, so it couldn't be won.
your-board = Your board
color-name =
    { $color ->
        [red] red
        [blue] blue
        [green] green
        [yellow] yellow
        [purple] purple
        [orange] orange
        [pink] pink
        [teal] teal
        [indigo] indigo
        [lime] lime
        [cyan] cyan
        [rose] rose
        [amber] amber
        [emerald] emerald
        [violet] violet
        [sky] sky
       *[hidden] hidden
    }
tube-run = { $units } { $color }
tube-empty = empty
tube-contents = from the top, { $runs }
tube-label = Tube { $number }: { $facts }
tube-complete = { $color }, complete
tube-space =
    { $space ->
        [0] full
       *[other] room for { $space }
    }
tube-accepts =
    { $count ->
        [0] takes nothing
       *[other] takes only { $colors }
    }
tube-locked = locked until you complete { $locks } more
pour-made =
    Poured { $units ->
        [one] { $units } unit
       *[other] { $units } units
    } of { $color } from tube { $from } into tube { $to }.
pour-completes = { $poured } Complete!
illegal =
    { $why ->
        [no_such_tube] There is no such tube.
        [same_tube] A tube can't pour into itself.
        [tube_locked] That tube is still locked.
        [source_empty] That tube is empty.
        [source_complete] That tube is complete.
        [target_full] That tube is full.
        [top_unknown] The colour on top isn't known yet.
        [color_mismatch] The colours on top don't match.
        [match_rule] That colour doesn't pour onto that one.
        [color_not_accepted] That tube doesn't take this colour.
        [run_does_not_fit] The whole run must fit.
        [wrong_color_first] Complete the target colour first.
        [nothing_to_undo] There is nothing to undo.
        [out_of_moves] You have no moves left.
        [already_solved] The puzzle is solved.
       *[other] That pour isn't allowed.
    }
dead-end-limit = Too few pours are left to win.
dead-end-chain = Sorted, but not { $combo } in a row. Undo, and finish them together.
dead-end-stuck = No valid moves! Try undo or restart.
