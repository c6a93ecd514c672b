### The profile, friends, looks and the player's data.

your-data = Your data
sign-in = Sign in
data-title = What the server keeps
data-about = Your name, progress, results and friends.
export = Export
delete = Delete
delete-title = Delete everything?
delete-yes = Delete for good
delete-warning = Your name, progress, ranks and friends go, on every device. Races with others stay, without your name. This can't be undone.
deleted = Your data has been deleted.
friend-added = You are now friends.
friends = Friends
friend-offer = Someone has sent you their code
friend-add-title = Add a friend
friend-their-code = Their friend code
friend-add = Add
friends-about = Friends see each other's progress, share a leaderboard, and can race each other's ghosts.
your-friends = Your friends
friend-code = Your friend code
friend-code-about = Whoever enters it becomes your friend.
friend-link = Friend link
# $game is game-name.
rating-value = { $game } rating { $rating }
star-count =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
friend-latest = Last played: { $game }
friend-remove-named = Remove { $name }
friend-remove-title = Remove this friend?
friend-remove = Remove
friend-remove-warning = You and { $name } will leave each other's lists, and you will get a new friend code.
friend-play-named = Play it: the challenge that { $name } played
friend-play = Play it
friend-race-named = Race the ghost of { $name }
friend-race = Race
looks = Looks and sounds
looks-about =
    You have { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }. Try on anything.
looks-trying = Just trying on { $name }. It takes { $price } to keep.
looks-kept = { $name } is yours, on every device.
looks-slot =
    { $slot ->
        [liquid] Liquid
        [pour] Pour
        [background] Background
        [sound] Sound
       *[tube] Tubes
    }
looks-streak = a { $days }-day streak
profile-links = Yours
unread-count = { $unread } unread
your-data-about = Devices, recovery code, signing out, export or delete
profile-points = Points
profile-xp = XP
profile-coins = Coins
profile-levels = Levels, in world { $world }
profile-streak =
    { $bonus ->
        [0] Streak
       *[other] Streak · +{ $bonus }% points
    }
day-count =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
rating = { $game } rating
rating-none = Finish a matched race with no bots in it to get one.
rating-provisional =
    Provisional, after { $races ->
        [one] { $races } rated race
       *[other] { $races } rated races
    }
rating-settled =
    After { $races ->
        [one] { $races } rated race
       *[other] { $races } rated races
    }
rating-chart = Rating after each race
statistics = Statistics
statistics-none = Play a game, and your figures will appear here.
solved = Solved
races-won = Races won
average-moves = Average moves
best-combo = Best combo
longest-streak = Longest streak
time-played = Time played
score-chart = Score in each game
badges = Badges
badge-earned = earned
badge-to-earn = to earn
replays = Replays
place-of = { $place } of { $players }
hosted = Races that you hosted
racer-count =
    { $racers ->
        [one] { $racers } racer
       *[other] { $racers } racers
    }
show-more = Show more
change-name = Change name
choose-name = Choose a name
your-name = Your name
your-name-about = Others see it in races and on leaderboards.
chart-caption = { $label }, latest on the right
