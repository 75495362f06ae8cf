//! A replay in pages. Each is bounded in bytes, and is made from where an earlier one stopped.

use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use quick_cache::sync::Cache;
use tapete_domain::games::script::File;
use tapete_domain::matches::{Commit, Replay, ReplayRecorder, ReplayStep, Review, Summary};
use tapete_domain::{MatchId, Need};
use tapete_protocol::Problem;

use crate::kernel::limits::{Turns, json_bytes};
use crate::kernel::{Caller, Config, Label, PageRequest, Sender, StoreError};
use crate::matches::Matches;

const MAX_STEPS: usize = 2_000;
/// A page ends with the step that takes it past this. The longest round of Battleship fits in one.
const PAGE_BYTES: usize = 2 << 20;
const READ_AT_ONCE: usize = 250;
/// For a page that is asked for out of turn.
const BOOKMARK_EVERY: u32 = 2_000;
const BOOKMARKS_KEPT: usize = 256;

pub(crate) struct Replays {
    /// By match and version.
    bookmarks: Cache<(MatchId, u32), ReplayRecorder>,
    turns: Turns<Option<IpAddr>>,
}

impl Replays {
    pub(crate) fn new(config: &Config) -> Self {
        Self { bookmarks: Cache::new(BOOKMARKS_KEPT), turns: Turns::new(1, config.bot_threads + 1) }
    }

    fn nearest(&self, id: MatchId, version: u32) -> Option<ReplayRecorder> {
        let earlier = (1..=version / BOOKMARK_EVERY).rev().map(|count| count * BOOKMARK_EVERY);
        [version].into_iter().chain(earlier).find_map(|version| self.bookmarks.get(&(id, version)))
    }
}

struct Page {
    id: MatchId,
    after: u32,
    limit: usize,
    recorder: Option<ReplayRecorder>,
    steps: Vec<ReplayStep>,
    bytes: usize,
}

impl Page {
    fn reached(&self) -> u32 {
        self.recorder.as_ref().map_or(0, |recorder| recorder.version)
    }

    fn is_full(&self) -> bool {
        self.steps.len() == self.limit || self.bytes >= PAGE_BYTES
    }

    /// `None` if they are not the commits that come next.
    fn take_in(mut self, commits: &[Commit], replays: &Replays) -> Option<Self> {
        let first = commits.first()?;
        let mut recorder = self.recorder.take().or_else(|| ReplayRecorder::before(first).ok())?;
        for commit in commits {
            (commit.version() == recorder.version + 1).then_some(())?;
            if let Some(step) = recorder.take_in(commit, commit.version() > self.after) {
                self.bytes += json_bytes(&step);
                self.steps.push(step);
            }
            if self.is_full() || recorder.version.is_multiple_of(BOOKMARK_EVERY) {
                replays.bookmarks.insert((self.id, recorder.version), recorder.clone());
            }
            if self.is_full() {
                break;
            }
        }
        Some(Self { recorder: Some(recorder), ..self })
    }
}

impl Matches {
    pub async fn replay(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
        request: PageRequest,
    ) -> Result<Replay, Problem> {
        self.kernel.bus.admit(Label { name: "replay", sender: Sender::Anyone }, caller)?;
        let summary = self.summary_to_replay(id).await?;
        let limit = request.limit(MAX_STEPS, MAX_STEPS)?;
        let after = request.after(|version| version.parse().ok())?.unwrap_or(0);
        self.check_may_replay(caller, &summary).await?;
        let (last, recorder) = (summary.version, self.replays.nearest(id, after.min(summary.version)));
        let mut page = Page { id, after, limit, recorder, steps: Vec::new(), bytes: 0 };
        while page.reached() < last && !page.is_full() {
            let (turn, room) = (self.replays.turns.take(caller.address).await, self.clone());
            let read = self.store.commits_page(id, page.reached(), READ_AT_ONCE).await;
            let commits = read.map_err(|error| self.set_aside.note(id, error))?;
            // Another process has pruned it, while it was in memory here.
            if commits.is_empty() && self.store.commits_page(id, 0, 1).await?.is_empty() {
                return Err(Problem::no_such_match());
            }
            // Format 1 has no checksum, so its damage can get as far as a game's rules.
            let take_in =
                move || catch_unwind(AssertUnwindSafe(|| (page.take_in(&commits, &room.replays), turn).0));
            let damage =
                |_| self.set_aside.note(id, StoreError::Unreadable("a log that makes no replay".into()));
            page = self.kernel.blocking(take_in).await?.ok().flatten().ok_or(()).map_err(damage)?;
        }
        let names = self.fetch_names(summary.holders().map(|holder| (id, holder)).collect()).await?;
        let names = if summary.is_class() { self.with_seat_names(id, names).await? } else { names };
        let mut cover = page.recorder.as_ref().ok_or_else(Problem::no_such_match)?.cover(&summary, &names)?;
        summary.sealed_until(self.kernel.clock.now()).into_iter().for_each(|end| cover.seal(end));
        let program = match summary.setup.need() {
            Some(Need::Script(hash)) => self.catalogue.scripts.program(hash).await?,
            _ => None,
        };
        Ok(Replay {
            script: program
                .map(|it| File { source: it.source.text.to_string(), words: it.manifest.words.clone() }),
            next: (page.reached() < last).then(|| page.reached().to_string()),
            steps: page.steps,
            ..cover
        })
    }

    pub(crate) async fn check_may_replay(&self, caller: &Caller, summary: &Summary) -> Result<(), Problem> {
        summary.check_may_look(caller.player_id(), self.kernel.clock.now())?;
        summary.result_to_replay()?;
        match summary.setup.need() {
            Some(need) => {
                self.catalogue.stored.check_may_replay(need, summary.creator, caller.player_id()).await
            }
            None => Ok(()),
        }
    }

    /// As much of a log as a review or a retry takes.
    pub(crate) async fn opening_of(&self, id: MatchId) -> Result<Vec<Commit>, Problem> {
        let read = self.store.commits_page(id, 0, Review::MAX_VERSIONS).await;
        let log = read.map_err(|error| self.set_aside.note(id, error))?;
        if log.is_empty() { Err(Problem::no_such_match()) } else { Ok(log) }
    }

    /// A match that has finished and left memory is not read in again.
    pub(crate) async fn summary_to_replay(self: &Arc<Self>, id: MatchId) -> Result<Summary, Problem> {
        self.set_aside.check(id)?;
        let stored =
            if self.in_memory(id).is_some() { None } else { self.store.summaries(&[id]).await?.pop() };
        match stored.filter(|summary| summary.status.is_over()) {
            Some(summary) => Ok(summary),
            None => Ok(self.current(id).await?.lock().game.summary()),
        }
    }
}
