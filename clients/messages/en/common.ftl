## Menus

app-tagline = Turn-based games, fairly dealt
menu-pvp = New PVP game
menu-pvp-help = Play people, or join by code
menu-pve = New PVE game
menu-pve-help = Play against bots, or alone
menu-daily = Daily puzzles
daily-title = Daily puzzle
daily-status-new = Play
daily-status-playing = Go on
daily-solved = Solved
daily-unsolved = Not solved
daily-streak =
    { $count ->
        [one] Streak: 1 day
       *[other] Streak: { $count } days
    }
daily-to-standings = Standings
daily-sealed = It can be checked once its day is over.
menu-records = Records
menu-settings = Settings
menu-quit = Quit
menu-resume = Resume a match
menu-home = Main menu
back = Back
cancel = Cancel
close = Close
yes = Yes
no = No
loading = Loading…
retry = Try again
rules = Rules

## A new match

new-game = Game
new-start = Start
pvp-private = Invite friends (private match)
pvp-public = Open a public match
pvp-join = Join with a code
pvp-lobby = Find a public match
pvp-local = Several people at this device
pve-bots = Against bots
pve-alone = Alone
pve-watch = Watch bots play
new-players = Players
new-bots = Bots
new-level = Difficulty
new-rounds = Rounds
new-clock = Clock
new-forfeit = A missed turn forfeits
new-forfeit-help = For contests. Otherwise a late move is made for you.
new-practice = Practice
new-practice-help = With hints and undo. It counts for no records.
visibility-private = Private
visibility-public = Public
level-easy = Easy
level-medium = Medium
level-hard = Hard
best-of = { $count ->
    [1] One round
   *[other] Best of { $count }
}
clock-default = The game's own
clock-none = No clock
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
clock-turbo = Turbo ({ $seconds } s)
player-number = Player { $number }
players-range = { $min } to { $max } players
players-count = { $count ->
    [one] 1 player
   *[other] { $count } players
}

## Joining

join-code = Code or link
join-bad-code = A code is ten letters and digits, such as 7k3m9x2qfa.
join = Join
watch = Watch
lobby-title = Public matches
lobby-empty = No public match is waiting for players.
lobby-seats = { $taken } of { $total } seats

## Seats

seat-you = you
seat-open = Open seat
seat-bot = Bot
seat-bot-numbered = Bot { $number }
seat-removed = Former player
label-program = program
# The label comes first, so that a long name cannot push it out of sight.
program-name = [{ label-program }] { $name }
# Where two names at a table look alike; $tag is the seat's number.
tagged-name = { $name } #{ $tag }
person-name = [person] { $name }
# In the chat, for someone who has no seat.
onlooker-name = [watching] { $name }
host-name = [host] { $name }
seat-declined = declined
seat-away = away
seat-dismissed = removed
seat-left = left
seat-wins = { $count ->
    [one] 1 round won
   *[other] { $count } rounds won
}

## The waiting room

waiting-code = Code
waiting-link = Link
waiting-share = Share the code or the link.
waiting-missing = { $count ->
    [one] Waiting for 1 more player…
   *[other] Waiting for { $count } more players…
}
waiting-present = { $count ->
    [0] Nobody is in yet
    [one] 1 player is in
   *[other] { $count } players are in
}
waiting-for-host = Waiting for the host
waiting-start = Start now
waiting-cancel = Cancel the match
waiting-cancel-confirm = Cancel the match? It ends for { $names } too.
waiting-removed = The host has removed you from this match.

## Offers, and your other matches

rematch-offered = { $name } offers a rematch.
rematch-waiting = Waiting for { $names } to accept…
rematch-accept = Accept
rematch-decline = Decline
rematch-withdraw = Withdraw the offer
rematch-withdrawn = The rematch is no longer on offer.
rematch-declined = The rematch was declined.
rematch-expired = The offer of a rematch has expired.
elsewhere-started = Your match of { $game } has started.
elsewhere-awaits = It's your turn at { $game }.
elsewhere-paused = Your match of { $game } is paused.
elsewhere-round = Your next tournament match, of { $game }, is ready.
elsewhere-go = Go to it

## At the table

