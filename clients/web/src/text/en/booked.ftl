### The lobby of a room that was made ahead.

booked-title = Reserved race
booked-starts-in = Starts in { $wait }
booked-here = { $here } of { $all } here
booked-absent = Not here yet
booked-present = Here
# $puzzle is own-tubes or own-blocks.
booked-puzzle = A set puzzle: { $puzzle }
booked-when-ready = The race starts once everyone is here and ready.
booked-on-time = The race starts on time, whoever has come. If you leave before then, your seat is kept.
