### Notices, and screens that stand in for all others.

announcement = Announcement:
dismiss = Dismiss
missing-title = There is nothing at this link
missing-advice = If it was an invitation, check that you have all of it.
replaced-title = You are playing somewhere else
replaced-about = { product } was opened in another tab or on another device, and your game moved there.
play-here = Play here
outdated-title = This page is out of date
outdated-about = The server has been updated.
reconnecting =
    { $pending ->
        [0] Reconnecting…
        [one] Reconnecting… { $pending } move to send
       *[other] Reconnecting… { $pending } moves to send
    }
clock-held-notice = The clock is held while everyone comes back.
clock-resumes = The clock goes on in { $seconds } s.
broken-title = This screen could not be shown
broken-advice = Check your connection, then reload. A race that you are in will be kept.
reload = Reload
reminders = Reminders
return-title = Your earlier player is back
return-question = The server knows { $name } again. You have played as { $guest } meanwhile. Whichever you choose, this browser keeps the other under Profile, Your data.
return-yes = Be { $name } again
return-no = Stay as { $guest }
return-to-level = Level { $level } is as you left it: go back to it
return-to-game = Your game is still on: go back to it
return-to-own-room = You are the host of { $code }: go back to your room
return-to-last = Go back to your last game
return-to-room = Go back to the room
notice-renamed = Your name is now { $name }.
inbox = Inbox
notice-room-name = In this room, the host has named you { $name }.
notice-deleted-elsewhere = Your player has been deleted, with all of its data. If you play again, you will be a new guest.
notice-signed-out = This device has been signed out. Sign in to be your player again.
notice-player-gone = The server no longer knows your player, who may have been deleted or signed out on another device. If you play again, you will be a new guest.
player-earlier = your earlier player
notice-player-unknown = This server doesn't know { $lost }, so you are a new guest. If that player wasn't deleted or signed out, the server may be running on other data: this browser will go back to them once it knows them again.
notice-player-back = The server knows you again. You are { $name }.
notice-offline = There is no connection just now. Try again in a moment.
notice-room-closed = The room closed while you were away.
notice-missed-link = Go to the room
notice-race-ended-placed = A race ended while you were away. You came { $place }.
notice-game-ended = A game ended while you were away.
see-results = See the results
banned-title = You are banned from this server
banned-advice = If that is a mistake, tell whoever runs it.
banned-check = Check again
password-title = This server is private
password-about = Ask whoever invited you for its password. This browser will need it only once.
password = Password
password-checking = Checking…
password-enter = Enter
device-label =
    { $browser ->
        [edg] Edge
        [firefox] Firefox
        [fxios] Firefox
        [crios] Chrome
        [chrome] Chrome
        [safari] Safari
       *[other] A browser
    } on { $system ->
        [iphone] iPhone
        [ipad] iPad
        [android] Android
        [cros] ChromeOS
        [windows] Windows
        [mac] Mac
        [linux] Linux
       *[other] a computer
    }
