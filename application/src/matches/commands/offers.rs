//! Keeps anyone from being put into a match for which they no longer wait.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tapete_domain::matches::{Command, MatchView, OFFER_LIFE, Onlooker, Origin, Refusal, Status};
use tapete_domain::{MatchId, PlayerId, Timestamp};
use tapete_protocol::{Player, Problem};

use crate::kernel::{Collection, Document};
use crate::matches::Matches;
use crate::matches::runtime::{LiveMatch, Loaded};

/// An offer this young needs no write to keep it.
const JUST_MADE: Duration = Duration::from_secs(1);

/// When an offer's maker last asked for it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Renewal {
    match_id: MatchId,
    asked_at: Timestamp,
}

impl Document for Renewal {
    const COLLECTION: &Collection = &Collection::of::<Self>("offer_renewals", &["match_id"])
        .expiring("asked_at", Duration::from_hours(24))
        .not_exported();
}

impl Matches {
    /// For an offer's maker who asks again.
    pub(crate) async fn renew(
        self: &Arc<Self>,
        live: &Arc<LiveMatch>,
        player: PlayerId,
    ) -> Result<(), Problem> {
        let renewal = Renewal { match_id: live.id, asked_at: self.kernel.clock.now() };
        if renewal.asked_at.since(live.lock().game.changed_at()) > JUST_MADE {
            self.kernel.documents.put(&renewal).await?;
        }
        self.execute(live, &Command::StepBack { player }, None, |_| ()).await
    }

    pub(crate) fn is_recent(&self, time: Timestamp) -> bool {
        let now = self.kernel.clock.now();
        now.since(time) < OFFER_LIFE + self.downtime.between(time, now)
    }

    /// Whether an offer's maker has asked within its life, or follows it.
    pub(crate) async fn is_waited_for(&self, live: &LiveMatch) -> Result<bool, Problem> {
        let (creator, changed_at) = {
            let game = &live.lock().game;
            (game.creator(), game.changed_at())
        };
        Ok(self.is_recent(changed_at)
            || self
                .kernel
                .documents
                .get::<Renewal>(live.id)
                .await?
                .is_some_and(|it| self.is_recent(it.asked_at))
            || self.is_at_table(live, creator).await)
    }

    /// Someone who stepped away from one node may be at the table on another.
    pub(crate) async fn find_absentees(self: &Arc<Self>, live: &Arc<LiveMatch>) -> Result<(), Problem> {
        let absentees = Vec::from_iter(live.lock().game.stepped_away());
        for player in absentees {
            if self.is_at_table(live, player).await {
                self.execute(live, &Command::StepBack { player }, None, |_| ()).await?;
            }
        }
        Ok(())
    }

    /// Runs a command that may start a waiting match. `is_quick` says that the sender asked for a quick one.
    pub(crate) async fn fill_seat(
        self: &Arc<Self>,
        live: &Arc<LiveMatch>,
        command: &Command,
        sender: &Player,
        is_quick: bool,
    ) -> Result<MatchView, Problem> {
        let (creator, is_offer, is_quick) = {
            let game = &live.lock().game;
            let is_quick = is_quick || game.origin() == Some(Origin::Quick {});
            (game.creator(), game.is_open_offer(), is_quick && game.status() == Status::Waiting)
        };
        if is_offer {
            self.find_absentees(live).await?;
            if sender.id != creator && !self.is_waited_for(live).await? {
                self.execute(live, &Command::ExpireOffer, None, |_| ()).await?;
            }
        }
        let pair = if is_quick { &[creator, sender.id][..] } else { &[] };
        let _pairing = self.pairing_locks.lock(pair).await;
        let view = |loaded: &Loaded| self.view(loaded, Onlooker { player: Some(sender.id), seat: None });
        let view = self.execute(live, command, Some(sender), view).await??;
        if matches!(command, Command::Join { .. }) && view.you.is_none() && view.status == Status::Abandoned {
            return Err(Refusal::WrongStatus("whoever offered this match no longer waits for it").into());
        }
        for &player in pair.iter().filter(|_| view.status == Status::Playing) {
            // This match has started whatever comes of it, and a failure is logged already.
            _ = self.end_quick_requests(player).await;
        }
        Ok(view)
    }

    async fn end_quick_requests(self: &Arc<Self>, player: PlayerId) -> Result<(), Problem> {
        for summary in self.matches_of(player, Status::Waiting, None).await? {
            if summary.origin == Some(Origin::Quick {})
                && let Some(live) = self.current_if_sound(summary.id).await?
            {
                self.execute(&live, &Command::Withdraw { player }, None, |_| ()).await?;
            }
        }
        Ok(())
    }
}
