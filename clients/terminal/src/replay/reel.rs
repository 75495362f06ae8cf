//! A replay at one of its steps, drawn by the game's own screen as a spectator's table.

use std::rc::Rc;
use std::time::Instant;

use crossterm::style::{Color, Stylize};
use tapete_domain::games::Move;
use tapete_domain::matches::{MatchView, Replay, Ruling, Status};
use tapete_domain::{Outcome, Seat, Verdict};

use crate::games::{self, AnyScreen, Context};
use crate::paint::Line;
use crate::pieces::bar;
use crate::words::{Words, say};

const NAME_WIDTH: usize = 12;

pub(super) struct Reel {
    replay: Replay,
    /// Of the step on show, from 0.
    index: usize,
    /// Whose side is shown, in a game that shows one at a time.
    seat: Seat,
    screen: Box<dyn AnyScreen>,
    pub(super) context: Context,
}

impl Reel {
    /// At the first step. `finished` gives what no step changes.
    pub(super) fn new(replay: Replay, finished: MatchView, words: Rc<Words>) -> Self {
        words.scripts.note_replay(&replay);
        let (seat, screen) = (finished.you.unwrap_or(Seat(0)), games::screen(replay.setup.game()));
        let mut reel = Self { replay, index: 0, seat, screen, context: Context::new(words, finished) };
        reel.go_to(0);
        reel
    }

    pub(super) fn index(&self) -> usize {
        self.index
    }

    pub(super) fn last(&self) -> usize {
        self.replay.steps.len().saturating_sub(1)
    }

    pub(super) fn has_sides(&self) -> bool {
        self.context.current.you.is_some() && self.replay.seats.len() > 1
    }

    pub(super) fn turn_side(&mut self) {
        self.seat = Seat::all(self.replay.seats.len()).find(|&seat| seat > self.seat).unwrap_or(Seat(0));
        self.go_to(self.index);
    }

    pub(super) fn go_to(&mut self, index: usize) {
        self.index = index.min(self.last());
        let Some(step) = self.replay.steps.get(self.index) else { return };
        let is_last = self.index == self.last();
        let side = self.screen.side(&step.table, self.seat);
        let current = &mut self.context.current;
        current.rounds =
            self.replay.steps[..=self.index].iter().filter_map(|it| it.round_result.clone()).collect();
        for (seat, view) in Seat::all(current.seats.len()).zip(&mut current.seats) {
            view.wins = current.rounds.iter().filter(|round| round.winners.contains(&seat)).count() as u8;
        }
        current.result = is_last.then(|| self.replay.result.clone());
        // A match that is not running has no clock that runs on.
        current.status = Status::Finished;
        (current.round, current.version, current.elapsed_ms) =
            (step.round, step.version, Some(step.elapsed_ms));
        current.waiting_for.clone_from(&step.waiting_for);
        current.you = side.as_ref().map(|_| self.seat);
        current.table = Some(side.unwrap_or_else(|| step.table.clone()));
        self.context.received = Instant::now();
        self.screen.update(&self.context);
    }

    pub(super) fn go_to_version(&mut self, version: u32) {
        self.go_to(self.replay.steps.partition_point(|step| step.version < version));
    }

    /// A move of the step on show, named as at the table on which it was chosen.
    pub(super) fn describe(&mut self, chosen: &Move) -> String {
        let before = self.replay.steps.get(self.index.saturating_sub(1)).map(|step| &step.table);
        let before = before.map(|table| self.screen.side(table, self.seat).unwrap_or_else(|| table.clone()));
        let shown = std::mem::replace(&mut self.context.current.table, before);
        let name = self.screen.describe(chosen, &self.context).to_string();
        self.context.current.table = shown;
        name
    }

    pub(super) fn draws_seats(&self) -> bool {
        self.screen.draws_seats()
    }

    /// The game and the round, and the seats unless the table has them.
    pub(super) fn heading(&self) -> Vec<Line> {
        let context = &self.context;
        let side = self.has_sides().then(|| say!(context, "replay-side", name = context.name(self.seat)));
        let seats = context.seats().map(|seat| context.place(seat, NAME_WIDTH, Line::default()));
        let seats = (!self.draws_seats()).then(|| Line::join(seats, "  "));
        [context.title([Some(say!(context, "replay-title")), side])].into_iter().chain(seats).collect()
    }

    pub(super) fn table(&self) -> Vec<Line> {
        self.screen.draw(&self.context)
    }

    /// The latest happening, after whatever the game's own narration does not tell.
    pub(super) fn caption(&self) -> Line {
        let (words, name) = (&self.context.words, |seat| self.context.name(seat));
        let told = |ruling: &Ruling| match *ruling {
            Ruling::Late { seat, .. } => Some(say!(words, "replay-late", name = name(seat))),
            Ruling::Leave { seat, .. } => Some(say!(words, "replay-left", name = name(seat))),
            Ruling::Undo { .. } => Some(say!(words, "replay-undone")),
            Ruling::SitDown { seat } => Some(say!(words, "replay-sat-down", name = name(seat))),
            Ruling::End {} => Some(say!(words, "replay-ended")),
            Ruling::Deal { .. } | Ruling::Proceed {} => None,
        };
        let rulings = self.replay.steps.get(self.index).into_iter().flat_map(|step| &step.rulings);
        let mut sentences: Vec<String> = rulings.filter_map(told).collect();
        sentences.dedup();
        sentences.extend(self.screen.narrate(&self.context).pop());
        sentences.join(" ").into()
    }

    /// How far along it is, and the result once there is one.
    pub(super) fn progress(&self, bar_width: usize) -> Line {
        let (words, current) = (&self.context.words, &self.context.current);
        let round_result = self.replay.steps.get(self.index).and_then(|step| step.round_result.as_ref());
        let uncounted = current.result.as_ref().and_then(|verdict| self.context.why_uncounted(verdict, None));
        let result =
            uncounted.or(current.result.as_ref().or(round_result).map(|verdict| self.result(verdict)));
        let step = say!(words, "replay-step", number = self.index + 1, total = self.last() + 1);
        let bar = bar(self.index, self.last(), bar_width, Color::Green);
        let parts = [bar, step.into(), result.unwrap_or_default().bold().into()];
        Line::join(parts.into_iter().filter(|part| part.width() > 0), "  ")
    }

    fn result(&self, verdict: &Verdict) -> String {
        let words = &self.context.words;
        let names: Vec<String> = verdict.winners.iter().map(|&seat| self.context.name(seat)).collect();
        match verdict.seats.first().map(|seat| seat.outcome) {
            _ if !names.is_empty() => {
                say!(words, "result-winners", names = words.list(&names), count = names.len())
            }
            Some(Outcome::Lost) => say!(words, "replay-lost"),
            _ => say!(words, "result-drawn"),
        }
    }
}
