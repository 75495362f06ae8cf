use std::sync::Arc;

use tapete_domain::matches::{Commit, Hint, MatchView, Moment, Onlooker};
use tapete_domain::{MatchId, Seat};
use tapete_protocol::Problem;

use crate::content::script_problem;
use crate::kernel::{Caller, Label, Sender};
use crate::matches::Matches;

impl Matches {
    pub async fn check_match_exists(self: &Arc<Self>, id: MatchId) -> Result<(), Problem> {
        self.open(id).await.map(drop)
    }

    pub(crate) async fn check_may_look(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
    ) -> Result<(), Problem> {
        Ok(self.open(id).await?.lock().game.check_may_look(caller.player_id(), self.kernel.clock.now())?)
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

    /// As a spectator sees it, but under the names that were kept when its people began to play.
    pub(crate) async fn see_as_played(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
    ) -> Result<MatchView, Problem> {
        let game = self.current(id).await?.lock().game.clone();
        let names = self.fetch_names(game.named_holders().map(|holder| (id, holder)).collect()).await?;
        let names = self.with_seat_names(id, names).await?;
        let now = self.kernel.clock.now();
        // A sealed match has no spectators.
        let player = caller.player_id().filter(|_| game.check_may_look(None, now).is_err());
        Ok(game.view(Onlooker { player, seat: None }, &names, Moment::at(now))?)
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
