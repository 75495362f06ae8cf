//! What each event does to a match. Nothing here judges, draws or scores.

use std::sync::Arc;
use std::time::Duration;

use super::commit::{Departure, Event};
use super::device::Device;
use super::place::{OpenPrompt, Place};
use super::state::{Phase, State};
use super::{Agreement, Holder, PromptId, Proposal};
use crate::game::Round;
use crate::{PlayerId, Seat};

/// How many moves can be undone in a row. Stored matches rely on it, so it may only grow.
const UNDO_DEPTH: usize = 64;

impl State {
    /// `changed_at` must already be the time of the event's commit.
    pub(super) fn evolve(&mut self, event: &Event) {
        let at = self.changed_at;
        if !matches!(event, Event::Agreed { .. } | Event::ProposalDropped | Event::Postponed { .. }) {
            self.active_at = at;
        }
        match *event {
            Event::Created(_) | Event::Expired { .. } => {}
            Event::Joined { seat, player, ref entropy } => {
                self.hand_over(seat, Holder::Person { player }, None);
                self.entropy.extend(entropy.as_deref().map(|text| (seat, text.into())));
            }
            Event::JoinedLate { player, contest } => {
                self.places.push(Place { came_late: true, ..Place::new(Holder::Person { player }, None) });
                (self.contest, self.in_runs) = (contest, false);
                // The table from before would lack the seat, and a proposal its say.
                self.before_moves.clear();
                self.proposal = None;
            }
            Event::Steered => self.was_steered = true,
            Event::CutShort => (self.was_steered, self.is_cut_short) = (true, true),
            Event::Vacated { seat, kept } => {
                self.hand_over(seat, Holder::Open, self.place(seat).holder.player().filter(|_| kept));
                self.entropy.retain(|&(by, _)| by != seat);
            }
            Event::Declined { seat } => self.place_mut(seat).declined = true,
            Event::SteppedAway { seat } => {
                self.place_mut(seat).stepped_away = Some(at);
                self.interruptions += 1;
            }
            Event::SteppedBack { seat } => self.place_mut(seat).stepped_away = None,
            Event::Removed { player } => self.removed.push(player),
            Event::BotSeated { seat, level } => self.hand_over(seat, Holder::Bot { level }, None),
            Event::Started { contest, bests, in_runs } => {
                self.places.retain(|place| place.holder != Holder::Open);
                self.places.iter_mut().for_each(|place| place.stepped_away = None);
                (self.phase, self.contest) = (Phase::Playing, contest);
                (self.bests_at_start, self.in_runs) = (bests, in_runs);
            }
            Event::RoundStarted { starter, shared_device } => self.begin_round(starter, shared_device),
            Event::DevicePassed { to, by_hand } => {
                self.device.iter_mut().for_each(|device| device.pass(to, by_hand));
            }
            Event::ClockStopped { prompt } => self.stop_clock(prompt),
            Event::ClockStarted { prompt } => self.start_clock(prompt),
            Event::Game(ref event) => {
                if event.drawn().is_some() {
                    self.places.iter_mut().for_each(|place| place.saw_deal |= place.has_person());
                }
                self.game.iter_mut().for_each(|game| game.evolve(event));
            }
            Event::Prompted { prompt: id, seat, turn, deadline } => {
                self.prompts.push(OpenPrompt { id, seat, turn, deadline, stopped_at: None });
                self.prompts_made = id.0;
            }
            Event::Answered { prompt, .. } => self.record_answer(prompt),
            Event::Withdrawn { prompt } => _ = self.close(prompt),
            Event::Missed { prompt } => self.record_miss(prompt),
            Event::Undone { prompt } => {
                while let Some((_, before)) = self.before_moves.pop_if(|(answered, _)| answered.id >= prompt)
                {
                    self.game = Some(Arc::unwrap_or_clone(before));
                }
                self.stop_turns();
            }
            Event::Resting { until } => {
                self.resting_until = Some(until);
                self.places.iter_mut().for_each(|place| place.waited_ms = 0);
                self.put_device_down();
            }
            Event::Rested => self.resting_until = None,
            Event::Scored { seat, score } => {
                let place = self.place_mut(seat);
                place.score = place.score.max(Some(score));
            }
            Event::RoundEnded { ref verdict } => {
                verdict.winners.iter().for_each(|&seat| self.place_mut(seat).wins += 1);
                self.rounds.push(verdict.clone());
                self.stop_round();
            }
            Event::WentAway { seat } => self.place_mut(seat).away = true,
            Event::CameBack { seat } => self.place_mut(seat).be_present(),
            Event::Left { seat, departure, excused } => {
                let place = self.place_mut(seat);
                (place.left, place.away, place.excused) = (Some((departure, at)), false, excused);
                // The table from before would still count on that seat, and so would a proposal.
                self.before_moves.clear();
                self.proposal = None;
            }
            Event::Forfeited { seat } => self.place_mut(seat).left = Some((Departure::SitsOut, at)),
            Event::Agreed { seat, to } => self.record_agreement(seat, to),
            Event::ProposalDropped => self.proposal = None,
            Event::Paused { pause } => {
                (self.paused, self.round_had_pause) = (Some((pause, at)), true);
                self.interruptions += 1;
            }
            Event::Resumed { after_ms, by_rival } => {
                self.postpone(Duration::from_millis(after_ms));
                (self.paused, self.pause_was_refused) = (None, by_rival);
            }
            Event::Postponed { by_ms } => {
                let by = Duration::from_millis(by_ms);
                self.postpone(by);
                self.active_at = self.active_at + by;
            }
            Event::Finished { ref verdict, ref credits } => {
                self.end(Phase::Finished(verdict.clone(), credits.clone()));
            }
            Event::Closed { reason } => self.end(Phase::Abandoned(Some(reason))),
            Event::Abandoned => self.end(Phase::Abandoned(None)),
        }
    }

