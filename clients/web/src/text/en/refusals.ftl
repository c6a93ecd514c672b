### Why the server said no. There is a message for each code, and for each finer cause.

## $detail is the server's own account, in English, of what a program or a file got wrong.

refusal-unexpected = That didn't work. { $detail }
refusal-invalid-settings = Those settings won't do. { $detail }
refusal-invalid-puzzle = That puzzle can't be used. { $detail }
refusal-invalid-assertion = The sign-in was refused. { $detail }
refusal-origin-not-allowed = The server isn't set up for this address. { $detail }

## Codes

refusal-unsupported-protocol = This page is out of date. Reload it.
refusal-unknown-token = The server doesn't know this player.
refusal-password-required = This server is private: give its password.
refusal-wrong-password = That is not this server's password.
refusal-banned = The server's operator has banned you.
refusal-name-refused = That name isn't allowed on this server: choose another.
refusal-invalid-name = That name is empty, is too long, or has a character that a name can't hold.
refusal-busy = You are in a room or in the queue: leave it first.
refusal-not-seated = You have no seat in that room.
refusal-room-not-found = No room has that code.
refusal-room-full = That room has no space for more.
refusal-wrong-phase = That can't be done at this point.
refusal-not-host = Only the host of a private room may do that.
refusal-not-admitted = You can't be let in there.
refusal-too-few-players = A race needs at least two players.
refusal-player-not-found = That player is no longer here.
refusal-too-many-commands = That has been done too many times.
refusal-challenge-not-found = There is no such challenge, or it can't be played now.
refusal-level-locked = That level is locked.
refusal-replay-not-found = There is no such replay or seat, or it has expired.
refusal-still-ranked = That would give the puzzle away while you can still rank on it.
refusal-cannot-afford = You have none of that power-up.
refusal-cosmetic-locked = You have yet to unlock that.
refusal-code-not-found = That code is wrong, used or expired.
refusal-too-many-friends = One of you has as many friends as a player may.
refusal-sign-in-required = You need to sign in on this server.
refusal-device-not-found = That device has been signed out already.
refusal-event-not-found = No tournament has that code or link, or it has expired.
refusal-event-full = That tournament is full.
refusal-entry-closed = That tournament is under way, and its entry has closed.
refusal-not-organiser = Only an organiser of the tournament may do that.
refusal-round-open = Others could still race that puzzle: wait until its round or its tournament has ended.
refusal-group-not-found = No group has that code or link.
refusal-group-full = That group is full.
refusal-not-member = That is for a group's members: join the group first.
refusal-not-moderator = Your role in the group doesn't allow that.
refusal-help-unavailable = No help can be given on this board. It cost you nothing.
refusal-try-again = The server can't do that just now: try again in a moment.
refusal-rate-limited = That is too many in a short time: wait a little, and try again.
refusal-server-full = The server is full: try again later.
refusal-draining = The server is about to stop, and starts no new games: try again later.
refusal-internal = The server failed. If it does so again, tell whoever runs it.
refusal-unsupported-game = Someone's app can't show that game. If it is this page, reload it.
refusal-puzzle-not-found = There is no such puzzle, or it has been taken down.
refusal-duplicate-puzzle = That puzzle is in the library already.
refusal-not-allowed = You can't do that here.
refusal-line-too-long = That is too many moves: undo or restart.

## Causes

cause-removed-from-room = The host removed you from that room.
cause-room-locked = The host has locked that room.
cause-watch-only = That room's seats are others': you can only watch it.
cause-heat-private = Only an organiser who isn't racing may watch a heat.
cause-room-closed = That room has closed.
cause-seats-taken =
    { $seats ->
        [one] The only seat is taken: you can watch.
       *[other] All { $seats } seats are taken: you can watch.
    }
cause-race-under-way = A race is under way: watch, or wait until it is over.
cause-everyone-left = Everyone else has left.
cause-player-away = That player is away: choose one who is here.
cause-too-many-seated = More players are seated than that: remove some first.
cause-puzzle-too-large = For a puzzle this large, the most seats is { $most }.
cause-already-solved = That puzzle is already solved.
cause-unsolvable = That puzzle is unsolvable.
cause-too-hard = That puzzle is too hard for the server to work out its par.
cause-open-challenge = That is the board of an open challenge: use it once that closes.
cause-name-too-long = That name is too long: the most is { $most } characters, and fewer of some kinds.
cause-name-blank = A name needs at least one visible character.
cause-name-locked = The server's operator has locked your name.
# $general is refusal-invalid-name or refusal-name-refused.
cause-listed-name = Name { $number } in the list: { $general }
cause-level-ahead = Level { $level } is locked: finish level { $next } first.
cause-world-locked =
    World { $world } opens at { $needed ->
        [one] { $needed } star
       *[other] { $needed } stars
    }, and you have { $stars }.
cause-too-few-coins =
    That costs { $price ->
        [one] { $price } coin
       *[other] { $price } coins
    }, and you have { $coins }.
cause-hopeless = This attempt can't be won within its move limit: start again.
cause-no-room-for-tube = The board has no room for another tube.
cause-board-changed = The board changed meanwhile. It cost you nothing.
cause-no-such-friend-code = No player has that friend code.
cause-own-friend-code = That is your own friend code.
cause-removed-from-event = An organiser removed you from that tournament.
cause-event-finished = That tournament has finished.
cause-too-few-entrants = A tournament needs at least two entrants.
cause-not-latest-round = Only the latest round can be voided, until the next begins.
cause-too-many-events-made = You have too many tournaments that are yet to finish: end one first.
cause-too-many-events-entered = You are in as many tournaments as a player may be: leave one first.
cause-removed-from-group = You were removed from that group.
cause-too-many-groups = You are in as many groups as a player may be: leave one first.
cause-group-has-room-for = The group has room for only { $free } more.
cause-account-not-admitted = This server doesn't admit that account: sign in with the one that its operator gave you.
cause-cards-not-allowed = On this server every player must sign in, so cards can't be made.
cause-puzzle-of-group = That puzzle is for one group: race it in a room or a tournament of that group.
cause-publishing-closed = This server takes no new puzzles.
cause-password-waiting = Many wrong passwords have come from your address: yours is waiting its turn.
cause-store-away = The server can't reach its store: play goes on, and is saved when it is back.

## Why a player is no longer in the queue or a room

left-because =
    { $reason ->
        [asked] You have left.
        [removed] You were removed from the room.
        [cancelled] A player went missing before the start.
        [missed] The next race began while you were away.
        [lost] The server has lost the room.
        [closed] The server's operator or a tournament's organiser closed the room.
        [unsupported_game] This page can't show that game. Reload it.
       *[other] The room has closed.
    }
