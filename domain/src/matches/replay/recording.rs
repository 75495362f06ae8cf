//! Makes a replay out of a match's log.

use std::collections::HashMap;

use super::{Replay, ReplayStep, Ruling, StepMaker};
use crate::game::{Status, Viewer};
use crate::games::GameState;
use crate::matches::commit::Event;
use crate::matches::place::Place;
use crate::matches::state::State;
use crate::matches::{Actor, BrokenLog, Commit, Fairness, Names, PromptId, Refusal, Summary};
use crate::{Seat, Verdict};

impl Summary {
    pub fn result_to_replay(&self) -> Result<&Verdict, Refusal> {
        self.result.as_ref().ok_or(Refusal::WrongStatus("only a finished match has a replay"))
    }
}

#[cfg(test)]
impl crate::matches::testing::Rig {
    pub(crate) fn replay(&self) -> Replay {
        let mut recorder = ReplayRecorder::before(&self.log[0]).unwrap();
        let steps = self.log.iter().filter_map(|commit| recorder.take_in(commit, true)).collect();
        Replay { steps, ..recorder.cover(&self.live.summary(), &crate::matches::Nameless).unwrap() }
    }
}

/// Turns commits into steps. A copy goes on from where this one is, so a page need not begin at the first.
#[derive(Clone)]
pub struct ReplayRecorder {
    /// That of the last commit which it took in.
    pub version: u32,
    /// The version of the game's rules under which the match began.
    rules_version: u16,
    pub(super) state: State,
    /// The version in which each move was made that can still be undone.
    answered_in: HashMap<PromptId, u32>,
}

impl ReplayRecorder {
    pub fn before(first: &Commit) -> Result<Self, BrokenLog> {
        let state = State::found(first.founding().ok_or(BrokenLog::NoCreation)?, first.at);
        Ok(Self { version: 0, rules_version: first.rules, state, answered_in: HashMap::new() })
    }

    /// The replay without its steps, once this has taken in the match's start. The summary tells how it ended, so the
    /// rest of the log need not be read.
    pub fn cover(&self, summary: &Summary, names: &dyn Names) -> Result<Replay, Refusal> {
        let terms = &self.state.terms;
        Ok(Replay {
            format: Replay::FORMAT.into(),
            rules_version: self.rules_version,
            id: summary.id,
            setup: terms.setup.clone(),
            best_of: terms.best_of,
            turn_seconds: terms.turn_seconds,
            practice: terms.practice,
            seats: summary.seat_views(names),
            result: summary.result_to_replay()?.clone(),
            fairness: Fairness { seed: Some(self.state.seed.reveal()), ..self.state.fairness() },
            sealed_until: None,
            script: None,
            steps: Vec::new(),
            next: None,
        })
    }

    /// For the next commit of a log that makes a match. Gives its step if that is wanted, and the match has started.
    pub fn take_in(&mut self, commit: &Commit, is_wanted: bool) -> Option<ReplayStep> {
        self.version = commit.version;
        let (mut seat, mut chosen, mut rulings, mut round_result) = (None, None, Vec::new(), None);
        self.state.changed_at = commit.at;
        // What the rules were told when they judged a seat's move, or its lateness.
        let mut context = None;
        for event in &commit.events {
            let judged = match *event {
                Event::Answered { prompt, .. } => {
                    self.state.prompts.iter().find(|open| open.id == prompt).map(|it| it.seat)
                }
                Event::Expired { seat, .. } => Some(seat),
                _ => None,
            };
            if judged.is_some() || *event == Event::CutShort {
                context =
                    Some((self.state.elapsed_ms(judged, commit.at), self.state.sets_no_best_for(judged)));
            }
            match event {
                Event::Answered { prompt, chosen: answer } => {
                    self.answered_in.insert(*prompt, commit.version);
                    (seat, chosen) = (judged, Some(answer));
                }
                Event::RoundEnded { verdict } => round_result = Some(verdict),
                _ => rulings.extend(self.ruling(event)),
            }
            self.state.evolve(event);
        }
        let state = &self.state;
        self.answered_in.retain(|&prompt, _| state.before_moves.iter().any(|(open, _)| open.id == prompt));
        let game = state.game.as_ref().filter(|_| is_wanted)?;
        let (elapsed_ms, sets_no_best) = context.unwrap_or((state.elapsed_ms(None, commit.at), false));
        Some(ReplayStep {
            version: commit.version,
            at: commit.at,
            round: state.round,
            elapsed_ms,
            // The rules of format 1 were not told.
            sets_no_best: sets_no_best && commit.format > 1,
            by: match commit.actor {
                Actor::Person(_) => StepMaker::Person,
                Actor::Bot => StepMaker::Bot,
                Actor::Clock => StepMaker::Clock,
            },
            seat,
            chosen: chosen.cloned(),
            rulings,
            table: game.view(Viewer::Replay),
            waiting_for: Seat::all(state.places.len()).filter(|&it| state.prompt_of(it).is_some()).collect(),
            round_result: round_result.cloned(),
        })
    }

    /// What the rules were asked when this event, which is yet to be applied, was made.
    fn ruling(&self, event: &Event) -> Option<Ruling> {
        let state = &self.state;
        match *event {
            Event::RoundStarted { starter, shared_device } => {
                let bests = state.bests();
                Some(Ruling::Deal { starter, own_best: bests.own, server_best: bests.server, shared_device })
            }
            Event::Expired { seat, ref chosen } => Some(Ruling::Late { seat, chosen: chosen.clone() }),
            Event::Rested => matches!(state.game.as_ref().map(GameState::status), Some(Status::Resting(_)))
                .then_some(Ruling::Proceed {}),
            Event::Left { seat, .. } => {
                Some(Ruling::Leave { seat, last_person: state.seats_where(Place::has_person).count() == 1 })
            }
            Event::JoinedLate { .. } => {
                Some(Ruling::SitDown { seat: Seat(state.places.len().try_into().ok()?) })
            }
            Event::CutShort => (!state.is_between_rounds()).then_some(Ruling::End {}),
            // Where several answer at once, it takes with it the moves just before that have later prompts.
            Event::Undone { prompt } => {
                let (first, _) =
                    state.before_moves.iter().rev().take_while(|(it, _)| it.id >= prompt).last()?;
                Some(Ruling::Undo { version: *self.answered_in.get(&first.id)? })
            }
            _ => None,
        }
    }
}
