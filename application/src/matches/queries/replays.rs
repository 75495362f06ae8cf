//! A replay in pages. Each is bounded in bytes, and is made from where an earlier one stopped.

use std::net::IpAddr;
use std::sync::Arc;

use quick_cache::sync::Cache;
use tapete_domain::MatchId;
use tapete_domain::matches::{Commit, Replay, ReplayRecorder, ReplayStep};
use tapete_protocol::Problem;

use crate::kernel::limits::{Turns, json_bytes};
use crate::kernel::{Caller, Config, Label, PageRequest, Sender};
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

    fn take_in(mut self, commits: &[Commit], replays: &Replays) -> Result<Self, Problem> {
        let first = commits.first().ok_or_else(Problem::no_such_match)?;
        let mut recorder = self.recorder.take().map_or_else(|| ReplayRecorder::before(first), Ok)?;
        for commit in commits {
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
        Ok(Self { recorder: Some(recorder), ..self })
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
        let live = self.current(id).await?;
        let limit = request.limit(MAX_STEPS, MAX_STEPS)?;
        let after = request.after(|version| version.parse().ok())?.unwrap_or(0);
        let (cover, host, last) = {
            let loaded = live.lock();
            (loaded.game.replay_cover(&loaded.names)?, loaded.game.creator(), loaded.game.version())
        };
        if let Some(need) = cover.setup.need() {
            self.catalogue.stored.check_may_replay(need, host, caller.player_id()).await?;
        }
        let recorder = self.replays.nearest(id, after.min(last));
        let mut page = Page { id, after, limit, recorder, steps: Vec::new(), bytes: 0 };
        while page.reached() < last && !page.is_full() {
            let (turn, room) = (self.replays.turns.take(caller.address).await, self.clone());
            let read = self.store.commits_page(id, page.reached(), READ_AT_ONCE).await;
            let commits = read.map_err(|error| self.set_aside.note(id, error))?;
            page = self.kernel.blocking(move || (page.take_in(&commits, &room.replays), turn).0).await??;
        }
        Ok(Replay {
            rules_version: page
                .recorder
                .as_ref()
                .map_or(cover.rules_version, |recorder| recorder.rules_version),
            next: (page.reached() < last).then(|| page.reached().to_string()),
            steps: page.steps,
            ..cover
        })
    }
}
