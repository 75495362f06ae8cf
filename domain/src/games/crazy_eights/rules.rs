use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Action, Ending, Happening, Options, Secrets, View};
use crate::game::{Context, Game, Round, Status, Turn, Viewer};
use crate::pieces::{Card, Rank, Recent, Suit};
use crate::{Seat, Verdict, Violation};

const HAND_SIZE: usize = 5;

const NOT_IN_HAND: Violation = Violation::new("not_in_hand", "you do not hold that card");
const NO_MATCH: Violation = Violation::new("no_match", "that card matches neither the suit nor the rank");
const SUIT_NEEDED: Violation = Violation::new("suit_needed", "an eight must name a suit");
const SUIT_NOT_ALLOWED: Violation = Violation::new("suit_not_allowed", "only an eight names a suit");
const STOCK_EMPTY: Violation = Violation::new("stock_empty", "there is nothing to draw");
const CANNOT_PASS: Violation =
    Violation::new("cannot_pass", "you can pass only with nothing to play or draw");

pub(crate) struct CrazyEights;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    reshuffle: bool,
    pub(super) hands: Vec<Vec<Card>>,
    pub(super) stock: VecDeque<Card>,
    discards: Vec<Card>,
    top: Card,
    suit: Suit,
    starter: Seat,
    turn: Seat,
    turns_taken: u32,
    passes: usize,
    shuffles: u32,
    recent: Recent<Happening>,
    earlier_draws: usize,
    pub(super) ending: Option<Ending>,
    previous: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Dealt { hands: Vec<Vec<Card>>, top: Card, stock: Vec<Card> },
    Played { seat: Seat, card: Card, suit: Option<Suit> },
    Reshuffled { stock: Vec<Card> },
    Drew { seat: Seat, card: Card },
    Passed { seat: Seat },
    Ended { blocked: bool, points: Vec<u16> },
}

pub(super) fn is_eight(card: Card) -> bool {
    card.rank == Rank::EIGHT
}

/// An eight on top asks for its named suit or another eight, which is what matching its rank comes to.
pub(super) fn fits(card: Card, top: Card, suit: Suit) -> bool {
    is_eight(card) || card.suit == suit || card.rank == top.rank
}

pub(super) fn points(card: Card) -> u16 {
    if is_eight(card) { 50 } else { card.rank.pips().into() }
}

/// One card to each seat in turn from seat 0; then the first card that is no eight starts the pile.
pub(super) fn deal_from(deck: Vec<Card>, seats: usize) -> Event {
    let mut stock = VecDeque::from(deck);
    let mut hands = vec![Vec::new(); seats];
    for (n, card) in stock.drain(..seats * HAND_SIZE).enumerate() {
        hands[n % seats].push(card);
    }
    stock.rotate_left(stock.iter().take_while(|&&card| is_eight(card)).count());
    let top = stock.pop_front().unwrap_or(Card::at(0));
    Event::Dealt { hands, top, stock: stock.into() }
}

impl State {
    fn play(&self, seat: Seat, card: Card, suit: Option<Suit>) -> Result<Vec<Event>, Violation> {
        let hand = &self.hands[seat.index()];
        if !hand.contains(&card) {
            return Err(NOT_IN_HAND);
        }
        if !fits(card, self.top, self.suit) {
            return Err(NO_MATCH);
        }
        let is_last = hand.len() == 1;
        match suit {
            Some(_) if !is_eight(card) => return Err(SUIT_NOT_ALLOWED),
            None if is_eight(card) && !is_last => return Err(SUIT_NEEDED),
            _ => {}
        }
        let mut events = vec![Event::Played { seat, card, suit }];
        if is_last {
            let mut points = self.hand_points();
            points[seat.index()] = 0;
            events.push(Event::Ended { blocked: false, points });
        }
        Ok(events)
    }

    fn draw(&self, seat: Seat, cx: &Context) -> Result<Vec<Event>, Violation> {
        if let Some(&card) = self.stock.front() {
            return Ok(vec![Event::Drew { seat, card }]);
        }
        let mut stock = if self.reshuffle { self.discards.clone() } else { Vec::new() };
        cx.chance.at("shuffle", self.shuffles).shuffle(&mut stock);
        let &card = stock.first().ok_or(STOCK_EMPTY)?;
        Ok(vec![Event::Reshuffled { stock }, Event::Drew { seat, card }])
    }

    fn pass(&self, seat: Seat) -> Result<Vec<Event>, Violation> {
        if CrazyEights::choices(&CrazyEights::view(self, Viewer::Seat(seat))) != [Action::Pass {}] {
            return Err(CANNOT_PASS);
        }
        let mut events = vec![Event::Passed { seat }];
        if self.passes + 1 == self.hands.len() {
            events.push(Event::Ended { blocked: true, points: self.hand_points() });
        }
        Ok(events)
    }

    fn hand_points(&self) -> Vec<u16> {
        self.hands.iter().map(|hand| hand.iter().copied().map(points).sum()).collect()
    }

    pub(super) fn turns_of(&self, seat: Seat) -> u32 {
        let seats = self.hands.len() as u32;
        let before_its_first = (u32::from(seat.0) + seats - u32::from(self.starter.0)) % seats;
        self.turns_taken.saturating_sub(before_its_first).div_ceil(seats)
    }

