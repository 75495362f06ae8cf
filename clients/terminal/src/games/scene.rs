//! What a game's screen may look at.

use std::ops::Deref;
use std::rc::Rc;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Instant;

use crossterm::style::{Color, Stylize};
use tapete_domain::matches::{MatchView, Status};
use tapete_domain::{Seat, Verdict};
use tapete_messages::Value;

use super::Screen;
use crate::paint::{Line, spans};
use crate::scripts::{Edition, Script};
use crate::words::{Words, say};

const SEAT_COLOURS: [Color; 8] = [
    Color::Cyan,
    Color::Yellow,
    Color::Magenta,
    Color::Green,
    Color::Blue,
    Color::Red,
    Color::AnsiValue(208),
    Color::AnsiValue(245),
];

/// A game's own view and choices, and by `Deref` the [`Context`].
pub(crate) struct Scene<'a, Game: Screen> {
    pub(crate) view: &'a Game::View,
    /// Empty off the player's turn, and where the input is open.
    pub(crate) choices: Vec<Game::Action>,
    pub(super) context: &'a Context,
}

impl<Game: Screen> Deref for Scene<'_, Game> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.context
    }
}

/// The match, and the player's side of the screen.
pub(crate) struct Context {
    pub(crate) words: Rc<Words>,
    /// The match as it was last received.
    pub(crate) current: MatchView,
    pub(crate) received: Instant,
    /// What has been typed and not yet entered, for a preview.
    pub(crate) typed: String,
    /// The selected entry of the game's menu, while that is on offer.
    pub(crate) selected: Option<usize>,
    /// False in the line mode, which has no cursor and prints each position once.
    pub(crate) has_keys: bool,
    /// For a table that draws the seats: what is noted of each, without and with a bot's level.
    pub(crate) seat_notes: Vec<[String; 2]>,
    /// The room for the table.
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Context {
    /// As the line mode has it, until [`Self::lay_out`].
    pub(crate) fn new(words: Rc<Words>, current: MatchView) -> Self {
        let (received, typed) = (Instant::now(), String::new());
        Self {
            words,
            current,
            received,
            typed,
            selected: None,
            has_keys: false,
            seat_notes: Vec::new(),
            width: 78,
            height: usize::MAX,
        }
    }

    /// For a live screen of so many columns, with `height` rows left for the table.
    pub(crate) fn lay_out(&mut self, columns: usize, height: usize) {
        (self.has_keys, self.width, self.height) = (true, Self::width_in(columns), height.max(1));
    }

    /// Less a margin at each side.
    pub(crate) fn width_in(columns: usize) -> usize {
        columns.saturating_sub(2).max(20)
    }

    /// Lets `say!` take a scene.
    pub(crate) fn format(&self, id: &str, variables: &[(&str, Value)]) -> String {
        self.words.format(id, variables)
    }

    pub(crate) fn edition(&self) -> Edition {
        Edition::from(&self.current.setup)
    }

    /// The file that a scripted match is played by, once its words have come.
    pub(crate) fn script(&self) -> Option<Arc<Script>> {
        self.words.scripts.exact(self.edition())
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        self.current.prompt.is_some() && self.is_running()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.current.status == Status::Playing && self.current.paused.is_none()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.current.seats.len())
    }

    pub(crate) fn name(&self, seat: Seat) -> String {
        self.words.seat_name(&self.current.seats, seat.index()).unwrap_or_else(|| say!(self, "seat-open"))
    }

    /// The same in the list of seats and on the board.
    pub(crate) fn colour(&self, seat: Seat) -> Color {
        SEAT_COLOURS[seat.index() % SEAT_COLOURS.len()]
    }

    /// The name in the seat's colour.
    pub(crate) fn badge(&self, seat: Seat) -> Line {
        self.name(seat).with(self.colour(seat)).bold().into()
    }

    /// The same in at most so many columns, and still unlike any other seat's.
    pub(crate) fn badge_in(&self, seat: Seat, width: usize) -> Line {
        let name = self.words.seat_name_in(&self.current.seats, seat.index(), width);
        name.unwrap_or_default().with(self.colour(seat)).bold().into()
    }

    /// None if the result counts for this seat or, with none, for any winner.
    pub(crate) fn why_uncounted(&self, verdict: &Verdict, you: Option<Seat>) -> Option<String> {
        let seats = &self.current.seats;
        let absent = self.words.seat_names(seats, |seat| seat.absent);
        let is_uncounted = |seat: &Seat| seats.get(seat.index()).is_some_and(|seat| seat.uncounted);
        let id = match you.and_then(|you| seats.get(you.index())) {
            Some(own) if !own.uncounted => return None,
            Some(own) if own.absent => "result-uncounted-absent",
            Some(_) if absent.is_empty() => "result-uncounted-excused",
            None if absent.is_empty() || verdict.winners.is_empty() => return None,
            None if !verdict.winners.iter().all(is_uncounted) => return None,
            _ => "result-uncounted-rival",
        };
        Some(say!(self, id, names = self.words.list(&absent)))
    }

    /// A message about a seat, whose name is its `$name`.
    pub(crate) fn tell(&self, id: &str, seat: Seat) -> String {
        say!(self, id, name = self.name(seat))
    }

    /// The game, the round if there are several, and these notes.
    pub(crate) fn title(&self, notes: impl IntoIterator<Item = Option<String>>) -> Line {
        let MatchView { round, best_of, setup, .. } = &self.current;
        let round = (*best_of > 1).then(|| say!(self, "round-of", round = *round, total = *best_of));
        let name = Line::from(self.words.game_name(setup).green().bold());
        Line::dotted([name].into_iter().chain([round].into_iter().chain(notes).flatten().map(Line::from)))
    }

    /// A seat in the row of seats: whether it is awaited, its name, a note and its rounds won.
    pub(crate) fn place(&self, seat: Seat, name_width: usize, note: Line) -> Line {
        self.signed_place(seat, Line::default(), name_width, note)
    }

    /// The same, with a sign before the name.
    pub(crate) fn signed_place(&self, seat: Seat, sign: Line, name_width: usize, note: Line) -> Line {
        let view = self.current.seats.get(seat.index()).filter(|_| self.current.best_of > 1);
        spans![
            if self.current.waiting_for.contains(&seat) { "▸ " } else { "  " },
            sign,
            self.badge_in(seat, name_width),
            note,
            view.map(|view| format!(" ★{}", view.wins)).unwrap_or_default(),
        ]
    }

    /// What is typed if it reads as a place on the board, else the cursor's. None where neither could be played.
    pub(crate) fn aim<Place: FromStr>(&self, cursor: Option<Place>) -> Option<Place> {
        self.typed.trim().parse().ok().or(cursor).filter(|_| self.is_my_turn() && self.has_keys)
    }

    /// How long the clock has run since the match was received. Add it to `elapsed_ms`.
    pub(crate) fn ms_since_received(&self) -> u64 {
        if self.is_running() { self.received.elapsed().as_millis() as u64 } else { 0 }
    }

    /// The countdown as it stands now.
    pub(crate) fn remaining_ms(&self) -> Option<u64> {
        let remaining = self.current.remaining_ms.filter(|_| self.is_running())?;
        Some(remaining.saturating_sub(self.ms_since_received()))
    }
}
