use std::sync::Arc;

use tapete_domain::matches::{Commit, Hint, MatchView, Onlooker, Replay};
use tapete_domain::{MatchId, Seat};
use tapete_protocol::Problem;

use crate::kernel::{Caller, Label, PageRequest, Sender};
use crate::matches::Matches;

const MAX_REPLAY_STEPS: usize = 2_000;

impl Matches {
    pub async fn check_match_exists(self: &Arc<Self>, id: MatchId) -> Result<(), Problem> {
        self.open(id).await.map(drop)
    }

    pub async fn see_match(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
        seat: Option<Seat>,
    ) -> Result<MatchView, Problem> {
        let live = self.current(id).await?;
        self.view(&live.lock(), Onlooker { player: caller.player_id(), seat })
    }

    /// Every commit of a match.
    pub(crate) async fn log_of(&self, id: MatchId) -> Result<Vec<Commit>, Problem> {
        Ok(self.store.commits_after(id, 0).await?)
    }

    pub async fn hint(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
        seat: Option<Seat>,
    ) -> Result<Hint, Problem> {
        self.kernel.bus.admit(Label { name: "hint", sender: Sender::Player }, caller)?;
        let live = self.current(id).await?;
        let turn = live.lock().game.advisor(caller.player()?.id, seat)?;
        self.think(live, turn).await
    }

    pub async fn replay(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
        page: PageRequest,
    ) -> Result<Replay, Problem> {
        self.kernel.bus.admit(Label { name: "replay", sender: Sender::Anyone }, caller)?;
        let live = self.current(id).await?;
        let limit = page.limit(MAX_REPLAY_STEPS, MAX_REPLAY_STEPS)?;
        let after = page.after(|version| version.parse().ok())?.unwrap_or(0);
        let cover = {
            let loaded = live.lock();
            loaded.game.replay_cover(&loaded.names)?
        };
        let host = live.lock().game.creator();
        if let Some(need) = cover.setup.need() {
            self.catalogue.stored.check_may_replay(need, host, caller.player_id()).await?;
        }
        let log = self.log_of(id).await?;
        Ok(self.kernel.blocking(move || cover.with_steps(&log, after, limit)).await??)
    }
}