    fn note(&mut self, happening: Happening) {
        if let Some((dropped, oldest)) = self.recent.about_to_drop() {
            let goes_on = matches!(dropped, Happening::Drew { .. }) && dropped == oldest;
            self.earlier_draws = if goes_on { self.earlier_draws + 1 } else { 0 };
        }
        self.recent.push(happening);
    }

    fn end_turn(&mut self, seat: Seat) {
        self.turn = seat.next(self.hands.len());
        self.turns_taken += 1;
    }
}

impl Game for CrazyEights {
    const SEATS: RangeInclusive<usize> = 2..=5;
    const MINUTES: u16 = 4;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = super::stats::Stats;

    fn turn_seconds(_: &Options, _: usize) -> u32 {
        60
    }

    fn begin(options: &Options, round: Round, previous: Option<&State>) -> State {
        State {
            reshuffle: options.reshuffle,
            hands: vec![Vec::new(); round.seats],
            stock: VecDeque::new(),
            discards: Vec::new(),
            // The deal, which follows in the same commit, replaces these two.
            top: Card::at(0),
            suit: Suit::Clubs,
            starter: round.starter,
            turn: round.starter,
            turns_taken: 0,
            passes: 0,
            shuffles: 0,
            recent: Recent::new(),
            earlier_draws: 0,
            ending: None,
            previous: previous.and_then(|state| state.ending.clone()),
        }
    }

    fn deal(state: &State, cx: &mut Context) -> Vec<Event> {
        let mut deck: Vec<Card> = Card::deck().collect();
        cx.chance.at("shuffle", 0).shuffle(&mut deck);
        vec![deal_from(deck, state.hands.len())]
    }

    fn decide(state: &State, seat: Seat, action: &Action, cx: &mut Context) -> Result<Vec<Event>, Violation> {
        match *action {
            Action::Play { card, suit } => state.play(seat, card, suit),
            Action::Draw {} => state.draw(seat, cx),
            Action::Pass {} => state.pass(seat),
        }
    }

    fn drawn(event: &Event) -> Option<(&'static str, usize)> {
        matches!(event, Event::Dealt { .. } | Event::Reshuffled { .. }).then_some(("shuffles", 1))
    }

    fn evolve(state: &mut State, event: &Event) {
        match event {
            Event::Dealt { hands, top, stock } => {
                state.hands.clone_from(hands);
                (state.top, state.suit) = (*top, top.suit);
                state.stock = stock.clone().into();
                state.shuffles = 1;
            }
            &Event::Played { seat, card, suit } => {
                state.hands[seat.index()].retain(|&held| held != card);
                state.discards.push(state.top);
                (state.top, state.suit) = (card, suit.unwrap_or(card.suit));
                state.passes = 0;
                state.note(Happening::Played { seat, card, suit });
                state.end_turn(seat);
            }
            Event::Reshuffled { stock } => {
                state.stock = stock.clone().into();
                state.discards.clear();
                state.shuffles += 1;
                state.note(Happening::Reshuffled {});
            }
            &Event::Drew { seat, card } => {
                state.stock.pop_front();
                state.hands[seat.index()].push(card);
                state.note(Happening::Drew { seat });
            }
            &Event::Passed { seat } => {
                state.passes += 1;
                state.note(Happening::Passed { seat });
                state.end_turn(seat);
            }
            Event::Ended { blocked, points } => {
                state.ending =
                    Some(Ending { blocked: *blocked, hands: state.hands.clone(), points: points.clone() });
            }
        }
    }

    fn status(state: &State) -> Status {
        let Some(ending) = &state.ending else {
            return Status::Awaiting(vec![Turn::new(state.turn, state.turns_taken)]);
        };
        let merits: Vec<_> = ending.points.iter().map(Reverse).collect();
        Status::Over(Verdict::by_merit(&merits, if ending.blocked { "lowest_hand" } else { "went_out" }))
    }

    fn view(state: &State, viewer: Viewer) -> View {
        View {
            hand: viewer.seat().map(|seat| state.hands[seat.index()].clone()),
            hand_sizes: state.hands.iter().map(Vec::len).collect(),
            top: state.top,
            suit: state.suit,
            discards: state.discards.clone(),
            stock_size: state.stock.len(),
            reshuffle: state.reshuffle,
            passes: state.passes,
            turn: state.ending.is_none().then_some(state.turn),
            recent: state.recent.to_vec(),
            earlier_draws: (state.earlier_draws > 0).then_some(state.earlier_draws),
            ending: state.ending.clone(),
            previous: state.previous.clone(),
            secrets: (viewer == Viewer::Replay)
                .then(|| Secrets { hands: state.hands.clone(), stock: state.stock.clone().into() }),
        }
    }

    fn choices(view: &View) -> Vec<Action> {
        let hand = view.hand.as_deref().unwrap_or_default();
        let mut choices = Vec::new();
        for &card in hand.iter().filter(|&&card| fits(card, view.top, view.suit)) {
            if is_eight(card) && hand.len() > 1 {
                choices.extend(Suit::ALL.map(|suit| Action::Play { card, suit: Some(suit) }));
            } else {
                choices.push(Action::Play { card, suit: None });
            }
        }
        if view.stock_size > 0 || (view.reshuffle && !view.discards.is_empty()) {
            choices.push(Action::Draw {});
        }
        if choices.is_empty() {
            choices.push(Action::Pass {});
        }
        choices
    }
}
