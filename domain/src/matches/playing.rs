//! Moves, prompts and rounds.

use std::cmp::Reverse;
use std::time::Duration;

use super::commit::{Departure, Event};
use super::draft::Draft;
use super::place::OpenPrompt;
use super::state::{Phase, State};
use super::{Abandonment, PromptId, Refusal};
use crate::game::{Status, Turn};
use crate::games::script::{self, Fault};
use crate::games::{GameEvent, GameState, Move};
use crate::{PlayerId, Seat, Timestamp, Verdict};

const BETWEEN_ROUNDS: Duration = Duration::from_secs(3);

impl Draft<'_> {
    pub(super) fn start_round(&mut self) {
        let starter = Seat(self.state.round % self.state.places.len() as u8);
        self.emit(Event::RoundStarted { starter, shared_device: self.state.shares_device() });
        self.let_game(GameState::deal);
        self.settle(None);
    }

    pub(super) fn answer(&mut self, prompt: PromptId, chosen: &Move) -> Result<(), Refusal> {
        if self.state.phase == Phase::Waiting {
            self.require_playing()?;
        }
        let open = self.open_prompt(prompt)?;
        self.take_device(open.seat);
        // Taking the device moves the deadline.
        let open = self.open_prompt(prompt)?;
        let judged = self.consult(Some(open.seat), |game, cx| game.decide(open.seat, chosen, cx));
        let events = judged.ok_or(Refusal::StalePrompt)??;
        self.decline_by_moving(open.seat);
        let was_away = self.state.place(open.seat).away;
        self.emit(Event::Answered { prompt, chosen: chosen.clone() });
        self.emit_game(events);
        // The deadline of a seat that was away has passed already, so it is not carried on.
        self.settle(Some(open).filter(|_| !was_away));
        self.forfeit_the_late();
        self.forfeit_if_over_limit(open.seat);
        Ok(())
    }

    pub(super) fn answer_as_bot(&mut self, prompt: PromptId, chosen: &Move) -> Result<(), Refusal> {
        self.require_bot(prompt)?;
        self.answer(prompt, chosen)
    }

    pub(super) fn fail_as_bot(&mut self, prompt: PromptId, fault: &Fault) -> Result<(), Refusal> {
        self.require_bot(prompt)?;
        self.emit_game(vec![GameEvent::Script(script::Event::Failed(fault.clone()))]);
        self.settle(None);
        Ok(())
    }

    fn require_bot(&self, prompt: PromptId) -> Result<(), Refusal> {
        let level = self.state.bot_level(self.open_prompt(prompt)?.seat);
        level.map(drop).ok_or(Refusal::Forbidden("that prompt is not a bot's"))
    }

    fn open_prompt(&self, prompt: PromptId) -> Result<OpenPrompt, Refusal> {
        let open = self.state.prompts.iter().find(|open| open.id == prompt).ok_or(Refusal::StalePrompt)?;
        self.require_unpaused().map(|()| *open)
    }

    pub(super) fn undo(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.state.seat_of(player, None)?;
        if !self.state.terms.practice {
            return Err(Refusal::Forbidden("moves can be undone only in practice"));
        }
        self.require_playing()?;
        self.require_unpaused()?;
        let nothing = Refusal::WrongStatus("the last move of a person in this round is not yours");
        self.emit(Event::Undone { prompt: self.state.undoable(player).ok_or(nothing)? });
        self.settle(None);
        Ok(())
    }

    /// Brings the prompts, the rest or the result in line with the game.
    /// `answered` is the prompt just used up, whose deadline stands if its turn goes on.
    pub(super) fn settle(&mut self, answered: Option<OpenPrompt>) {
        if self.state.phase != Phase::Playing || self.state.is_between_rounds() {
            return;
        }
        match self.state.game.as_ref().map(GameState::status) {
            Some(Status::Awaiting(turns)) => self.await_turns(&turns, answered),
            Some(Status::Resting(length)) => {
                self.withdraw_prompts(|_| true);
                if self.state.resting_until.is_none() {
                    self.rest(length);
                }
            }
            Some(Status::Failed(_)) => self.close(Abandonment::ScriptFailed),
            Some(Status::Over(verdict)) => self.end_round(&verdict),
            None => {}
        }
    }

    fn await_turns(&mut self, turns: &[Turn], answered: Option<OpenPrompt>) {
        if self.state.resting_until.is_some() {
            self.emit(Event::Rested);
        }
        self.withdraw_prompts(|open| !turns.iter().any(|turn| open.is_for(turn)));
        for turn in turns {
            if !self.state.prompts.iter().any(|open| open.is_for(turn)) {
                let goes_on = answered.filter(|answered| answered.is_for(turn));
                let deadline =
                    goes_on.map_or_else(|| self.fresh_deadline(turn), |answered| answered.deadline);
                let prompt = PromptId(self.state.prompts_made + 1);
                self.emit(Event::Prompted { prompt, seat: turn.seat, turn: turn.number, deadline });
            }
        }
        self.settle_device();
    }

    pub(super) fn withdraw_prompts(&mut self, is_stale: impl Fn(&OpenPrompt) -> bool) {
        while let Some(stale) = self.state.prompts.iter().find(|open| is_stale(open)) {
            self.emit(Event::Withdrawn { prompt: stale.id });
        }
    }

    fn fresh_deadline(&self, turn: &Turn) -> Option<Timestamp> {
        let place = self.state.place(turn.seat);
        let seconds = u64::from(self.state.turn_seconds()) * u64::from(turn.allowance);
        if place.away && !self.state.is_class() || matches!(place.left, Some((Departure::SitsOut, _))) {
            Some(self.clock_reading())
        } else {
            (place.has_person() && seconds > 0).then(|| self.clock_reading() + Duration::from_secs(seconds))
        }
    }

    fn clock_reading(&self) -> Timestamp {
        self.state.clock_reading(self.now())
    }

    fn rest(&mut self, length: Duration) {
        let length = if self.state.terms.bot_delay_ms == Some(0) { Duration::ZERO } else { length };
        self.emit(Event::Resting { until: self.clock_reading() + length });
    }

    fn end_round(&mut self, played: &Verdict) {
        // The table stays on show during a pause, so a round that had one sets no best.
        let scorers = if self.state.round_had_pause { 0 } else { self.state.places.len() };
        for seat in Seat::all(scorers) {
            if let Some(score) = self.state.game.as_ref().and_then(|game| game.score(seat)) {
                self.emit(Event::Scored { seat, score });
            }
        }
        let verdict = match played.seats.len() {
            1 => played.clone(),
            // Or else everyone who stayed would win a round that was hardly begun.
            _ if self.state.is_cut_short && self.state.terms.best_of > 1 && played.winners.is_empty() => {
                played.clone()
            }
            _ => self.rank(|seat| Reverse(played.seats[seat.index()].rank), played.reason.clone()),
        };
        self.emit(Event::RoundEnded { verdict });
        match self.decided_result() {
            Some(verdict) => self.finish(verdict),
            None if self.forfeit_remaining_rounds() => {}
            None => self.rest(BETWEEN_ROUNDS),
        }
    }

    /// The match's result, once further rounds cannot change it.
    pub(super) fn decided_result(&self) -> Option<Verdict> {
        let best_of = self.state.terms.best_of;
        if best_of == 1 {
            return self.state.rounds.last().cloned();
        }
        let to_play = if self.state.is_cut_short { 0 } else { best_of - self.state.round };
        if let [alone] = &self.state.places[..] {
            let won = alone.wins > best_of / 2;
            return (won || alone.wins + to_play <= best_of / 2).then(|| Verdict::alone(won, "most_rounds"));
        }
        let contenders = self.state.places.iter().filter(|place| place.forfeited_at().is_none());
        let mut wins: Vec<u8> = contenders.map(|place| place.wins).collect();
        wins.sort_unstable();
        let (leader, second) = (wins.pop().unwrap_or(0), wins.pop().unwrap_or(0));
        (to_play == 0 || leader - second > to_play)
            .then(|| self.rank(|seat| self.state.place(seat).wins, "most_rounds".into()))
    }

    /// Ranks two or more seats by merit, with those who forfeited last, the earliest at the end, and below them whoever
    /// was removed.
    pub(super) fn rank<M: Ord>(
        &self,
        merit: impl Fn(Seat) -> M,
        reason: std::borrow::Cow<'static, str>,
    ) -> Verdict {
        let is_dismissed =
            |seat| self.state.place(seat).holder.player().is_some_and(|it| self.state.removed.contains(&it));
        let standing = |seat| match self.state.place(seat).forfeited_at() {
            None => (Some(merit(seat)), None),
            Some(_) if is_dismissed(seat) => (None, None),
            forfeited_at => (None, forfeited_at),
        };
        Verdict::by_merit(&Seat::all(self.state.places.len()).map(standing).collect::<Vec<_>>(), reason)
    }
}

impl OpenPrompt {
    pub(super) fn is_for(&self, turn: &Turn) -> bool {
        (self.seat, self.turn) == (turn.seat, turn.number)
    }
}

impl State {
    /// The prompt of the move that this player can take back.
    pub(super) fn undoable(&self, player: PlayerId) -> Option<PromptId> {
        let (last, _) = self.before_moves.last().filter(|_| self.paused.is_none())?;
        (self.place(last.seat).holder.player() == Some(player)).then_some(last.id)
    }
}
