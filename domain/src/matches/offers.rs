//! A quick-match request or a rematch is a waiting match that lasts only while its people wait for it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::commit::Event;
use super::draft::Draft;
use super::state::{Phase, State};
use super::{Abandonment, Holder, Limits, Match, Refusal, Visibility};
use crate::{MatchId, PlayerId, Seat, Timestamp};

/// How long an offer stands after its maker last asked, unless they follow it.
pub const OFFER_LIFE: Duration = Duration::from_mins(1);
/// Time enough to reload a page, or to reconnect.
const TIME_TO_STEP_BACK: Duration = Duration::from_secs(5);
/// A clock from which a game is played by coming back to it.
pub(super) const SLOW_SECONDS: u32 = 86_400;

/// What led to a match, other than opening a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Origin {
    /// A request for a quick match.
    Quick {},
    /// An offer to play again.
    Rematch { of: MatchId },
}

impl Match {
    pub fn origin(&self) -> Option<Origin> {
        self.state.terms.origin
    }

    /// Whether the server founded it.
    pub fn has_occasion(&self) -> bool {
        self.state.terms.occasion.is_some()
    }

    /// Whether it is waiting, and only for as long as its creator does.
    pub fn is_open_offer(&self) -> bool {
        self.state.phase == Phase::Waiting && self.state.is_offer()
    }

    /// Those who have stopped following the match while it waits.
    pub fn stepped_away(&self) -> impl Iterator<Item = PlayerId> {
        let away = self.state.places.iter().filter(|place| place.stepped_away.is_some());
        away.filter_map(|place| place.holder.player())
    }

    /// Whether [`Command::StepAway`](super::Command::StepAway) has anything to do.
    pub fn minds_absence_of(&self, player: PlayerId, attending: bool) -> bool {
        match self.state.phase {
            Phase::Waiting => self.state.seat_to_step_away_from(player, attending).is_some(),
            Phase::Playing => attending && self.state.paused.is_none() && self.state.pauses_without(player),
            Phase::Finished(..) | Phase::Abandoned(_) => false,
        }
    }
}

impl State {
    /// A host's rematch is a table like any other.
    fn is_offer(&self) -> bool {
        self.terms.origin.is_some() && !self.is_hosted()
    }

    fn is_rematch(&self) -> bool {
        matches!(self.terms.origin, Some(Origin::Rematch { .. }))
    }

    /// How long it waits while nobody follows it.
    pub(super) fn patience(&self, limits: Limits) -> Duration {
        match self.terms.turn_seconds {
            _ if self.is_offer() => OFFER_LIFE.min(limits.waiting),
            // Whoever it waits for may look tomorrow, and nobody need be there when it starts.
            SLOW_SECONDS.. => limits.waiting.max(limits.idle),
            0 if !self.guests.is_empty() => limits.waiting.max(limits.idle),
            _ => limits.waiting,
        }
    }

    /// When the first of those who stepped away loses their seat.
    pub(super) fn step_back_deadline(&self) -> Option<Timestamp> {
        let first = self.places.iter().filter_map(|place| place.stepped_away).min()?;
        self.is_offer().then(|| first + TIME_TO_STEP_BACK)
    }

    /// A public table stands, but while its creator is away no quick match takes it.
    fn seat_to_step_away_from(&self, player: PlayerId, attending: bool) -> Option<Seat> {
        let is_minded = self.is_offer()
            || attending && player == self.creator && self.terms.visibility == Visibility::Public;
        self.seats_of(player).next().filter(|&seat| is_minded && self.place(seat).stepped_away.is_none())
    }
}

impl Draft<'_> {
    pub(super) fn step_away(&mut self, player: PlayerId, attending: bool) {
        match self.state.seat_to_step_away_from(player, attending) {
            _ if self.state.phase != Phase::Waiting => self.pause_if_alone(player, attending),
            Some(seat) if self.require_room_to_interrupt().is_ok() => self.emit(Event::SteppedAway { seat }),
            Some(_) if self.state.is_offer() => self.give_up_waiting(player),
            _ => {}
        }
    }

    pub(super) fn step_back(&mut self, player: PlayerId) {
        let seat = self.state.seats_of(player).find(|&seat| self.state.place(seat).stepped_away.is_some());
        if let Some(seat) = seat.filter(|_| self.state.phase == Phase::Waiting) {
            self.emit(Event::SteppedBack { seat });
        } else if self.state.welcomes_back(player) {
            self.take_over_again(player);
        }
    }

    /// Takes those who stepped away at or before this time out of an offer, so that it cannot start with them.
    pub(super) fn drop_absentees(&mut self, until: Timestamp) {
        let is_gone = |since| self.state.is_offer() && since <= until;
        let gone = self.state.places.iter().filter(|place| place.stepped_away.is_some_and(is_gone));
        for player in Vec::from_iter(gone.filter_map(|place| place.holder.player())) {
            if self.state.phase == Phase::Waiting {
                self.give_up_waiting(player);
            }
        }
    }

    pub(super) fn drop_overdue_absentees(&mut self) {
        self.drop_absentees(self.now() - TIME_TO_STEP_BACK - self.world.downtime);
    }

    pub(super) fn expire_offer(&mut self) {
        if self.state.phase == Phase::Waiting && self.state.is_offer() {
            self.close(Abandonment::Expired);
        }
    }

    /// Unlike leaving, it does nothing to a match that has started meanwhile.
    pub(super) fn withdraw(&mut self, player: PlayerId) {
        if self.state.phase != Phase::Waiting {
            return;
        }
        self.give_up_waiting(player);
        if self.state.phase == Phase::Waiting {
            self.decline(player);
        }
    }

    fn give_up_waiting(&mut self, player: PlayerId) {
        if player == self.state.creator {
            return self.close(if self.state.is_offer() {
                Abandonment::Withdrawn
            } else {
                Abandonment::Cancelled
            });
        }
        for seat in Vec::from_iter(self.state.seats_of(player)) {
            self.emit(Event::Vacated {
                seat,
                kept: self.state.is_rematch() || self.state.guests.contains(&player),
            });
        }
    }

    /// The others play without the seat that was kept for this player, if they are enough.
    fn decline(&mut self, player: PlayerId) {
        let kept =
            self.state.seats_where(|place| place.reserved_for == Some(player) && !place.declined).next();
        let Some(seat) = kept else { return };
        self.emit(Event::Declined { seat });
        let state = &self.state;
        let remaining = || state.places.iter().filter(|place| !place.declined);
        let has_company = remaining().any(|place| match place.holder {
            Holder::Open => true,
            holder => holder.player().is_some_and(|it| it != state.creator),
        });
        if !has_company || !state.terms.setup.seats(self.world.content).contains(&remaining().count()) {
            return self.close(Abandonment::Declined);
        }
        self.drop_absentees(self.now());
        if self.state.phase == Phase::Waiting && self.check_and_start_if_full().is_err() {
            self.close(Abandonment::Declined);
        }
    }

    /// For a command that may start the match. Says whether it still waits.
    pub(super) fn clear_absentees_for(&mut self, sender: PlayerId) -> Result<bool, Refusal> {
        self.require_waiting()?;
        self.step_back(sender);
        self.drop_absentees(self.now());
        Ok(self.state.phase == Phase::Waiting)
    }
}
