//! At a crowded table, changes that come close together go out as one. Whose prompt changes is told at once.

use std::collections::BTreeSet;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tapete_domain::PlayerId;
use tapete_domain::matches::{Match, PromptId, Status};

use super::edition::Edition;
use super::memory::{LiveMatch, Loaded};
use crate::matches::Matches;

/// Of watchers, or of seats.
const CROWD: usize = 12;
const GAP_FOR_WATCHERS: Duration = Duration::from_millis(40);
/// Each of a class both makes a change and is sent everyone's, so the traffic grows with its square.
const GAP_FOR_A_CLASS: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Gathering {
    /// The next change goes out at once.
    #[default]
    Off,
    Empty,
    HasNews,
}

/// What a crowded table was like before a change.
pub(super) struct Before {
    status: Status,
    prompts: BTreeSet<(PromptId, PlayerId)>,
    gap: Duration,
}

impl Loaded {
    /// `None` if the table is not crowded.
    fn gap(&self) -> Option<Duration> {
        match (self.game.holders().count(), self.watchers.len()) {
            (seats, _) if seats > CROWD => Some(GAP_FOR_A_CLASS),
            (_, watchers) if watchers > CROWD => Some(GAP_FOR_WATCHERS),
            _ => None,
        }
    }

    /// A small table keeps its text only until its watchers have had it.
    pub(super) fn note_reader(&mut self) {
        self.edition.readers_left = self.edition.readers_left.saturating_sub(1);
        if self.edition.readers_left == 0 && self.gap().is_none() {
            self.edition = Edition::default();
        }
    }
}

impl Before {
    /// `None` if the table is not crowded.
    pub(super) fn of(loaded: &Loaded) -> Option<Self> {
        let (gap, game) = (loaded.gap()?, &loaded.game);
        Some(Self { status: game.status(), prompts: game.prompted_players().collect(), gap })
    }

    fn concerned(&self, game: &Match) -> BTreeSet<PlayerId> {
        let prompts = game.prompted_players().collect();
        self.prompts.symmetric_difference(&prompts).map(|&(_, player)| player).collect()
    }
}

impl Matches {
    /// Tells the match's watchers, and those who follow its players, that it has changed.
    pub(super) fn tell(self: &Arc<Self>, live: &Arc<LiveMatch>, loaded: &mut Loaded, before: Option<Before>) {
        let Some(before) = before.filter(|before| before.status == loaded.game.status()) else {
            return self.tell_everyone(live, loaded);
        };
        if loaded.gathering == Gathering::Off {
            loaded.gathering = Gathering::Empty;
            self.kernel.tasks.spawn(self.clone().gather(live.clone(), before.gap));
            return self.tell_everyone(live, loaded);
        }
        loaded.gathering = Gathering::HasNews;
        let concerned = before.concerned(&loaded.game);
        if !concerned.is_empty() {
            let watchers = loaded.watchers.iter().filter_map(Weak::upgrade);
            watchers
                .filter(|mailbox| mailbox.caller.player_id().is_some_and(|it| concerned.contains(&it)))
                .for_each(|mailbox| mailbox.post(live));
            self.followers.post(concerned.into_iter(), live);
        }
    }

    fn tell_everyone(&self, live: &Arc<LiveMatch>, loaded: &mut Loaded) {
        if loaded.gathering == Gathering::HasNews {
            loaded.gathering = Gathering::Empty;
        }
        self.followers.post(loaded.game.concerned(), live);
        loaded.watchers.retain(|watcher| watcher.upgrade().inspect(|mailbox| mailbox.post(live)).is_some());
        loaded.edition.readers_left = loaded.watchers.len();
    }

    async fn gather(self: Arc<Self>, live: Arc<LiveMatch>, gap: Duration) {
        loop {
            tokio::time::sleep(gap).await;
            let mut loaded = live.lock();
            if loaded.gathering != Gathering::HasNews {
                return loaded.gathering = Gathering::Off;
            }
            self.tell_everyone(&live, &mut loaded);
        }
    }
}
