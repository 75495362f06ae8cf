//! Any scripted game: its scene, a cursor that stops at each legal move, and typed moves.

mod block;
mod buttons;
mod cursor;
mod grid;
mod items;
mod layout;
mod map;
mod painter;
mod row;
#[cfg(test)]
mod tests;
mod tile;
mod typed;
mod wording;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crossterm::event::KeyCode;
use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::games::script::{Action, View};
use tapete_domain::matches::PromptId;

use super::{Menu, Reply, Scene, Screen};
use crate::paint::Line;
use crate::words::{Words, say};
use cursor::{Spot, Stop};
use items::Press;
use layout::Layout;
use painter::Painter;
use typed::Meaning;
use wording::Wording;

const SCROLL_STEP: usize = 5;

/// Only drawing shows where things lie, so it is drawing that settles the cursor and the scrolling.
#[derive(Default)]
pub(super) struct Script {
    cursor: Cell<Option<Stop>>,
    /// The move under the cursor, which it follows when another seat's move shifts the items.
    aim: RefCell<Option<String>>,
    /// An item that waits to be put, and its moves.
    picked: Option<(usize, BTreeMap<String, String>)>,
    /// How the moves that are listed begin.
    filter: String,
    scroll: Cell<usize>,
    /// Whether the player has scrolled away from the cursor.
    is_browsing: bool,
    prompt: Option<PromptId>,
}

impl Screen for Script {
    type View = View;
    type Action = Action;

