### The puzzle editor.

editor-title = Make a puzzle
editor-about = Paint one, solve it, and share its link
# A button: it starts a new puzzle as a copy of this one.
open-in-editor = Open in the editor
editor-back = Back to the editor
editor-redo = Redo
editor-undone = Took back the last change.
editor-redone = Made the change again.
# A button: it empties the board.
editor-clear = Clear
# A button: it mixes the colours in the tubes, or fills empty tubes at random.
editor-shuffle = Shuffle
editor-done = Done
editor-replaced = This is now your draft. Undo brings back the one that you had.
editor-guessed = This is now your draft. Its hidden colours were dealt afresh, since you can't see them.

## Painting

# The colour or the tool that a tap paints with.
editor-brush = Brush
editor-brush-used = { $color }, { $units } of { $capacity }
editor-eraser = Eraser
editor-keys = Arrows move, and Enter paints. A brush's key paints with that brush, and Delete erases.
editor-layer = What to paint
# The board as it is dealt, or the pattern that wins.
editor-layer-name =
    { $layer ->
        [target] Target
       *[start] Start
    }
# Slots count from the bottom of a tube. The content is a colour, or "empty".
editor-slot = Tube { $tube }, slot { $slot }: { $content }
editor-cell = Row { $row }, column { $column }: { $content }
editor-cell-wanted = { $content }, in the target
editor-target-help = Mark the cells that must be filled at the end. All others must be empty.

## A puzzle as text

# A button: it opens a box to paste a puzzle's text into.
editor-text = Paste text
editor-text-title = Paste a puzzle
editor-copy-draft = Copy your draft as text
editor-draft-text = Your draft as text

## Rules

editor-size-and-rules = Size and rules
editor-goal = Goal
editor-goal-color = Goal's colour
editor-move-limit = Move limit
editor-time-limit = Time limit
editor-no-limit = No limit
editor-no-color = No colour
editor-tube-count = Number of tubes
editor-capacity = Units of each colour
editor-tubes-goal =
    { $goal ->
        [complete] Complete one colour
        [pattern] Make a pattern
       *[sort] Sort every colour
    }
# Its choices finish the sentence.
editor-pour = A pour moves
editor-pour-name =
    { $pour ->
        [unit] One ball
        [whole_run] Only a whole run
       *[run] As much as fits
    }
# Its choices finish the sentence. "Later" and "next" are in the palette's order.
editor-match = A colour goes onto
editor-match-name =
    { $match ->
        [later] Itself or a later one
        [next] Itself or the next
        [any] Any colour
        [own] Your own rule
       *[same] Itself
    }
editor-match-expression = Match rule
# Keep CEL, item.color and top.color as they are.
editor-match-help = It is a CEL expression. item.color is the colour poured, and top.color the one that it lands on. Colours are 0 to 15, in the palette's order.
editor-hidden = Hidden colours
editor-first = Colour to complete first
editor-combo = Tubes to complete in a row
editor-no-combo = Any number
editor-tube-rules-help = To shorten a tube, lock it or limit its colours, press the number under it.
# The tube's description follows, as in "Tube 2: empty; room for 4".
editor-tube-rules = Change the rules. { $tube }
editor-tube-title = Tube { $tube }
editor-tube-holds = Units that it holds
# A noun: the tube's lock.
editor-tube-lock = Lock
editor-tube-open = Always open
editor-tube-opens =
    { $tubes ->
        [one] Opens after { $tubes } tube
       *[other] Opens after { $tubes } tubes
    }
editor-tube-accepts = Takes only some colours
editor-rows = Rows
editor-columns = Columns
editor-blocks-goal =
    { $goal ->
        [fill] Fill the grid
        [stars] Free the stars
        [color] Clear one colour
        [lines] Complete lines
        [waves] Set off a chain
        [pattern] Make a pattern
       *[clear] Clear the grid
    }
editor-goal-lines = Lines to complete
editor-goal-waves = Waves in one move
editor-clears = What clears
editor-clears-name =
    { $clear ->
        [match] Runs of one colour
        [none] Nothing
       *[lines] Full rows and columns
    }
editor-run = Blocks in a run
editor-diagonal = Diagonal runs count
editor-gravity = Gravity
editor-gravity-about = Blocks and stars drop after each wave
editor-slots = Pieces in hand
editor-slots-all = All
editor-keep = Colour that must not be cleared

## Pieces

editor-pieces = Pieces
editor-add-piece = Add a piece
editor-piece-title = Piece { $piece }
editor-shape = Shape
editor-piece-color = Colour
editor-piece-room = Room to draw in
editor-square = { $side } by { $side }
editor-piece-place = Place in the order
editor-piece-remove = Remove
editor-piece-double = Duplicate

## What is still wrong

editor-tubes-empty = Pick a colour and tap the tubes, or press Shuffle.
editor-color-count =
    { $units ->
        [one] There is { $units } unit of { $color }, and each colour needs { $capacity }.
       *[other] There are { $units } units of { $color }, and each colour needs { $capacity }.
    }
editor-no-room = Every tube is full, so nothing can be poured. Add a tube.
editor-color-absent = A rule names { $color }, which isn't on the board.
editor-combo-too-long = There are too few colours to complete { $combo } in a row.
editor-match-blank = Write the match rule, or choose another.
editor-hidden-pattern = A pattern can't go with hidden colours.
editor-target-empty = Choose Target, above the board, and paint the pattern that wins.
editor-target-count =
    { $units ->
        [one] The target has { $units } unit of { $color }, and the start has { $start }.
       *[other] The target has { $units } units of { $color }, and the start has { $start }.
    }
editor-no-pieces = Paint the grid, and add at least one piece.
editor-no-stars = The goal is to free the stars, and there are none.
editor-more-faults =
    { $faults ->
        [one] { $faults } more thing to mend after that
       *[other] { $faults } more things to mend after that
    }
editor-checking = Looking for a solution…
editor-solvable = It can be solved. Par { $par }
editor-too-deep = No solution was found in the time allowed. If you can solve it, publishing searches further.
editor-fault =
    { $fault ->
        [already_solved] It is solved before the first move.
        [unsolvable] It can't be solved.
        [open_challenge] This is a challenge that is still open, so it can't be published.
       *[duplicate] This puzzle has already been published.
    }
editor-see-original = See it

## Solving and publishing

editor-solve = Solve it yourself
editor-solve-about = Win it once to publish it. Nobody is shown your solution.
editor-go-on = Go on to publish
editor-publish-title = Publish your puzzle
editor-you-solved =
    { $moves ->
        [one] You solved it in { $moves } move.
       *[other] You solved it in { $moves } moves.
    }
editor-publishing =
    { $publishing ->
        [closed] This server takes no new puzzles. You can still copy yours as text, in the editor.
       *[approval] The operator looks at each puzzle before others can play it.
    }
editor-publish = Publish
editor-byline = It will be shown as made by { $name }.
