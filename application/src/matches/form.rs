//! What a match that is about to start is told of its first person's other matches.

use std::sync::Arc;

use tapete_domain::PlayerId;
use tapete_domain::games::{GameKey, Setup};
use tapete_domain::matches::Status;
use tapete_domain::records::{Bests, Contest, Ranking};
use tapete_protocol::Problem;

use super::Matches;

impl Matches {
    /// `is_solo` says that the match may be a counted one with no other person.
    pub(crate) async fn form(
        self: &Arc<Self>,
        setup: &Setup,
        player: PlayerId,
        is_solo: bool,
    ) -> Result<Form, Problem> {
        let mut form = Form::default();
        if let Some(key) = setup.bests_key() {
            // Whoever plays again at once must meet the score that they have just made.
            self.projector.flush_scores(&*self.store).await?;
            form.bests = self.store.bests(&key, player).await?;
        }
        if is_solo && Ranking::all_of(setup.game()).any(|table| table.run_length().is_some()) {
            form.is_busy = self.is_playing_solo(player, setup.game()).await?;
        }
        Ok(form)
    }

    async fn is_playing_solo(self: &Arc<Self>, player: PlayerId, game: GameKey) -> Result<bool, Problem> {
        for summary in self.matches_of(player, Status::Playing, Some(game.into())).await? {
            // The list may not know yet that it has ended on another node.
            if summary.contest == Some(Contest::Pve)
                && self
                    .current_if_sound(summary.id)
                    .await?
                    .is_some_and(|live| live.lock().game.status() == Status::Playing)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Form {
    pub bests: Bests,
    pub is_busy: bool,
}
