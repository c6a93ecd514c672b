### Home, the queue and settings.

online =
    { $players ->
        [0] Bots online
        [one] { $players } player online
       *[other] { $players } players online
    }
profile = Profile
settings = Settings
tagline =
    { $game ->
        [blocks] One puzzle. First to clear it wins.
       *[tubes] One puzzle. First to sort it wins.
    }
you-are = You are { $name }
no-sign-up = No sign-up
lesson-new = New here?
lesson-brief =
    { $game ->
        [blocks] Drag pieces onto the grid. A full row or column clears.
       *[tubes] Tap a tube, then another, to pour. Give each colour a tube of its own.
    }
lesson-try = Try it
choose-race = Choose your race
allow-bots = Let bots fill empty seats
find-opponents = Find opponents
rated-about = Races without bots are rated.
see-ratings = See the ratings
inbox-unread =
    { $unread ->
        [0] Inbox
       *[other] Inbox, { $unread } unread
    }
play-alone = Play alone
campaign-progress =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    } done · { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
campaign-about = Level by level, with no time limit
challenge-about = One puzzle for everyone
race-friends = Race your friends
create-room = Create a room
host-and-watch = Host and watch
code-or-link = Code or link
join = Join
not-a-code = That is not a code. A room's or a tournament's has six letters and digits, like K7MX3D, and a group's has eight.
play-together = Play together
events = Tournaments
events-about = Rounds, cups and arenas that run themselves
groups = Groups
groups-about = A table for your club or class
queue-title =
    { $opponents ->
        [one] Finding an opponent
       *[other] Finding opponents
    }
queue-waiting = Waiting for people: { $time }
queue-bots-in = If nobody comes, bots join in { $seconds } s.
queue-bots-now = Calling the bots…
language = Language
language-automatic = Same as the browser
theme = Theme
theme-name =
    { $theme ->
        [light] Light
        [dark] Dark
       *[system] Automatic
    }
vibration = Vibration
less-motion = Less motion
less-motion-about = Always so if your device asks for it
marks = Marks on colours
marks-about = Each colour has a shape of its own
colors = Colours
shortcuts = Letter and number keys
shortcut-keys =
    { $action ->
        [move] Arrows, then Enter
        [drop] Esc
        [undo] Z
        [restart] X
       *[pick] 1 to 0, then Q to P
    }
shortcut-effect =
    { $action ->
        [move] Move to a tube, a piece or a cell, and pick it
        [drop] Put it down
        [undo] Undo
        [restart] Restart
       *[pick] Pick a tube or a piece
    }
