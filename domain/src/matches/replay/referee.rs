//! Plays a replay's steps through the game's own rules. The rules trust their caller to keep turns and
//! rounds, as the match does, so each of those is checked here first.

use std::collections::HashMap;

use super::{Audit, Flaw, Gap, Replay, ReplayStep, Ruling};
use crate::chance::Chance;
use crate::game::{Context, Leaving, Round, Status, Viewer};
use crate::games::{GameEvent, GameState, Move};
use crate::records::Bests;
use crate::{Content, Seat, Seed};

/// Why a step cannot have happened.
type Judged<T = ()> = Result<T, &'static str>;

pub(super) struct Referee<'a> {
    replay: &'a Replay,
    seed: Seed,
    content: &'a Content,
    round: u8,
    game: Option<GameState>,
    /// The table before each step that an undo goes back to, by version, once that step is reached.
    before: HashMap<u32, Option<(u8, GameState)>>,
    /// How many of the replay's seats are taken so far.
    seated: usize,
    gone: Vec<Seat>,
    pub(super) audit: Audit,
}

impl<'a> Referee<'a> {
    pub(super) fn new(replay: &'a Replay, seed: Seed, content: &'a Content) -> Self {
        let undone = |ruling: &Ruling| match *ruling {
            Ruling::Undo { version } => Some((version, None)),
            _ => None,
        };
        let rulings = || replay.steps.iter().flat_map(|step| &step.rulings);
        let before = rulings().filter_map(undone).collect();
        let latecomers = rulings().filter(|ruling| matches!(ruling, Ruling::SitDown { .. })).count();
        Self {
            replay,
            seed,
            content,
            round: 0,
            game: None,
            before,
            seated: replay.seats.len().saturating_sub(latecomers),
            gone: Vec::new(),
            audit: Audit::default(),
        }
    }

    pub(super) fn is_round_over(&self) -> bool {
        matches!(self.status(), Some(Status::Over(_)))
    }

    pub(super) fn lost_someone(&self) -> bool {
        !self.gone.is_empty()
    }

    /// Makes the step at this index, and compares what comes of it.
    pub(super) fn follow(&mut self, index: usize) -> Result<(), Flaw> {
        let (steps, step) = (&self.replay.steps, &self.replay.steps[index]);
        let at = |field: &str| format!("steps[{index}].{field}");
        if let Some(previous) = steps[..index].last() {
            Flaw::unless_equal(|| at("version"), &step.version.into(), &(u64::from(previous.version) + 1))?;
        }
        if let Some(kept) = self.before.get_mut(&step.version) {
            *kept = self.game.clone().map(|game| (self.round, game));
        }
        let over_before = self.is_round_over().then_some(self.round);
        if let Some(chosen) = &step.chosen {
            let made = step.seat.ok_or("no seat makes it").and_then(|seat| self.play(index, seat, chosen));
            made.map_err(|why| Flaw::impossible(at("move"), why))?;
        }
        for (place, ruling) in step.rulings.iter().enumerate() {
            self.rule(index, ruling)
                .map_err(|why| Flaw::impossible(at(&format!("rulings[{place}]")), why))?;
        }

        let game = self.game.as_ref().ok_or_else(|| Flaw::impossible(at("rulings"), "nothing is dealt"))?;
        Flaw::unless_equal(|| at("round"), &step.round, &self.round)?;
        Flaw::unless_equal(|| at("table"), &step.table, &game.view(Viewer::Replay))?;
        if self.lost_someone() {
            return Ok(());
        }
        let result = match game.status() {
            Status::Over(verdict) if over_before != Some(self.round) => Some(verdict),
            _ => None,
        };
        Flaw::unless_equal(|| at("round_result"), &step.round_result, &result)
    }

