//! Easy copies the dealer. Medium knows a few rules of thumb. Hard plays basic strategy and bets the
//! minimum, since every bet loses in the long run at most tables. None of them counts cards.

use std::time::Duration;

use rand::RngExt;

use super::felt::Event;
use super::hand::{ACE, Situation};
use super::rules::State;
use super::strategy::{self, UpCard};
use super::{Action, Blackjack, Decision, TENTHS_IN_A_CHIP, Total, View};
use crate::Level;
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, BotRng, Judgement, Study};

impl Bot for Blackjack {
    const REVIEWS: bool = true;

    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        let (Some(situation), Some(up)) = (Situation::seen_in(view), strategy::up_card(view)) else {
            return Action::Bet { amount: bet(view, level, context.rng) };
        };
        match level {
            Level::Easy if Total::of(situation.cards).value < 17 => Decision::Hit,
            Level::Easy => Decision::Stand,
            Level::Medium => rule_of_thumb(situation, up),
            Level::Hard => strategy::basic(situation, up),
        }
        .into()
    }

    fn judge(view: &View, played: &Action, _: &mut Study) -> Option<Judgement<Action>> {
        super::review::judge(view, played)
    }

    fn pace(view: &View, _: Level, rng: &mut BotRng) -> Duration {
        // The last hand lies on the table until every bet is in, and people need a moment to read it.
        let is_between_hands = view.betting && view.hands_dealt > 0;
        Duration::from_millis(rng.random_range(if is_between_hands { 2200..2800 } else { 700..1100 }))
    }

    fn measure(state: &State, event: &Event, sheet: &mut Sheet) {
        if !matches!(event, Event::Finished {} | Event::Ended { .. }) {
            return;
        }
        for seat in state.felt.seats() {
            let hands = &state.felt.spot(seat).hands;
            if let Some(first) = hands.first() {
                let bet = if first.doubled { first.stake_tenths / 2 } else { first.stake_tenths };
                let net: i64 = hands.iter().filter_map(|hand| hand.settlement).map(|it| it.net_tenths).sum();
                sheet.note(seat, "house edge, % of bet", -100.0 * net as f64 / bet as f64);
            }
        }
    }
}

fn bet(view: &View, level: Level, rng: &mut BotRng) -> u32 {
    let minimums = match level {
        Level::Easy => rng.random_range(1..=5),
        Level::Medium => rng.random_range(1..=3),
        Level::Hard => 1,
    };
    let held = view.seat.map_or(0, |seat| view.places[seat.index()].chips_tenths / TENTHS_IN_A_CHIP);
    (view.rules.min_bet * minimums).min(view.rules.max_bet).min(held.try_into().unwrap_or(u32::MAX))
}

fn rule_of_thumb(situation: Situation, up: UpCard) -> Decision {
    let total = Total::of(situation.cards);
    let stands_from = match up {
        _ if total.soft => 18,
        2..=6 => 12,
        _ => 17,
    };
    if matches!(situation.pair(), Some(ACE | 8)) && situation.allows(Decision::Split) {
        Decision::Split
    } else if matches!(total.value, 10 | 11) && total.value > up && situation.allows(Decision::Double) {
        Decision::Double
    } else if total.value >= stands_from {
        Decision::Stand
    } else {
        Decision::Hit
    }
}
