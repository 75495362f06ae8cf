use std::collections::BTreeMap;

use super::felt::Event;
use super::options::tenths;
use super::rules::{Blackjack, State};
use super::{Decision, HandResult, HandStatus, Options, PlaceStatus};
use crate::records::measures::{Mean, Most, measures};
use crate::records::{self, Field, Ranking, Report, RoundEnd, Sitting, Unit};

const MOST_CHIPS: Ranking = Ranking::most("most_chips", Unit::Chips);
/// In the order of [`Decision::ALL`].
const DECISIONS: [&str; 5] = ["hit", "stand", "double", "split", "surrender"];

measures! {
    struct Stats {
        /// At the end of a game, or on cashing out.
        most_chips_tenths: Most,
        naturals: i64,
        hands_won: Mean,
        net_tenths: i64,
        longest_hand: Most,
        decisions: BTreeMap<Decision, i64>,
    }
}

impl records::Stats<Blackjack> for Stats {
    const TABLES: &[Ranking] = &[MOST_CHIPS];

    fn is_standard(options: &Options, _: &State) -> bool {
        *options == Options::default()
    }

    fn witness(&mut self, state: &State, event: &Event, sitting: Sitting) {
        match *event {
            Event::Chose { seat, decision, .. } if seat == sitting.seat => {
                *self.decisions.entry(decision).or_default() += 1;
            }
            Event::Settled { seat, hand, settlement } if seat == sitting.seat => {
                let holding = state.felt.holding(seat, hand);
                self.naturals += i64::from(holding.status == HandStatus::Natural);
                self.hands_won.note(matches!(settlement.result, HandResult::Win | HandResult::Blackjack));
                self.net_tenths += settlement.net_tenths;
                if holding.status != HandStatus::Bust {
                    self.longest_hand.note(holding.cards.len() as i64);
                }
            }
            _ => {}
        }
    }

    fn close_round(&mut self, state: &State, end: RoundEnd, sitting: Sitting) {
        let spot = state.felt.spot(sitting.seat);
        if end.is_played() || spot.status == PlaceStatus::CashedOut {
            self.most_chips_tenths.note(spot.chips_tenths);
        } else if end == RoundEnd::Left {
            // Walking away from a bad hand loses it.
            for hand in spot.hands.iter().filter(|hand| hand.settlement.is_none()) {
                self.hands_won.note(false);
                self.net_tenths -= hand.stake_tenths;
            }
        }
    }

    fn scores(&self, options: &Options, _: Field) -> Vec<(Ranking, Option<i64>)> {
        vec![(MOST_CHIPS, self.most_chips_tenths.0.filter(|&chips| chips > tenths(options.chips)))]
    }

    fn report(&self) -> Report {
        let count = self.decisions.values().sum();
        let share =
            |decision| Mean { sum: self.decisions.get(&decision).copied().unwrap_or(0), count }.share();
        Report::default()
            .figure(MOST_CHIPS.id, Unit::Chips, self.most_chips_tenths.0)
            .figure("naturals", Unit::Count, self.naturals)
            .figure("win_rate", Unit::Percent, self.hands_won.share())
            .figure("net_result", Unit::Chips, self.net_tenths)
            .figure("best_hand", Unit::Count, self.longest_hand.0)
            .breakdown("decisions", Unit::Percent, DECISIONS.into_iter().zip(Decision::ALL.map(share)))
    }
}
