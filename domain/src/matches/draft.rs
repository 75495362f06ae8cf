//! A copy of a match on which a command is worked out, event by event.

use rand::SeedableRng;

use super::commit::Event;
use super::state::{Phase, State};
use super::{Abandonment, Actor, Commit, FORMAT_VERSION, Refusal, Surroundings};
use crate::chance::Chance;
use crate::game::{BotRng, Context};
use crate::games::{GameEvent, GameState};
use crate::{PlayerId, Seat, Timestamp};

const MAX_INTERRUPTIONS: u32 = 1_000;

pub(super) struct Draft<'a> {
    pub state: State,
    pub world: Surroundings<'a>,
    /// For choosing a late seat's move.
    pub rng: BotRng,
    events: Vec<Event>,
    /// When the commit before this one was made, plus the downtime since.
    pub quiet_since: Timestamp,
}

impl<'a> Draft<'a> {
    pub(super) fn new(mut state: State, world: Surroundings<'a>) -> Self {
        let quiet_since = state.changed_at;
        // Clocks step back, and those of two nodes differ.
        state.changed_at = world.now.max(quiet_since);
        let downtime = world.downtime.min(state.changed_at.since(quiet_since));
        let rng = BotRng::seed_from_u64(world.bot_seed);
        let mut draft = Self { state, world, rng, events: Vec::new(), quiet_since: quiet_since + downtime };
        if draft.state.phase == Phase::Playing && !downtime.is_zero() {
            draft.emit(Event::Postponed { by_ms: draft.quiet_since.ms_since(quiet_since) });
        }
        draft
    }

    pub(super) fn now(&self) -> Timestamp {
        self.state.changed_at
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.state.evolve(&event);
        self.events.push(event);
    }

    pub(super) fn emit_game(&mut self, events: Vec<GameEvent>) {
        events.into_iter().for_each(|event| self.emit(Event::Game(event)));
    }

    pub(super) fn close(&mut self, reason: Abandonment) {
        self.emit(Event::Closed { reason });
    }

    /// Puts a question to the rules, by the clock of the seat that it concerns. `None` before the first round.
    pub(super) fn consult<T>(
        &self,
        seat: Option<Seat>,
        question: impl FnOnce(&GameState, &mut Context) -> T,
    ) -> Option<T> {
        let state = &self.state;
        let chance = Chance::new(&state.seed, state.entropy.iter().map(|(_, text)| &**text), state.round);
        let (elapsed_ms, sets_no_best) =
            (state.elapsed_ms(seat, state.changed_at), state.sets_no_best_for(seat));
        let mut cx = Context { chance: &chance, elapsed_ms, sets_no_best, content: self.world.content };
        state.game.as_ref().map(|game| question(game, &mut cx))
    }

    /// Lets the rules act.
    pub(super) fn let_game(&mut self, act: impl FnOnce(&GameState, &mut Context) -> Vec<GameEvent>) {
        self.emit_game(self.consult(None, act).unwrap_or_default());
    }

    pub(super) fn require_creator(&self, player: PlayerId) -> Result<(), Refusal> {
        (player == self.state.creator)
            .then_some(())
            .ok_or(Refusal::Forbidden("only the match's creator may do that"))
    }

    pub(super) fn require_playing(&self) -> Result<(), Refusal> {
        match self.state.phase {
            Phase::Playing => Ok(()),
            Phase::Waiting => Err(Refusal::WrongStatus("the match has not started")),
            Phase::Finished(..) | Phase::Abandoned(_) => Err(Refusal::WrongStatus("the match is over")),
        }
    }

    pub(super) fn require_unpaused(&self) -> Result<(), Refusal> {
        self.state.paused.map_or(Ok(()), |_| Err(Refusal::WrongStatus("the match is paused")))
    }

    pub(super) fn require_room_to_interrupt(&self) -> Result<(), Refusal> {
        let too_many = Refusal::WrongStatus("this match has had the 1000 joins and pauses that one may have");
        (self.state.interruptions < MAX_INTERRUPTIONS).then_some(()).ok_or(too_many)
    }

    pub(super) fn into_commit(self, version: u32, actor: Actor) -> Option<Commit> {
        // Downtime alone is not worth a version: it is allowed for until a commit takes it in.
        let has_news = self.events.iter().any(|event| !matches!(event, Event::Postponed { .. }));
        has_news.then(|| self.seal(version, actor))
    }

    pub(super) fn seal(self, version: u32, actor: Actor) -> Commit {
        Commit {
            format: FORMAT_VERSION,
            rules: self.state.terms.setup.game().rules_version(),
            id: self.world.commit_id,
            version,
            at: self.now(),
            actor,
            events: self.events,
        }
    }
}
