//! One seat of a match, as its events have left it.

use super::commit::Departure;
use super::{Holder, PromptId};
use crate::{PlayerId, Seat, Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    pub holder: Holder,
    /// While the seat is open: the one player who can take it.
    pub reserved_for: Option<PlayerId>,
    pub declined: bool,
    /// That player is not told of it.
    pub unannounced: bool,
    /// Before the start: when its person stopped following the match.
    pub stepped_away: Option<Timestamp>,
    pub wins: u8,
    /// That of the seat's best round.
    pub score: Option<i64>,
    pub moves: u32,
    pub turns: Turns,
    /// Chance has had a say while its person was there: a hand, a question, a throw.
    pub saw_deal: bool,
    pub missed_in_a_row: u8,
    pub away: bool,
    pub left: Option<(Departure, Timestamp)>,
    /// It left during someone else's pause.
    pub excused: bool,
    /// How long it has waited for a shared device since the table last rested.
    pub waited_ms: u64,
    pub proposals: u8,
    pub came_late: bool,
}

/// Who played a person's turns. One with any move of the person's own is theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Turns {
    pub own: u32,
    pub missed: u32,
    /// The round and the number of the last one counted.
    last: Option<(u8, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct OpenPrompt {
    pub id: PromptId,
    pub seat: Seat,
    pub turn: u32,
    pub deadline: Option<Timestamp>,
    /// Since when its seat has waited for a shared device.
    pub stopped_at: Option<Timestamp>,
}

impl Place {
    pub(super) fn new(holder: Holder, reserved_for: Option<PlayerId>) -> Self {
        Self {
            holder,
            reserved_for,
            declined: false,
            unannounced: false,
            stepped_away: None,
            wins: 0,
            score: None,
            moves: 0,
            turns: Turns::default(),
            saw_deal: false,
            missed_in_a_row: 0,
            away: false,
            left: None,
            excused: false,
            waited_ms: 0,
            proposals: 0,
            came_late: false,
        }
    }

    /// The match waits for someone to take the seat.
    pub(super) fn is_vacancy(&self) -> bool {
        self.holder == Holder::Open && !self.declined
    }

    pub(super) fn has_left(&self) -> bool {
        self.left.is_some()
    }

    /// A person holds the seat and has not left it.
    pub(super) fn has_person(&self) -> bool {
        self.holder.player().is_some() && !self.has_left()
    }

    /// Its person has left, and waits for the round's result.
    pub(super) fn left_when_done(&self) -> bool {
        matches!(self.left, Some((Departure::Done, _)))
    }

    /// When the seat was given up, if it ranks last for that.
    pub(super) fn forfeited_at(&self) -> Option<Timestamp> {
        let (departure, at) = self.left?;
        matches!(departure, Departure::BotPlaysOn | Departure::SitsOut).then_some(at)
    }

    /// The player who still has something to win in this seat.
    pub(super) fn contender(&self) -> Option<PlayerId> {
        self.holder.player().filter(|_| self.forfeited_at().is_none())
    }

    pub(super) fn be_present(&mut self) {
        (self.away, self.missed_in_a_row) = (false, 0);
    }

    /// Counts a move, by its person or else by the clock.
    pub(super) fn count_move(&mut self, round: u8, prompt: OpenPrompt, is_own: bool) {
        self.moves += 1;
        let turn = Some((round, prompt.turn));
        if self.has_person() && std::mem::replace(&mut self.turns.last, turn) != turn {
            *if is_own { &mut self.turns.own } else { &mut self.turns.missed } += 1;
        }
    }
}

impl OpenPrompt {
    /// None while its clock is stopped.
    pub(super) fn running_deadline(&self) -> Option<Timestamp> {
        self.deadline.filter(|_| self.stopped_at.is_none())
    }
}
