## Menus

terminal-help-select = ↑↓ move · Enter chooses · Esc goes back
terminal-help-several = ↑↓ move · Space ticks · Enter accepts · Esc goes back
terminal-help-text = Enter accepts · Esc goes back
terminal-guest = Guest
terminal-all = All
terminal-next-page = Next page
terminal-ascii = ASCII only
terminal-colour-blind = Colour-blind clues
terminal-bot-level = Bots' level
terminal-only-hosts = Host without playing
terminal-no-waiting = Skip waits
terminal-practice-on = Yes: hints and undo, no records
terminal-number-range = Type a whole number from { $min } to { $max }.

## Servers

terminal-private = Private server at { $url }. It stops when you quit.
terminal-this-computer = This computer
terminal-server-help = Type a server's address, such as 192.168.1.20:5678, or nothing for this computer's own.
terminal-bad-server = A server's address looks like http://192.168.1.20:5678.
terminal-server-gone = { $url } does not answer, so you are playing on this computer.
terminal-unreadable = This is no Tapete server, or it needs a newer client ({ $detail }).
terminal-server-unusable = { $url }: { $why } So you are playing on this computer.
terminal-redirected = This address redirects to where the client cannot follow.
terminal-downgraded = This address redirects from https to plain http, which is not safe to follow.
terminal-no-certificates = This computer has no CA certificates to check an https server with. Install them (the ca-certificates package), or name a file of them in SSL_CERT_FILE.
terminal-untrusted = The server's https certificate cannot be trusted ({ $detail }).
terminal-upgraded = { $old } leads to { $new }, which is used from now on.
terminal-upgrade-stands = { $old } once led to { $new }, so only that was tried. To ask the first again, type it under Settings, Server.
terminal-left-at-old = { $name } is kept for the old address, and does not move to the new one.
terminal-lan-help = Only this computer can reach your private server. Opened to the local network, anyone on it can play here until you quit.
terminal-lan-ask = Where are the other players?
terminal-lan-no = At this computer
terminal-lan-yes = On the local network
terminal-kept = Your match { $code } is kept: run tapete play again to resume it.
terminal-kept-paused = Your match { $code } is paused: run tapete play again to resume it.
terminal-kept-running = Your match { $code } goes on without you: run tapete play to go back.
terminal-kept-unreached = The server did not answer. Your match { $code } may be going on without you.

## Who is playing

terminal-other-data = This address now has other data than when you were { $name } here. { $name } is kept, and comes back with that data.
terminal-not-known = This server no longer knows { $name }: it may have other data, or an older backup. { $name } is kept, and comes back if the data does.
terminal-stand-in = Meanwhile you are another player here.
terminal-player-back = You are { $name } again, with your matches and records.
terminal-login-kept = If the server only has older data for now, you will be logged in again once the rest is back.
terminal-settled = From now on you play at { $url }. Settings can change that.
terminal-other-server = Go to another server
terminal-bad-ticket = An invitation's code has twelve letters and digits, and another device's eleven.
terminal-log-in-help = The guest that you are now is kept, with its matches and records. It is back when you log out.
terminal-tokens-damaged = The file that says who you are at each server is damaged. It is kept as { $name }, and a new one takes its place.

## At the table

terminal-keys-choose = Arrows and Enter choose
terminal-keys-hint = Enter plays the hint
terminal-keys-scroll = PgUp/PgDn scroll
terminal-keys-menu = Esc menu
terminal-keys-back = Esc goes back
terminal-typing = Type { $what }
terminal-unanswered = Sending… The server has not answered yet.
terminal-not-your-turn = It is not your move yet.
terminal-not-understood = "{ $typed }" is neither a move nor a command.
terminal-no-screen = This client cannot draw this game. Its moves are listed below; the browser shows the table.
terminal-keys-chat = Ctrl-T chat
terminal-commands = Commands
terminal-practice-only = Hints and undo are for practice matches.
terminal-nothing-to-undo = You have no move to take back.
terminal-seatless-host-only = Only the host of a quiz, who has no seat in it, can do that.
terminal-close-first = The question is still open. Close it first.
terminal-yes-word = yes
terminal-host-only = Only the host can do that.
terminal-curtain-down = Lift the curtain first.
terminal-late = Your time ran out.
terminal-idle-clock = Idle limit: { $time }
terminal-draft-sent = Time was nearly up, so the arrangement was sent as it stood.
terminal-proposal-answer = Type /accept or /decline.
terminal-proposal-withdraw = /withdraw takes it back.
terminal-no-offer = No offer awaits that answer.
terminal-nobody-to-agree = There is nobody else to agree with.
terminal-word-found = { $name } has found the word.
terminal-word-missed = { $name } has no attempts left.
terminal-answer-given = { $name } has answered.
terminal-answer-wrong = { $name } is out of this question.
terminal-answer-read = "{ $typed }" was taken as the text of option { $letter }.
terminal-answer-unclear = That fits more than one option. Type its letter and a bracket, as in b).
terminal-former-best = Previous best: { $points }
terminal-former-record = Previous record: { $points }
terminal-table-commands =
    At a table, type a move or one of these. A / before it marks it as a command.
    hint, undo              in practice
    throwdice, throwdices   one die, or both
    chat [TEXT]             say something, or read the chat
    mute NAME, unmute NAME  stop or start hearing someone
    flag NAME               report someone to the moderators
    myname NAME             change your name
    setname N NAME          rename seat N of this device, from 1
    players                 how many are online, and who is here
    invite, rules           the code and the link; how to play
    rematch, return, leave  play again; take your seat back; give up
    review, retry N         judge your moves; try move N again
    offerdraw, calloff      propose a draw, or to end with no result
    accept, decline         answer an offer; "withdraw" takes yours back
    pause, resume           stop the clocks; go on
    replay, home, quit      step through a finished match; get up and keep it
    For the host:
    bot [LEVEL], remove N   fill an open seat; empty seat N
    start                   start without the open seats
    chatoff, chaton         turn the chat off and on
    close, next, end        in a quiz: close the question; go on; end it now
    setname N NAME          rename the pupil in seat N
    report, xlsx, answers   show its report; save it; save the answers as CSV

