//! What a game provides to have records of its own.

use super::measures::Merge;
use super::{Ranking, Report};
use crate::game::Game;
use crate::{Level, Outcome, Seat};

/// What one person did at a game: in one match, or merged, in all of them.
///
/// A match fills it in as its events are applied. It stops for a seat whose person has left, and practice,
/// where moves can be undone, keeps none.
pub(crate) trait Stats<G: Game>: Merge {
    /// The game's own leaderboards.
    const TABLES: &'static [Ranking] = &[];

    /// Whether a match that ended with this round counts for ratings and leaderboards.
    fn is_standard(_options: &G::Options, _state: &G::State) -> bool {
        true
    }

    /// Sees each event, and the state just after it. It is on the path of every move.
    fn witness(&mut self, _state: &G::State, _event: &G::Event, _sitting: Sitting) {}

    /// Called once for each round that the seat began.
    fn close_round(&mut self, _state: &G::State, _end: RoundEnd, _sitting: Sitting) {}

    fn close_match(&mut self, _options: &G::Options, _outcome: Outcome, _field: Field) {}

    /// What these statistics, of a match or of one round, give each of the [`Stats::TABLES`] for which the match
    /// counts. No value in a table of bests is a miss, which ends the player's run there.
    fn scores(&self, _options: &G::Options, _field: Field) -> Vec<(Ranking, Option<i64>)> {
        Vec::new()
    }

    fn report(&self) -> Report;
}

/// One seat's round so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sitting {
    pub seat: Seat,
    /// The table stays on show during a pause, so times mean nothing after one.
    pub was_paused: bool,
    /// How long the seat took over each move that it made itself.
    pub thinking: super::measures::Mean,
}

/// How a round ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundEnd {
    Played {
        won: bool,
    },
    Left,
    /// Its rivals left.
    CutShort,
}

impl RoundEnd {
    pub(crate) fn is_win(self) -> bool {
        self == Self::Played { won: true }
    }

    pub(crate) fn is_played(self) -> bool {
        matches!(self, Self::Played { .. })
    }
}

/// Who sat at a match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    /// The level of the weakest bot.
    pub bot: Option<Level>,
}
