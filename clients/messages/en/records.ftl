records-mine = My records
records-server = Best players
records-matches = Matches
records-empty = No finished matches yet.
records-game = Game
records-pvp = PVP
records-pve = PVE
records-won = Won
records-lost = Lost
records-drawn = Drawn
records-streak = Streak
records-longest = Best streak

records-details = A game in detail
records-key = Each tally is won · lost · drawn. PVP is against people, and PVE against bots or alone. Practice and shared devices count for nothing.
records-server-help = Only matches with standard options count. Two players move each other's rating three times a day at most.
records-mean-of = The mean of { $count } rounds in a row, alone or against bots. A miss or a leave ends the run.
records-no-leaders = Nobody is ranked here yet.
records-table = Table
records-programs = Programs
records-of-programs = { $table } (programs)
records-date = Date
records-rating-chart = Rating over time
records-rating-span = From { $first } to { $last }. Lowest { $least }, highest { $most }.
records-play = Play
records-history = Match history
records-all-games = All games
records-older = Older matches
records-practice = Practice
records-alone = Alone
records-outcome-won = Won
records-outcome-lost = Lost
records-outcome-drawn = Drawn
records-outcome-uncounted = Not counted
records-minutes-ago = { $count ->
    [0] just now
   *[other] { $count } min ago
}
records-hours-ago = { $count } h ago
records-days-ago = { $count ->
    [one] a day ago
   *[other] { $count } days ago
}
record-rating = Rating
record-rated_wins = Rated wins
record-against_levels = Wins against each bot
part-easy = Easy
part-medium = Medium
part-hard = Hard