    const MENU: Menu = Menu::Cursor;
    const DRAWS_SEATS: bool = true;

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        let Layout { table, buttons, .. } = self.settle(scene);
        let mut lines = self.in_sight(table, scene.height.saturating_sub(buttons.len()), scene);
        lines.extend(buttons);
        lines
    }

    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        Wording::new(scene).story(&scene.view.recent)
    }

    fn describe(action: &Action, _: &Words) -> Line {
        action.chosen.as_str().into()
    }

    fn describe_at(&self, action: &Action, scene: &Scene<Self>) -> Line {
        self.painter(scene).explained(&action.chosen).into()
    }

    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Action> {
        let painter = self.painter(scene);
        match painter.read(typed) {
            Some(Meaning::Play(chosen)) => send(chosen),
            Some(Meaning::Pick(index)) => self.pick(index, &painter),
            Some(Meaning::Narrow) => {
                self.filter = typed.to_owned();
                self.cursor.take();
                Reply::Handled
            }
            Some(Meaning::Unclear) => Reply::Refuse(say!(scene, "terminal-script-unclear")),
            Some(Meaning::Illegal) => Reply::Refuse(say!(scene, "script-illegal-not_offered")),
            None => Reply::Ignored,
        }
    }

    fn may_be_move(typed: &str, scene: &Scene<Self>) -> bool {
        !typed::legal_moves(typed, &scene.view.moves, &Wording::new(scene)).is_empty()
    }

    fn has_secrets(scene: &Scene<Self>) -> bool {
        scene.view.has_own
    }

    fn press(&mut self, key: KeyCode, scene: &Scene<Self>) -> Reply<Action> {
        let Layout { stops, .. } = self.settle(scene);
        let cursor = self.cursor.get().filter(|_| !stops.is_empty());
        match (key, cursor) {
            (KeyCode::PageDown | KeyCode::PageUp, _) => {
                let (top, is_down) = (self.scroll.get(), key == KeyCode::PageDown);
                self.scroll.set(if is_down { top + SCROLL_STEP } else { top.saturating_sub(SCROLL_STEP) });
                self.is_browsing = true;
            }
            (KeyCode::Esc, _) if self.is_midway() => match self.picked.take() {
                Some((index, _)) => self.point_at(Spot::Item(index)),
                None => self.filter.clear(),
            },
            (KeyCode::Enter, Some(cursor)) => {
                let painter = self.painter(scene);
                return match (painter.press(cursor.spot), cursor.spot) {
                    (Some(Press::Play(chosen)), _) => send(chosen),
                    (Some(Press::Pick), Spot::Item(index)) => self.pick(index, &painter),
                    _ => Reply::Ignored,
                };
            }
            (_, Some(cursor)) => {
                let Some(next) = cursor.steered(key, &stops) else { return Reply::Ignored };
                self.cursor.set(Some(next));
                self.is_browsing = false;
            }
            (_, None) => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn keys(&self, scene: &Scene<Self>) -> Option<String> {
        let (painter, spot) = (self.painter(scene), self.cursor.get()?.spot);
        let brief = |text: String| Line::from(text).abridge(scene.width / 2 - 7).to_string();
        match (painter.press(spot)?, spot) {
            (Press::Play(chosen), _) => {
                Some(say!(scene, "terminal-script-keys-play", move = brief(painter.caption(chosen))))
            }
            (Press::Pick, Spot::Item(index)) => {
                let piece = brief(painter.names(index).into_iter().next()?);
                Some(say!(scene, "terminal-script-keys-pick", piece = piece))
            }
            (Press::Pick, Spot::Button(_)) => None,
        }
    }

    fn example(scene: &Scene<Self>) -> Option<String> {
        let chosen = scene.view.moves.first()?;
        Some(Wording::new(scene).word(chosen).map_or_else(|| chosen.clone(), |word| word.to_lowercase()))
    }

    fn is_midway(&self) -> bool {
        self.picked.is_some() || !self.filter.is_empty()
    }

    fn side(view: &View, seat: Seat) -> Option<View> {
        let mut side =
            View { scene: view.secrets.as_ref()?.scenes.get(seat.index())?.clone(), ..view.clone() };
        side.data.seat = Some(seat);
        Some(side)
    }

    fn update(&mut self, scene: &Scene<Self>) {
        let prompt = scene.current.prompt.as_ref().map(|prompt| prompt.id);
        if std::mem::replace(&mut self.prompt, prompt) != prompt {
            (self.picked, self.filter, self.is_browsing) = Default::default();
            self.aim.take();
        }
        let painter = self.painter(scene);
        if let Some((_, moves)) = self.picked.take() {
            self.picked =
                painter.items.all.iter().position(|it| it.item.moves == moves).map(|at| (at, moves));
        }
        let painter = self.painter(scene);
        if let Some((aim, cursor)) = self.aim.take().zip(self.cursor.get()) {
            let buttons = (0..scene.view.moves.len()).map(Spot::Button);
            let mut spots =
                [cursor.spot].into_iter().chain(painter.open_items().map(Spot::Item)).chain(buttons);
            if let Some(spot) = spots.find(|&spot| painter.press(spot) == Some(Press::Play(&aim))) {
                self.point_at(spot);
            }
        }
    }
}

impl Script {
    fn painter<'a>(&self, scene: &'a Scene<'a, Self>) -> Painter<'a> {
        let cursor = self.cursor.get().map(|stop| stop.spot);
        Painter::new(scene, cursor, self.picked.as_ref().map(|picked| picked.0), self.filter.clone())
    }

    fn point_at(&self, spot: Spot) {
        self.cursor.set(Some(Stop { spot, ..self.cursor.get().unwrap_or_default() }));
    }

    fn pick(&mut self, index: usize, painter: &Painter) -> Reply<Action> {
        self.picked = painter.items.all.get(index).map(|placed| (index, placed.item.moves.clone()));
        self.is_browsing = false;
        Reply::Handled
    }

    /// The layout, with the cursor on one of its stops.
    fn settle(&self, scene: &Scene<Self>) -> Layout {
        let mut painter = self.painter(scene);
        let mut layout = painter.lay_out();
        let before = self.cursor.get();
        if let Some(stop) = cursor::rest(before, &layout.stops) {
            self.cursor.set(Some(stop));
            if before.map(|before| before.spot) != Some(stop.spot) {
                painter = self.painter(scene);
                layout = painter.lay_out();
            }
            self.aim.replace(painter.press(stop.spot).and_then(Press::chosen).map(str::to_owned));
        }
        layout
    }

    /// What fits of a tall table, around the cursor. The shell scrolls one that is not in play.
    fn in_sight(&self, table: Vec<Line>, height: usize, scene: &Scene<Self>) -> Vec<Line> {
        if table.len() <= height || !scene.is_running() {
            self.scroll.set(0);
            return table;
        }
        let shown = height.saturating_sub(1).max(1);
        let mut top = self.scroll.get();
        let is_followed = |stop: &Stop| scene.is_my_turn() && !self.is_browsing && stop.y < table.len();
        if let Some(stop) = self.cursor.get().filter(is_followed) {
            let margin = (shown - 1) / 4;
            top = top.max((stop.y + margin + 1).saturating_sub(shown)).min(stop.y.saturating_sub(margin));
        }
        top = top.min(table.len() - shown);
        self.scroll.set(top);
        let (above, below) =
            (if top > 0 { "▲" } else { " " }, if top + shown < table.len() { "▼" } else { " " });
        let note = format!("{above}{below} {}", say!(scene, "terminal-keys-scroll"));
        table.into_iter().skip(top).take(shown).chain([note.dim().into()]).collect()
    }
}

fn send(chosen: &str) -> Reply<Action> {
    Reply::Send(Action { chosen: chosen.to_owned() })
}