status-waiting = Waiting
status-playing = Playing
status-finished = Finished
status-abandoned = Abandoned
round-of = Round { $round } of { $total }
round-next = Next round in { $seconds } s
round-won-by = Round { $round } goes to { $names }.
round-drawn = Round { $round } is a draw.
round-lost = Round { $round } is lost.
turn-yours = Your turn
turn-named = Your turn, { $name }
turn-waiting = Waiting for { $names }…
turn-late = Time ran out, so the move was made for you.
spectating = You are watching
away-notice = You missed three turns, so moves are being made for you.
away-return = I'm back
paused-creator = The host has paused the match.
paused-everyone_away = Paused until someone comes back.
paused-alone = Paused. The match is kept for you.
paused-by = { $name } has paused the match.
# $time is one of the three below.
idle-yours = No clock, but you forfeit in { $time } if you don't move.
idle-theirs = No clock, but whoever doesn't move forfeits in { $time }.
idle-paused = If it stays paused, it ends in { $time }.
time-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
time-hours = { $count } h
time-minutes = { $count } min
propose-draw = Offer a draw
propose-call_off = Propose calling it off
proposed-draw = { $name } offers a draw.
proposed-call_off = { $name } proposes calling the match off, with no result.
proposal-waiting-draw = You have offered a draw.
proposal-waiting-call_off = You have proposed calling the match off.
proposal-accept = Agree
proposal-decline = Decline
proposal-withdraw = Withdraw
proposal-dropped = The match goes on: there was no agreement.
action-pause = Pause
action-resume = Resume
action-hint = Hint
action-undo = Undo
action-leave = Leave the match
action-again = Play again
action-review = Review
action-replay = Replay
hint-is = Hint: { $move }
leave-confirm-nothing = Leave the match? No loss is recorded.
leave-confirm-settled = Leave the match? What you have made of it stands.
leave-confirm-loss = Leave the match? It counts as a loss.
leave-confirm-rating = Leave the match? It counts as a loss, and lowers your rating.
curtain-title = Pass the device to { $name }
curtain-ready = I'm { $name }: show my game

## Results

result-won = You win!
result-lost = You lose.
result-drawn = It's a draw.
result-winners = { $count ->
    [one] { $names } wins!
   *[other] { $names } win!
}
result-abandoned = The match was abandoned.
abandoned-cancelled = The match was cancelled.
abandoned-withdrawn = The offer was withdrawn.
abandoned-declined = The offer was declined.
abandoned-expired = The match expired, with no result.
abandoned-called_off = The match was called off, with no result.
abandoned-left_in_pause = Someone left during the pause, so there is no result.
abandoned-script_failed = The game has a fault, so the match ends with no result.
abandoned-moderated = A moderator ended the match, with no result.
abandoned-deserted = Everyone left, so there is no result.
result-uncounted-absent = The clock played for you, so this does not count.
result-uncounted-rival = { $names } did not play, so this does not count.
result-uncounted-excused = You left during a pause, so this does not count for you.
reason-most_rounds = Decided by rounds won.
reason-forfeit = Decided by forfeit.
reason-agreed = Drawn by agreement.
list-and = { $first } and { $last }

## Refusals: problem-<code>, and illegal-<reason> for the reasons that games share

problem-invalid_request = The server did not accept that: { $detail }
problem-unauthorized = The server no longer knows who you are.
problem-forbidden = You are not allowed to do that in this match.
problem-not_found = That does not exist on this server. Check the code.
problem-method_not_allowed = The server does not offer that.
problem-unsupported_media_type = The server could not read the request.
problem-stale_prompt = Too late: the match has moved on.
problem-match_full = Every seat is taken.
problem-wrong_status = That cannot be done at this point of the match.
problem-too_large = That is too large for the server.
problem-illegal_move = That move is not allowed.
problem-rate_limited = Too many requests or unfinished matches. Wait a moment, or finish some.
problem-unavailable = The server is busy. Try again in a moment.
problem-unknown = Something went wrong: { $detail }
illegal-off_board = That is not on the board.
illegal-other_game = That move belongs to another game.

## The connection

connection-lost = Connection lost. Reconnecting…
connection-sending = Sending…
connection-failed = Cannot reach the server.

## Records

records-player = Player
records-summary = Won { $won } of { $played } · Best streak { $streak }
records-summary-rating = Rated { $rating } at { $game }

## Settings

menu-account = Account
account-log-in = Log in
settings-name = Name
settings-name-ask = What's your name?
settings-name-invalid = A name has 1 to 32 characters, with no control characters.
settings-language = Language
settings-server = Server
language-en = English
language-es = Español

## Cards

suit-clubs = clubs
suit-diamonds = diamonds
suit-hearts = hearts
suit-spades = spades
rank-A = ace
rank-2 = two
rank-3 = three
rank-4 = four
rank-5 = five
rank-6 = six
rank-7 = seven
rank-8 = eight
rank-9 = nine
rank-10 = ten
rank-J = jack
rank-Q = queen
rank-K = king
card-name = { $rank } of { $suit }
cards-count = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
points-count = { $count ->
    [one] 1 point
   *[other] { $count } points
}

## Other people

people-here = Who is here
people-help = Pick someone to challenge.
people-nobody = Nobody else is here now.
people-listed = Show me in this list
challenge = Challenge
challenge-short = Challenge
challenge-whom = Challenge { $name }
challenge-again = Challenge again
challenge-send = Send the challenge
challenge-received = { $name } challenges you to { $game }.
challenge-declined = Your challenge to { $game } was declined.
challenge-block = Decline and mute
challenge-waiting-help = You can go elsewhere meanwhile. You will be told when it starts.
report = Report
report-whom = Report { $name }
report-text = What happened?
report-help = Only this server's moderators read it.
report-send = Send the report
report-sent = The report has been sent to the moderators.
