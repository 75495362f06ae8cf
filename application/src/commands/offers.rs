//! Keeps anyone from being put into a match for which they no longer wait.

use std::sync::Arc;
use std::time::Duration;

use tapete_domain::matches::{Command, MatchView, OFFER_LIFE, Onlooker, Origin, Refusal, Status};
use tapete_domain::{MatchId, PlayerId, Timestamp};

use crate::ports::Rendezvous;
use crate::read_models::Player;
use crate::runtime::{Live, Seated};
use crate::{App, Problem};

/// An offer this young needs no write to keep it.
const JUST_MADE: Duration = Duration::from_secs(1);

fn renewal_name(id: MatchId) -> String {
    format!("renewed/{id}")
}

impl App {
    /// For an offer's maker who asks again.
    pub(super) async fn renew(self: &Arc<Self>, live: &Arc<Live>, player: PlayerId) -> Result<(), Problem> {
        let renewal = Rendezvous { id: live.id, asked_at: self.clock.now() };
        if renewal.asked_at.since(live.lock().game.changed_at()) > JUST_MADE {
            self.store.move_rendezvous(&renewal_name(live.id), Some(live.id), renewal).await?;
        }
        self.execute(live, &Command::StepBack { player }, None, |_| ()).await
    }

    pub(super) fn is_recent(&self, time: Timestamp) -> bool {
        let now = self.clock.now();
        now.since(time) < OFFER_LIFE + self.downtime.between(time, now)
    }

    /// Whether an offer's maker has asked within its life, or follows it.
    pub(super) async fn is_waited_for(&self, live: &Live) -> Result<bool, Problem> {
        let (creator, changed_at) = {
            let game = &live.lock().game;
            (game.creator(), game.changed_at())
        };
        Ok(self.is_recent(changed_at)
            || self
                .store
                .rendezvous(&renewal_name(live.id))
                .await?
                .is_some_and(|it| self.is_recent(it.asked_at))
            || self.is_at_table(live, creator).await)
    }

    /// Someone who stepped away from one node may be at the table on another.
    pub(super) async fn find_absentees(self: &Arc<Self>, live: &Arc<Live>) -> Result<(), Problem> {
        let absentees = Vec::from_iter(live.lock().game.stepped_away());
        for player in absentees {
            if self.is_at_table(live, player).await {
                self.execute(live, &Command::StepBack { player }, None, |_| ()).await?;
            }
        }
        Ok(())
    }

    /// Runs a command that may start a waiting match. `is_quick` says that the sender asked for a quick one.
    pub(super) async fn fill_seat(
        self: &Arc<Self>,
        live: &Arc<Live>,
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
        let view = |seated: &Seated| self.view(seated, Onlooker { player: Some(sender.id), seat: None });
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
            if summary.origin == Some(Origin::Quick {}) {
                self.execute(&self.open(summary.id).await?, &Command::Withdraw { player }, None, |_| ())
                    .await?;
            }
        }
        Ok(())
    }
}
