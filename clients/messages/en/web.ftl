## Everywhere

web-guest-names = Otter, Lynx, Heron, Fox, Badger, Robin, Panda, Koala, Falcon, Dolphin, Owl, Puffin
web-rename = { $name }: change your name
web-no-account = You are a guest
web-name-saved = You are now { $name }.
web-save = Save
web-copy = Copy
web-copied = Copied.
web-not-copied = This browser would not copy it. Select the text and copy it yourself.
web-rules-of = Rules of { $game }
web-minus = { $what }: fewer
web-plus = { $what }: more
web-missing = Nothing on this table
web-problem-invalid_request = The server did not accept that. Check what you typed or chose.
web-problem-unknown = Something went wrong. Try again.
web-no-page = There is no page at this address.
web-no-screen = That game cannot be played from this page.
web-no-rules = This game comes with no rules to read.

## Choosing a match

web-pick-game = Pick a game
web-my-matches = Your matches
web-host-tournament = Host a tournament
web-host-quiz = Host a quiz
web-invite-friends = Invite friends
web-continue = Continue
web-open-table = Open a table
web-open-table-help = Invite friends with a link, wait for anyone, or share this device.
web-mode = Who plays
web-mode-bots = Against bots
web-mode-online = Online
web-mode-local = On this device
web-mode-alone = Alone
web-mode-watch = Bots only
web-people = People
web-visibility = Table
web-private-help = Only those with the code or the link can join.
web-public-help = It is listed, and anyone can join.
web-host = Host without playing
web-host-help = You watch and run the match, for a class or a party.
web-create = Create the match

## The waiting room

web-invited = You are invited to { $game }
web-playing-as = You will play as
web-name-needed = Type your name, so that the host knows who you are.
web-late-join = The quiz has started. You can play from the next question.
web-seated = You are in, { $name }. The host will start the quiz.
web-dismiss-confirm = Remove { $name } from the quiz? They cannot come back.
web-pupil-name = Name in this quiz
web-sit = Take a seat
web-qr = QR code of the link

## At the table

web-table = Table
web-board = Board
web-empty = empty
web-log = Moves
web-time-left = Time left
web-hurry = Time is running out.
web-late = Your time ran out.
web-offline = No connection
web-to-move = to move
web-winner = Winner
web-copy-link = Copy link
web-other-options = Change the options
web-leave = Leave
web-stay = Keep playing
web-no-result = No result
web-agree-draw = A draw?
web-agree-call_off = Call it off?
web-more = More
web-paused = Paused
web-keep-waiting = Keep waiting
web-curtain-first = Lift the curtain first.
web-fair = Fair play
web-fair-help = The server fixed this match's chance before play, and showed its fingerprint (SHA-256). The seed is revealed at the end, so that anyone can check it.
web-fair-commitment = Fingerprint
web-fair-seed = Seed
web-fair-verify = This match's chance was fixed before play. To check every card, die, mine and word, run:
web-fair-copy = Copy the command

## Company

web-online = { $count } online
web-tables-open = { $count ->
    [one] 1 table waiting
   *[other] { $count } tables waiting
}
web-being-played = Being played now
web-quick = Quick match
web-quick-help = Pick a game, and play the next person who picks it.
web-quick-programs = Meet programs too
web-seeking = Looking for a rival…
web-seeking-help = The match starts as soon as someone comes.
web-seek-again = Look again
web-invite = Invite a friend
web-loopback = Only this computer can open the link. To let others on your network in, start the server with:
web-bot-instead = Play a bot instead
web-bot-add = Add a bot
web-seat-bot = Seat a bot here
web-seat-open = Open this seat to anyone
web-seat-remove = Remove from the table
web-seat-kept = Reserved
web-connected = connected
web-not-connected = not connected
web-watching = { $count } watching
web-joined = { $name } has joined.
web-left = { $name } has left the match.
web-dropped = { $name } is no longer connected.
web-returned = { $name } is back.
web-the-host = The host
web-rematch-go = Go to the rematch
web-rematch-watch = Watch the rematch
web-rematch-waiting = The rematch starts once everyone accepts.
web-chat = Chat
web-chat-unread = Chat: { $count } unread
web-chat-messages = Messages
web-chat-empty = Nobody has said anything yet.
web-chat-earlier = Earlier messages
web-chat-write = Write a message
web-chat-send = Send the message
web-chat-allow = Allow chat
web-chat-erase = Erase the message
web-people-show = See who is here
web-mute = Mute { $name }
web-unmute = Unmute { $name }
web-muted = Muted: { $count }

## Records and settings

web-theme = Look
web-theme-auto = Automatic
web-theme-light = Light
web-theme-dark = Dark
web-sound = Sound
web-colour-blind = Colour-blind colours
web-colour-blind-help = For games that give clues by colour.
web-push = Notices
web-push-help = For your turn, a challenge and a tournament's round, while you are not looking.
web-push-insecure = They are off because this page came over plain http. Browsers allow them only over https, which whoever runs this server can set up.
web-push-unsupported = This browser has none. On an iPhone or an iPad, add Tapete to the Home Screen and open it from there.
web-push-denied = This browser does not let Tapete notify you. Allow it in the site's settings.
web-push-server = Whoever runs this server has turned them off.
web-push-service = This browser could not reach its notice service. Try again, or with another browser.
web-moderation = Moderation
web-moderation-reports = { $count ->
    [one] 1 report
   *[other] { $count } reports
}
web-api = The API
web-licences = Licences

## The button of the console

web-console = Console

## Who is playing

web-other-data = This address now has other data than when you were { $name } here. { $name } is kept, and comes back with that data.
web-not-known = This server no longer knows { $name }: it may have other data, or an older backup. { $name } is kept, and comes back if the data does.
web-stand-in = Meanwhile you are another player here.
web-player-back = You are { $name } again, with your matches and records.
web-login-kept = If the server only has older data for now, you will be logged in again once the rest is back.
web-understood = Got it