## Finding a game

terminal-online = { $count } online
terminal-paused = Paused
terminal-awaiting = { $count ->
    [one] 1 awaits your move
   *[other] { $count } await your move
}
terminal-help-join = ↑↓ move · Enter joins · Esc goes back
terminal-help-watch = ↑↓ move · Enter watches · Esc goes back
terminal-quick = Quick match
terminal-quick-ask = Whom would you play?
terminal-quick-people = People only
terminal-quick-programs = People, or their programs
terminal-quick-seeking = Looking for a rival…
terminal-quick-help = The match starts as soon as someone else asks for this game, and the bell will ring. If you would rather not wait, play a bot.
terminal-quick-bot = Play a bot instead
terminal-quick-stop = Stop looking
terminal-quick-again = Look again
terminal-invite = Invite
terminal-loopback = Only this computer can reach this server. To let friends in, start it with: tapete serve --host 0.0.0.0
terminal-loopback-private = Only this computer can reach your private server. To let friends in, choose "On the local network" under New PVP game, or run: tapete serve --host 0.0.0.0
terminal-add-bot = Add a bot
terminal-remove = Remove someone
terminal-seat-reserved = Kept for { $name }
terminal-rematch-accept = Accept the rematch
terminal-rematch-watch = Watch the rematch
terminal-rematch-go = Go to the rematch
terminal-rematch-by-host = The host offers a rematch.
terminal-rematch-started = The rematch has started.

## Company

terminal-who = Who is here
terminal-here = At this table: { $names }
terminal-seat-offline = offline
terminal-spectators = { $count } watching
terminal-has-joined = { $name } takes a seat.
terminal-has-left = { $name } has left the match.
terminal-has-gone = { $name } is no longer connected.
terminal-is-back = { $name } is back.
terminal-my-name = Change my name
terminal-set-name = Rename a seat
terminal-type-name = Type the new name after the command.
terminal-no-local-seat = Nobody else plays at this device. "myname NAME" changes your own name.
terminal-renamed = { $old } is now { $new }.
terminal-you-are = You are now { $name }.
terminal-chat = Chat
terminal-chat-type = Type a message
terminal-chat-empty = Nobody has said anything yet.
terminal-chat-turn-off = Turn the chat off
terminal-chat-turn-on = Turn the chat on
terminal-chat-is-on = The host has turned chat on.
terminal-flag = Report someone
terminal-the-host = The host
terminal-challenge-at-home = Answer from the main menu.
terminal-mute = Mute someone
terminal-unmute = Unmute someone
terminal-nobody = There is nobody to choose.
terminal-muted = You no longer see what { $name } writes.
terminal-unmuted = You see what { $name } writes again.

## Files

terminal-file-saved = Saved as { $name } in the working folder.
terminal-file-unwritable = Cannot write { $name } in the working folder.
terminal-file-unreadable = Cannot read the file "{ $name }".
terminal-no-file = There is no file there.
terminal-bank-upload = Upload a file
terminal-bank-template = Save a template to fill in
terminal-bank-remove = Remove a bank
terminal-bank-by-id = One of the server's banks, by its id
terminal-bank-bad-id = A bank's id is twelve letters and digits.
terminal-bank-file = File
terminal-bank-help = Type the path of a workbook, a CSV, Moodle's GIFT, Aiken or XML, or JSON, or drop the file here. Only you can host with your questions.

