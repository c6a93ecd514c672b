### The operator's console.

console-title = Decant console
console-section =
    { $section ->
       *[nodes] Nodes
        [rooms] Rooms
        [events] Events
        [players] Players
        [held] Held runs
        [library] Library
        [dailies] Dailies
        [announcement] Announcement
        [webhooks] Webhooks
        [log] Log of actions
    }
console-to-game = To the game
console-lock = Lock
console-token = Admin token
console-token-about = It is the server's setting admin.token. This tab keeps it until you close it.
console-open = Open the console
console-no-claim = The account that you are signed in with is not an operator's.

## Lists

console-actions = Actions
console-page-empty = Nothing is left on this page.
console-search = Search
console-none = None.
console-of = { $some } of { $all }
console-name = { $name }
console-id = Id
console-code = Code
console-state = State
console-kind = Kind
console-made = Made
console-when = When
console-address = Address
console-players = Players
console-rooms = Rooms
console-moves = Moves
console-rank = Place
console-points = Points
console-races = Races
console-watch = Watch

## Nodes and charts

console-online = Players online
console-serving = Nodes serving
console-version = Version
console-drained = Drained
console-in-service = Serving
console-drain = Drain
console-drain-title = Drain { $address }?
console-drain-warning =
    { $others ->
        [0] No other node is serving. Running races will finish, and nobody can start a new game until you undrain it.
       *[other] Its rooms and players will move to the nodes that are serving. Races go on.
    }
console-drain-done = { $address } is drained.
console-undrain = Undrain
console-undrain-done = { $address } is serving again.
console-charts = Charts
console-charts-empty = The first figures come at the end of this minute.
console-span = Time shown
console-span-name =
    { $hours ->
       *[1] Hour
        [24] Day
        [168] Week
    }
console-span-start =
    { $hours ->
       *[1] An hour earlier
        [24] A day earlier
        [168] A week earlier
    }
console-chart-players = At most { $players } at once
console-chart-games-title = Races and solo games
console-chart-games = { $games } finished
console-chart-latency-title = Time to answer a pour, in ms
console-chart-latency = At worst, half took up to { $p50 } (blue), and 99 in 100 up to { $p99 } (orange)
console-chart-no-pours = Nobody poured

## Rooms and events

console-rooms-search = Code, link or id
console-racing-only = Only those racing
console-rooms-empty = No rooms found.
console-seats = Seats
console-room-kind =
    { $kind ->
       *[private] Private room
        [matched] Matched race
        [challenge] Challenge
        [level] Level
        [ghost] Ghost race
        [heat] Heat
    }
console-room-phase =
    { $phase ->
       *[lobby] In the lobby
        [countdown] Counting down
        [racing] Racing
        [finished] Finished
    }
console-room-title = Room { $id }
console-room-empty = Nobody has a seat.
console-close-room = Close room
console-close-room-title = Close { $id }?
console-close-room-warning = Everyone in it is sent out. A race in it is void: it has no results, and changes no rating.
console-close-room-done = { $id } is closed.
console-event = Event
console-events = Events
console-events-empty = No event is open or running.
console-round = Round
console-end-event = End event
console-end-event-title = End { $name }?
console-end-event-warning = It ends as it stands, and can't be started again. A weekly event stops repeating.
console-end-event-done = { $name } has ended.

## Players

console-player = Player
console-players-search = Name, id or sub
console-banned-only = Only the banned
console-players-empty = No players found.
console-sub = Sub
console-player-kind =
    { $kind ->
       *[guest] Guest
        [account] Signed in
        [bot] Bot
    }
console-banned = Banned
console-name-locked = Name locked
console-seen = Last seen
console-last-room = Last room
console-banned-since = Banned since
console-reason = Reason
console-games = Games
console-rating = { $game } rating
console-recent = Latest games
console-game = Game
console-role = Role
console-role-name =
    { $role ->
       *[member] Member
        [moderator] Moderator
        [owner] Owner
    }
console-members = Members
console-devices = Devices
console-device-unnamed = Unnamed device
console-added = Added
console-sign-out = Sign out
console-sign-out-all = Sign all out
console-sign-out-title = Sign { $name } out?
console-sign-out-warning = They will have to sign in again to play there.
console-sign-out-guest = { $name } has no account. Without a recovery code or a card, they will never get back to this player.
console-sign-out-done = Signed out.
console-rename = Rename
console-rename-title = Rename { $name }
console-rename-about = Leave it empty for a made-up name. The player is told.
console-rename-lock = Stop them changing it
console-rename-done = Their name is now { $name }.
console-ban = Ban
console-ban-title = Ban { $name }?
console-ban-warning = They are cut off at once, and taken off every leaderboard. Only operators see the reason.
console-ban-done = { $name } is banned.
console-unban = Lift the ban
console-unban-done = { $name } may play again.

