//! Reviews are made one at a time, on a thread that is not the bots', and the latest are kept.

use std::net::IpAddr;
use std::sync::Arc;

use quick_cache::sync::Cache;
use tapete_domain::matches::{Holder, Review, Summary};
use tapete_domain::{Invalid, MatchId, Seat};
use tapete_protocol::Problem;

use crate::kernel::limits::Turns;
use crate::kernel::{Caller, Label, Sender};
use crate::matches::Matches;

const KEPT: usize = 200;

type Key = (MatchId, Seat);

pub(crate) struct Reviews {
    made: Cache<Key, Arc<Review>>,
    /// Retries share them.
    pub(crate) turns: Turns<Option<IpAddr>>,
}

impl Default for Reviews {
    fn default() -> Self {
        Self { made: Cache::new(KEPT), turns: Turns::new(1, 1) }
    }
}

impl Matches {
    /// With no seat: the caller's, or else the first.
    pub async fn review(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
        seat: Option<Seat>,
    ) -> Result<Arc<Review>, Problem> {
        self.kernel.bus.admit(Label { name: "review", sender: Sender::Anyone }, caller)?;
        let summary = self.summary_to_replay(id).await?;
        self.check_may_replay(caller, &summary).await?;
        let seat = seat_to_review(&summary, caller, seat)?;
        if let Some(made) = self.reviews.made.get(&(id, seat)) {
            return Ok(made);
        }
        let turn = self.reviews.turns.take(caller.address).await;
        if let Some(made_meanwhile) = self.reviews.made.get(&(id, seat)) {
            return Ok(made_meanwhile);
        }
        let content = self.catalogue.content_for(summary.setup.need(), None).await?;
        let (log, room) = (self.opening_of(id).await?, self.clone());
        // The thread keeps it, so whoever gave up waiting finds it on asking again.
        let make = move || {
            let review = Arc::new(Review::of(&summary, &log, seat, &content));
            room.reviews.made.insert((id, seat), review.clone());
            drop(turn);
            review
        };
        self.kernel.blocking(make).await
    }
}

fn seat_to_review(summary: &Summary, caller: &Caller, wanted: Option<Seat>) -> Result<Seat, Invalid> {
    let seats = summary.holders().count();
    let is_callers = |(_, holder): &(Seat, Holder)| {
        holder.player().is_some_and(|player| Some(player) == caller.player_id())
    };
    let own = Seat::all(seats).zip(summary.holders()).find(is_callers).map(|(seat, _)| seat);
    let seat = wanted.or(own).unwrap_or(Seat(0));
    Invalid::unless_within("seat", seat.index(), 0..=seats.saturating_sub(1)).map(|()| seat)
}
