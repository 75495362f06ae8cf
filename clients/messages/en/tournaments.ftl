## What a tournament is

tournament = Tournament
tournament-many = Tournaments
tournament-host-one = Host a tournament
tournament-yours = Your tournaments
tournament-public = Public tournaments
tournament-none = There is no tournament to join.
tournament-format-swiss = Swiss
tournament-format-swiss-help = Everyone plays every round, against someone with a like score. Latecomers can join.
tournament-format-round_robin = Round robin
tournament-format-round_robin-help = Everyone meets everyone once. Up to 32 entrants.
tournament-format-knockout = Knockout
tournament-format-knockout-help = Only winners go on. A draw is replayed twice at most, then settled by lot.
tournament-entrants-count = { $count ->
    [one] 1 entrant
   *[other] { $count } entrants
}
tournament-rounds-count = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
tournament-legs-count = { $count ->
    [one] 1 match a pairing
   *[other] { $count } matches a pairing
}

## The host's form

tournament-preset = Kind
tournament-preset-evening = Games evening
tournament-preset-evening-help = A different game each round, and nobody is left out.
tournament-preset-club = Club championship
tournament-preset-club-help = A Swiss at one game, with time to think.
tournament-preset-knockout = Quick knockout
tournament-preset-knockout-help = A short clock, and only winners go on.
tournament-preset-contest = Contest of programs
tournament-preset-contest-help = Many matches a pairing, and a missed turn forfeits.
tournament-new-name = Name
tournament-new-format = Format
tournament-new-games = Games
tournament-new-games-help = Rounds take them in turn.
tournament-new-add-game = Add a game
tournament-new-remove-game = Remove { $game }
tournament-new-rounds = Rounds
tournament-new-rounds-auto = Automatic
tournament-new-best-of = Each match
tournament-new-legs = Matches a pairing
tournament-new-legs-help = Sides are swapped each time, and each match gives its own points.
tournament-new-clock = Time for a turn
tournament-new-break = Break between rounds
tournament-new-no-break = None
tournament-new-programs = Programs may join
tournament-new-public = List it publicly
tournament-new-play = I play too
tournament-new-starts = Starts by itself at
tournament-new-starts-help = Leave it empty to start it yourself.
tournament-new-expected = Entrants expected
tournament-new-more = More options
tournament-new-create = Create the tournament
# $rounds is a tournament-rounds-count, $entrants a tournament-entrants-count, and $time a time-minutes or a tournament-hours-minutes.
tournament-estimate-slow = With { $entrants }: { $rounds }, of days or weeks each.
tournament-estimate = With { $entrants }: { $rounds }, about { $time }.
tournament-hours-minutes = { $hours } h { $minutes } min

## Where it stands; $time is such as 0:20

tournament-status-waiting = Not started
tournament-status-playing = Under way
tournament-status-finished = Finished
tournament-status-abandoned = Called off
tournament-share = Scan the QR code, or type the code where a match's goes.
tournament-waiting-host = Waiting for the host to start…
tournament-nobody = Nobody has joined yet.
tournament-starts-in = Starts in { $time }
tournament-next-round-in = Round { $round } starts in { $time }
tournament-break = Break after round { $round } of { $total }
tournament-paused = The host has paused the tournament.
tournament-tables-left = { $count ->
    [one] 1 table is still playing
   *[other] { $count } tables are still playing
}
tournament-next-game = Next game: { $game }
tournament-ending-played = The tournament is over.
tournament-ending-no_pairing_left = The tournament is over: no pairing was left to play.
tournament-ending-host = The host has ended the tournament.
tournament-ending-too_few = The tournament was called off: fewer than two had joined.
tournament-ending-expired = The tournament has expired, after standing still too long.

## An entrant's own part

tournament-join = Join the tournament
tournament-join-late = It has started: you play from the next round, with 0 points.
tournament-closed = It takes no more entrants, but you can watch.
tournament-full = The tournament is full.
tournament-no-programs = Programs may not join this tournament.
tournament-you-in = You're in. You will be taken to each of your matches.
tournament-you-next = You meet { $name } next.
tournament-you-next-bye = You have a bye in the next round.
tournament-you-playing = You are playing { $name }.
tournament-you-bye = You have a bye in this round.
tournament-you-done = You have played this round. You can watch another table meanwhile.
tournament-you-from-next = You play from the next round.
tournament-you-again = Your next match against { $name } is about to begin.
tournament-you-absent = You made no move, so you are not paired until you say that you are back.
tournament-you-left = You have left the tournament. You keep your points.
tournament-you-removed = The host has removed you from the tournament.
tournament-you-eliminated = You are out, but you can watch the rest.
tournament-you-won = You have won the tournament!
tournament-you-rank = Your place: { $rank } of { $total }
tournament-back = I'm back
tournament-leave = Leave the tournament
tournament-leave-confirm = Leave the tournament? You keep your points, and are not paired until you come back.
tournament-go-match = Go to your match
tournament-go-standings = Back to the standings
tournament-returning = Back to the standings in { $seconds } s

