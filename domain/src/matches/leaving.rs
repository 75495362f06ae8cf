//! Leaving a match, and forfeiting it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::commit::{Departure, Event};
use super::draft::Draft;
use super::place::Place;
use super::state::{Phase, State};
use super::{Abandonment, Refusal};
use crate::game::Leaving;
use crate::{Outcome, Placing, PlayerId, Seat, Verdict};

/// What leaving would cost. `nothing`: no loss is recorded. `settled`: the seat is ranked by what it has done.
/// `loss`: it is recorded as one. `rating`: it is recorded as one, and rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LeavingCost {
    Nothing,
    Settled,
    Loss,
    Rating,
}

impl State {
    /// Whether the seat has played its round out, and only waits for the others.
    fn is_done(&self, seat: Seat) -> bool {
        let is_at_device = self.device.is_some() && self.place(seat).holder.player() == Some(self.creator);
        !is_at_device
            && !self.is_between_rounds()
            && self.game.as_ref().is_some_and(|game| game.is_done(seat))
    }

    pub(super) fn leaving_cost(&self, seat: Seat) -> LeavingCost {
        let is_settled =
            self.is_done(seat) && self.round == self.terms.best_of || self.terms.setup.cashes_out();
        let placing = |it| {
            let is_behind = it == seat || self.place(it).forfeited_at().is_some();
            Placing { outcome: Outcome::Lost, rank: u8::from(is_behind) }
        };
        let credit = self.credit(seat, &Vec::from_iter(Seat::all(self.places.len()).map(placing)));
        let is_excused = self.place(seat).holder.player().is_some_and(|player| self.is_held_up(player));
        match () {
            () if self.contest.is_none() => LeavingCost::Nothing,
            () if is_settled && (!is_excused || self.is_done(seat)) => LeavingCost::Settled,
            () if is_excused || credit.uncounted => LeavingCost::Nothing,
            () if credit.rated => LeavingCost::Rating,
            () => LeavingCost::Loss,
        }
    }
}

impl Draft<'_> {
    pub(super) fn leave(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let own: Vec<Seat> = self.state.seats_of(player).collect();
        let has_people = self.state.places.iter().any(|place| place.holder.player().is_some());
        match self.state.phase {
            _ if own.is_empty() && (player != self.state.creator || self.state.terms.occasion.is_some()) => {
                return Err(Refusal::Forbidden("you have no seat in this match"));
            }
            Phase::Waiting => self.withdraw(player),
            Phase::Playing if !has_people => self.close(Abandonment::Cancelled),
            Phase::Playing if own.is_empty() => {
                return Err(Refusal::Forbidden("a host has no seat to leave, and the players play on"));
            }
            Phase::Playing if self.state.is_playing(player) => self.depart(&own),
            Phase::Playing => {}
            Phase::Finished(..) | Phase::Abandoned(_) => self.require_playing()?,
        }
        Ok(())
    }

    pub(super) fn forfeit_if_over_limit(&mut self, seat: Seat) {
        if self.state.phase == Phase::Playing
            && self.state.place(seat).moves >= self.world.limits.moves_per_seat
        {
            if self.state.place(seat).has_person() {
                self.depart(&[seat]);
            } else {
                // Only bots are still playing, and they would never stop.
                self.close(Abandonment::Expired);
            }
        }
    }

    /// Those whose forfeit on time was waiting for a rival's first move.
    pub(super) fn forfeit_the_late(&mut self) {
        if self.state.terms.forfeit_on_timeout && self.state.phase == Phase::Playing {
            let late = Vec::from_iter(self.state.seats_where(|it| it.has_person() && it.turns.missed > 0));
            if !late.is_empty() {
                self.depart(&late);
            }
        }
    }

    /// With no result, so that a host who removes an entrant moves nobody's rating.
    pub(super) fn annul(&mut self) {
        if self.state.phase == Phase::Playing {
            self.close(Abandonment::Cancelled);
        }
    }

    pub(super) fn stop(&mut self) -> Result<(), Refusal> {
        if self.state.status().is_over() {
            return Err(Refusal::WrongStatus("the match is over"));
        }
        self.close(Abandonment::Moderated);
        Ok(())
    }

    /// Takes the people in these seats out of a running match, all at once.
    pub(super) fn depart(&mut self, seats: &[Seat]) {
        for &seat in seats {
            if self.state.place(seat).has_person() {
                self.vacate_running(seat);
            }
        }
        let is_excused = seats.iter().any(|&seat| self.state.place(seat).excused);
        if is_excused && !self.has_two_people() && !self.goes_on_with_one() {
            self.close(Abandonment::LeftInPause);
        } else if !self.end_if_forfeited() {
            self.lift_orphaned_pause();
            self.settle(None);
            self.pause_if_all_away();
        }
    }

    /// A class is not over because only one pupil remains, where more may come or the host sent the rest away.
    fn goes_on_with_one(&self) -> bool {
        self.state.is_class() && (self.state.terms.late_joins || self.state.was_steered)
    }

    fn has_two_people(&self) -> bool {
        let remaining = self.state.places.iter().filter(|place| place.has_person() || place.left_when_done());
        let mut people = remaining.filter_map(|place| place.holder.player());
        people.next().is_some_and(|first| people.any(|other| other != first))
    }

    fn vacate_running(&mut self, seat: Seat) {
        let last_person = self.state.seats_where(Place::has_person).count() == 1;
        let departure = match self.state.game.as_ref().map(|game| game.leave(seat, last_person)) {
            _ if self.state.is_done(seat) => Departure::Done,
            Some(Leaving::BotPlaysOn) | None => Departure::BotPlaysOn,
            Some(Leaving::SitsOut) => Departure::SitsOut,
            Some(Leaving::CashesOut(events)) => {
                self.emit_game(events);
                Departure::CashedOut
            }
        };
        let is_held_up = self.state.place(seat).holder.player().is_some_and(|it| self.state.is_held_up(it));
        self.emit(Event::Left { seat, departure, excused: is_held_up && departure != Departure::Done });
        self.withdraw_prompts(|open| open.seat == seat);
    }

    /// When a round has not decided the match. Says whether that ends it.
    pub(super) fn forfeit_remaining_rounds(&mut self) -> bool {
        let gone: Vec<Seat> = self.state.seats_where(Place::left_when_done).collect();
        gone.iter().for_each(|&seat| self.emit(Event::Forfeited { seat }));
        !gone.is_empty() && self.end_if_forfeited()
    }

    /// Says whether it did.
    fn end_if_forfeited(&mut self) -> bool {
        let places = &self.state.places;
        let is_deserted = !places.iter().any(|place| place.has_person() || place.left_when_done());
        let standing = places.iter().filter(|place| place.forfeited_at().is_none()).count();
        let is_over = standing < places.len() && (is_deserted || standing == 1 && !self.goes_on_with_one());
        match (places.len(), standing) {
            _ if !is_over => {}
            (1, _) => self.finish(Verdict::alone(false, "forfeit")),
            // Where the last ones walked out together, nobody has earned a win or a draw.
            (_, 0) => self.close(Abandonment::Deserted),
            _ => self.finish(self.rank(|seat| self.state.place(seat).wins, "forfeit".into())),
        }
        is_over
    }
}
