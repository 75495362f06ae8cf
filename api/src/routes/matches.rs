use std::sync::Arc;

use poem_openapi::OpenApi;
use poem_openapi::param::{Header, Path, Query};
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::matches::RetryMove;
use tapete_domain::matches::{Hint, MatchView, Replay, Review};
use tapete_domain::{MatchId, Seat};

use super::{Tag, locate, page};
use crate::wire::{Answer, Anyone, Body, Created, Json, Param, SignedIn, optional};

/// The move to make again.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct RetryRequest {
    /// That of its step in the replay.
    version: u32,
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Matches")]
impl Routes {
    /// Get a match
    ///
    /// As the caller may see it.
    #[oai(path = "/matches/:id", method = "get", operation_id = "get_match")]
    async fn see(
        &self,
        who: Anyone,
        id: Path<Param<MatchId>>,
        /// Which of the caller's seats; if left out, the lowest that is awaited, else the lowest.
        seat: Query<Option<Param<Seat>>>,
        /// As a spectator sees it, whoever calls: for a device that several people share.
        spectate: Query<Option<bool>>,
    ) -> Answer<Json<MatchView>> {
        let (id, seat) = locate(&who.app, id, optional("seat", seat.0)).await?;
        let caller = if spectate.0 == Some(true) { who.caller.as_spectator() } else { who.caller };
        Ok(Json(who.app.matches.see_match(&caller, id, seat).await?))
    }

    /// Get a hint
    ///
    /// The hard bot's move for the caller's awaited seat. Practice only.
    #[oai(path = "/matches/:id/hint", method = "get", operation_id = "get_hint")]
    async fn hint(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        /// Which of the caller's seats.
        seat: Query<Option<Param<Seat>>>,
    ) -> Answer<Json<Hint>> {
        let (id, seat) = locate(&who.app, id, optional("seat", seat.0)).await?;
        Ok(Json(who.app.matches.hint(&who.caller, id, seat).await?))
    }

    /// Get a replay
    ///
    /// A finished match, step by step, with its secrets shown. Before that, `wrong_status`. One that was
    /// played with a private question bank is only for the bank's owner.
    #[oai(path = "/matches/:id/replay", method = "get", operation_id = "get_replay")]
    async fn replay(
        &self,
        who: Anyone,
        id: Path<Param<MatchId>>,
        /// How many steps: from 1 to 2,000, which is the default. A page also ends at about 2 MiB.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<Replay>> {
        let (id, page) = locate(&who.app, id, page(limit, after)).await?;
        Ok(Json(who.app.matches.replay(&who.caller, id, page).await?))
    }

    /// Get a review
    ///
    /// One seat's moves in a finished match, each judged by what that seat could see then. It is for whoever may read
    /// the replay, and can take some seconds.
    #[oai(path = "/matches/:id/review", method = "get", operation_id = "get_review")]
    async fn review(
        &self,
        who: Anyone,
        id: Path<Param<MatchId>>,
        /// If left out, the caller's, or else the first.
        seat: Query<Option<Param<Seat>>>,
    ) -> Answer<Json<Arc<Review>>> {
        let (id, seat) = locate(&who.app, id, optional("seat", seat.0)).await?;
        Ok(Json(who.app.matches.review(&who.caller, id, seat).await?))
    }

    /// Try a move again
    ///
    /// Creates a practice match that stands as a finished one did before that move, with the caller in the mover's seat
    /// and bots in the others. It is refused with `cannot_retry` past the 500th move, or where the rules had acted for
    /// someone who was late or gone.
    #[oai(path = "/matches/:id/retry", method = "post", operation_id = "retry_move")]
    async fn retry(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        /// For 24 hours, the same request under the same key gives the same match.
        #[oai(name = "Idempotency-Key")]
        key: Header<Option<String>>,
        body: Body<RetryRequest>,
    ) -> Answer<Created<MatchView>> {
        let (of, RetryRequest { version }) = locate(&who.app, id, body.0).await?;
        Ok(Json(who.app.dispatch(&who.caller, RetryMove { of, version, idempotency_key: key.0 }).await?))
    }
}
