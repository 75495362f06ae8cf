moderation-section = Show
moderation-reports = Reports
moderation-players = Players
moderation-invitations = Invitations
moderation-log = Log
moderation-operator = the server's operator

## Reports

moderation-no-reports = No report is open.
moderation-wrote = Wrote:
moderation-reported-by = Reported by { $name } · { $time }
moderation-see-player = See the player
moderation-see-match = See the match
moderation-close = Close the report

## Players

moderation-search = Name, login or id
moderation-no-players = Nobody is called that.
moderation-guest = Guest
moderation-moderator = moderator
moderation-banned = banned
moderation-online = Here now
moderation-seen = Last seen: { $time }
moderation-came = Came: { $time }
moderation-invited = Came: { $time }, invited by { $name }
moderation-rename = Rename
moderation-ban = Ban
moderation-unban = Lift the ban
moderation-ban-confirm = Ban { $name }? They lose the matches that they are playing, and the invitation that they came with stops working.
moderation-reset = Reset the password
moderation-reset-confirm = { $name } gets a new password, and is logged out everywhere.
moderation-reset-guest = A guest has none yet, so choose one for them.
moderation-reset-done = Give these to { $name }. They are not shown again.
moderation-end = End the match
moderation-end-confirm = End this match for everyone, with no result?

## Invitations

moderation-open-server = This server is open: anyone can come in without one.
moderation-uses = For how many people
moderation-life = Valid for
moderation-invite = Make an invitation
moderation-show = Show its link
moderation-no-invitations = No invitation is valid now.
moderation-invitation = { $used } of { $uses } used · Made by { $name } · Until { $time }

## The log: moderation-did-<act>

moderation-no-log = Nothing has been done yet.
moderation-did-rename = Renamed a player, who is now { $name }.
moderation-did-ban = Banned { $name }.
moderation-did-unban = Lifted the ban on { $name }.
moderation-did-reset_password = Reset the password of { $name }.
moderation-did-erase_message = Erased a message by { $name } in match { $match }.
moderation-did-end_match = Ended match { $match }.
moderation-did-invite = Made invitation { $code }.
moderation-did-revoke_invitation = Revoked invitation { $code }.
moderation-did-close_report = Closed a report about { $name }.
moderation-did-promote = Made { $name } a moderator.
moderation-did-demote = { $name } is no longer a moderator.
