//! Who is wanted at a match: those challenged to it, and those whose turn has come.

use serde::Serialize;

use super::commit::Event;
use super::offers::SLOW_SECONDS;
use super::place::Place;
use super::state::{Phase, State};
use super::{Actor, Commit, Holder, Match};
use crate::{PlayerId, Seat};

/// Why a player who is elsewhere should come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Summons {
    Turn,
    Challenge,
    /// A tournament has seated them.
    Round,
}

impl State {
    /// A rematch is offered at the old table instead.
    pub(super) fn challenged_at(&self, place: &Place) -> Option<PlayerId> {
        let is_open = self.phase == Phase::Waiting && self.terms.origin.is_none();
        place.reserved_for.filter(|_| is_open && !place.declined && !place.unannounced)
    }
}

impl Match {
    /// Those for whom a seat is kept, and who have yet to answer.
    pub fn challenged(&self) -> impl Iterator<Item = PlayerId> {
        self.state.places.iter().filter_map(|place| self.state.challenged_at(place))
    }

    /// Its [players](Match::players), and those who are challenged.
    pub fn concerned(&self) -> impl Iterator<Item = PlayerId> {
        self.players().chain(self.challenged())
    }

    pub fn turn_seconds(&self) -> u32 {
        self.state.terms.turn_seconds
    }

    /// Whom the match's latest commit calls.
    pub fn summon(&self, commit: &Commit, mut call: impl FnMut(PlayerId, Summons)) {
        if self.state.daily().is_some() {
            return;
        }
        if commit.version == 1 && self.has_occasion() {
            return self.players().for_each(|player| call(player, Summons::Round));
        }
        if commit.version == 1 {
            return self.challenged().for_each(|player| call(player, Summons::Challenge));
        }
        let mut call_seat = |seat| {
            let other = self.to_be_called_at(seat).filter(|&player| commit.actor() != Actor::Person(player));
            other.into_iter().for_each(|player| call(player, Summons::Turn));
        };
        if commit.events.iter().any(|event| matches!(event, Event::Resumed { .. })) {
            return self.state.live_prompts().iter().for_each(|prompt| call_seat(prompt.seat));
        }
        for event in &commit.events {
            if let Event::Prompted { seat, .. } = *event {
                call_seat(seat);
            }
        }
    }

    /// Bots can wait. And whoever has let a quick game's clock run out has had their call.
    fn to_be_called_at(&self, seat: Seat) -> Option<PlayerId> {
        let place = self.state.places.get(seat.index())?;
        let Holder::Person { player } = place.holder else { return None };
        let has_given_up = place.away || place.missed_in_a_row > 0 && self.turn_seconds() < SLOW_SECONDS;
        let is_awaited_by_others = self.has_occasion() || self.players().any(|other| other != player);
        (is_awaited_by_others && !has_given_up).then_some(player)
    }

    pub fn moves_made_by(&self, player: PlayerId) -> u32 {
        self.state.seats_of(player).map(|seat| self.state.place(seat).moves).sum()
    }

    /// Whether there is still reason to come.
    pub fn still_summons(&self, player: PlayerId, summons: Summons) -> bool {
        match summons {
            Summons::Turn => self.prompted_players().any(|(_, awaited)| awaited == player),
            Summons::Challenge => self.challenged().any(|it| it == player),
            Summons::Round => !self.status().is_over(),
        }
    }
}
