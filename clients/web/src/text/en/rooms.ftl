### Entering a room, its lobby, and its host's controls.

conflict-title = You are in the middle of a game
conflict-stay = Go back to it
conflict-leave = Give it up, and go on
refused-title = That didn't work
refused-no-room = Check the code, or ask for a new invitation.
watch-instead = Watch instead
campaign = Campaign
game-over = That game is over
entering-room = Entering room { $code }
setting-up = Setting up
lock-room = Lock the room
lock-room-about = Nobody new can join or watch
removed = Removed
readmit-player = Let back in: { $name }
readmit = Let back in
host-tools = Host's controls
end-race = End the race
end-race-title = End the race now?
keep-racing = Keep racing
end-race-warning = Those who haven't finished are placed by how far they got.
host-leave-title = Give up this room?
leave = Leave
host-leave-warning = If anyone else is in it, one of them becomes its host.
tag-host = host
racer-away = Away
not-ready = Not ready
manage-player = Manage { $name }
rename-title = Rename { $name }
rename-about = For this room, its results and its history. Elsewhere they keep their own name.
rename-undo = Use their own name
hand-over-title = Make { $name } the host?
hand-over-yes = Hand over
hand-over-warning = They will run the room, and only they can give it back.
rename-in-room = Rename in this room
hand-over = Make host
remove-from-race = Remove, and forfeit their race
remove-from-room = Remove from the room
room-code = Room code
room-code-about = Friends can type it, scan it, or open the link.
invitation-link = Invitation link
local-address = This address works only on this computer. To race from others, open { product } by this computer's network address.
for-spectators = For spectators
spectators-link = Spectators' link
your-room = Your room
lobby = Lobby
leave-room = Leave the room
seats-taken = { $taken } of { $seats }
seats-free =
    { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    } free
the-race = The race
bot-skill = Bot's skill
skill-name =
    { $skill ->
        [beginner] Beginner
        [skilled] Skilled
        [expert] Expert
        [perfect] Perfect
       *[casual] Casual
    }
add-bot = Add a bot
ready = Ready
rematch = Rematch
take-seat = Take a seat
start-now = Start now
host-away =
    { $seconds ->
        [0] The host is away, so anyone may start.
       *[other] The host is away. In { $seconds } s, anyone may start.
    }
wait-for-two = A race needs two. Invite a friend, or add a bot.
wait-as-host = It starts by itself when the room is full and ready.
wait-for-host = It starts when the room is full and ready, or when the host says.
wait-watching = You are watching. The race will appear here.
wait-deserted = There is nobody left to race.
wait-for-others = Waiting for the others: { $ready } of { $present } ready.
wait-rematches = { $ready } of { $present } want a rematch.
wait-watching-results = If they race again, you will see it here.
variation = Variation
variation-own = Your own
own-puzzle = Bring your own puzzle
own-puzzle-form =
    { $game ->
        [blocks] A Blocks puzzle as JSON, with its grid and its pieces.
       *[tubes] A tube a line, from bottom to top, with “-” for an empty one. JSON works too.
    }
own-puzzle-top-first = Tubes are written from the top down
own-puzzle-accepted = Your puzzle is solvable, and will be raced.
own-puzzle-edited = This text has yet to be checked. Ready and Start now check it too.
own-puzzle-use = Use this puzzle
own-puzzle-blank = Paste your puzzle here first.
own-puzzle-too-long = That is too much text for one puzzle. The most is { $bytes } bytes.
conflict-host-title = Others are waiting in your room
conflict-host = You have a seat there, so playing elsewhere gives the room to one of them.
room-of-group = Only the group's members can enter, and these races count in its table.
