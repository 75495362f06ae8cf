//! Pauses, and seats whose people are away.

use super::commit::Event;
use super::draft::Draft;
use super::place::Place;
use super::state::{Phase, State};
use super::{Pause, Refusal, Visibility};
use crate::{PlayerId, Seat};

impl State {
    /// Nobody else has anything to win or lose here, so a pause harms nobody.
    pub(super) fn is_alone(&self, player: PlayerId) -> bool {
        self.is_playing(player) && self.places.iter().filter_map(Place::contender).all(|it| it == player)
    }

    pub(super) fn pauses_without(&self, player: PlayerId) -> bool {
        self.is_alone(player)
            && self.terms.occasion.is_none()
            && !self.terms.late_joins
            && !self.terms.host_paced
    }

    /// The pause that this player may make.
    pub(super) fn pause_open_to(&self, player: PlayerId) -> Result<Pause, Refusal> {
        if self.terms.occasion.is_some() {
            return Err(Refusal::Forbidden("a match of a tournament or of a daily puzzle cannot be paused"));
        }
        let refusal = match () {
            () if player != self.creator => Refusal::Forbidden("only the match's creator may do that"),
            () if self.terms.visibility == Visibility::Public => {
                Refusal::Forbidden("a public match cannot be paused")
            }
            () if self.has_creator_left() => Refusal::Forbidden("you have left this match"),
            () if self.pause_was_refused => {
                Refusal::WrongStatus("a rival ended your pause; you can pause again after your next move")
            }
            () if self.shuts_out_a_rival() => {
                Refusal::WrongStatus("someone who has left is owed their result")
            }
            () => return Ok(Pause::Creator),
        };
        if self.pauses_without(player) { Ok(Pause::Alone) } else { Err(refusal) }
    }

    /// A seated creator could think at leisure, and a rival who has left could not stop it.
    fn shuts_out_a_rival(&self) -> bool {
        !self.is_hosted() && self.places.iter().any(Place::left_when_done)
    }

    /// A host's pause is the host's to end, and a player's is any player's.
    pub(super) fn may_resume(&self, player: PlayerId) -> bool {
        let is_hosts = self.is_hosted() && matches!(self.paused, Some((Pause::Creator, _)));
        self.terms.occasion.is_none() && (player == self.creator || self.is_playing(player) && !is_hosts)
    }

    /// Whether this player is held up by a pause that is not theirs.
    /// A tournament's is no excuse for leaving.
    pub(super) fn is_held_up(&self, player: PlayerId) -> bool {
        matches!(self.paused, Some((Pause::Creator, _)))
            && player != self.creator
            && self.terms.occasion.is_none()
    }

    fn is_everyone_away(&self) -> bool {
        let mut people = self.places.iter().filter(|place| place.has_person()).peekable();
        people.peek().is_some() && people.all(|place| place.away)
    }
}

impl Draft<'_> {
    pub(super) fn pause(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let pause = self.state.pause_open_to(player)?;
        self.require_playing()?;
        if self.state.paused.is_none() {
            self.require_room_to_interrupt()?;
            self.emit(Event::Paused { pause });
        }
        Ok(())
    }

    pub(super) fn hold(&mut self, is_on: bool) {
        if !is_on {
            self.lift_pause(false);
        } else if self.state.phase == Phase::Playing && self.state.paused.is_none() {
            self.emit(Event::Paused { pause: Pause::Creator });
        }
    }

    pub(super) fn pause_if_alone(&mut self, player: PlayerId, attending: bool) {
        let is_running = self.state.phase == Phase::Playing && self.state.paused.is_none();
        if attending
            && is_running
            && self.state.pauses_without(player)
            && self.require_room_to_interrupt().is_ok()
        {
            self.emit(Event::Paused { pause: Pause::Alone });
        }
    }

    pub(super) fn pause_if_all_away(&mut self) {
        // A quiz at its host's pace stands still by itself.
        let is_running = self.state.phase == Phase::Playing && self.state.paused.is_none();
        if is_running && self.state.is_everyone_away() && !self.state.is_host_paced() {
            self.emit(Event::Paused { pause: Pause::EveryoneAway });
        }
    }

    pub(super) fn resume(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if !self.state.may_resume(player) {
            return Err(Refusal::Forbidden("only the host, or a player where there is none, may do that"));
        }
        self.require_playing()?;
        let is_host = self.state.is_class() && player == self.state.creator;
        if self.paused_for_want_of_people() && !is_host {
            return Err(Refusal::WrongStatus("the match goes on when one of its players returns"));
        }
        self.lift_pause(self.state.is_held_up(player));
        if !is_host {
            self.pause_if_all_away();
        }
        Ok(())
    }

    pub(super) fn come_back(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.state.seat_of(player, None)?;
        self.require_playing()?;
        self.take_over_again(player);
        Ok(())
    }

    pub(super) fn paused_for_want_of_people(&self) -> bool {
        matches!(self.state.paused, Some((Pause::EveryoneAway, _)))
    }

    pub(super) fn take_over_again(&mut self, player: PlayerId) {
        let away: Vec<Seat> =
            self.state.seats_of(player).filter(|&seat| self.state.place(seat).away).collect();
        if !away.is_empty() {
            away.iter().for_each(|&seat| self.emit(Event::CameBack { seat }));
            if self.paused_for_want_of_people() {
                self.lift_pause(false);
            }
            // Their prompts were due at once; new ones give them a whole turn. A pupil's has the class's deadline.
            if !self.state.is_class() {
                self.withdraw_prompts(|open| away.contains(&open.seat));
                self.settle(None);
            }
        }
    }

    /// After someone has left: a pause goes with whoever made it, or with the last person.
    pub(super) fn lift_orphaned_pause(&mut self) {
        let is_orphaned = match self.state.paused {
            _ if self.state.terms.occasion.is_some() => false,
            Some((Pause::Creator, _)) => self.state.has_creator_left() || self.state.shuts_out_a_rival(),
            _ => !self.state.places.iter().any(Place::has_person),
        };
        if is_orphaned {
            self.lift_pause(false);
        }
    }

    pub(super) fn lift_pause(&mut self, by_rival: bool) {
        if let Some((_, since)) = self.state.paused {
            self.emit(Event::Resumed { after_ms: self.now().ms_since(since), by_rival });
        }
    }
}
