//! Getting people to a table.

use poem_openapi::OpenApi;
use poem_openapi::param::{Header, Path};
use tapete_application::matches::{Act, Action};
use tapete_application::matchmaking::{AskForRematch, DropRematch, QuickMatch};
use tapete_domain::matches::{MatchView, SeatChange};
use tapete_domain::{MatchId, Seat};
use tapete_protocol::{QuickMatchRequest, RematchOffer};

use super::playing::{Empty, Join, act};
use super::{Tag, locate};
use crate::wire::{Answer, Anyone, Body, Json, Param, SignedIn, required};

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Matches")]
impl Routes {
    /// Ask for a quick match
    ///
    /// Seats the caller opposite someone who has asked for the same setup or opened a public table with the same
    /// terms, or else at a new public match for two that waits for the next to ask. That request lasts a minute from
    /// the last asking, or while the caller follows the match's stream, and ends when another of theirs starts.
    /// Withdraw from the match to give up, or fill its open seat with a bot.
    #[oai(path = "/quick-matches", method = "post", operation_id = "ask_for_quick_match")]
    async fn quick(
        &self,
        who: SignedIn,
        /// For 24 hours, the same request under the same key gives the same match.
        #[oai(name = "Idempotency-Key")]
        key: Header<Option<String>>,
        body: Body<QuickMatchRequest>,
    ) -> Answer<Json<MatchView>> {
        Ok(Json(
            who.app.dispatch(&who.caller, QuickMatch { request: body.0?, idempotency_key: key.0 }).await?,
        ))
    }

    /// Offer or accept a rematch
    ///
    /// Gives the new match, which has the same terms and a new seed, and in which the next seat starts. The
    /// first to ask creates it, with seats kept for the others, who join by asking too. Asking again changes
    /// nothing. After a match with a host or with local seats, only its creator can be the first. The offer lasts
    /// a minute from the last asking, or while its maker follows the new match's stream.
    #[oai(path = "/matches/:id/rematch", method = "post", operation_id = "ask_for_rematch")]
    async fn rematch(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Join>,
    ) -> Answer<Json<MatchView>> {
        let (of, Join { entropy }) = locate(&who.app, id, body.0).await?;
        Ok(Json(who.app.dispatch(&who.caller, AskForRematch { of, entropy }).await?))
    }

    /// Get a match's rematch
    ///
    /// For a client that was not following the match when the `rematch` event went out.
    #[oai(path = "/matches/:id/rematch", method = "get", operation_id = "get_rematch")]
    async fn see_rematch(&self, who: Anyone, id: Path<Param<MatchId>>) -> Answer<Json<RematchOffer>> {
        let (of, ()) = locate(&who.app, id, Ok(())).await?;
        Ok(Json(who.app.matchmaking.see_rematch(&who.caller, of).await?))
    }

    /// Withdraw or decline a rematch
    ///
    /// Its maker withdraws it, and anyone else declines. The others play it if they are enough. A rematch that has
    /// started is left as it is.
    #[oai(path = "/matches/:id/rematch", method = "delete", operation_id = "drop_rematch")]
    async fn drop_rematch(&self, who: SignedIn, id: Path<Param<MatchId>>) -> Answer<Json<RematchOffer>> {
        let (of, ()) = locate(&who.app, id, Ok(())).await?;
        Ok(Json(who.app.dispatch(&who.caller, DropRematch { of }).await?))
    }

    /// Stop waiting for a match
    ///
    /// As leaving, but it changes nothing if the match has started meanwhile: the reply's `status` tells. A player
    /// who is challenged declines with it.
    #[oai(path = "/matches/:id/withdraw", method = "post", operation_id = "withdraw_from_match")]
    async fn withdraw(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Empty>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |_| Action::Withdraw).await
    }

    /// Fill or empty a seat
    ///
    /// For the creator of a waiting match. A bot takes a seat that no person has, and the match starts if that
    /// was the last. `open` removes whoever has the seat, or is invited to it; a removed person cannot join again.
    /// The host of a quiz can remove a person after the start too: they rank last, and their seat stays theirs.
    #[oai(path = "/matches/:id/seats/:seat", method = "put", operation_id = "change_seat")]
    async fn change_seat(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        /// From 0.
        seat: Path<Param<Seat>>,
        body: Body<SeatChange>,
    ) -> Answer<Json<MatchView>> {
        let action =
            required("seat", seat.0).and_then(|seat| Ok(Action::ChangeSeat { seat, change: body.0? }));
        let (id, action) = locate(&who.app, id, action).await?;
        Ok(Json(who.app.dispatch(&who.caller, Act { id, action }).await?))
    }
}
