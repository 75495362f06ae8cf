use std::ops::RangeInclusive;
use std::time::Duration;

use super::croupier::{Croupier, FairSupply, Supply};
use super::felt::{Event, Felt, Holding, MAX_SEATS, Spot};
use super::hand::Situation;
use super::options::tenths;
use super::{
    Action, Dealer, Decision, Hand, Happening, Options, PastHand, Place, Secrets, Total, Turn, View,
};
use crate::game::{self, Context, Game, Leaving, Party, Round, Status, Viewer};
use crate::pieces::Recent;
use crate::{Content, Invalid, Seat, Verdict, Violation};

const HISTORY_LENGTH: usize = 10;

pub(crate) struct Blackjack;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(super) felt: Felt,
    practice: bool,
    /// One for each seat.
    histories: Vec<Vec<PastHand>>,
    recent: Recent<Happening>,
}

impl State {
    pub(super) fn play(
        &self,
        seat: Seat,
        action: &Action,
        supply: impl Supply,
    ) -> Result<Vec<Event>, Violation> {
        let mut croupier = Croupier::new(&self.felt, supply);
        match *action {
            Action::Bet { amount } => croupier.take_bet(seat, amount),
            Action::Hit {} => croupier.take_decision(Decision::Hit),
            Action::Stand {} => croupier.take_decision(Decision::Stand),
            Action::Double {} => croupier.take_decision(Decision::Double),
            Action::Split {} => croupier.take_decision(Decision::Split),
            Action::Surrender {} => croupier.take_decision(Decision::Surrender),
        }?;
        croupier.carry_on();
        Ok(croupier.events)
    }

    /// What everyone saw of an event that has just been applied. A deal is told once, not card by card.
    fn happening(&self, event: &Event) -> Option<Happening> {
        let felt = &self.felt;
        match *event {
            Event::Bet { seat, stake_tenths } => Some(Happening::Bet { seat, stake_tenths }),
            Event::HoleDealt { .. } => {
                felt.dealer.first().map(|&up| Happening::Dealt { number: felt.hands_dealt, up })
            }
            Event::Chose { seat, decision, .. } => Some(Happening::Chose { seat, decision }),
            Event::Drew { seat, hand, card } => {
                let cards = &felt.holding(seat, hand).cards;
                (cards.len() > 2).then(|| Happening::Drew { seat, card, value: Total::of(cards).value })
            }
            Event::HoleShown { card } | Event::DealerDrew { card } => (felt.dealer.len() > 1)
                .then(|| Happening::DealerShowed { card, value: Total::of(&felt.dealer).value }),
            Event::Settled { seat, settlement, .. } => Some(Happening::Settled { seat, settlement }),
            Event::Shuffled {} => Some(Happening::Shuffled {}),
            Event::Retired { seat, status } => Some(Happening::Retired { seat, status }),
            Event::Opened {} | Event::Closed { .. } | Event::Finished {} | Event::Ended { .. } => None,
        }
    }

    fn verdict(&self) -> Verdict {
        let chips: Vec<i64> = self.felt.spots.iter().map(|spot| spot.chips_tenths).collect();
        match chips[..] {
            [alone] if alone > tenths(self.felt.rules.chips) => Verdict::alone(true, "beat_the_house"),
            [_] => Verdict::alone(false, "no_profit"),
            _ => Verdict::by_merit(&chips, "most_chips"),
        }
    }
}

fn show_hand(holding: &Holding) -> Hand {
    Hand {
        cards: holding.cards.to_vec(),
        total: Total::of(&holding.cards),
        stake_tenths: holding.stake_tenths,
        doubled: holding.doubled,
        status: holding.status,
        settlement: holding.settlement,
    }
}

fn show_place(spot: &Spot, history: &[PastHand]) -> Place {
    Place {
        status: spot.status,
        chips_tenths: spot.chips_tenths,
        bet_tenths: spot.bet_tenths,
        hands: spot.hands.iter().map(show_hand).collect(),
        history: history.to_vec(),
    }
}

impl Game for Blackjack {
    const SEATS: RangeInclusive<usize> = 1..=MAX_SEATS;
    const MINUTES: u16 = 4;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = super::stats::Stats;

    fn turn_seconds(_: &Options, _: usize) -> u32 {
        30
    }

