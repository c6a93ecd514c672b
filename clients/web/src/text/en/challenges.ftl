### The daily and the weekly.

archive = Archive
todays-challenge = Today's challenge
archive-about = Past puzzles earn half their XP and coins, and no rank or streak.
archive-list = Past puzzles
unsolved = Unsolved
time-limit = Time limit
par-moves = Par moves
par-time = Par time
your-best = Your best
your-rank = Your rank
average = Average
share = Share
more = More
leaderboard = Leaderboard
solvers-led-by =
    { $solvers ->
        [one] { $solvers } solver
       *[other] { $solvers } solvers
    }, led by
no-solvers = Nobody is on it yet
watch-best = Watch your best
see-solution = See the solution
archive-span = The last 7 days
last-week = Last week
last-week-about = Its final ranks, and what it paid you
this-week = This week
offer-closed = It can no longer be played.
offer-gave-up = You gave up ranking, so a solve earns no rank, XP or coins.
offer =
    A solve earns { $xp } XP and { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
offer-archive =
    A solve earns { $xp } XP and { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }: half of what it did on the day, and no rank.
clock-running = Your clock is running.
clock-starts = The clock starts when you see the board.
continue = Continue
play-again = Play again
start = Start
streak-start = Start a streak
streak-progress = Days to the next milestone
streak-unpaid = Solving today's still adds a day, but pays nothing.
streak-offer =
    { $day ->
        [tomorrow] Solve tomorrow's for { $coins } more coins.
       *[today] Solve today's for { $coins } more coins.
    }
milestone-badge = Next milestone: { $days } days, for { $coins } coins and the { $badge } badge.
milestone = Next milestone: { $days } days, for { $coins } coins.
give-up-title = This challenge is still open
give-up-about =
    { $what ->
        [solution] To see the solution now, give up ranking on it.
        [review] To see the review and others' runs now, give up ranking on it.
       *[runs] To see others' runs now, give up ranking on it.
    } Or come back once it has closed.
give-up-ranking = Give up ranking
give-up-question = Give up ranking?
give-up-yes = Give it up
give-up-warning =
    A rank that you already have stands. Later solves of this puzzle will earn no rank, XP or coins. { $kind ->
        [daily] They still keep your streak. This can't be undone.
       *[weekly] This can't be undone.
    }
hint-too-dear =
    A hint costs { $price ->
        [one] { $price } coin
       *[other] { $price } coins
    }, and you have { $coins }.
free = Free
hint-title = Take a hint?
hint-yes = Show it
hint-warning = The leaderboard will show that you had help, and no later run of this puzzle will count on its First sight or No hints boards.
hint-tier-warning = That rules out a higher tier this week.
reset-title = Start a new attempt?
reset-cost = The board and the clock go back to the start. It costs only the first-try bonus.
reset-cost-archive = This puzzle's day is over. A new attempt would be an archive attempt, with half the reward, no rank and no day of streak. An attempt begun before the day ended still counts in full, if you finish it.
reset-closed = This challenge has closed, so there can be no new attempt. This one still counts, if you finish it.
solution = Solution
the-challenge = The challenge
solution-price =
    It costs { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
solution-coins = You have { $coins }. Challenges earn coins, and a solution is free once you have solved the puzzle yourself.
solution-pay = Pay and watch
tiers-open = When the week ends
tiers-closed = This week has ended
tiers-board = Tiers go by the { $board } board.
tiers-rank = You are { $place } on that board.
tiers-unranked = You are not on that board.
tiers-paid =
    You were paid { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
tiers-forecast =
    If the week ended now, you would earn { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
reset = Reset
reset-about = New clock
back-to-puzzle = Back to the puzzle