## Held runs and replays

console-held-about = These were too fast to believe, and stay off the leaderboards until you decide.
console-held-empty = No run is held.
console-clear = Clear
console-clear-title = Clear the run of { $name }?
console-clear-warning = It goes on the leaderboards. If its weekly has closed, the player is paid for their new rank.
console-clear-done = Cleared: { $name } is { $place }.
console-reject = Reject
console-reject-title = Reject the run of { $name }?
console-reject-warning = It will never be ranked. The player keeps their streak and rewards, and isn't told.
console-reject-done = The run is rejected.
console-first-move = To the first move
console-median-gap = Median between moves
console-ms = { $ms } ms

## Announcements

console-on-show = On show now
console-no-announcement = Nothing is being announced.
console-withdraw = Withdraw
console-withdraw-title = Take this down?
console-withdraw-done = The announcement is withdrawn.
console-compose = New announcement
console-show-for = Show for
console-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
console-hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
console-announce = Announce
console-announce-title = Show this to every player?

## Webhooks

console-webhook = Webhook
console-webhooks-empty = The server's settings have no webhooks.
console-waiting = Being sent
console-behind = Behind by
console-missed = Missed
console-deliveries = Deliveries
console-failed-only = Only failures
console-tries = Tries
console-last-try = Last try
console-delivery-state =
    { $state ->
        [delivered] Delivered
        [retrying] Trying again
       *[failed] Failed
    }
console-resend = Send again
console-resend-all = Send failures again
console-resend-title = Send it a second time?
console-resend-warning = This message has got through already.
console-resend-done =
    { $queued ->
        [0] There was nothing to send.
        [one] { $queued } message is on its way.
       *[other] { $queued } messages are on their way.
    }
console-resend-partly = The webhook's queue had room for { $queued }. Send the rest when those have gone.

## The log

console-log-search = Action or id
console-action = Action
console-who = Operator
console-details = Details
console-action-failed = Failed: { $error }
console-framed = The console can't be shown inside another page

## The library

console-puzzles-state =
    { $state ->
        [reported] Reported
        [pending] Waiting
        [hidden] Hidden
       *[all] All
    }
console-puzzles-empty =
    { $state ->
        [reported] No puzzle has an open report.
        [pending] No puzzle is waiting for approval.
        [hidden] No puzzle is hidden.
       *[all] No puzzle has been published.
    }
console-creator = Creator
console-reports = Reports
console-open-reports =
    { $reports ->
        [one] { $reports } open report
       *[other] { $reports } open reports
    }
# A report's state: not yet dealt with.
console-report-open = Open
console-report-closed = Dealt with
console-puzzle-action =
    { $action ->
        [approve] Approve
        [restore] Restore
        [dismiss] Dismiss the reports
       *[hide] Hide
    }
console-puzzle-done =
    { $action ->
        [approve] “{ $title }” is approved.
        [restore] “{ $title }” is restored.
        [dismiss] The reports of “{ $title }” are dismissed.
       *[hide] “{ $title }” is hidden.
    }
console-hide-title = Hide “{ $title }”?
console-hide-warning = It leaves every list, and nobody can play it until you restore it. Its creator is told, with any reason that you give.
console-feature = Feature this week
console-feature-done = “{ $title }” is featured: { $period }.
console-feature-about = Each week features a well-liked puzzle. To choose one yourself, open it from the list.
console-feature-none = Feature none this week
console-feature-none-done = No puzzle is featured this week.

## Dailies

console-date = Date
console-dailies-empty = No daily is scheduled. Each day's is dealt by the server.
console-schedule-title = Schedule a daily
console-schedule-text = Paste a puzzle of either game. To schedule one from the library, open it under Library.
console-schedule-library = This puzzle leaves the library until its day has ended. Whoever has already seen it won't rank on it.
console-schedule-dates = From tomorrow to a year ahead. It replaces that day's daily of the same game, even a scheduled one.
console-schedule = Schedule
console-schedule-done = It is the daily of { $period }.
console-unschedule = Remove
console-unschedule-title = Remove the daily of { $period }?
console-unschedule-warning = The server will deal that day's daily, as on any other day.
console-unschedule-done = It is no longer scheduled.
