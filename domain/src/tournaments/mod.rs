//! The tournament: who has entered, who meets whom in each round, and what came of it.
//!
//! Like a match it is a log. A command is judged on a draft and comes back as one [`Commit`]. Its matches are ordinary
//! ones: it names those that are due as [`Fixture`]s, and is told how each has ended.

mod commit;
mod draft;
mod entering;
mod fixture;
mod knockout;
mod plan;
mod round_robin;
mod rounds;
mod sides;
mod standings;
mod state;
mod swiss;
#[cfg(test)]
mod tests;
mod view;

pub use commit::Commit;
pub use fixture::{Fixture, MatchResult, Slot};
pub use plan::{Format, NewTournament};
pub use standings::Tiebreaks;
pub use view::{Ending, Pairing, Standing, TableView, TournamentFairness, TournamentView};

use std::collections::BTreeMap;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::GameId;
use crate::matches::{Refusal, Status};
use crate::{Level, MatchId, PlayerId, Timestamp, TournamentId};
use draft::Draft;
use state::State;

/// An entrant's number in a tournament, from 0. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "EntrantNumber")]
pub struct Number(pub u16);

impl Number {
    fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    /// Also how an entrant who left, or was absent, comes back.
    Join {
        player: PlayerId,
        is_program: bool,
    },
    Leave {
        player: PlayerId,
    },
    /// `rounds` replaces those of a Swiss.
    Start {
        player: PlayerId,
        rounds: Option<u16>,
    },
    Pause {
        player: PlayerId,
    },
    Resume {
        player: PlayerId,
    },
    Finish {
        player: PlayerId,
    },
    AddBot {
        player: PlayerId,
        level: Level,
    },
    Remove {
        player: PlayerId,
        entrant: Number,
    },
    /// The player is banned or deleted.
    Depart {
        player: PlayerId,
    },
    /// These fixtures' matches now exist.
    Seat {
        matches: Vec<MatchId>,
    },
    Report {
        results: Vec<MatchResult>,
    },
    /// Does whatever the clock has made due.
    Tick,
}

#[derive(Clone, Debug)]
pub struct Surroundings {
    pub now: Timestamp,
    /// Of those whom [`Tournament::to_rate`] names. Whoever is left out is a newcomer.
    pub ratings: BTreeMap<PlayerId, i64>,
    /// A tournament that waits or is paused for this long ends.
    pub idle: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("version {0} of the tournament's log does not follow from those before it")]
pub struct BrokenLog(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    id: TournamentId,
    version: u32,
    state: State,
}

impl Tournament {
    pub fn open(id: TournamentId, first: &Commit) -> Result<Self, BrokenLog> {
        let mut opened = Self { id, version: 0, state: State::found(first).ok_or(BrokenLog(1))? };
        opened.apply(first).map(|()| opened)
    }

    pub fn apply(&mut self, commit: &Commit) -> Result<(), BrokenLog> {
        let is_next = commit.version == self.version + 1;
        self.state.changed_at = commit.at;
        let applied = is_next.then(|| commit.events.iter().try_for_each(|event| self.state.evolve(event)));
        self.version = commit.version;
        applied.flatten().ok_or(BrokenLog(commit.version))
    }

    /// No commit means that there is nothing to change. Pairing a large Swiss takes a while.
    pub fn decide(&self, command: &Command, world: &Surroundings) -> Result<Option<Commit>, Refusal> {
        let mut draft = Draft::new(self, world);
        match *command {
            Command::Join { player, is_program } => draft.join(player, is_program)?,
            Command::Leave { player } => draft.leave(player)?,
            Command::Start { player, rounds } => draft.start_as(player, rounds)?,
            Command::Pause { player } => draft.pause(player)?,
            Command::Resume { player } => draft.resume(player)?,
            Command::Finish { player } => draft.finish_as(player)?,
            Command::AddBot { player, level } => draft.add_bot(player, level)?,
            Command::Remove { player, entrant } => draft.remove(player, entrant)?,
            Command::Depart { player } => draft.depart(player),
            Command::Seat { ref matches } => draft.seat(matches),
            Command::Report { ref results } => draft.report(results),
            Command::Tick => draft.tick(),
        }
        Ok(draft.into_commit(self.version + 1))
    }

    /// The players whose ratings this command may need.
    pub fn to_rate(&self, command: &Command) -> Vec<PlayerId> {
        match (self.status(), command) {
            (Status::Waiting, Command::Start { .. } | Command::Tick) => self.players().collect(),
            (_, &Command::Join { player, .. }) if self.state.number_of(player).is_none() => vec![player],
            _ => Vec::new(),
        }
    }

    /// Whether the command may have a round paired.
    pub fn is_laborious(&self, command: &Command) -> bool {
        matches!(command, Command::Start { .. } | Command::Tick)
    }

    /// Once each.
    pub fn games(&self) -> Vec<GameId> {
        let mut games = Vec::from_iter(self.state.terms.games.iter().map(|game| game.setup.id()));
        games.sort_unstable();
        games.dedup();
        games
    }

    /// Whoever has entered, even if they have left.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.state.entrants.iter().filter_map(|entrant| entrant.who.player())
    }

    pub fn id(&self) -> TournamentId {
        self.id
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn status(&self) -> Status {
        self.state.status
    }

    pub fn host(&self) -> PlayerId {
        self.state.host
    }

    /// Whether its matches must be paused; `None` if none of them can have been.
    pub fn hold(&self) -> Option<bool> {
        self.state.has_been_paused.then_some(self.state.paused_at.is_some())
    }
}
