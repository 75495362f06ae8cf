account-guest = You are playing as a guest. Add a login and a password to keep your records and play from other devices.
account-signed-in = You are logged in as { $login }.
account-program = This is a program's account: it is labelled as one and ranked apart.
account-player-id = Player id: { $id }

account-login = Login
account-login-help = 3 to 32 letters or digits, with no spaces or accents. Only moderators see it.
account-password = Password
account-password-help = At least 8 characters. If you forget it, only whoever runs or moderates this server can reset it.
account-password-again = Repeat the password
account-password-mismatch = The two passwords are not the same.

account-way = What would you like to do?
account-create = Create an account
account-created = Your account is ready, with all your records.
account-log-in-help = The guest that you are now is kept, with its matches and records. It is back when you log out.
account-logged-in = Welcome back, { $name }.
account-log-out = Log out
account-logged-out = You have logged out.
account-logged-out-untold = You have logged out here, but the server did not answer. Keep this page open until it does, or clear this site's cookies.
account-as-guest = Play as a guest
account-device = { $client } on { $system }
account-terminal = Terminal

account-change-password = Change the password
account-current-password = Current password
account-new-password = New password
account-change-help = Your other devices will be logged out. Named tokens keep working.
account-changed = Your password has been changed.

## Devices and tokens

account-tokens = Devices and tokens
account-token-first = First device
account-token-current = this device
account-token-login = log-in
account-token-named = token
account-token-revoke = Revoke
account-token-revoke-named = Revoke { $name }
account-token-revoked = { $name } no longer has access.
account-token-new = New token
account-token-name = What is it for?
account-token-help = A token lets another app play as you, but not manage your account. A program that plays by itself needs a player of its own.
account-token-shown-once = Copy the token now: it is not shown again.
account-token-copy = Copy

## Deleting

account-delete = Delete my player
account-delete-help = Your name, login, tokens, chat and question banks are erased, you leave the leaderboards, and you lose the matches that you are playing. This cannot be undone.
account-delete-confirm = Delete for good
account-deleted = Your player has been deleted.

## Refusals

refused-bad_login = A login has 3 to 32 letters from a to z, digits, dots, hyphens or underscores.
refused-login_taken = Someone else has that login.
refused-has_login = You have an account already.
refused-short_password = A password has at least { $limit } characters.
refused-long_password = A password has { $limit } characters at most.
refused-password_is_login = The password cannot be the same as the login.
refused-wrong_login = The login or the password is wrong.
refused-wrong_password = That is not your password.
refused-too_many_tries = Too many tries. Wait a few minutes.
refused-too_many_tokens = You have { $limit } tokens. Revoke one first.
refused-named_token = A named token cannot do that. Log in with your password.

## The door, and another device

account-door-welcome = You are invited to play
account-door-closed = This server is by invitation
account-door-code = Invitation
account-door-help = Its code or its link. Ask whoever runs this server for one.
account-door-enter = Come in
account-door-inside = You are in already, as { $name }.
account-door-unspent = No invitation has been used up.
account-way-invited = Use an invitation
account-way-move = Come from another device
account-move = Another device
account-move-offer = Play on another device
account-move-help = Open this on the other device. It works once, for five minutes, and whoever uses it becomes you.
account-move-code-help = On the device where you play now: Settings, Account, Play on another device.
account-move-brings = With this code you play here as { $name }, with all their matches and records. Go on only if that is you.
account-move-replaces = This device now plays as { $name }, who will be put aside with all their matches and records, and is back when you log out.
account-move-confirm = Play as { $name }
account-move-leave = { $name } stays on the device that you came from. If you no longer have it, create an account first, or { $name } is lost.