    fn hand_over(&mut self, seat: Seat, holder: Holder, reserved_for: Option<PlayerId>) {
        *self.place_mut(seat) = Place::new(holder, reserved_for);
        self.interruptions += u32::from(holder != Holder::Open);
    }

    fn begin_round(&mut self, starter: Seat, shared_device: bool) {
        let (seats, best_of, practice) = (self.places.len(), self.terms.best_of, self.terms.practice);
        let round = Round { seats, starter, best_of, practice, shared_device, bests: self.bests() };
        self.game = Some(self.terms.setup.begin(round, self.game.as_ref()));
        self.round += 1;
        (self.round_origin, self.round_had_pause) = (self.changed_at, false);
        self.device = self.device.or(shared_device.then(Device::default));
    }

    fn stop_clock(&mut self, prompt: PromptId) {
        let now = self.clock_reading(self.changed_at);
        self.prompts.iter_mut().filter(|open| open.id == prompt).for_each(|open| open.stopped_at = Some(now));
    }

    fn start_clock(&mut self, prompt: PromptId) {
        let now = self.clock_reading(self.changed_at);
        let Some(open) = self.prompts.iter_mut().find(|open| open.id == prompt) else { return };
        let waited_ms = open.stopped_at.take().map_or(0, |since| now.ms_since(since));
        open.deadline = open.deadline.map(|deadline| deadline + Duration::from_millis(waited_ms));
        let seat = open.seat;
        self.place_mut(seat).waited_ms += waited_ms;
    }

    fn record_answer(&mut self, prompt: PromptId) {
        let Some(answered) = self.close(prompt) else { return };
        let place = &mut self.places[answered.seat.index()];
        place.count_move(self.round, answered, true);
        place.be_present();
        self.pause_was_refused &= place.holder.player() != Some(self.creator);
        if place.has_person() && self.terms.practice {
            if self.before_moves.len() == UNDO_DEPTH {
                self.before_moves.remove(0);
            }
            self.before_moves.extend(self.game.clone().map(|game| (answered, Arc::new(game))));
        }
    }

    fn record_miss(&mut self, prompt: PromptId) {
        let Some(missed) = self.close(prompt) else { return };
        let place = &mut self.places[missed.seat.index()];
        place.count_move(self.round, missed, false);
        place.missed_in_a_row = place.missed_in_a_row.saturating_add(1);
    }

    fn record_agreement(&mut self, seat: Seat, to: Agreement) {
        match self.proposal.as_mut().filter(|standing| standing.to == to) {
            Some(standing) => standing.agreed.push(seat),
            None => {
                self.proposal = Some(Proposal { to, agreed: vec![seat] });
                self.place_mut(seat).proposals += 1;
            }
        }
    }

    fn close(&mut self, prompt: PromptId) -> Option<OpenPrompt> {
        let index = self.prompts.iter().position(|open| open.id == prompt)?;
        Some(self.prompts.remove(index))
    }

    fn postpone(&mut self, by: Duration) {
        let of_prompts = self.prompts.iter_mut().flat_map(|open| [&mut open.deadline, &mut open.stopped_at]);
        let paused_at = self.paused.as_mut().map(|(_, since)| since);
        let times = of_prompts.chain([&mut self.resting_until]).flatten().chain(paused_at);
        for time in times.chain([&mut self.round_origin]) {
            *time = *time + by;
        }
    }

    fn put_device_down(&mut self) {
        self.device.iter_mut().for_each(|device| device.holder = None);
    }

    fn stop_turns(&mut self) {
        self.prompts.clear();
        self.resting_until = None;
        self.put_device_down();
    }

    fn stop_round(&mut self) {
        self.stop_turns();
        self.before_moves.clear();
    }

    fn end(&mut self, phase: Phase) {
        self.stop_round();
        (self.phase, self.paused, self.proposal) = (phase, None, None);
    }
}
