### Blocks: its grid, its rules, its hints and its lesson. $color comes from color-name.
### A line is a full row or column, or a run of one colour. A wave is the lines that clear at one
### moment. What then falls may set off another wave.

blocks-solved = Solved!

## The goal, above the grid. Keep these short.

blocks-goal =
    { $goal ->
        [fill] Fill every gap
        [stars] Clear the stars
        [color] Clear all { $color }
        [pattern] Fill exactly the outline
        [lines] Clear { $count ->
                [one] { $count } line
               *[other] { $count } lines
            }
        [waves] { $count ->
                [one] { $count } wave
               *[other] { $count } waves
            } from one move
       *[clear] Clear the board
    }
# How much of the goal remains: blocks, cells, stars or lines.
blocks-left = { $left } to go
# The most waves that one move has set off so far.
blocks-best = Best: { $waves }
blocks-keep = Don't clear { $color }
blocks-moves-left =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } left

## The rules, in small print under the goal.

blocks-rule-lines = Any full row or column clears.
blocks-rule-run = { $blocks } of one colour in a row or column clear.
blocks-rule-diagonal = { $blocks } of one colour in a row, column or diagonal clear.
blocks-rule-none = Nothing clears.
blocks-rule-gravity = Then the rest fall, and can clear in another wave.
blocks-rule-walls = A wall must be cleared twice.
blocks-rule-stars = A star goes only in a line with no wall.
blocks-rule-locked = Locked cells count as filled.
blocks-rule-unwanted = Blocks outside the outline must go.
blocks-rule-slots =
    { $pieces ->
        [one] Play the pieces in order.
       *[other] Choose among the next { $pieces } pieces.
    }
blocks-rule-limit = Undo gives no move back.

## Under the grid.

blocks-prompt =
    { $step ->
        [pick] Pick a piece first.
        [aim] Now tap where it goes.
        [confirm] Tap there again to place it, or slide it.
       *[start] Drag a piece onto the grid. Pieces don't turn.
    }
blocks-illegal =
    { $why ->
        [not_in_hand] That piece unlocks when you play an earlier one.
        [cell_occupied] That piece doesn't fit there.
        [hits_kept_color] That would clear a block that you must keep.
        [out_of_moves] You have no moves left.
       *[other] That move isn't allowed.
    }
blocks-dead-end =
    { $why ->
        [limit] Too few moves are left to win.
        [spent] No pieces are left. Try undo or restart.
       *[stuck] No piece fits. Try undo or restart.
    }

## For a screen reader, and in hints and replays.

blocks-grid = Your grid
blocks-pieces = Your pieces
blocks-tile =
    { $tile ->
        [block] { $color } block
        [star] star
        [wall] wall
        [cracked] cracked wall
        [locked] locked
       *[empty] empty
    }
# $tile is blocks-tile. $pattern says whether the cell is inside a Pattern's outline.
blocks-cell =
    Row { $row }, column { $col }: { $tile }{ $pattern ->
        [inside] , in the outline
        [outside] , outside the outline
       *[none] { "" }
    }
# $runs is a list of blocks-run.
blocks-row = Row { $row }: { $runs }.
# Cells side by side that hold the same: "red block × 3".
blocks-run = { $tile } × { $cells }
# $rows is a blocks-shape-row for each row of the piece.
blocks-piece =
    Piece { $number }: { $color }, { $height } high and { $width } wide. { $rows }
# $columns is a list of numbers.
blocks-shape-row =
    Its row { $row } has { $count ->
        [0] nothing
        [one] column { $columns }
       *[other] columns { $columns }
    }.
blocks-piece-waiting = Not in hand yet.
blocks-move = piece { $piece } at row { $row }, column { $col }
# In these three, $move is blocks-move.
blocks-placed = Placed { $move }.
blocks-aimed = Ready to place { $move }.
blocks-hint = Put { $move }.
# A line, by the row or the column that it lies in.
blocks-line =
    { $direction ->
        [right] row { $row }
        [down] column { $col }
       *[other] a diagonal
    }
# $lines is a list of blocks-line. The subject is the move.
blocks-clears = It clears { $lines }.
blocks-waves =
    It sets off { $waves ->
        [one] { $waves } wave
       *[other] { $waves } waves
    }.
blocks-frees =
    It clears { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }.
blocks-breaks =
    It breaks { $walls ->
        [one] { $walls } wall
       *[other] { $walls } walls
    }.
blocks-cracks =
    It cracks { $walls ->
        [one] { $walls } wall
       *[other] { $walls } walls
    }.
# $line is blocks-line.
blocks-builds = It helps to clear { $line }.
blocks-point =
    { $point ->
        [solves] That solves the puzzle.
        [fills] The rest can then still be filled.
        [builds_pattern] The rest of the outline can then still be filled.
        [brings_piece] It unlocks the next piece.
        [prepares] It prepares a later wave.
       *[other] It is on the shortest way.
    }

## The lesson.

blocks-lesson-step =
    { $step ->
        [0] Drag the first piece into the gap in the bottom row. A full row clears, whatever its colours.
        [1] A full column clears too. Some moves only prepare one. You can also tap a piece, then its place.
        [2] The last piece fills a row and a column at once.
       *[other] Your own way is fine. Undo and Restart are always there.
    }
blocks-lesson-done = Cleared! The goal is always above the grid. In a race, the first to reach it wins.