    fn rule(&mut self, index: usize, ruling: &Ruling) -> Judged {
        match *ruling {
            Ruling::Deal { starter, own_best, server_best, shared_device } => {
                self.deal(index, starter, shared_device, Bests { own: own_best, server: server_best })
            }
            Ruling::Late { seat, chosen: Some(ref chosen) } => self.play(index, seat, chosen),
            Ruling::Late { seat, chosen: None } => {
                self.require_awaited(seat)?;
                self.consult(index, |game, cx| game.expire(seat, cx).ok_or("a late seat makes a move here"))
            }
            Ruling::Proceed {} => {
                require(matches!(self.status(), Some(Status::Resting(_))), "the game is not resting")?;
                self.consult(index, |game, cx| Ok(game.proceed(cx)))
            }
            Ruling::Leave { seat, last_person } => {
                require(seat.index() < self.seated, "there is no such seat")?;
                require(!self.gone.contains(&seat), "that seat has left already")?;
                self.gone.push(seat);
                self.consult(index, |game, _| match game.leave(seat, last_person) {
                    Leaving::CashesOut(events) => Ok(events),
                    Leaving::BotPlaysOn | Leaving::SitsOut => Ok(Vec::new()),
                })
            }
            Ruling::SitDown { seat } => {
                require(self.replay.setup.takes_latecomers(), "this game takes no latecomers")?;
                require(seat.index() == self.seated, "that is not the next seat")?;
                self.seated += 1;
                // No undo goes back past it.
                self.before.values_mut().for_each(|kept| *kept = None);
                self.consult(index, |game, _| game.seat_latecomer().ok_or("nothing is left to play"))
            }
            Ruling::End {} => {
                require(self.replay.setup.can_be_run(), "this game has no host to end it")?;
                require(!self.is_round_over(), "the round is over")?;
                require(index + 1 == self.replay.steps.len(), "the match goes on after it")?;
                self.consult(index, |game, cx| Ok(game.cut_short(cx)))
            }
            Ruling::Undo { version } => {
                require(self.replay.practice, "moves can be undone only in practice")?;
                let kept = self.before.get(&version).cloned().flatten();
                let (_, game) =
                    kept.filter(|&(round, _)| round == self.round).ok_or("no such move to undo")?;
                self.game = Some(game);
                Ok(())
            }
        }
    }

    fn deal(&mut self, index: usize, starter: Seat, shared_device: bool, bests: Bests) -> Judged {
        let Replay { ref setup, ref seats, ref steps, best_of, practice, .. } = *self.replay;
        require(self.game.is_none() || self.is_round_over(), "the round before is not over")?;
        require(self.round < best_of, "the match has no more rounds")?;
        require(starter.index() < self.seated, "there is no such seat")?;
        require(!shared_device || seats.iter().any(|seat| seat.local), "nobody shares a device")?;
        let round = Round { seats: self.seated, starter, best_of, practice, shared_device, bests };
        self.game = Some(setup.begin(round, self.game.as_ref()));
        self.round += 1;
        let mut gap = None;
        self.consult(index, |game, cx| {
            let borrowed = game.deal_as_shown(steps[index..].iter().map(|step| &step.table), cx);
            gap = borrowed.as_ref().map(|_| Gap::Content);
            Ok(borrowed.unwrap_or_else(|| game.deal(cx)))
        })?;
        self.audit.gap = self.audit.gap.or(gap);
        Ok(())
    }

    fn play(&mut self, index: usize, seat: Seat, chosen: &Move) -> Judged {
        self.require_awaited(seat)?;
        self.consult(index, |game, cx| game.decide_again(seat, chosen, cx).map_err(|broken| broken.detail))
    }

    fn require_awaited(&self, seat: Seat) -> Judged {
        let is_awaited = matches!(self.status(), Some(Status::Awaiting(turns)) if turns.iter().any(|turn| turn.seat == seat));
        require(is_awaited, "that seat is not awaited")
    }

    fn status(&self) -> Option<Status> {
        self.game.as_ref().map(GameState::status)
    }

    /// Puts a question to the rules at the time of a step, and records their answer.
    fn consult(
        &mut self,
        index: usize,
        question: impl FnOnce(&GameState, &mut Context) -> Judged<Vec<GameEvent>>,
    ) -> Judged {
        let game = self.game.as_mut().ok_or("nothing is dealt")?;
        let chance =
            Chance::new(&self.seed, self.replay.fairness.entropy.iter().map(String::as_str), self.round);
        let ReplayStep { elapsed_ms, sets_no_best, .. } = self.replay.steps[index];
        for event in
            question(game, &mut Context { chance: &chance, elapsed_ms, sets_no_best, content: self.content })?
        {
            game.evolve(&event);
            if let Some((what, count)) = event.drawn() {
                *self.audit.draws.entry(what).or_default() += count;
            }
        }
        Ok(())
    }
}

fn require(is_so: bool, otherwise: &'static str) -> Judged {
    is_so.then_some(()).ok_or(otherwise)
}
