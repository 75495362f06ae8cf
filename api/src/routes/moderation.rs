use std::time::Duration;

use poem_openapi::OpenApi;
use poem_openapi::param::{Path, Query};
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::moderation::{Invite, Order, ResetMember};
use tapete_domain::{InvitationCode, MatchId, PlayerId};
use tapete_protocol::{
    Invitation, InvitationList, LoggedAct, Login, MemberList, ModerationLog, PlayerReportList, Problem,
    ProblemCode, ResetLogin,
};

use super::accounts::read_login;
use super::players::PlayerName;
use super::{Tag, locate, page};
use crate::wire::{Answer, Body, Created, Json, Moderator, Param, required};

/// The terms of an invitation.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewInvitation {
    /// How many may come in with it, up to 10,000; 1 if left out.
    uses: Option<u32>,
    /// Up to a year; a week if left out.
    expires_in_seconds: Option<u32>,
}

/// The login to go with a new password.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PasswordReset {
    /// A guest needs one. An account keeps its own if this is left out.
    #[schemars(with = "Option<Login>")]
    login: Option<String>,
}

fn player(id: Path<Param<PlayerId>>) -> Result<PlayerId, Problem> {
    id.0.0.map_err(|_| Problem::no_such_player())
}

async fn give(who: Moderator, order: Order) -> Answer<Json<LoggedAct>> {
    Ok(Json(who.app.dispatch(&who.caller, order).await?))
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Moderation")]
impl Routes {
    /// Find players
    ///
    /// Newest first, the banned too, each with when they were last seen, where they sit and who invited them.
    #[oai(path = "/moderation/players", method = "get", operation_id = "list_members")]
    async fn members(
        &self,
        who: Moderator,
        /// Only those whose name, login or id holds this, in any letter case.
        search: Query<Option<String>>,
        /// From 1 to 50; 20 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<MemberList>> {
        let text = search.0.unwrap_or_default();
        Ok(Json(who.app.moderation.members(&who.caller, &text, page(limit, after)?).await?))
    }

    /// Rename a player
    ///
    /// They can change it again. This, a ban and a new password are refused with `is_moderator` for a moderator.
    #[oai(path = "/moderation/players/:id", method = "patch", operation_id = "rename_member")]
    async fn rename(
        &self,
        who: Moderator,
        id: Path<Param<PlayerId>>,
        body: Body<PlayerName>,
    ) -> Answer<Json<LoggedAct>> {
        give(who, Order::Rename(player(id)?, body.0?.name)).await
    }

    /// Ban a player
    ///
    /// It refuses their tokens, ends their connections, takes them out of their matches and hides their name and chat.
    /// The invitation that they came with is revoked.
    #[oai(path = "/moderation/players/:id/ban", method = "put", operation_id = "ban_member")]
    async fn ban(&self, who: Moderator, id: Path<Param<PlayerId>>) -> Answer<Json<LoggedAct>> {
        give(who, Order::SetBanned(player(id)?, true)).await
    }

    /// Lift a ban
    ///
    /// It gives back all but their matches and the invitation.
    #[oai(path = "/moderation/players/:id/ban", method = "delete", operation_id = "unban_member")]
    async fn unban(&self, who: Moderator, id: Path<Param<PlayerId>>) -> Answer<Json<LoggedAct>> {
        give(who, Order::SetBanned(player(id)?, false)).await
    }

    /// Reset a password
    ///
    /// Gives a random one, and revokes all the player's tokens. With a login it also rescues a guest who has lost theirs.
    #[oai(path = "/moderation/players/:id/password", method = "post", operation_id = "reset_member_password")]
    async fn reset(
        &self,
        who: Moderator,
        id: Path<Param<PlayerId>>,
        body: Body<PasswordReset>,
    ) -> Answer<Json<ResetLogin>> {
        let (player, login) = (player(id)?, body.0?.login.as_deref().map(read_login).transpose()?);
        Ok(Json(who.app.dispatch(&who.caller, ResetMember { player, login }).await?))
    }

    /// Erase a message
    ///
    /// Watchers get `chat_changed`.
    #[oai(path = "/moderation/matches/:id/chat/:number", method = "delete", operation_id = "erase_message")]
    async fn erase(
        &self,
        who: Moderator,
        id: Path<Param<MatchId>>,
        /// The message's own.
        number: Path<Param<u32>>,
    ) -> Answer<Json<LoggedAct>> {
        let (id, number) = locate(&who.app, id, required("number", number.0)).await?;
        give(who, Order::EraseMessage(id, number)).await
    }

    /// End a match
    ///
    /// Any that is unfinished. It is abandoned as `moderated`, with no result.
    #[oai(path = "/moderation/matches/:id", method = "delete", operation_id = "end_match")]
    async fn end(&self, who: Moderator, id: Path<Param<MatchId>>) -> Answer<Json<LoggedAct>> {
        let (id, ()) = locate(&who.app, id, Ok(())).await?;
        give(who, Order::EndMatch(id)).await
    }

    /// List the invitations
    ///
    /// Those that still let someone in, the operator's too.
    #[oai(path = "/moderation/invitations", method = "get", operation_id = "list_invitations")]
    async fn invitations(
        &self,
        who: Moderator,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<InvitationList>> {
        Ok(Json(who.app.moderation.invitations(&who.caller, page(limit, after)?).await?))
    }

    /// Make an invitation
    ///
    /// Its link is the server's address with `/join#CODE`.
    #[oai(path = "/moderation/invitations", method = "post", operation_id = "create_invitation")]
    async fn invite(&self, who: Moderator, body: Body<NewInvitation>) -> Answer<Created<Invitation>> {
        let NewInvitation { uses, expires_in_seconds } = body.0?;
        let life = expires_in_seconds.map(|seconds| Duration::from_secs(seconds.into()));
        Ok(Json(who.app.dispatch(&who.caller, Invite { uses, life }).await?))
    }

    /// Revoke an invitation
    ///
    /// Those who have come in with it stay.
    #[oai(path = "/moderation/invitations/:code", method = "delete", operation_id = "revoke_invitation")]
    async fn revoke(&self, who: Moderator, code: Path<Param<InvitationCode>>) -> Answer<Json<LoggedAct>> {
        give(who, Order::RevokeInvitation(code.0.0.map_err(|why| ProblemCode::NotFound.because(why))?)).await
    }

    /// Read the reports
    ///
    /// Those that are open. One goes after 90 days, and when either of its players is deleted.
    #[oai(path = "/moderation/reports", method = "get", operation_id = "list_reports")]
    async fn reports(
        &self,
        who: Moderator,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<PlayerReportList>> {
        Ok(Json(who.app.moderation.reports(&who.caller, page(limit, after)?).await?))
    }

    /// Close a report
    ///
    /// It is deleted, and nobody is told.
    #[oai(path = "/moderation/reports/:id", method = "delete", operation_id = "close_report")]
    async fn close(
        &self,
        who: Moderator,
        /// Its `id` in the list.
        id: Path<String>,
    ) -> Answer<Json<LoggedAct>> {
        give(who, Order::CloseReport(id.0)).await
    }

    /// Read the log
    ///
    /// Every act of the moderators and the operator in the last year.
    #[oai(path = "/moderation/log", method = "get", operation_id = "get_moderation_log")]
    async fn log(
        &self,
        who: Moderator,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<ModerationLog>> {
        Ok(Json(who.app.moderation.log(&who.caller, page(limit, after)?).await?))
    }
}
