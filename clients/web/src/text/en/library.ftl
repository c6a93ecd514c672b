### The puzzle library.

library = Puzzle library
library-about = Puzzles made by players
library-game-name = Library puzzle
# Over the word "Puzzle", at the top of the board.
library-short = Library
library-of-this-group = The puzzles that only this group can play
library-puzzles = Puzzles
library-puzzle = Puzzle
library-own = Your puzzles
library-creators = Creators
library-of-creator = Puzzles by { $name }
library-of-group = Puzzles of { $name }
library-empty = No puzzle has been published yet. Yours could be the first.
library-own-empty = You haven't published a puzzle yet.
library-creator-empty = They have no public puzzles.
library-group-empty = This group has no puzzles of its own yet. Any member can publish one for it.
library-no-match = No puzzle matches.
library-none-yet = None matched so far. The next page searches further.
library-found =
    { $puzzles ->
        [one] { $puzzles } puzzle on this page
       *[other] { $puzzles } puzzles on this page
    }

## Searching

library-search-for = Title or creator
library-search = Search
library-order = Order
# Hidden gems are well liked and little played.
library-sort =
    { $sort ->
        [popular] Popular
        [top] Top
        [gems] Hidden gems
       *[new] New
    }
library-filters =
    { $filters ->
        [0] Filters
       *[other] Filters ({ $filters })
    }
library-category = Category
library-any = Any

## A puzzle's facts

library-by = by { $name }
library-par = par { $par }
library-plays =
    { $plays ->
        [one] { $plays } play
       *[other] { $plays } plays
    }
library-likes =
    { $likes ->
        [one] { $likes } like
       *[other] { $likes } likes
    }
library-count =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
# Under a number: how many have played it, and how many have solved it.
library-players = Players
library-solvers = Solvers
library-solved = Solved
library-featured = Puzzle of the week
library-featured-in = Featured: { $period }
library-state =
    { $state ->
        [pending] Waiting for approval
        [hidden] Hidden by the operator
        [scheduled] Chosen as a daily
       *[published] Published
    }
library-state-about =
    { $state ->
        [pending] Nobody can play it until the operator approves it. Then this link will work, and your inbox will tell you.
        [scheduled] It comes back to the library when its day as the daily challenge has ended.
       *[hidden] Only you can see it, and nobody can play it. If a reason was given, it is in your inbox.
    }

## Playing and sharing

library-play = Play
library-published = Your puzzle is published
library-share = Share this puzzle
library-link = Link to the puzzle
library-link-about =
    { $visibility ->
        [group] This link starts it at once, for members of its group.
       *[public] This link starts it at once, and shows no solution.
    }
library-share-message = Can you solve “{ $title }”, by { $name }?
library-race = Race it with friends
library-race-here = Race it in your room, { $code }
library-hold-event = Hold a tournament on it
library-raced = From the library: “{ $title }”, by { $name }, par { $par }
library-raced-unknown = A puzzle from the library
library-choose = Choose from the library
library-no-ranks = Nobody is on the leaderboard yet.
# As in "You are 3rd of 20".
library-rank = You are { $place } of { $total }
library-unranked =
    { $why ->
        [seen] You don't rank on a puzzle of your own.
        [gave_up] You gave up ranking on this puzzle.
        [too_fast] This run was too fast to be ranked.
       *[other] This run isn't ranked.
    }
library-give-up-warning = Their runs show how it is solved. Solve it yourself, and you can watch them freely. If you look now, you can never be on this puzzle's leaderboard.
library-gave-up = You gave up ranking on this puzzle.
library-withheld-title = This is a run of a library puzzle
library-withheld = Watching it would give the puzzle away. It opens to you once you have solved the puzzle, or given up ranking on it.
library-to-puzzle = Go to the puzzle

## Votes and reports

library-votes = Votes
# Buttons, each before its count of votes.
library-like = Like
library-dislike = Dislike
library-vote-later = You can vote once you have played it.
library-report = Report this puzzle
library-reported = You have reported this puzzle
library-report-reason = What is wrong with it? Only the server's operator reads this, with your name.
library-report-send = Send the report
library-report-sent = Thank you. The operator has your report.

## Your own puzzles

library-title = Title
library-audience = Who can see it
library-visibility =
    { $visibility ->
        [unlisted] Unlisted
        [group] One group
       *[public] Everyone
    }
library-visibility-about =
    { $visibility ->
        [unlisted] It is in no list, and anyone with its link can play it.
        [group] Only the group's members can find it and play it.
       *[public] It is listed in the library.
    }
library-group = Group
library-former-group = A group that you have left
library-manage = Change or delete it
library-saved = Saved.
library-delete = Delete the puzzle
library-delete-title = Delete this puzzle?
library-delete-warning = Its link will stop working, and its leaderboard and votes will be gone for good.
library-coins = Coins earned
library-coins-today = Earned today
library-coins-about =
    { $coins ->
        [one] You earn { $coins } coin for each player who solves a puzzle of yours, up to { $most } a day.
       *[other] You earn { $coins } coins for each player who solves a puzzle of yours, up to { $most } a day.
    }
