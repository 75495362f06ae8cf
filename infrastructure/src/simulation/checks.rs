//! What the players were told, held against what the store has at the end.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::types::Value as Cell;
use serde_json::{Value, json};
use tapete_application::ports::{LedgerStore, MatchLog};
use tapete_domain::games::Move;
use tapete_domain::matches::{Actor, Commit, Limits, Match, MatchView, Nameless, Onlooker, PromptId, Status};
use tapete_domain::tournaments::{Pairing, TournamentView};
use tapete_domain::{MatchId, PlayerId, Timestamp};
use tapete_protocol::Problem;

use super::cluster::Cluster;
use super::players::MATCHES;
use crate::SqliteStore;

const GRACE: Duration = Duration::from_secs(10);
const READ_MODELS: [&str; 5] = ["summaries", "summary_players", "records", "standings", "bests"];

#[derive(Debug)]
#[expect(dead_code, reason = "the texts are for whoever reads a failure")]
pub(super) enum Breach {
    MoveLost(String),
    MoveDoubled(String),
    ViewNotStored(String),
    TurnLost(String),
    Refused(String),
    MatchDoubled(String),
    NeverEnded(String),
    ReadModelDiffers(String),
    MemoryHeld(String),
    WorkRepeated(String),
    TournamentWrong(String),
}

pub(super) fn require(is_so: bool, breach: impl FnOnce() -> Breach) -> Result<(), Breach> {
    if is_so { Ok(()) } else { Err(breach()) }
}

#[derive(Debug)]
pub(super) struct SentMove {
    pub id: MatchId,
    pub player: PlayerId,
    pub prompt: PromptId,
    pub chosen: Move,
}

#[derive(Default)]
pub(super) struct Journal {
    acknowledged: Mutex<Vec<SentMove>>,
    views: Mutex<Vec<MatchView>>,
    /// When each outage, loss or restart began and ended.
    troubles: Mutex<Vec<(Timestamp, Timestamp)>>,
    surprises: Mutex<Vec<Problem>>,
    /// As it ended.
    tournament: Mutex<Option<(TournamentView, Vec<Pairing>)>>,
}

impl Journal {
    pub(super) fn note_move(&self, sent: SentMove) {
        self.acknowledged.lock().push(sent);
    }

    pub(super) fn note_view(&self, view: &MatchView) {
        self.views.lock().push(view.clone());
    }

    pub(super) fn note_trouble(&self, began: Timestamp, ended: Timestamp) {
        self.troubles.lock().push((began, ended));
    }

    pub(super) fn note_tournament(&self, last: TournamentView, pairings: Vec<Pairing>) {
        *self.tournament.lock() = Some((last, pairings));
    }

    pub(super) fn note_surprise(&self, problem: &Problem) {
        self.surprises.lock().push(problem.clone());
    }
}

/// Gives the logs, one commit a line.
pub(super) async fn examine(cluster: &Cluster, has_ended: bool) -> Result<String, Breach> {
    let (store, journal) = (SqliteStore::over(&cluster.sound_link()), &cluster.journal);
    let mut logs = BTreeMap::new();
    for id in store.all_matches().await.unwrap() {
        logs.insert(id, store.commits_after(id, 0).await.unwrap());
    }
    journal.acknowledged.lock().iter().try_for_each(|sent| is_stored_once(sent, &logs))?;
    let games = logs.iter().map(|(&id, log)| replay(id, log, journal)).collect::<Result<Vec<_>, _>>()?;
    let surprise = journal.surprises.lock().pop();
    require(surprise.is_none(), || Breach::Refused(format!("{surprise:?}")))?;
    for game in &games {
        require(game.status().is_over(), || Breach::NeverEnded(format!("{:?}", game.summary())))?;
    }
    require(has_ended, || Breach::NeverEnded("a player or a list was never told of an end".into()))?;
    let created = games.iter().filter(|game| game.summary().occasion.is_none()).count();
    require(created == MATCHES, || Breach::MatchDoubled(format!("{created} of {MATCHES}")))?;
    let (last, pairings) = journal.tournament.lock().take().unwrap();
    super::tournaments::check(&last, &pairings, &games)?;
    for node in cluster.nodes() {
        let held = node.app.vitals().matches.in_memory;
        require(held == 0, || Breach::MemoryHeld(format!("a node still holds {held} matches")))?;
    }
    read_models_equal_a_rebuild(cluster, &store, &games).await?;
    Ok(logs.values().flatten().map(|commit| json!(commit).to_string() + "\n").collect())
}

/// The stored form of a commit's events of one kind.
fn events(commit: &Commit, kind: &str) -> Vec<Value> {
    json!(commit)["events"].as_array().unwrap().iter().filter_map(|event| event.get(kind).cloned()).collect()
}

