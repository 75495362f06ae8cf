## refused-<reason>: the reason of a problem that is no illegal move. $limit is the problem's limit.

refused-name_too_long = On this server a name has { $limit } characters at most.
refused-name_blank = A name must show something: a letter, a digit, a sign or an emoji.
refused-started = The match has started, and takes no more players.
refused-removed = The host has removed you from this match.
refused-too_many_matches = You have { $limit } unfinished matches. Finish or leave one first.

## Who is playing; the account page's own are in account.ftl

refused-banned = Whoever runs this server has banned you from it.
refused-logged_out = You have been logged out: the password was changed, or this device's access was revoked.

## Options that do not go together

refused-board_too_small = The board needs at least two cells.
refused-mine_count = That board takes from 1 to { $limit } mines.
refused-too_narrow_for_no_guess = A board with no guessing needs at least { $limit } rows and { $limit } columns.
refused-too_dense_for_no_guess = With no guessing, that board takes { $limit } mines at most.
refused-below_min_bet = Neither the chips nor the maximum bet can be under the minimum bet, { $limit }.
refused-too_few_questions = There are not enough questions: only { $limit } with these options.
refused-quiz_too_long = A match can have { $limit } questions at most, over all its rounds and turns.
refused-no_such_category = These questions have no such category.

## Question banks

refused-no_such_bank = That question bank does not exist, or has been removed.
refused-bank_not_yours = Only its owner can host with that question bank.
refused-bank_in_public = A match with your own questions must be private.
refused-bank_in_open_practice = Practice with your own questions can have no open seats.
refused-too_many_banks = You have { $limit } question banks. Remove one first.
refused-too_many_bank_bytes = Your question banks would take too much room. Remove one first.
refused-storage_budget = You have filled your share of the server's disk for now. Try again in a few minutes.
refused-damaged = This match cannot be read on the server, and has been set aside. Whoever runs the server can see why.
refused-replay_of_a_bank = Only the owner of the questions can replay this quiz.

## Chat

refused-spectator = Spectators can write once the match is over.
refused-chat_off = The host has turned chat off.
refused-chat_too_long = A message can have { $limit } characters at most.
refused-chat_not_plain = A message must be one line of plain text.
refused-too_many_mutes = You have muted { $limit } players. Unmute one first.
refused-no_such_game = This server no longer offers that game.
refused-script_failed = The game has a fault, and could not do that.

## Tournaments

refused-no_such_tournament = There is no tournament with that code.
refused-tournament_over = The tournament is over.
refused-tournament_started = The tournament takes no more entrants.
refused-too_few_entrants = A tournament needs at least two entrants.
refused-too_many_rounds = There are too few entrants for so many rounds: the most is { $limit }.
refused-too_many_bots = A tournament can have { $limit } bots at most.
refused-too_many_tournaments = You host { $limit } unfinished tournaments. End one first.
refused-needs_a_clock = A tournament needs a clock.
refused-not_for_two = One of those games cannot be played by two.
refused-endless_game = With those options one of the games has no end.
refused-bad_start = The start must be within the next 90 days.

## The door, other people and moderators

refused-invitation_needed = This server is by invitation. Ask whoever runs it for one.
refused-bad_invitation = That invitation is mistyped, used up, expired or revoked.
refused-bad_transfer = That code is mistyped, used or expired. Get a new one on the other device.
refused-too_many_codes = Too many wrong codes. Wait a few minutes.
refused-no_such_player = There is no such player on this server.
refused-too_many_challenges = Too many challenges. Wait a few minutes.
refused-too_many_reports = Too many reports. Try again later.
refused-bad_report = A report is one line of up to 500 characters, about someone else.
refused-not_moderator = Only for moderators, whom whoever runs this server names.
refused-is_moderator = Only whoever runs this server can do that to a moderator.
refused-login_needed = A guest needs a login to go with the password.
refused-no_such_message = That message is gone already.
refused-unknown_push_service = This server does not send to this browser's notice service.
refused-sealed = Until its day is over, a daily puzzle is only for its player, and only once.
refused-cannot_retry = This match cannot be played again from there.
