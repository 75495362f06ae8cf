use std::ops::RangeInclusive;
use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Action, Effect, Ending, Options, Space, Throw, View};
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, BotRng, Context, Game, Round, Status, Turn, Viewer};
use crate::pieces::Recent;
use crate::{Level, Seat, Verdict, Violation};

const CHIPS: u8 = 50;
const CELLS: RangeInclusive<u8> = 2..=11;
pub(super) const POT: u8 = 7;
const POT_CAPACITY: u8 = 4;
const DOUBLE_SIX: u8 = 12;

const DICE_COUNT: Violation = Violation::new("dice_count", "dice must be 1 or 2");

pub(crate) struct Pucherin;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(super) board: Vec<Space>,
    pub(super) hands: Vec<u8>,
    pub(super) points: Vec<u8>,
    set_aside: u8,
    turn: Seat,
    first_die: Option<u8>,
    throws: u32,
    recent: Recent<Throw>,
    ending: Option<Ending>,
    previous: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Dealt { each: u8, set_aside: u8 },
    ThrewOne { die: u8 },
    Threw(Throw),
}

impl State {
    /// Each die has its own place in the round's chance, so throwing them one by one changes nothing.
    fn die(&self, which: u32, cx: &Context) -> u8 {
        1 + cx.chance.at("die", 2 * self.throws + which).below(6) as u8
    }

    pub(super) fn resolve(&self, seat: Seat, dice: [u8; 2]) -> Throw {
        let (sum, has_chips) = (dice[0] + dice[1], self.hands[seat.index()] > 0);
        let number = if sum == DOUBLE_SIX { POT } else { sum };
        let Space { capacity, chips, .. } = self.board[usize::from(number - CELLS.start())];
        let (effect, won) = match (sum, has_chips) {
            (DOUBLE_SIX, false) => (Effect::Swept, self.board.iter().map(|space| space.chips).sum()),
            (DOUBLE_SIX, true) | (_, false) => (Effect::Took, chips),
            _ if chips + 1 == capacity => (Effect::Filled, capacity),
            _ => (Effect::Placed, 0),
        };
        Throw { seat, dice, effect, cell: (effect != Effect::Swept).then_some(number), won }
    }

    fn record(&mut self, throw: Throw) {
        let Throw { seat, effect, cell, won, .. } = throw;
        for space in self.board.iter_mut().filter(|space| cell.is_none_or(|number| number == space.number)) {
            space.chips = if effect == Effect::Placed { space.chips + 1 } else { 0 };
        }
        self.hands[seat.index()] -= u8::from(matches!(effect, Effect::Placed | Effect::Filled));
        self.points[seat.index()] += won;
        self.ending =
            (effect == Effect::Swept).then(|| Ending { swept_by: seat, points: self.points.clone() });
        self.recent.push(throw);
        (self.turn, self.first_die) = (seat.next(self.hands.len()), None);
        self.throws += 1;
    }
}

impl Game for Pucherin {
    const SEATS: RangeInclusive<usize> = 1..=5;
    const MINUTES: u16 = 6;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = super::stats::Stats;

    fn turn_seconds(_: &Options, _: usize) -> u32 {
        30
    }

    fn begin(_: &Options, round: Round, previous: Option<&State>) -> State {
        let space =
            |number| Space { number, capacity: if number == POT { POT_CAPACITY } else { number }, chips: 0 };
        State {
            board: CELLS.map(space).collect(),
            hands: vec![0; round.seats],
            points: vec![0; round.seats],
            set_aside: 0,
            turn: round.starter,
            first_die: None,
            throws: 0,
            recent: Recent::new(),
            ending: None,
            previous: previous.and_then(|state| state.ending.clone()),
        }
    }

    fn deal(state: &State, _: &mut Context) -> Vec<Event> {
        let seats = state.hands.len() as u8;
        vec![Event::Dealt { each: CHIPS / seats, set_aside: CHIPS % seats }]
    }

    fn decide(state: &State, seat: Seat, action: &Action, cx: &mut Context) -> Result<Vec<Event>, Violation> {
        let Action::Roll { dice: count @ (1 | 2) } = *action else { return Err(DICE_COUNT) };
        let first = state.first_die.unwrap_or_else(|| state.die(0, cx));
        Ok(vec![if count == 1 && state.first_die.is_none() {
            Event::ThrewOne { die: first }
        } else {
            Event::Threw(state.resolve(seat, [first, state.die(1, cx)]))
        }])
    }

    fn drawn(event: &Event) -> Option<(&'static str, usize)> {
        matches!(event, Event::Threw(_)).then_some(("throws", 1))
    }

    fn evolve(state: &mut State, event: &Event) {
        match *event {
            Event::Dealt { each, set_aside } => {
                state.hands.fill(each);
                state.set_aside = set_aside;
            }
            Event::ThrewOne { die } => state.first_die = Some(die),
            Event::Threw(throw) => state.record(throw),
        }
    }

    fn status(state: &State) -> Status {
        match &state.ending {
            None => Status::Awaiting(vec![Turn::new(state.turn, state.throws)]),
            Some(ending) if ending.points.len() == 1 => Status::Over(Verdict::alone(true, "most_points")),
            Some(ending) => Status::Over(Verdict::by_merit(&ending.points, "most_points")),
        }
    }

    fn view(state: &State, _: Viewer) -> View {
        View {
            board: state.board.clone(),
            hands: state.hands.clone(),
            points: state.points.clone(),
            set_aside: state.set_aside,
            turn: state.ending.is_none().then_some(state.turn),
            first_die: state.first_die,
            throws: state.throws,
            recent: state.recent.to_vec(),
            ending: state.ending.clone(),
            previous: state.previous.clone(),
        }
    }

    fn choices(_: &View) -> Vec<Action> {
        vec![Action::Roll { dice: 2 }, Action::Roll { dice: 1 }]
    }
}

/// There is nothing to decide, so the three levels play alike.
impl Bot for Pucherin {
    fn act(_: &View, _: Level, _: &mut BotContext) -> Action {
        Action::Roll { dice: 2 }
    }

    /// Long enough to read the throw before.
    fn pace(_: &View, _: Level, rng: &mut BotRng) -> Duration {
        Duration::from_millis(rng.random_range(1100..1400))
    }

    fn measure(state: &State, _: &Event, sheet: &mut Sheet) {
        if state.ending.is_some() {
            sheet.note_table("throws a game", state.throws);
        }
    }
}
