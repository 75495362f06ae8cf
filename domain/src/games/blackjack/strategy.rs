//! Basic strategy: the best decision by the hand's total and the dealer's card, for each set of rules.

use super::hand::{ACE, Situation};
use super::{Decision, Options, Total, View};

/// The dealer's card, with the ace above the ten as on a printed chart.
pub(super) type UpCard = u8;
const ACE_UP: UpCard = 11;

pub(super) fn up_card(view: &View) -> Option<UpCard> {
    view.dealer.cards.first().map(|up| if up.rank.pips() == ACE { ACE_UP } else { up.rank.pips() })
}

pub(super) fn basic(situation: Situation, up: UpCard) -> Decision {
    let (rules, total, pair) = (situation.rules, Total::of(situation.cards), situation.pair());
    let would_split = situation.allows(Decision::Split) && pair.is_some_and(|pips| splits(rules, pips, up));
    if situation.allows(Decision::Surrender) && surrenders(rules, total, pair, would_split, up) {
        Decision::Surrender
    } else if would_split {
        Decision::Split
    } else if situation.allows(Decision::Double) && doubles(rules, total, up) {
        Decision::Double
    } else if stands(rules, total, up) || (rules.decks == 1 && pair == Some(7) && up == 10) {
        Decision::Stand
    } else {
        Decision::Hit
    }
}

fn surrenders(rules: &Options, total: Total, pair: Option<u8>, would_split: bool, up: UpCard) -> bool {
    let (decks, hits_soft_17) = (rules.decks, rules.dealer_hits_soft_17);
    match (total.value, up) {
        _ if total.soft => false,
        (16, ACE_UP) if would_split => {
            hits_soft_17 && (decks > 2 || (decks == 2 && !rules.double_after_split))
        }
        _ if would_split => false,
        (14, 10) => decks == 1 && pair.is_some(),
        (14, ACE_UP) => decks == 1 && pair.is_some() && hits_soft_17,
        (15, 10) => decks > 1,
        (16, 9) => decks > 2,
        (16, 10 | ACE_UP) => true,
        (15 | 17, ACE_UP) => hits_soft_17,
        _ => false,
    }
}

fn splits(rules: &Options, pips: u8, up: UpCard) -> bool {
    let (decks, may_double) = (rules.decks, rules.double_after_split);
    match (pips, up) {
        (ACE | 8, _) | (2 | 3, 4..=7) | (6, 3..=6) | (7, 2..=7) | (9, 2..=6 | 8 | 9) => true,
        (2, 3) => may_double || decks == 1,
        (6, 2) => may_double || decks <= 2,
        (2, 2) | (3, 2 | 3) | (4, 5 | 6) => may_double,
        (6, 7) | (7, 8) => may_double && decks <= 2,
        (3, 8) | (4, 4) => may_double && decks == 1,
        (9, ACE_UP) => may_double && decks == 1 && rules.dealer_hits_soft_17,
        _ => false,
    }
}

fn doubles(rules: &Options, total: Total, up: UpCard) -> bool {
    let (decks, hits_soft_17) = (rules.decks, rules.dealer_hits_soft_17);
    match (total.soft, total.value, up) {
        (false, 9, 3..=6) | (false, 10, 2..=9) | (false, 11, 2..=10) => true,
        (false, 8, 5 | 6) => decks == 1,
        (false, 9, 2) => decks <= 2,
        (false, 11, ACE_UP) => decks <= 2 || hits_soft_17,
        (true, 13 | 14, 5 | 6) | (true, 15 | 16, 4..=6) | (true, 17 | 18, 3..=6) => true,
        (true, 13, 4) | (true, 17, 2) => decks == 1,
        (true, 14, 4) => decks == 1 || (decks == 2 && hits_soft_17),
        (true, 18, 2) => decks > 1 && hits_soft_17,
        (true, 19, 6) => decks == 1 || hits_soft_17,
        _ => false,
    }
}

fn stands(rules: &Options, total: Total, up: UpCard) -> bool {
    match (total.soft, total.value, up) {
        (false, 12, 4..=6) | (false, 13..=16, 2..=6) | (false, 17.., _) => true,
        (true, 18, 2..=8) | (true, 19.., _) => true,
        (true, 18, ACE_UP) => rules.decks == 1 && !rules.dealer_hits_soft_17,
        _ => false,
    }
}
