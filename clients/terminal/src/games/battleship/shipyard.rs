//! Placing a fleet: ship by ship with a preview, or at random. Nothing is sent until the player confirms.

use crossterm::event::KeyCode;
use crossterm::style::Stylize;
use tapete_domain::games::battleship::{Action, Class, Direction, Ship, random_fleet};
use tapete_domain::pieces::Cell;

use super::{Battleship, class_name, hull, sea};
use crate::games::{Reply, Scene};
use crate::paint::{Line, beside, spans, wrap};
use crate::pieces::steer;
use crate::words::say;

type FleetScene<'a> = Scene<'a, Battleship>;

pub(super) struct Shipyard {
    placed: Vec<Ship>,
    bow: Cell,
    direction: Direction,
}

impl Default for Shipyard {
    fn default() -> Self {
        Self { placed: Vec::new(), bow: Cell::new(0, 0), direction: Direction::Across }
    }
}

impl Shipyard {
    pub(super) fn draw(&self, scene: &FleetScene) -> Vec<Line> {
        let next = self.read_ship(&scene.typed, scene).or(self.held(scene));
        let preview = next.filter(|_| scene.has_keys);
        let colour = scene.current.you.map(|you| scene.colour(you)).unwrap_or(crossterm::style::Color::Reset);
        let content = |cell: Cell| -> Line {
            let placed = self.placed.iter().find(|ship| ship.covers(cell));
            match (preview.filter(|ship| ship.covers(cell)), placed) {
                (Some(_), Some(_)) => "!".red().bold().reverse().into(),
                (Some(ship), None) if self.objection(ship, scene).is_some() => "░".red().into(),
                (Some(_), None) => "█".green().into(),
                (None, Some(&ship)) => hull(ship).with(colour).bold().into(),
                (None, None) => "·".dim().into(),
            }
        };
        let mut board = vec![spans!["  ", say!(scene, "battleship-place").with(colour).bold()]];
        board.extend(sea(scene, preview.map(|ship| ship.bow), content));

        let (heading, keys) = match next {
            Some(Ship { length, .. }) => {
                let ship = class_name(Class::of_length(length), &scene.words);
                let (number, total, length) =
                    (self.placed.len() + 1, lengths(scene).len(), usize::from(length));
                let heading = say!(
                    scene,
                    "battleship-next",
                    number = number,
                    total = total,
                    ship = ship,
                    length = length
                );
                (heading, "battleship-placing-keys")
            }
            None => (say!(scene, "battleship-all-placed"), "battleship-placed-keys"),
        };
        let width = scene.width / 2 - 2;
        let mut help = vec![Line::default(), heading.bold().into(), Line::default()];
        if scene.has_keys {
            help.extend(wrap(&say!(scene, keys), width));
        }
        beside([board, help], 4)
    }

    pub(super) fn press(&mut self, key: KeyCode, scene: &FleetScene) -> Reply<Action> {
        let (held, size) = (self.held(scene), usize::from(scene.view.size));
        match key {
            KeyCode::Enter => return held.map_or(self.launch(scene), |ship| self.lay(ship, scene)),
            KeyCode::Char(' ') if self.direction == Direction::Down => self.direction = Direction::Across,
            KeyCode::Char(' ') => self.direction = Direction::Down,
            KeyCode::Tab => self.shuffle(scene),
            KeyCode::Backspace | KeyCode::Esc if !self.placed.is_empty() => self.take_back(),
            _ => match steer(held.map_or(self.bow, |ship| ship.bow), key, size, size) {
                Some(moved) => self.bow = moved,
                None => return Reply::Ignored,
            },
        }
        Reply::Handled
    }

    pub(super) fn parse(&mut self, typed: &str, scene: &FleetScene) -> Reply<Action> {
        let is = |word: &str| scene.words.means(typed, word, &format!("battleship-word-{word}"));
        if is("ready") {
            return self.launch(scene);
        } else if is("random") {
            self.shuffle(scene);
        } else if is("remove") {
            self.take_back();
        } else {
            return self.read_ship(typed, scene).map_or(Reply::Ignored, |ship| self.lay(ship, scene));
        }
        Reply::Handled
    }

    pub(super) fn sketch(&self) -> Option<Action> {
        (!self.placed.is_empty()).then(|| Action::Place { ships: self.placed.clone() })
    }

    /// Lays them again, as far as they are the fleet and fit.
    pub(super) fn take_up(&mut self, ships: &[Ship], scene: &FleetScene) {
        for &ship in ships {
            if self.held(scene).is_some_and(|held| held.length == ship.length) {
                self.lay(ship, scene);
            }
        }
    }

    /// The next ship at the cursor, pushed back from the edge as far as it needs.
    pub(super) fn held(&self, scene: &FleetScene) -> Option<Ship> {
        let length = *lengths(scene).get(self.placed.len())?;
        let last = usize::from(scene.view.size.saturating_sub(length));
        let bow = match self.direction {
            Direction::Across => Cell::new(self.bow.row(), self.bow.column().min(last)),
            Direction::Down => Cell::new(self.bow.row().min(last), self.bow.column()),
        };
        Some(Ship { bow, length, direction: self.direction })
    }

    /// The next ship at `b2`, `b2 down` or `b2 v`.
    fn read_ship(&self, typed: &str, scene: &FleetScene) -> Option<Ship> {
        let held = self.held(scene)?;
        if let Ok(bow) = typed.parse() {
            return Some(Ship { bow, ..held });
        }
        let (bow, way) = typed.trim().rsplit_once(' ')?;
        let ways = [(Direction::Across, "across", "h"), (Direction::Down, "down", "v")];
        let is_named = |word, letter| {
            scene.words.means(way, word, &format!("battleship-direction-{word}"))
                || way.eq_ignore_ascii_case(letter)
        };
        let (direction, ..) = ways.into_iter().find(|&(_, word, letter)| is_named(word, letter))?;
        Some(Ship { bow: bow.parse().ok()?, direction, ..held })
    }

    fn objection(&self, ship: Ship, scene: &FleetScene) -> Option<&'static str> {
        if !ship.fits(scene.view.size) {
            return Some("illegal-off_board");
        }
        self.placed.iter().any(|placed| placed.overlaps(ship)).then_some("battleship-illegal-ships_overlap")
    }

    fn lay(&mut self, ship: Ship, scene: &FleetScene) -> Reply<Action> {
        if let Some(objection) = self.objection(ship, scene) {
            return Reply::Refuse(say!(scene, objection));
        }
        self.placed.push(ship);
        let (size, aside) = (
            scene.view.size.into(),
            if ship.direction == Direction::Down { KeyCode::Right } else { KeyCode::Down },
        );
        (self.bow, self.direction) = (steer(ship.bow, aside, size, size).unwrap_or(ship.bow), ship.direction);
        Reply::Handled
    }

    fn take_back(&mut self) {
        if let Some(ship) = self.placed.pop() {
            (self.bow, self.direction) = (ship.bow, ship.direction);
        }
    }

    fn shuffle(&mut self, scene: &FleetScene) {
        self.placed = random_fleet(scene.view.size, |bound| rand::random_range(0..bound));
    }

    fn launch(&self, scene: &FleetScene) -> Reply<Action> {
        match self.held(scene) {
            Some(_) => Reply::Refuse(say!(scene, "battleship-ships-missing")),
            None => Reply::Send(Action::Place { ships: self.placed.clone() }),
        }
    }
}

/// The fleet to place.
fn lengths<'a>(scene: &'a FleetScene) -> &'a [u8] {
    scene.view.waters.first().map_or(&[], |waters| &waters.afloat)
}
