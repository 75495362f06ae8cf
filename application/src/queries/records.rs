use std::sync::Arc;

use tapete_domain::PlayerId;
use tapete_domain::games::{GameKey, Setup};
use tapete_domain::matches::Status;
use tapete_domain::records::{Bests, Contest, Record, Table};

use crate::read_models::{GameRecord, PlayerRecords, ServerRecords};
use crate::{App, Problem};

impl App {
    pub async fn player_records(&self, id: PlayerId) -> Result<PlayerRecords, Problem> {
        let player = self.store.players(&[id]).await?.pop().ok_or_else(Problem::no_such_player)?;
        let rows = self.store.records(&Vec::from_iter(GameKey::ALL.iter().map(|&game| (id, game)))).await?;
        let blank = Record::default();
        let record_at = |&game| {
            let record = rows.iter().find(|row| row.game == game).map_or(&blank, |row| &row.record);
            let Record { pvp, pve, streak, .. } = *record;
            GameRecord { game, pvp, pve, streak, rating: record.rating(), report: record.report(game) }
        };
        Ok(PlayerRecords { player, games: GameKey::ALL.iter().map(record_at).collect() })
    }

    /// Of every game, or of one.
    pub async fn server_records(&self, game: Option<GameKey>) -> Result<Arc<ServerRecords>, Problem> {
        let all = self.leaderboards.current(&*self.store).await?;
        let only =
            |game| ServerRecords { games: all.games.iter().filter(|it| it.game == game).cloned().collect() };
        Ok(game.map(only).map_or(all, Arc::new))
    }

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
        if is_solo && Table::all_of(setup.game()).any(|table| table.run_length().is_some()) {
            form.is_busy = self.is_playing_solo(player, setup.game()).await?;
        }
        Ok(form)
    }

    async fn is_playing_solo(self: &Arc<Self>, player: PlayerId, game: GameKey) -> Result<bool, Problem> {
        for summary in self.matches_of(player, Status::Playing, Some(game)).await? {
            // The list may not know yet that it has ended on another node.
            if summary.contest == Some(Contest::Pve)
                && self.current(summary.id).await?.lock().game.status() == Status::Playing
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// What a match that is about to start needs to know of its first person's other matches.
#[derive(Clone, Copy, Default)]
pub(crate) struct Form {
    pub bests: Bests,
    pub is_busy: bool,
}
