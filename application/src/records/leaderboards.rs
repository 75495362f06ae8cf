//! The head of each table, held in memory with its players' names.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tapete_domain::games::{GameId, GameKey};
use tapete_domain::records::Ranking;
use tapete_protocol::{GameLeaderboards, Leader, Leaderboard, ServerRecords};

use super::ports::RecordsStore;
use super::results::Results;
use crate::content::ScriptedGame;
use crate::kernel::StoreResult;

const LEADERS: usize = 100;

#[derive(Default)]
pub(crate) struct Leaderboards {
    held: tokio::sync::Mutex<Held>,
    /// Counts the changes to players.
    roster: AtomicU64,
}

#[derive(Default)]
struct Held {
    /// Each with the revision of its standings, and the roster that its names are from.
    tables: HashMap<String, ((u64, u64), Vec<Leader>)>,
    games: Vec<GameId>,
    results: Results,
    /// None once a table has changed.
    whole: Option<Arc<ServerRecords>>,
}

/// Programs are ranked apart.
pub(super) fn table_name(game: GameId, table: Ranking, of_programs: bool) -> String {
    [game.to_string().as_str(), table.id, if of_programs { "programs" } else { "people" }].join(":")
}

impl Leaderboards {
    /// A player's name has changed, or whether they may be shown.
    pub(crate) fn forget(&self) {
        self.roster.fetch_add(1, Ordering::SeqCst);
    }

    /// A scripted game that was removed stays while anyone is ranked in it.
    ///
    /// Reads only the tables that have changed. While none has, the answer is the same allocation.
    pub(crate) async fn current(
        &self,
        store: &dyn RecordsStore,
        scripts: &[ScriptedGame],
    ) -> StoreResult<Arc<ServerRecords>> {
        let mut held = self.held.lock().await;
        let (roster, revisions) =
            (self.roster.load(Ordering::SeqCst), store.records_checkpoint().await?.tables);
        let count = held.tables.len();
        held.tables.retain(|name, _| revisions.contains_key(name));
        let is_ranked = |game| {
            [false, true].iter().any(|&it| revisions.contains_key(&table_name(game, Ranking::RATING, it)))
        };
        let scripts =
            scripts.iter().filter(|it| it.is_offered || is_ranked(it.key.into())).map(|it| it.key.into());
        let games = Vec::from_iter(GameKey::compiled().map(GameId::from).chain(scripts));
        if held.tables.len() < count || held.games != games {
            (held.whole, held.games) = (None, games.clone());
        }
        let tables =
            games.iter().flat_map(|&game| Ranking::all_of(game.game).map(move |table| (game, table)));
        for (game, table) in Vec::from_iter(tables) {
            for name in [false, true].map(|of_programs| table_name(game, table, of_programs)) {
                let Some(stamp) = revisions.get(&name).map(|&revision| (revision, roster)) else { continue };
                let known = held.tables.get(&name);
                if known.is_none_or(|(known, _)| *known != stamp) {
                    let leaders = read_leaders(store, &name, table).await?;
                    if known.is_none_or(|(_, known)| *known != leaders) {
                        held.whole = None;
                    }
                    held.tables.insert(name, (stamp, leaders));
                }
            }
        }
        let leaders = held.tables.values().flat_map(|(_, leaders)| leaders);
        let listed = Vec::from_iter(BTreeSet::from_iter(leaders.map(|leader| leader.player.id)));
        // Taken first, in case the reading fails halfway.
        let unchanged = held.whole.take();
        let has_changed = held.results.refresh(store, &games, &listed, &revisions).await?;
        let whole = unchanged.filter(|_| !has_changed).unwrap_or_else(|| Arc::new(held.assemble()));
        Ok(held.whole.insert(whole).clone())
    }
}

impl Held {
    fn assemble(&self) -> ServerRecords {
        let leaders = |name| self.tables.get(&name).map(|(_, leaders)| leaders.clone()).unwrap_or_default();
        let of_game = |&game: &GameId| {
            let board = |table: Ranking| Leaderboard {
                id: table.id.into(),
                unit: table.unit,
                lowest_first: table.is_lowest_first(),
                mean_of: table.run_length(),
                people: leaders(table_name(game, table, false)),
                programs: leaders(table_name(game, table, true)),
            };
            GameLeaderboards {
                game: game.game,
                script: game.script,
                tables: Ranking::all_of(game.game).map(board).collect(),
            }
        };
        let games = Vec::from_iter(self.games.iter().map(of_game));
        ServerRecords { players: self.results.of_those_in(&games), games }
    }
}

/// Reads on past the players who are banned or deleted.
async fn read_leaders(store: &dyn RecordsStore, name: &str, table: Ranking) -> StoreResult<Vec<Leader>> {
    let (mut leaders, mut skip) = (Vec::<Leader>::new(), 0);
    loop {
        let standings = store.standings(name, skip, LEADERS).await?;
        let players = store.players(&Vec::from_iter(standings.iter().map(|it| it.player))).await?;
        for standing in &standings {
            let Some(player) = players.iter().find(|it| it.id == standing.player) else { continue };
            // A row can move from one page to the next between the two reads.
            if skip > 0 && leaders.iter().any(|leader| leader.player.id == player.id) {
                continue;
            }
            let value = table.unit.shown(table.merit(standing.merit));
            let rank =
                leaders.last().filter(|last| last.value == value).map_or(leaders.len() + 1, |last| last.rank);
            leaders.push(Leader { rank, player: player.clone(), value, at: standing.at });
        }
        if leaders.len() >= LEADERS || standings.len() < LEADERS {
            leaders.truncate(LEADERS);
            return Ok(leaders);
        }
        skip += LEADERS;
    }
}
