## The browser's console

console-input = A command or a move
console-send = Send
console-welcome = Type a move, or "help" for the commands.
console-commands =
    game NAME: choose a game
    rules [NAME]: how a game is played
    newgame N: N people at this device
    botmode N: you against N bots
    practice N: the same, with hints and undo
    automode N: N bots alone
    online [NAME]: a quick match for two
    join CODE: join a match
    myname NAME: change your name
    setname N NAME: name seat N at this device
    chat TEXT: say it to the table
    throwdice, throwdices: one die, or both
    players: how many are online
    ready: lift the curtain
    offerdraw, calloff: propose a draw, or no result
    accept, decline, withdraw: answer an offer, or take yours back
    leave, quit: give the match up, or keep it and go to the menu
    daily [PUZZLE] [hard]: today's puzzles, or one of them
    replay, review: go over a finished match
    hint, undo, rematch, start, pause, resume, return
    Where a command could be a move, put / before it.
console-typing = To move, type { $moves }.
console-games = The games are: { $games }.
console-count = This game takes a number from { $min } to { $max } here.
console-no-match = You are at no table.
console-not-now = That is no command, and it is not your turn.
console-unknown = That is no command. Type "help" for the list.
console-named = Seat { $number } is now { $name }.
console-setname = Type the seat and its name, such as: setname 2 Bea
console-not-local = Seat { $number } is not played at this device.
console-chat = Type what to say, such as: chat hello
console-no-dice = This game has no dice.
console-not-your-turn = It is not your turn.
console-busy = Your last move is still being sent.
console-read-as = Your move: { $move }
console-slash = That was read as a move. For the command, type /{ $command }.
console-rules = Name the game, such as: rules wordle
console-leave = Leave this table?
console-confirm = { $question } Type "yes" or "no".
console-staying = You stay.
console-goes-on = The match goes on without you. Go back before your time runs out.
console-curtain = Pass the device on, and then type "ready".
console-no-proposing = That cannot be proposed at this table now.
console-no-offer = Nothing awaits your answer.
console-no-own-offer = You have offered nothing.
console-puzzles = The puzzles are: { $puzzles }.
console-not-over = That is for a finished match.
console-no-review = This match has no review.
