use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fleet::{self, LENGTHS, SIZES};
use super::{Action, Answer, Class, Ending, Happening, Options, Secrets, Ship, Shot, View, Waters};
use crate::game::{Context, Game, Party, Round, Status, Turn, Viewer};
use crate::pieces::{Cell, Recent};
use crate::{Content, Invalid, Seat, Verdict, Violation};

/// Placing takes the time of this many shots.
const PLACING_ALLOWANCE: u32 = 3;

const ALREADY_PLACED: Violation = Violation::new("already_placed", "the fleet is placed already");
const PLACE_FIRST: Violation = Violation::new("place_first", "place the fleet before firing");
const ALREADY_SHOT: Violation = Violation::new("already_shot", "that cell has been shot already");

pub(crate) struct Battleship;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(super) size: u8,
    starter: Seat,
    pub(super) fleets: [Vec<Ship>; 2],
    pub(super) waters: [Waters; 2],
    recent: Recent<Happening>,
    ending: Option<Ending>,
    previous: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Placed { seat: Seat, ships: Vec<Ship> },
    Fired { seat: Seat, cell: Cell, answer: Answer, sunk: Option<Ship> },
    Ended { winner: Seat },
}

impl Waters {
    fn is_shot(&self, cell: Cell) -> bool {
        self.shots.iter().any(|shot| shot.cell == cell)
    }

    /// The answer to a new shot, and the ship that it sinks.
    pub(super) fn answer(&self, fleet: &[Ship], cell: Cell) -> (Answer, Option<Ship>) {
        let Some(&ship) = fleet.iter().find(|ship| ship.covers(cell)) else { return (Answer::Miss, None) };
        let earlier_hits = self.shots.iter().filter(|shot| ship.covers(shot.cell)).count();
        if earlier_hits + 1 < ship.length.into() { (Answer::Hit, None) } else { (Answer::Sunk, Some(ship)) }
    }

    pub(super) fn record(&mut self, shot: Shot, sunk: Option<Ship>) {
        self.shots.push(shot);
        self.sunk.extend(sunk);
        if let Some(place) =
            sunk.and_then(|ship| self.afloat.iter().position(|&length| length == ship.length))
        {
            self.afloat.remove(place);
        }
    }
}

impl State {
    fn shots_fired(&self) -> usize {
        self.waters.iter().map(|waters| waters.shots.len()).sum()
    }

    fn gunner(&self) -> Option<Seat> {
        let is_battle = self.ending.is_none() && self.waters.iter().all(|waters| waters.placed);
        is_battle.then(|| Seat(((self.starter.index() + self.shots_fired()) % 2) as u8))
    }

    fn fire(&self, seat: Seat, cell: Cell) -> Result<Vec<Event>, Violation> {
        let rival = seat.next(2).index();
        let target = &self.waters[rival];
        cell.index(self.size.into(), self.size.into())?;
        if target.is_shot(cell) {
            return Err(ALREADY_SHOT);
        }
        let (answer, sunk) = target.answer(&self.fleets[rival], cell);
        let ended = (sunk.is_some() && target.afloat.len() == 1).then_some(Event::Ended { winner: seat });
        Ok([Event::Fired { seat, cell, answer, sunk }].into_iter().chain(ended).collect())
    }
}

impl Game for Battleship {
    const SEATS: RangeInclusive<usize> = 2..=2;
    const MINUTES: u16 = 8;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = super::stats::Stats;

    fn turn_seconds(_: &Options, _: usize) -> u32 {
        60
    }

    fn check(options: &Options, _: Party, _: &Content) -> Result<(), Invalid> {
        Invalid::unless_within("size", options.size, SIZES)
    }

    fn begin(options: &Options, round: Round, previous: Option<&State>) -> State {
        let waters = Waters { placed: false, shots: Vec::new(), sunk: Vec::new(), afloat: LENGTHS.to_vec() };
        State {
            size: options.size,
            starter: round.starter,
            fleets: Default::default(),
            waters: [waters.clone(), waters],
            recent: Recent::new(),
            ending: None,
            previous: previous.and_then(|state| state.ending.clone()),
        }
    }

    fn decide(state: &State, seat: Seat, action: &Action, _: &mut Context) -> Result<Vec<Event>, Violation> {
        match (action, state.waters[seat.index()].placed) {
            (Action::Place { ships }, false) => {
                fleet::check(ships, state.size).map(|()| vec![Event::Placed { seat, ships: ships.clone() }])
            }
            (Action::Place { .. }, true) => Err(ALREADY_PLACED),
            (Action::Fire { .. }, false) => Err(PLACE_FIRST),
            (&Action::Fire { cell }, true) => state.fire(seat, cell),
        }
    }

    fn evolve(state: &mut State, event: &Event) {
        match *event {
            Event::Placed { seat, ref ships } => {
                state.fleets[seat.index()].clone_from(ships);
                state.waters[seat.index()].placed = true;
                state.recent.push(Happening::Placed { seat });
            }
            Event::Fired { seat, cell, answer, sunk } => {
                state.waters[seat.next(2).index()].record(Shot { cell, answer }, sunk);
                let sunk = sunk.map(|ship| Class::of_length(ship.length));
                state.recent.push(Happening::Fired { seat, cell, answer, sunk });
            }
            Event::Ended { winner } => {
                let shots = state.waters[winner.next(2).index()].shots.len();
                state.ending = Some(Ending { winner, shots, fleets: state.fleets.to_vec() });
            }
        }
    }

    fn status(state: &State) -> Status {
        if let Some(ending) = &state.ending {
            return Status::Over(Verdict::duel(Some(ending.winner), "fleet_sunk"));
        }
        let placing = Seat::all(2).filter(|seat| !state.waters[seat.index()].placed);
        let placing = placing.map(|seat| Turn { seat, number: 0, allowance: PLACING_ALLOWANCE });
        let firing = state.gunner().map(|seat| Turn::new(seat, 1 + state.shots_fired() as u32));
        Status::Awaiting(placing.chain(firing).collect())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let has_placed = |seat: &Seat| state.waters[seat.index()].placed;
        View {
            size: state.size,
            fleet: viewer.seat().filter(has_placed).map(|seat| state.fleets[seat.index()].clone()),
            waters: state.waters.to_vec(),
            turn: state.gunner(),
            recent: state.recent.to_vec(),
            ending: state.ending.clone(),
            previous: state.previous.clone(),
            secrets: (viewer == Viewer::Replay).then(|| Secrets { fleets: state.fleets.to_vec() }),
        }
    }

    fn choices(view: &View) -> Vec<Action> {
        let Some(seat) = view.turn else { return Vec::new() };
        let (size, target) = (usize::from(view.size), &view.waters[seat.next(2).index()]);
        let cells = (0..size * size).map(|index| Cell::at(index, size));
        cells.filter(|&cell| !target.is_shot(cell)).map(|cell| Action::Fire { cell }).collect()
    }
}
