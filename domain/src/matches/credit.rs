//! What a result is worth to each seat. It is decided once, and stored with the result.

use serde::{Deserialize, Serialize};

use super::commit::Event;
use super::draft::Draft;
use super::place::Place;
use super::state::{Phase, State};
use crate::records::Contest;
use crate::{Outcome, Placing, Seat, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Credit {
    /// It ended away, or the clock played most of its turns: it can only lose, and nobody loses to it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub absent: bool,
    /// It left during someone else's pause, so the match is nothing to it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub excused: bool,
    /// Its outcome is left out of its tally.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub uncounted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
}

impl Place {
    pub(super) fn is_absent(&self) -> bool {
        self.away || self.turns.missed > self.turns.own
    }

    fn has_let_all_turns_pass(&self) -> bool {
        self.turns.own == 0 && self.turns.missed > 0
    }
}

impl State {
    /// With no clock, whoever stays would have to wait days for a rival who has gone, or pay to leave.
    pub(super) fn is_rated(&self) -> bool {
        self.contest == Some(Contest::Pvp)
            && self.terms.turn_seconds > 0
            && self.is_standard()
            && !self.was_steered
    }

    /// The server put its person into the match, and they have let their turns pass with no move at all.
    pub(super) fn is_no_show(&self, place: &Place) -> bool {
        self.terms.occasion.is_some() && place.has_let_all_turns_pass()
    }

    pub(super) fn is_standard(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_standard(&self.terms.setup))
    }

    /// The table stays on show during a pause, so a round that had one sets no best.
    pub(super) fn sets_no_best(&self) -> bool {
        self.round > 0 && (self.contest.is_none() || self.round_had_pause)
    }

    /// The same for one seat, whose open turn is taken to be its own.
    pub(super) fn sets_no_best_for(&self, seat: Option<Seat>) -> bool {
        let is_absent = |seat| {
            let place = self.place(seat);
            if self.prompt_of(seat).is_some() {
                place.turns.missed > place.turns.own + 1
            } else {
                place.is_absent()
            }
        };
        self.sets_no_best() || seat.is_some_and(is_absent)
    }

    /// Empty until a match that counts has finished.
    pub(super) fn credits(&self) -> &[Credit] {
        if let Phase::Finished(_, credits) = &self.phase { credits } else { &[] }
    }

    pub(super) fn credit(&self, seat: Seat, placings: &[Placing]) -> Credit {
        let (place, own) = (self.place(seat), placings[seat.index()]);
        if place.holder.player().is_none() || place.excused {
            return Credit { excused: place.excused, uncounted: place.excused, ..Credit::default() };
        }
        let absent = place.is_absent();
        let mut rivals = self.seats_where(|it| !it.is_absent() && !it.excused).filter(|&it| it != seat);
        let counts = match own.outcome {
            Outcome::Won => !absent,
            Outcome::Drawn => !absent && rivals.next().is_some(),
            Outcome::Lost => placings.len() == 1 || rivals.any(|it| placings[it.index()].rank < own.rank),
        };
        // Beating someone who never played proves nothing, unless they saw the deal and did not like it.
        let took_part = place.turns.own > 0
            || own.outcome == Outcome::Won
            || own.outcome == Outcome::Lost && place.saw_deal;
        // A challenge starts when it is accepted, which may be long after its sender has gone.
        let was_gone = !self.guests.is_empty()
            && place.holder.player() == Some(self.creator)
            && place.has_let_all_turns_pass();
        let rated = took_part && self.is_rated() && !self.is_no_show(place) && !was_gone && !place.came_late;
        Credit { absent, excused: false, uncounted: !counts, rated }
    }
}

impl Draft<'_> {
    pub(super) fn finish(&mut self, verdict: Verdict) {
        let seats = if self.state.contest.is_some() { self.state.places.len() } else { 0 };
        let credits = Seat::all(seats).map(|seat| self.state.credit(seat, &verdict.seats)).collect();
        self.emit(Event::Finished { verdict, credits });
    }
}
