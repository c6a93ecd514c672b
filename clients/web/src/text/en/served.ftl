### What the server writes into the HTML, mostly for a chat's preview of a link. No plurals here.

page-description = Puzzle races with friends, strangers and bots.
page-needs-script = { product } needs JavaScript. Turn it on, then reload this page.
preview-race = Join a race in { product }
preview-watch = Watch a race in { product }
preview-group = Join a group in { product }
preview-ghost = Can you beat this run in { product }?
preview-challenge = Try this challenge in { product }
preview-event = A tournament in { product }
preview-puzzle = A puzzle in { product }
# Par is the fewest moves that solve it.
preview-puzzle-par = A puzzle in { product }, with a par of { $par }. Can you solve it?
