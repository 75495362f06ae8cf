use std::sync::Arc;

use tapete_domain::matches::{Commit, Hint, MatchView, Onlooker};
use tapete_domain::{MatchId, Seat};
use tapete_protocol::Problem;

use crate::content::script_problem;
use crate::kernel::{Caller, Label, Sender};
use crate::matches::Matches;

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
        self.note_look(&live);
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
        let player = caller.player()?.id;
        let turn = live.lock().game.advisor(player, seat)?;
        let hint = self.kernel.think_for_player(player, self.search(live, turn).await).await??;
        hint.map_err(|fault| script_problem(&fault))
    }
}
