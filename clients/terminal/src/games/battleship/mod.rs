//! Battleship: a fleet placed ship by ship, then own waters and the radar side by side.

mod shipyard;

use crossterm::event::KeyCode;
use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::games::battleship::{Action, Answer, Class, Happening, Ship, Waters};
use tapete_domain::pieces::Cell;

use super::{Menu, Reply, Scene, Screen};
use crate::paint::{Line, beside, spans};
use crate::pieces::{Cursor, Grid};
use crate::words::{Words, api_name, say};
use shipyard::Shipyard;

const GAP: usize = 2;

#[derive(Default)]
pub(super) struct Battleship {
    shipyard: Shipyard,
    aim: Cursor,
}

impl Screen for Battleship {
    type View = tapete_domain::games::battleship::View;
    type Action = Action;

    const MENU: Menu = Menu::Cursor;
    const HAS_SECRETS: bool = true;

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        if is_placing(scene) {
            return self.shipyard.draw(scene);
        }
        let near = scene.current.you.unwrap_or(Seat(0));
        let aim = scene.aim(self.aim.0);
        beside([side(scene, near, None), side(scene, rival(near), aim)], GAP)
    }

    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        let told = |what: &Happening| match *what {
            Happening::Placed { seat } => scene.tell("battleship-placed", seat),
            Happening::Fired { seat, cell, answer, sunk } => {
                let id = format!("battleship-fired-{}", api_name(answer));
                let ship = sunk.map(|class| class_name(class, &scene.words)).unwrap_or_default();
                say!(scene, id, name = scene.name(seat), cell = cell.to_string(), ship = ship)
            }
        };
        scene.view.recent.iter().map(|happening| told(&happening.what)).collect()
    }

    fn describe(action: &Action, words: &Words) -> Line {
        match action {
            Action::Place { .. } => say!(words, "battleship-suggested").into(),
            Action::Fire { cell } => cell.to_string().into(),
        }
    }

    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Action> {
        if is_placing(scene) {
            return self.shipyard.parse(typed, scene);
        }
        Reply::parsed(typed, |cell| Action::Fire { cell })
    }

    fn sketch(&self, scene: &Scene<Self>) -> Option<Action> {
        self.shipyard.sketch().filter(|_| scene.view.fleet.is_none())
    }

    fn take_up(&mut self, sketch: &Action, scene: &Scene<Self>) {
        if let Action::Place { ships } = sketch {
            self.shipyard.take_up(ships, scene);
        }
    }

    fn draft(&self, scene: &Scene<Self>) -> Option<Action> {
        self.shipyard.sketch().filter(|_| is_placing(scene) && self.shipyard.held(scene).is_none())
    }

    fn typing(scene: &Scene<Self>) -> &'static str {
        if is_placing(scene) { "typing-fleet" } else { "typing" }
    }

    fn press(&mut self, key: KeyCode, scene: &Scene<Self>) -> Reply<Action> {
        if is_placing(scene) {
            return self.shipyard.press(key, scene);
        }
        let size = usize::from(scene.view.size);
        match self.aim.0.filter(|_| key == KeyCode::Enter && scene.is_my_turn()) {
            Some(cell) => Reply::Send(Action::Fire { cell }),
            None => Reply::handled_if(self.aim.steer(key, size, size)),
        }
    }

    /// Rests the sights on the cell nearest to the last shot that is still to be tried.
    fn update(&mut self, scene: &Scene<Self>) {
        let Some(you) = scene.current.you else { return };
        let middle = usize::from(scene.view.size) / 2;
        let last = scene.view.waters.get(rival(you).index()).and_then(|waters| waters.shots.last());
        let from = last.map(|shot| shot.cell).or(self.aim.0).unwrap_or(Cell::new(middle, middle));
        let open = scene.choices.iter().filter_map(|choice| match *choice {
            Action::Fire { cell } => Some(cell),
            Action::Place { .. } => None,
        });
        self.aim.rest_near(from, open);
    }
}

fn rival(seat: Seat) -> Seat {
    Seat(u8::from(seat == Seat(0)))
}

fn is_placing(scene: &Scene<Battleship>) -> bool {
    scene.is_my_turn() && scene.view.fleet.is_none()
}

fn class_name(class: Class, words: &Words) -> String {
    say!(words, format!("battleship-class-{}", api_name(class)))
}

/// One seat's waters, in half the screen's width.
fn sea(scene: &Scene<Battleship>, cursor: Option<Cell>, content: impl Fn(Cell) -> Line) -> Vec<Line> {
    let (size, width) = (usize::from(scene.view.size), scene.width.saturating_sub(GAP) / 2);
    let cell_width = if 3 * size + 4 <= width { 3 } else { 2 };
    let grid = Grid { rows: size, columns: size, cell_width, ruled: false, cursor };
    grid.draw((width, scene.height.saturating_sub(2)), content)
}

/// A ship shows its length, so that two that touch can be told apart.
fn hull(ship: Ship) -> String {
    ship.length.to_string()
}

fn side(scene: &Scene<Battleship>, seat: Seat, cursor: Option<Cell>) -> Vec<Line> {
    let Some(waters) = scene.view.waters.get(seat.index()) else { return Vec::new() };
    let is_own = scene.current.you == Some(seat);
    let secret = scene.view.secrets.as_ref().map(|secrets| &secrets.fleets);
    let fleets = scene.view.ending.as_ref().map(|ending| &ending.fleets).or(secret);
    let revealed = fleets.and_then(|fleets| fleets.get(seat.index()));
    let ships = revealed.or(scene.view.fleet.as_ref().filter(|_| is_own)).map_or(&[][..], Vec::as_slice);
    let title = match scene.current.you {
        Some(_) => say!(scene, if is_own { "battleship-own" } else { "battleship-radar" }),
        None => scene.tell("battleship-fleet-of", seat),
    };
    let left = if waters.placed {
        let lengths = Line::join(waters.afloat.iter().map(u8::to_string), " ").restyle(Stylize::dim);
        spans![say!(scene, "battleship-afloat", count = waters.afloat.len()), " ", lengths]
    } else if scene.current.status.is_over() {
        Line::default()
    } else {
        say!(scene, "battleship-placing").dim().into()
    };
    let board = sea(scene, cursor, |cell| square(scene, seat, waters, ships, cell));
    let title = spans!["  ", title.with(scene.colour(seat)).bold()];
    let half = scene.width.saturating_sub(GAP) / 2;
    [title].into_iter().chain(board).chain([spans!["  ", left]]).map(|line| line.fit(half)).collect()
}

fn square(scene: &Scene<Battleship>, seat: Seat, waters: &Waters, ships: &[Ship], cell: Cell) -> Line {
    let answer = waters.shots.iter().find(|shot| shot.cell == cell).map(|shot| shot.answer);
    let mark: Line = match (answer, ships.iter().find(|ship| ship.covers(cell))) {
        (Some(Answer::Miss), _) => "○".blue().into(),
        (Some(_), _) if waters.sunk.iter().any(|ship| ship.covers(cell)) => "■".dark_red().into(),
        (Some(_), _) => "✕".red().bold().into(),
        (None, Some(&ship)) => hull(ship).with(scene.colour(seat)).bold().into(),
        (None, None) => "·".dim().into(),
    };
    let is_latest = waters.shots.last().is_some_and(|shot| shot.cell == cell);
    if is_latest { mark.restyle(Stylize::underlined) } else { mark }
}