    fn check(options: &Options, party: Party, _: &Content) -> Result<(), Invalid> {
        if party.best_of != 1 {
            return Err(Invalid::new("best_of is always 1 in blackjack; the option `hands` sets its length"));
        }
        options.check()
    }

    fn begin(options: &Options, round: Round, _: Option<&State>) -> State {
        State {
            felt: Felt::new(*options, round.seats),
            practice: round.practice,
            histories: vec![Vec::new(); round.seats],
            recent: Recent::new(),
        }
    }

    fn decide(state: &State, seat: Seat, action: &Action, cx: &mut Context) -> Result<Vec<Event>, Violation> {
        state.play(seat, action, FairSupply::new(cx.chance))
    }

    fn expire(state: &State, seat: Seat, cx: &mut Context) -> Option<Vec<Event>> {
        let mut croupier = Croupier::new(&state.felt, FairSupply::new(cx.chance));
        croupier.act_for_late(seat);
        croupier.carry_on();
        Some(croupier.events)
    }

    fn proceed(state: &State, cx: &mut Context) -> Vec<Event> {
        let mut croupier = Croupier::new(&state.felt, FairSupply::new(cx.chance));
        croupier.carry_on();
        croupier.events
    }

    fn leave(state: &State, seat: Seat, last_person: bool) -> Leaving<Event> {
        if !Self::cashes_out(&state.felt.rules) {
            return Leaving::BotPlaysOn;
        }
        let mut croupier = Croupier::new(&state.felt, ());
        croupier.cash_out(seat, last_person);
        Leaving::CashesOut(croupier.events)
    }

    fn cashes_out(options: &Options) -> bool {
        options.hands == 0
    }

    fn drawn(event: &Event) -> Option<(&'static str, usize)> {
        matches!(event, Event::Drew { .. } | Event::DealerDrew { .. } | Event::HoleDealt { .. })
            .then_some(("cards", 1))
    }

    fn evolve(state: &mut State, event: &Event) {
        state.felt.apply(event);
        if let Some(happening) = state.happening(event) {
            state.recent.push(happening);
        }
        if let Event::Settled { seat, hand, settlement } = *event {
            let history = &mut state.histories[seat.index()];
            if history.len() == HISTORY_LENGTH {
                history.remove(0);
            }
            history.push(PastHand {
                number: state.felt.hands_dealt,
                value: Total::of(&state.felt.holding(seat, hand).cards).value,
                dealer_value: Total::of(&state.felt.dealer).value,
                settlement,
            });
        }
    }

    fn status(state: &State) -> Status {
        let felt = &state.felt;
        if felt.ending.is_some() {
            return Status::Over(state.verdict());
        }
        let turn_of = |seat| game::Turn::new(seat, felt.spot(seat).moves);
        let turns: Vec<_> = if felt.betting {
            felt.seats().filter(|&seat| felt.spot(seat).owes_a_bet()).map(turn_of).collect()
        } else {
            felt.turn().map(|(seat, _)| turn_of(seat)).into_iter().collect()
        };
        // Nobody is awaited only when the last seat that was has cashed out.
        if turns.is_empty() { Status::Resting(Duration::ZERO) } else { Status::Awaiting(turns) }
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let (felt, unseen) = (&state.felt, state.felt.unseen());
        let show_turn = |(seat, hand)| Turn {
            seat,
            hand,
            bust_percent: unseen.bust_percent(Total::of(&felt.holding(seat, hand).cards)),
        };
        View {
            rules: felt.rules,
            seat: viewer.seat(),
            betting: felt.betting,
            hands_dealt: felt.hands_dealt,
            dealer: Dealer {
                cards: felt.dealer.to_vec(),
                has_hole_card: felt.hole_card.is_some(),
                total: Total::of(&felt.dealer),
            },
            places: felt
                .spots
                .iter()
                .zip(&state.histories)
                .map(|(spot, past)| show_place(spot, past))
                .collect(),
            turn: felt.turn().map(show_turn),
            shoe_size: felt.shoe.size(),
            running_count: state.practice.then(|| unseen.running_count()),
            recent: state.recent.to_vec(),
            ending: felt.ending,
            secrets: (viewer == Viewer::Replay).then_some(Secrets { hole_card: felt.hole_card }),
        }
    }

    fn choices(view: &View) -> Vec<Action> {
        let Some(situation) = Situation::seen_in(view) else { return Vec::new() };
        Decision::ALL.into_iter().filter(|&decision| situation.allows(decision)).map(Action::from).collect()
    }
}
