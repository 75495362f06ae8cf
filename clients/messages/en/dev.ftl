# The browser's page for the author of a scripted game: `tapete games dev`.
dev-state = Save { $revision } · Moves: { $made }.
dev-not-replayed =
    { $count ->
        [one] One more is not legal in this version.
       *[other] { $count } more were not replayed, since the next is not legal in this version.
    }
dev-stopped = The server does not answer. Is “tapete games dev” still running?
dev-hinted = Hinted move
dev-restart = Restart
dev-new-seed = New seed
dev-notes = Notes
dev-seats = Seats
dev-data = Show each view’s data
dev-seat = Seat { $seat }
dev-spectator = Spectator
dev-scores = Scores: { $scores }
