//! A copy of a tournament on which a command is worked out, event by event.

use super::commit::Event;
use super::state::State;
use super::{Commit, Surroundings, Tournament};
use crate::matches::{Refusal, Status};
use crate::{PlayerId, Timestamp, TournamentId};

const MAX_INTERRUPTIONS: u32 = 10_000;

pub(super) struct Draft<'a> {
    pub id: TournamentId,
    pub state: State,
    pub world: &'a Surroundings,
    /// When the commit before this one was made.
    pub quiet_since: Timestamp,
    events: Vec<Event>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(tournament: &Tournament, world: &'a Surroundings) -> Self {
        let (mut state, quiet_since) = (tournament.state.clone(), tournament.state.changed_at);
        // The clocks of two nodes differ.
        state.changed_at = world.now.max(quiet_since);
        Self { id: tournament.id, state, world, quiet_since, events: Vec::new() }
    }

    pub(super) fn now(&self) -> Timestamp {
        self.state.changed_at
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.state.evolve(&event);
        self.events.push(event);
    }

    pub(super) fn require_host(&self, player: PlayerId) -> Result<(), Refusal> {
        (player == self.state.host)
            .then_some(())
            .ok_or(Refusal::Forbidden("only the tournament's host may do that"))
    }

    pub(super) fn require_unfinished(&self) -> Result<(), Refusal> {
        (!self.state.status.is_over())
            .then_some(())
            .ok_or(Refusal::Because("tournament_over", "the tournament is over"))
    }

    pub(super) fn require_playing(&self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        (self.state.status == Status::Playing)
            .then_some(())
            .ok_or(Refusal::WrongStatus("the tournament has not started"))
    }

    pub(super) fn require_room_to_interrupt(&self) -> Result<(), Refusal> {
        let too_many =
            Refusal::WrongStatus("this tournament has had the 10000 joins and pauses that one may have");
        (self.state.interruptions < MAX_INTERRUPTIONS).then_some(()).ok_or(too_many)
    }

    pub(super) fn into_commit(self, version: u32) -> Option<Commit> {
        (!self.events.is_empty()).then(|| Commit { version, at: self.now(), events: self.events })
    }
}