fn is_stored_once(sent: &SentMove, logs: &BTreeMap<MatchId, Vec<Commit>>) -> Result<(), Breach> {
    let own = logs
        .get(&sent.id)
        .into_iter()
        .flatten()
        .filter(|commit| commit.actor() == Actor::Person(sent.player));
    let answers: Vec<_> = own
        .flat_map(|commit| events(commit, "answered"))
        .filter(|answer| answer["prompt"] == sent.prompt.0)
        .collect();
    require(answers.len() <= 1, || Breach::MoveDoubled(format!("{sent:?}")))?;
    require(answers.iter().any(|answer| answer["move"] == json!(sent.chosen)), || {
        Breach::MoveLost(format!("{sent:?}"))
    })
}

/// Goes through a log, and at each version checks what was shown and what the clock did.
fn replay(id: MatchId, log: &[Commit], journal: &Journal) -> Result<Match, Breach> {
    let broken = |error| Breach::MoveLost(format!("match {id}: {error}"));
    let mut game = Match::open(id, &log[0]).map_err(broken)?;
    let mut views = journal.views.lock().extract_if(.., |view| view.id == id).collect::<Vec<_>>();
    for commit in &log[1..] {
        views.retain(|view| !shows(view, &game));
        let (before, deadline) = (game.summary().changed_at, game.next_tick(Limits::default()));
        game.apply(commit).map_err(broken)?;
        // The moves of a seat that is away are due at once, and are no turn to lose.
        if let Some(deadline) = deadline.filter(|&due| due > before && !events(commit, "missed").is_empty()) {
            let at = game.summary().changed_at;
            for &(began, ended) in journal.troubles.lock().iter() {
                let was_harmed = game.created_at() < began && began < deadline && at < ended + GRACE;
                require(!was_harmed, || {
                    Breach::TurnLost(format!(
                        "match {id}: due at {deadline:?}, enforced at {at:?}, despite trouble from {began:?} to {ended:?}"
                    ))
                })?;
            }
        }
    }
    views.retain(|view| !shows(view, &game));
    require(views.is_empty(), || Breach::ViewNotStored(format!("{:?}", views[0])))?;
    Ok(game)
}

fn shows(view: &MatchView, game: &Match) -> bool {
    view.version == game.version() && {
        let player = view.you.and_then(|seat| view.seats[seat.index()].player_id);
        let stored = game.view(Onlooker { player, seat: view.you }, &Nameless, Default::default()).unwrap();
        (&stored.table, &stored.prompt, &stored.result) == (&view.table, &view.prompt, &view.result)
    }
}

async fn read_models_equal_a_rebuild(
    cluster: &Cluster,
    store: &SqliteStore,
    games: &[Match],
) -> Result<(), Breach> {
    let differs = |what: &str| Breach::ReadModelDiffers(what.into());
    require(store.unsettled().await.unwrap().is_empty(), || differs("a match is unsettled"))?;
    let mut entered: Vec<_> =
        store.ledger_after(0, games.len() * 2).await.unwrap().iter().map(|entry| entry.id).collect();
    entered.sort_unstable();
    let finished = games.iter().filter(|game| game.status() == Status::Finished);
    require(entered.into_iter().eq(finished.map(Match::id)), || differs("the ledger"))?;

    let contents = |table| -> Vec<Vec<Cell>> {
        cluster.database.rows(&format!("SELECT * FROM {table} ORDER BY 1, 2, 3"))
    };
    let projected = READ_MODELS.map(contents);
    cluster.nodes().iter().for_each(|node| cluster.kill(node));
    READ_MODELS.iter().for_each(|table| cluster.database.execute(&format!("DELETE FROM {table}")));
    tapete_application::records::rebuild(Arc::new(SqliteStore::over(&cluster.sound_link())), &|_| {})
        .await
        .unwrap();
    READ_MODELS
        .into_iter()
        .zip(projected)
        .try_for_each(|(table, rows)| require(contents(table) == rows, || differs(table)))
}

/// A second node that thought for the same bot would have its move refused.
pub(super) fn each_bot_thought_once(cluster: &Cluster) -> Result<(), Breach> {
    let count = |status| -> u64 {
        let labels = ([("command", "bot_move")], [("status", status)]);
        cluster
            .nodes()
            .iter()
            .map(|node| node.app.vitals().commands.histograms.get_or_create(&labels).count())
            .sum()
    };
    let (made, refused) = (count(200), count(409));
    require(made > 0 && refused == 0, || Breach::WorkRepeated(format!("{made} made, {refused} refused")))
}
