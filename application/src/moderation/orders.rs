//! A moderator's commands. Each is checked, logged, and then passed to the room that does it.

use std::sync::Arc;

use futures_util::FutureExt;
use tapete_domain::matches;
use tapete_domain::{Invalid, InvitationCode, MatchId, Name, PlayerId};
use tapete_protocol::{LoggedAct, Login, ModerationAct as Act, Player, Problem, ProblemCode, ResetLogin};

use super::{LogEntry, Moderation, StoredReport};
use crate::kernel::{Admitted, Caller, Command, Filter, Label, Room, Sender};
use crate::matches::Oversee;
use crate::players::{Moderator, Profile, ResetPassword, SetBanned, SetName, StoredInvitation};
use crate::talk::EraseMessage;

pub enum Order {
    Rename(PlayerId, Name),
    SetBanned(PlayerId, bool),
    /// Only the operator's.
    SetModerator(PlayerId, bool),
    EraseMessage(MatchId, u32),
    EndMatch(MatchId),
    RevokeInvitation(InvitationCode),
    CloseReport(String),
}

impl Order {
    fn act(&self) -> Act {
        match self {
            Self::Rename(..) => Act::Rename,
            Self::SetBanned(_, true) => Act::Ban,
            Self::SetBanned(_, false) => Act::Unban,
            Self::SetModerator(_, true) => Act::Promote,
            Self::SetModerator(_, false) => Act::Demote,
            Self::EraseMessage(..) => Act::EraseMessage,
            Self::EndMatch(_) => Act::EndMatch,
            Self::RevokeInvitation(_) => Act::RevokeInvitation,
            Self::CloseReport(_) => Act::CloseReport,
        }
    }
}

impl Command for Order {
    type Room = Moderation;
    type Reply = LoggedAct;

    fn label(&self) -> Label {
        let sender = if let Self::SetModerator(..) = self { Sender::Server } else { Sender::Anyone };
        Label { name: "moderate", sender }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Moderation>) -> Result<LoggedAct, Problem> {
        let moderator = room.check_role(&caller).await?;
        let mut entry = room.entry(moderator, self.act());
        room.find_subject(&self, moderator, &mut entry).await?;
        room.logged(&entry, room.carry_out(self).boxed()).await?;
        room.shown(entry).await
    }
}

impl Moderation {
    /// Refuses an order about what is not there, and notes whom and what it is about.
    async fn find_subject(
        &self,
        order: &Order,
        moderator: Option<PlayerId>,
        entry: &mut LogEntry,
    ) -> Result<(), Problem> {
        let (documents, missing) = (&self.kernel.documents, |what| ProblemCode::NotFound.because(what));
        match *order {
            Order::Rename(player, _) | Order::SetBanned(player, _) | Order::SetModerator(player, _) => {
                entry.player_id = Some(self.subject(player, moderator).await?.player.id);
            }
            Order::EraseMessage(id, number) => {
                (entry.match_id, entry.player_id) =
                    (Some(id), Some(self.talk.saying(id, number).await?.speaker));
            }
            Order::EndMatch(id) => {
                if self.matches.current(id).await?.lock().game.status().is_over() {
                    return Err(ProblemCode::WrongStatus.because("the match is over"));
                }
                entry.match_id = Some(id);
            }
            Order::RevokeInvitation(code) => {
                let found = documents.get::<StoredInvitation>(code).await?;
                entry.invitation =
                    Some(found.ok_or_else(|| missing("there is no invitation with that code"))?.code);
            }
            Order::CloseReport(ref id) => {
                let report = documents.get::<StoredReport>(id).await?;
                let report = report.ok_or_else(|| missing("there is no open report with that id"))?;
                (entry.match_id, entry.player_id) = (report.match_id, Some(report.player_id));
            }
        }
        Ok(())
    }

    /// One moderator could otherwise take another's place.
    async fn subject(&self, player: PlayerId, moderator: Option<PlayerId>) -> Result<Profile, Problem> {
        let profile = self.players.profile(player).await?.ok_or_else(Problem::no_such_player)?;
        if moderator.is_some() && self.players.moderators().await?.contains(&player) {
            let detail = "only the operator can do that to a moderator";
            return Err(ProblemCode::Forbidden.because(detail).for_reason("is_moderator"));
        }
        Ok(profile)
    }

    async fn carry_out(self: &Arc<Self>, order: Order) -> Result<(), Problem> {
        let (server, documents) = (&Caller::SERVER, &self.kernel.documents);
        match order {
            Order::Rename(id, name) => {
                let player = self.subject(id, None).await?.player;
                self.players.dispatch(server, SetName(Player { name, ..player })).await?;
            }
            Order::SetBanned(player, banned) => {
                self.players.dispatch(server, SetBanned { player, banned }).await?
            }
            Order::SetModerator(player_id, true) => documents.put(&Moderator { player_id }).await?,
            Order::SetModerator(player, false) => {
                _ = documents.delete::<Moderator>(Filter::key(player)).await?
            }
            Order::EraseMessage(id, number) => {
                self.talk.dispatch(server, EraseMessage { id, number }).await?
            }
            Order::EndMatch(id) => {
                self.matches.dispatch(server, Oversee { id, command: matches::Command::Stop }).await?
            }
            Order::RevokeInvitation(code) => {
                _ = documents.delete::<StoredInvitation>(Filter::key(code)).await?
            }
            Order::CloseReport(id) => _ = documents.delete::<StoredReport>(Filter::key(id)).await?,
        }
        Ok(())
    }
}

/// Gives a player a random password, and revokes all their tokens.
pub struct ResetMember {
    pub player: PlayerId,
    /// A guest needs one.
    pub login: Option<Login>,
}

impl Command for ResetMember {
    type Room = Moderation;
    type Reply = ResetLogin;

    fn label(&self) -> Label {
        Label { name: "reset_member", sender: Sender::Anyone }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Moderation>) -> Result<ResetLogin, Problem> {
        let moderator = room.check_role(&caller).await?;
        let profile = room.subject(self.player, moderator).await?;
        let needed =
            || Invalid::new("login: that player is a guest, and needs one").for_reason("login_needed");
        let login = self.login.or_else(|| Some(profile.keys.as_ref()?.login.clone())).ok_or_else(needed)?;
        let mut entry = room.entry(moderator, Act::ResetPassword);
        entry.player_id = Some(self.player);
        let reset = ResetPassword { profile, login: login.clone() };
        let password =
            room.logged(&entry, async { room.players.dispatch(&Caller::SERVER, reset).await }.boxed());
        Ok(ResetLogin { login, password: password.await?.expose().into() })
    }
}
