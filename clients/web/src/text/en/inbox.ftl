### The inbox.

inbox-empty = Nothing yet. Weekly prizes, new friends and the results of your dares and tournaments will appear here.
tag-new = new
former-player = A former player
news-weekly-paid =
    { $period } has ended, and paid you { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
news-weekly-rank = You came { $place }.
news-weekly-badge = You have the { $badge } badge.
news-ghost-raced =
    { $winner ->
        [you] { $name } raced your ghost, and you won.
        [they] { $name } raced your ghost, and beat it.
       *[neither] { $name } raced your ghost, and neither won.
    } You: { $yours }. They: { $theirs }.
news-race-rated = A rated race ended after you had left it. You came { $place } of { $players }, and your rating went from { $before } to { $after }.
news-streak-broken =
    Your streak of { $days ->
        [one] { $days } day
       *[other] { $days } days
    } has ended. Today's daily starts another.
news-new-friend = { $name } entered your friend code, and is now your friend.
news-renamed-locked = The server's operator changed your name to { $name }, and has locked it.
news-renamed = The server's operator changed your name to { $name }.
news-event-finished = { $name } has finished. You came { $place } of { $entrants }.
news-event-cancelled = { $name } was called off.
news-removed-from-event = An organiser removed you from { $name }.
news-made-organiser = You are now an organiser of { $name }.
news-removed-from-group = You are no longer in the group { $name }. Your player and your progress stay yours.
news-puzzle-solved =
    { $coins ->
        [0] { $name } solved your puzzle “{ $title }”.
        [one] { $name } solved your puzzle “{ $title }”, which earned you { $coins } coin.
       *[other] { $name } solved your puzzle “{ $title }”, which earned you { $coins } coins.
    }
news-puzzle-approved = Your puzzle “{ $title }” was approved, and can now be played.
news-puzzle-hidden = The server's operator hid your puzzle “{ $title }”.
news-puzzle-hidden-because = The server's operator hid your puzzle “{ $title }”, and gave this reason: { $reason }
news-puzzle-featured = Your puzzle “{ $title }” is the puzzle of the week.
