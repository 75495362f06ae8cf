//! The wins, losses and streaks of those who are on a leaderboard.

use std::collections::{BTreeMap, HashMap};

use tapete_domain::PlayerId;
use tapete_domain::games::GameId;
use tapete_domain::records::Record;
use tapete_protocol::{GameLeaderboards, GameResults, Player, PlayerResults};

use super::ports::{RecordRow, RecordsStore};
use crate::kernel::StoreResult;

/// Beside the tables' names in the checkpoint: when any record of this game last changed.
pub(super) fn results_name(game: GameId) -> String {
    format!("{game}:results")
}

/// `None` for a player who has not played that game.
type ByPlayer = HashMap<PlayerId, Option<GameResults>>;

/// For each game, the revision at which it was read, and what each listed player has.
#[derive(Default)]
pub(super) struct Results(HashMap<GameId, (Option<u64>, ByPlayer)>);

impl Results {
    /// Reads the games that have changed, and the players who are new. Says whether anything is different.
    pub(super) async fn refresh(
        &mut self,
        store: &dyn RecordsStore,
        games: &[GameId],
        listed: &[PlayerId],
        revisions: &BTreeMap<String, u64>,
    ) -> StoreResult<bool> {
        let mut has_changed = false;
        for &game in games {
            let revision = revisions.get(&results_name(game)).copied();
            let (read_at, known) = self.0.entry(game).or_default();
            let stale = listed.iter().filter(|player| *read_at != revision || !known.contains_key(player));
            let keys = Vec::from_iter(stale.map(|&player| (player, game)));
            let rows = if keys.is_empty() { Vec::new() } else { store.records(&keys).await? };
            let mut read: HashMap<_, _> = rows.into_iter().map(|row| (row.player, results_in(row))).collect();
            for (player, _) in keys {
                let results = read.remove(&player);
                has_changed |= known.insert(player, results).flatten() != results;
            }
            known.retain(|player, _| listed.binary_search(player).is_ok());
            *read_at = revision;
        }
        Ok(has_changed)
    }

    pub(super) fn of_those_in(&self, boards: &[GameLeaderboards]) -> Vec<PlayerResults> {
        let at = |game: GameId, player| *self.0.get(&game)?.1.get(&player)?;
        let of = |player: &Player| PlayerResults {
            player: player.clone(),
            games: boards.iter().filter_map(|board| at(board.id(), player.id)).collect(),
        };
        listed_in(boards).into_values().map(of).collect()
    }
}

fn listed_in(boards: &[GameLeaderboards]) -> BTreeMap<PlayerId, &Player> {
    let tables = boards.iter().flat_map(|board| &board.tables);
    let leaders = tables.flat_map(|table| table.people.iter().chain(&table.programs));
    leaders.map(|leader| (leader.player.id, &leader.player)).collect()
}

/// What is left of `all` for some of its games.
pub(super) fn narrowed(all: &[PlayerResults], boards: &[GameLeaderboards]) -> Vec<PlayerResults> {
    let is_shown =
        |it: &&GameResults| boards.iter().any(|board| (board.game, board.script) == (it.game, it.script));
    let (listed, narrow) = (listed_in(boards), |it: &PlayerResults| PlayerResults {
        player: it.player.clone(),
        games: it.games.iter().filter(is_shown).copied().collect(),
    });
    all.iter().filter(|it| listed.contains_key(&it.player.id)).map(narrow).collect()
}

fn results_in(RecordRow { game: GameId { game, script }, record, .. }: RecordRow) -> GameResults {
    let Record { pvp, pve, streak, .. } = record;
    GameResults { game, script, pvp, pve, streak }
}
