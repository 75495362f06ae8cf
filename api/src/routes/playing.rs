use poem_openapi::OpenApi;
use poem_openapi::param::Path;
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::matches::{Act, Action};
use tapete_domain::games::Move;
use tapete_domain::matches::{Agreement, MatchView, PromptId};
use tapete_domain::{MatchId, Seat};

use super::{Tag, locate};
use crate::wire::{Answer, Body, Json, Param, SignedIn};

/// A request that needs no details.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Empty {}

/// A request for a seat.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Join {
    /// Any text of up to 256 characters. It is public, and goes into every draw of the match.
    pub entropy: Option<String>,
}

/// The answer to a prompt.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewMove {
    prompt: PromptId,
    #[serde(rename = "move")]
    chosen: Move,
}

/// An end to agree on.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewProposal {
    to: Agreement,
}

/// Who has a shared device.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DeviceHolder {
    /// One of the caller's seats, or null while the device is being passed.
    seat: Option<Seat>,
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Playing")]
impl Routes {
    /// Join a match
    ///
    /// Takes the first open seat, and starts the match if it was the last. Joining again changes nothing.
    /// After the start it is `match_full` with the reason `started`, unless the match has `late_joins`.
    #[oai(path = "/matches/:id/join", method = "post", operation_id = "join_match")]
    async fn join(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Join>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |Join { entropy }| Action::Join { entropy }).await
    }

    /// Start a match early
    ///
    /// For its creator. Open seats are dropped.
    #[oai(path = "/matches/:id/start", method = "post", operation_id = "start_match")]
    async fn start(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Empty>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |_| Action::Start).await
    }

    /// Make a move
    ///
    /// The reply is the match just after it. Sending an accepted move again is safe: nothing happens twice.
    #[oai(path = "/matches/:id/moves", method = "post", operation_id = "make_move")]
    async fn make_move(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<NewMove>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |NewMove { prompt, chosen }| Action::Move { prompt, chosen }).await
    }

    /// Leave a match
    ///
    /// While it waits, the seat reopens, or its creator abandons it. Who leaves a running match ranks last,
    /// unless they had played their round out. The match's `leaving_costs` says what it would cost.
    #[oai(path = "/matches/:id/leave", method = "post", operation_id = "leave_match")]
    async fn leave(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Empty>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |_| Action::Leave).await
    }

    /// Return to an away seat
    ///
    /// Takes the caller's away seats over again. A match in which everyone was away goes on.
    #[oai(path = "/matches/:id/return", method = "post", operation_id = "return_to_match")]
    async fn come_back(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Empty>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |_| Action::Return).await
    }

    /// Pause a match
    ///
    /// For the creator of a private match, or the only person in any. Every clock stops.
    #[oai(path = "/matches/:id/pause", method = "post", operation_id = "pause_match")]
    async fn pause(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Empty>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |_| Action::Pause).await
    }

    /// Resume a match
    ///
    /// For anyone still playing, unless a host with no seat paused it. Every seat has the time that it had left.
    #[oai(path = "/matches/:id/resume", method = "post", operation_id = "resume_match")]
    async fn resume(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Empty>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |_| Action::Resume).await
    }

    /// Propose an end, or agree to it
    ///
    /// A draw, or calling the match off with no result. It takes effect once every person still playing has sent the
    /// same. A move by someone who has not agreed declines it.
    #[oai(path = "/matches/:id/proposal", method = "post", operation_id = "propose_end")]
    async fn propose(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<NewProposal>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |NewProposal { to }| Action::Propose { to }).await
    }

    /// Withdraw or decline a proposal
    ///
    /// For anyone still playing. With no proposal, nothing changes.
    #[oai(path = "/matches/:id/proposal", method = "delete", operation_id = "drop_proposal")]
    async fn drop_proposal(&self, who: SignedIn, id: Path<Param<MatchId>>) -> Answer<Json<MatchView>> {
        act(who, id, Body(Ok(())), |()| Action::DropProposal).await
    }

    /// Pass a shared device
    ///
    /// Of the caller's seats, only the clock of the one that has the device runs. Until this is first called, the
    /// device goes by itself to the lowest seat that is awaited. From then on it is put down when a turn ends.
    #[oai(path = "/matches/:id/device", method = "put", operation_id = "pass_device")]
    async fn pass_device(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<DeviceHolder>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |DeviceHolder { seat }| Action::PassDevice { to: seat }).await
    }

    /// Undo a move
    ///
    /// Takes back the caller's last move of this round, and what bots did after it. Practice only.
    #[oai(path = "/matches/:id/undo", method = "post", operation_id = "undo_move")]
    async fn undo(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Empty>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |_| Action::Undo).await
    }
}

pub(super) async fn act<T>(
    who: SignedIn,
    id: Path<Param<MatchId>>,
    body: Body<T>,
    action: fn(T) -> Action,
) -> Answer<Json<MatchView>> {
    let (id, action) = locate(&who.app, id, body.0.map(action)).await?;
    Ok(Json(who.app.dispatch(&who.caller, Act { id, action }).await?))
}
