### Leaderboards and ratings.

watch-runs = Watch their runs
add-friends = Add friends
board = Board
bots = Bots
bots-about = Programs rank apart from people
hint-count =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
watch-player = Watch { $name }
board-empty =
    { $scope ->
        [friends] Neither you nor your friends are on this board yet.
        [around] You are not on this board. A ranked solve puts you on it.
       *[global] Nobody is on this board yet.
    }
ranks = Ranks
solver-count =
    { $solvers ->
        [one] { $solvers } solver
       *[other] { $solvers } solvers
    }.
ratings = Ratings
ratings-empty =
    { $scope ->
        [around] You are not ranked yet.
       *[other] Nobody here is ranked yet.
    }
race-count =
    { $races ->
        [one] { $races } race
       *[other] { $races } races
    }
ratings-about = Matched races with no bots in them are rated. A rating is provisional, and left off this board, until ten races have settled it.
find-rated = Find a rated race
scope-name =
    { $scope ->
        [friends] Friends
        [around] Around me
       *[global] Global
    }
players = Players
