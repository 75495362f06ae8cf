//! What passes between a tournament and its matches.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Tournament;
use super::commit::{Presence, Who};
use super::rounds::WIN;
use crate::matches::{NewMatch, NewSeat, Status, Summary};
use crate::{MatchId, Outcome, PlayerId, Timestamp, TournamentId};

/// A match's place in a tournament. The round counts from 1, and the table and the leg from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub tournament: TournamentId,
    pub round: u16,
    pub table: u16,
    pub leg: u16,
}

impl Slot {
    /// Any node that founds the match gives it this id, so it can be founded only once.
    pub(super) fn match_id(self) -> MatchId {
        let hash = Sha256::digest(format!("{}/{}/{}/{}", self.tournament, self.round, self.table, self.leg));
        MatchId::from_random(hash.iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
    }
}

/// A match whose result the tournament awaits.
#[derive(Clone, Debug)]
pub struct Fixture {
    pub id: MatchId,
    pub slot: Slot,
    /// When to found it; `None` once it exists.
    pub due_at: Option<Timestamp>,
    pub request: NewMatch,
    pub players: Vec<PlayerId>,
    /// The host has removed one of its entrants, so it is not to be played out.
    pub is_forfeited: bool,
}

/// Each array is in the order of the seats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchResult {
    pub id: MatchId,
    /// In halves.
    pub(super) points: [u16; 2],
    /// The seat was awaited, and made no move in the whole match.
    pub(super) no_shows: [bool; 2],
    /// False if there is no such match to show.
    pub(super) exists: bool,
}

impl MatchResult {
    /// For a match that could not be played out through no fault of its players. It is a draw.
    pub fn void(id: MatchId) -> Self {
        Self { id, points: [WIN / 2; 2], no_shows: [false; 2], exists: false }
    }

    /// `None` until the match is over. Moves that the clock made earn nothing.
    pub fn of(summary: &Summary) -> Option<Self> {
        let attendance = summary.attendance().filter(|_| summary.status.is_over());
        let [first, second] = Vec::from_iter(attendance).try_into().ok()?;
        let no_shows = [first.no_show, second.no_show];
        let outcomes =
            summary.result.iter().flat_map(|verdict| &verdict.seats).map(|placing| placing.outcome);
        let points =
            match (Vec::from_iter(outcomes).as_slice(), [first, second].map(|it| it.no_show || it.absent)) {
                (_, [true, true]) => [0, 0],
                ([], _) if first.left && second.left => [0, 0],
                // Whoever left has lost, even to someone who never came.
                ([Outcome::Won, _], [true, false]) if second.left => [0, 0],
                ([_, Outcome::Won], [false, true]) if first.left => [0, 0],
                (_, [true, false]) => [0, WIN],
                (_, [false, true]) | ([Outcome::Won, _], _) => [WIN, 0],
                ([_, Outcome::Won], _) => [0, WIN],
                _ => [WIN / 2; 2],
            };
        Some(Self { id: summary.id, points, no_shows, exists: true })
    }
}

impl Tournament {
    /// After an early end it still has those that were being played, which may have to be resumed.
    pub fn fixtures(&self) -> Vec<Fixture> {
        let (state, round) = (&self.state, self.state.rounds.len());
        let game = state.game_of(round);
        let fixture = |(table, index): (&super::state::Table, u16)| {
            let (open, leg) = (table.open_leg()?, table.legs.len() - 1);
            let entrants = table.in_seat_order(leg, table.pair()?).map(|number| state.entrant(number));
            let seats = entrants.map(|entrant| match entrant.who {
                Who::Player(player) if player == state.host => NewSeat::Me {},
                Who::Player(player_id) => NewSeat::Invited { player_id },
                Who::Bot(level) => NewSeat::Bot { level },
            });
            Some(Fixture {
                id: open.id?,
                slot: Slot { tournament: self.id, round: round as u16, table: index, leg: leg as u16 },
                due_at: open.due_at,
                request: NewMatch {
                    best_of: Some(game.best_of),
                    turn_seconds: Some(game.turn_seconds),
                    forfeit_on_timeout: state.terms.forfeit_on_timeout,
                    ..NewMatch::new(game.setup.clone(), seats.into())
                },
                players: entrants.iter().filter_map(|entrant| entrant.who.player()).collect(),
                is_forfeited: entrants.iter().any(|entrant| entrant.presence == Presence::Removed),
            })
        };
        let is_wanted = |it: &Fixture| it.due_at.is_none() || state.status == Status::Playing;
        state.tables().iter().zip(0..).filter_map(fixture).filter(is_wanted).collect()
    }
}
