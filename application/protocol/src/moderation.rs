//! What moderators see and do, and what players report to them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::{InvitationCode, MatchId, PlayerId, Timestamp};

use crate::{ListedMatch, Login, Player};

/// A player, as moderators see them.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Member {
    pub player: Player,
    /// Null for a guest.
    pub login: Option<Login>,
    pub banned: bool,
    pub moderator: bool,
    pub created_at: Timestamp,
    /// To within five minutes.
    pub last_seen_at: Timestamp,
    /// They have a stream or a socket open.
    pub online: bool,
    /// The one that they came with, if any.
    pub invitation: Option<InvitationCode>,
    /// Who made it. Null for the operator.
    pub invited_by: Option<Player>,
    /// Up to 20 unfinished ones, private ones too.
    pub matches: Vec<ListedMatch>,
}

/// A page of players, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct MemberList {
    pub items: Vec<Member>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}

/// What a player now logs in with. It is shown only this once.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ResetLogin {
    pub login: Login,
    pub password: String,
}

/// It lets newcomers in, at `/join#CODE` or with `POST /players`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Invitation {
    pub code: InvitationCode,
    /// Null for the operator.
    pub created_by: Option<Player>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    /// How many may come in with it.
    pub uses: u32,
    /// How many have.
    pub used: u32,
}

/// A page of the invitations that still let someone in, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct InvitationList {
    pub items: Vec<Invitation>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}

/// A complaint about a player, for the moderators. That player is not told.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewReport {
    pub player_id: PlayerId,
    /// Where it happened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub r#match: Option<MatchId>,
    /// The `number` of one of that player's messages in the match's chat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<u32>,
    /// What happened: one line of up to 500 characters.
    #[serde(default)]
    pub text: String,
}

/// What a player has reported.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerReport {
    pub id: String,
    pub reporter: Player,
    pub player: Player,
    /// Whether that player is banned by now.
    pub banned: bool,
    pub r#match: Option<MatchId>,
    /// Its number in the match's chat.
    pub message: Option<u32>,
    /// That message, as the server had it.
    pub quote: Option<String>,
    /// The reporter's own words, which may be none.
    pub text: String,
    pub created_at: Timestamp,
}

/// A page of the reports that are open, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerReportList {
    pub items: Vec<PlayerReport>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}

/// What a moderator or the operator can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ModerationAct {
    Rename,
    Ban,
    Unban,
    ResetPassword,
    EraseMessage,
    EndMatch,
    Invite,
    RevokeInvitation,
    CloseReport,
    Promote,
    Demote,
}

/// One act in the moderators' log.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct LoggedAct {
    pub act: ModerationAct,
    pub at: Timestamp,
    /// Null for the operator. Someone who is deleted is called `?`.
    pub moderator: Option<Player>,
    /// Whom it concerns, under their present name.
    pub player: Option<Player>,
    pub r#match: Option<MatchId>,
    pub invitation: Option<InvitationCode>,
}

/// A page of the moderators' log, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ModerationLog {
    pub items: Vec<LoggedAct>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}