## Standings

tournament-standings = Standings
tournament-entrants = Entrants
tournament-cross-table = Cross-table
tournament-bracket = Bracket
tournament-rank = Place
tournament-entrant = Entrant
tournament-round = Round { $round }
tournament-round-short = R{ $round }
tournament-final = Final
tournament-semifinals = Semifinals
tournament-quarterfinals = Quarterfinals
tournament-mark-absent = absent
tournament-mark-late = came late
tournament-mark-withdrawn = left
tournament-mark-removed = removed
tournament-mark-eliminated = out
tournament-bye = Bye
tournament-unpaired = Not paired
tournament-by-lot = by lot
tournament-tied = Those who are equal in every figure share a place.

## The figures: tournament-figure-<figure>, its -short for a column, and its -help

tournament-figure-points = Points
tournament-figure-points-short = Pts
tournament-figure-points-help = A win is 1 point and a draw ½. In a Swiss, a bye counts as a win.
tournament-figure-points-knockout-help = 1 point for each round come through.
tournament-figure-buchholz = Buchholz
tournament-figure-buchholz-short = Bh
tournament-figure-buchholz-help = How strong the opponents were: the sum of their points. A round with no opponent counts one's own points.
tournament-figure-sonneborn_berger = Sonneborn-Berger
tournament-figure-sonneborn_berger-short = SB
tournament-figure-sonneborn_berger-help = How strong the beaten were: each opponent's points, times the points won against them. A round with no opponent counts one's own points.
tournament-figure-head_to_head = Head to head
tournament-figure-head_to_head-short = H2H
tournament-figure-head_to_head-help = The points won against those who have as many points.
tournament-figure-wins = Wins
tournament-figure-wins-short = W
tournament-figure-wins-help = Matches won. A bye is not one.
tournament-figure-round_reached = Round reached
tournament-figure-round_reached-short = Rd
tournament-figure-round_reached-help = The last round reached. The champion's is one past the final.
tournament-total = Total

## Tables and the podium

tournament-tables = Tables
tournament-next-tables = Next round
tournament-table = Table { $number }
tournament-versus = { $first } against { $second }
tournament-live = playing
tournament-podium = Podium
tournament-champion = { $count ->
    [one] { $names } wins the tournament!
   *[other] { $names } share first place!
}

## The host's actions

tournament-start = Start the tournament
# $rounds is a tournament-rounds-count.
tournament-start-with = Start with { $rounds }
tournament-pause = Pause the tournament
tournament-resume = Resume the tournament
tournament-finish = End the tournament
tournament-finish-confirm = End the tournament now? The standings become final, and matches under way give no points.
tournament-cancel = Call off the tournament
tournament-cancel-confirm = Call off the tournament? It ends for everyone who has joined.
tournament-add-bot = Add a bot
tournament-remove = Remove { $name }
tournament-remove-confirm = Remove { $name }? They forfeit any match under way, and cannot join again.
tournament-csv = Download the standings (CSV)
tournament-projector = Projector view

## In the browser

tournament-new-change-game = { $game }: change the game
tournament-new-options = Options of { $game }
tournament-new-done = Done
tournament-new-fixed-rounds = A set number of rounds
tournament-new-fixed-rounds-help = Otherwise, enough to find a winner.
tournament-new-expected-help = Only for the estimate.
tournament-called-off = The host has called off the tournament.
tournament-you-no-more = This is the last round, and it began without you.
tournament-forbidden = You are not allowed to do that in this tournament.
tournament-invite = Invite
tournament-stay = Stay
tournament-remove-yes = Remove
tournament-show = Show
tournament-tab-standings = Standings
tournament-tab-tables = Tables
tournament-tab-cross-table = Cross-table
tournament-tab-bracket = Bracket
tournament-show-all = Show all { $count }
tournament-show-fewer = Show fewer
tournament-find = Find an entrant
tournament-press-figure = Press a figure to see where it comes from.
tournament-figures = In the order in which they count
tournament-opponent = Opponent
tournament-result = Result
tournament-adds = Adds
tournament-and-more = and { $count } more
tournament-the-rest = The rest
tournament-next-page = Next page
tournament-hold-page = Stay on this page
tournament-full-screen = Full screen
tournament-a-turn = { $time } a turn