## The line mode

terminal-console-pupil = Type your name for this quiz, or press Enter if you are { $name }.
terminal-console-welcome = Type "commands" to see what you can do.
terminal-console-games = The games are: { $games }.
terminal-console-seats = { $game } seats from { $min } to { $max }.
terminal-console-seats-exactly = { $game } is for { $count } players.
terminal-console-no-table = You are at no table. Start one with botmode, newgame or online.
terminal-console-no-matches = You have no unfinished match.
terminal-console-join = Type "join CODE" to go to one of these:
terminal-console-choices = Put one of these after the command: { $choices }
terminal-console-curtain = Press Enter when ready.
terminal-console-bot = Type "bot" to give the seat to a bot, or "leave" to give up.
terminal-console-return = Type "return" to take your seat back.
terminal-console-resume = Type "resume" to go on.
terminal-console-challenge = Type "accept { $code }" or "decline { $code }".
terminal-console-people = Type "challenge NAME" or "challenge ID" to play one of these:
terminal-console-move = Type "yes" to play as { $name }.
terminal-console-unmoved = Nothing has changed.
terminal-console-go = Type "join { $code }" to go to it.
terminal-console-confirm = Type "yes" or "no".
terminal-console-stay = You stay in the match.
terminal-console-commands =
    commands                this list
    game NAME               choose the game of the next match
    newgame N               N people at this device
    botmode N               you against N bots
    practice N              the same, with hints and undo
    automode N              N bots alone
    online [NAME]           a quick match for two
    anyone [NAME]           the same, where the rival may be a program
    host N [forfeit]        a private match for N, where a missed turn may forfeit
    lobby, matches          list the public matches, or your own
    join CODE               join, watch or resume a match
    daily [KEY] [hard]      today's puzzles; play one, or see its standings
    people [on|off]         who is here; be in that list or not
    challenge NAME          challenge one of them to the chosen game
    accept, decline CODE    answer a challenge
    device                  get a code to play on another device
    questions FILE          upload a question bank for the next quiz
    quit                    go; with no other person playing, the match is paused

## Scripted games

terminal-script-typing = a move, such as { $example }
terminal-script-keys-play = Arrows move · Enter: { $move }
terminal-script-keys-pick = Arrows move · Enter picks { $piece }
terminal-script-many = { $count ->
    [one] 1 move begins so.
   *[other] { $count } moves. Type how one begins to narrow the list.
}
terminal-script-unclear = That fits more than one move. Type it exactly.
terminal-script-hidden = Hidden: { $state }
terminal-more-games = { $count } more under "A game in detail"

## Tournaments

terminal-tournament-menu-help = Host one, or join one
terminal-tournament-past = Your past tournaments
terminal-tournament-no-past = You have no finished tournament.
terminal-tournament-bad-name = A tournament's name has 1 to { $max } characters.
terminal-tournament-other-game = Another game
terminal-tournament-yours-to-start = Start it when everyone has joined.
terminal-tournament-fewer = Start with { $rounds } instead?
terminal-tournament-watch = Watch a table
terminal-tournament-explain = Explain the figures
terminal-tournament-save = Save as CSV
terminal-tournament-not-now = That cannot be done at this point of the tournament.
terminal-tournament-match = A tournament's match has no pause, rematch or call-off of its own. The host pauses from the standings.
terminal-tournament-no-show = { $count ->
    [one] The clock played for { $names }, who gets no points.
   *[other] The clock played for { $names }, who get no points.
}
terminal-tournament-keys = ←→ and Enter choose
terminal-tournament-keys-scroll = ↑↓ scroll
terminal-tournament-keys-list = ↑↓ and Enter choose · Type to search
terminal-cross-rounds = In each round, the opponent's row and the points won. – is a bye.
terminal-cross-opponents = The points won against the entrant of each row.
terminal-kept-tournament = Your tournament is not over. To go back: tapete play { $code }
terminal-console-tournament = Type "standings", "watch", or "commands" for the rest.
terminal-console-back = Type "back".
terminal-console-match = Type "match" to go to it.
terminal-tournament-commands =
    Tournaments:
    tournaments             list yours and the public ones; "join CODE" enters one
    tournament KIND [GAME,GAME] [NAME]   host an evening, club, knockout or contest
    standings, bracket      where everyone stands
    crosstable              who has met whom
    explain [NAME]          how the figures come about
    watch [N], match        list the tables, or watch one; go back to your own
    play, leave, back       enter; stop being paired; be paired again
    save, home              save the final standings as CSV; stop following it
    For its host:
    start [ROUNDS], finish  start it; end it now
    pause, resume           stop every clock; go on
    bot LEVEL, remove NAME  enter a bot; remove an entrant
