use poem_openapi::OpenApi;
use poem_openapi::param::{Path, Query};
use tapete_domain::matches::{Hint, MatchView, Replay};
use tapete_domain::{MatchId, Seat};

use super::{Tag, locate, page};
use crate::wire::{Answer, Anyone, Json, Param, SignedIn, optional};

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
}
