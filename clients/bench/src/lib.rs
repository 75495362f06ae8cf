//! Tapete's load generator: tables of two programs that play without pause through the public API.

mod duel;
mod player;
mod report;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use duel::{BotDuel, Duel};
use futures_util::{StreamExt, TryStreamExt, stream};
use player::Api;
pub use report::Report;
use report::Tally;
use tapete_domain::Content;
use tapete_domain::games::GameId;
use tokio::task::JoinSet;
use tokio::time::Instant;

const OPENED_AT_ONCE: usize = 32;
/// Played but not measured, as every table starts at the same moment.
const WARM_UP: Duration = Duration::from_secs(1);

/// What to play.
pub struct Load {
    /// The server's address, with no slash at its end.
    pub url: String,
    /// Tables take these in turn, so a game that is named twice gets twice the tables.
    pub games: Vec<GameId>,
    pub tables: usize,
    /// Further tables, at which the server's hard bots play each other.
    pub bot_tables: usize,
    pub time: Duration,
    /// Whether matches count for records. Those that do keep their pauses.
    pub counted: bool,
    /// For the games whose moves are not listed, which the easy bot plays.
    pub content: Content,
}

struct Run {
    load: Load,
    api: Api,
    tally: Mutex<Tally>,
}

/// Stops at the first refusal or lost connection, since figures that hide one would mislead.
pub async fn run(load: Load, http: reqwest::Client) -> anyhow::Result<Report> {
    let run = Arc::new(Run { api: Api::new(http, &load.url), load, tally: Mutex::default() });
    let games = |count| run.load.games.iter().copied().cycle().take(count);
    let tables = stream::iter(games(run.load.tables)).map(|game| Duel::open(run.clone(), game));
    let tables: Vec<_> = tables.buffer_unordered(OPENED_AT_ONCE).try_collect().await?;
    let hosts = stream::iter(games(run.load.bot_tables)).map(|game| BotDuel::open(run.clone(), game));
    let hosts: Vec<_> = hosts.buffer_unordered(OPENED_AT_ONCE).try_collect().await?;

    let mut playing: JoinSet<_> = tables.into_iter().map(Duel::play).collect();
    hosts.into_iter().for_each(|host| _ = playing.spawn(host.play()));
    let measure = async {
        tokio::time::sleep(WARM_UP).await;
        let (cpu_before, started) = (run.api.cpu_seconds().await, Instant::now());
        run.note(|tally| *tally = Tally::default());
        tokio::time::sleep(run.load.time).await;
        let (tally, time) = (run.note(std::mem::take), started.elapsed());
        let server_cpu = run.api.cpu_seconds().await.zip(cpu_before).map(|(after, before)| after - before);
        Report { tally, time, server_cpu }
    };
    tokio::select! {
        report = measure => Ok(report),
        stopped = playing.join_next() => match stopped.context("no table was asked for")??? {},
    }
}

impl Run {
    fn note<T>(&self, change: impl FnOnce(&mut Tally) -> T) -> T {
        change(&mut self.tally.lock().unwrap_or_else(std::sync::PoisonError::into_inner))
    }
}
