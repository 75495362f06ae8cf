//! Blackjack: beat the dealer without passing 21. Money is counted in tenths of a chip, so payouts are exact.

mod bot;
mod croupier;
mod felt;
mod hand;
mod options;
mod review;
mod rules;
mod shoe;
mod stats;
mod strategy;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::pieces::{Card, Numbered};
pub use options::{Options, Payout};
pub(crate) use rules::Blackjack;

/// Amounts whose names end in `_tenths` are in these.
pub const TENTHS_IN_A_CHIP: i64 = 10;

/// A move in Blackjack. Before the deal, all but `bet` are refused with `bet_first`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "BlackjackAction")]
pub enum Action {
    /// Bets whole chips on the next hand.
    /// Refusals: `bets_closed`, `bet_too_low`, `bet_too_high`, `not_enough_chips`.
    Bet { amount: u32 },
    /// Takes a card.
    Hit {},
    /// Takes no more cards.
    Stand {},
    /// Doubles the stake for one last card. Refusals: `cannot_double`, `not_enough_chips`.
    Double {},
    /// Makes two hands of a pair. Refusals: `not_a_pair`, `split_limit`, `not_enough_chips`.
    Split {},
    /// Gives up the hand for half the stake. Refusal: `cannot_surrender`.
    Surrender {},
}

/// What can be done with a Blackjack hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BlackjackDecision")]
pub enum Decision {
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
}

impl Decision {
    pub const ALL: [Self; 5] = [Self::Hit, Self::Stand, Self::Double, Self::Split, Self::Surrender];
}

impl From<Decision> for Action {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Hit => Self::Hit {},
            Decision::Stand => Self::Stand {},
            Decision::Double => Self::Double {},
            Decision::Split => Self::Split {},
            Decision::Surrender => Self::Surrender {},
        }
    }
}

/// A Blackjack table. Everyone sees the same cards, and those of a finished hand stay until the next deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackView")]
pub struct View {
    pub rules: Options,
    /// The viewer's seat; null for a spectator.
    pub seat: Option<Seat>,
    /// Whether bets are being taken.
    pub betting: bool,
    /// How many hands have been dealt, the one on the table included.
    pub hands_dealt: u32,
    pub dealer: Dealer,
    /// One for each seat.
    pub places: Vec<Place>,
    /// The hand that is being played.
    pub turn: Option<Turn>,
    /// How many cards are left in the shoe.
    pub shoe_size: u16,
    /// The Hi-Lo count of the cards seen since the shuffle. Null but in practice.
    pub running_count: Option<i16>,
    /// The latest happenings, oldest first.
    pub recent: Vec<Numbered<Happening>>,
    pub ending: Option<Ending>,
    /// Null but in a replay.
    pub secrets: Option<Secrets>,
}

/// What the cards of a Blackjack hand count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackTotal")]
pub struct Total {
    pub value: u8,
    /// An ace is counting 11.
    pub soft: bool,
}

/// The Blackjack dealer's hand, as far as it is face up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackDealer")]
pub struct Dealer {
    pub cards: Vec<Card>,
    /// One more card lies face down.
    pub has_hole_card: bool,
    pub total: Total,
}

/// One seat's part of a Blackjack table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackPlace")]
pub struct Place {
    pub status: PlaceStatus,
    /// What the seat holds, apart from what it has staked.
    pub chips_tenths: i64,
    /// Its bet on the hand that is about to be dealt.
    pub bet_tenths: Option<i64>,
    /// More than one after a split.
    pub hands: Vec<Hand>,
    /// Its last ten hands, oldest first.
    pub history: Vec<PastHand>,
}

/// Whether a seat still plays Blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BlackjackPlaceStatus")]
pub enum PlaceStatus {
    Playing,
    /// It cannot make the minimum bet.
    Broke,
    /// It left with its chips.
    CashedOut,
}

/// A seat's Blackjack hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackHand")]
pub struct Hand {
    pub cards: Vec<Card>,
    pub total: Total,
    pub stake_tenths: i64,
    pub doubled: bool,
    pub status: HandStatus,
    /// Null until it is paid or lost.
    pub settlement: Option<Settlement>,
}

/// How far a Blackjack hand has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BlackjackHandStatus")]
pub enum HandStatus {
    Open,
    Stood,
    /// 21 with the two cards dealt.
    Natural,
    Bust,
    Surrendered,
}

/// What came of a Blackjack hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackSettlement")]
pub struct Settlement {
    pub result: HandResult,
    /// What the seat won beyond its stake; negative for a loss.
    pub net_tenths: i64,
}

/// How a Blackjack hand ended. A surrender loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BlackjackHandResult")]
pub enum HandResult {
    Win,
    Lose,
    Push,
    Blackjack,
}

/// A Blackjack hand that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackPastHand")]
pub struct PastHand {
    /// Which deal it came from, counting from 1.
    pub number: u32,
    pub value: u8,
    pub dealer_value: u8,
    pub settlement: Settlement,
}

/// The Blackjack hand that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackTurn")]
pub struct Turn {
    pub seat: Seat,
    /// Its index among the seat's hands.
    pub hand: usize,
    /// The share of the cards not yet seen that would take it past 21.
    pub bust_percent: u8,
}

/// Something that everyone saw in Blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "BlackjackHappening")]
pub enum Happening {
    /// A seat placed its bet.
    Bet { seat: Seat, stake_tenths: i64 },
    /// A hand was dealt, and the dealer shows `up`.
    Dealt { number: u32, up: Card },
    /// A seat decided.
    Chose { seat: Seat, decision: Decision },
    /// A hit or a double brought this card, and the hand to this value.
    Drew { seat: Seat, card: Card, value: u8 },
    /// The dealer turned the hole card over or drew a card, and has this value.
    DealerShowed { card: Card, value: u8 },
    /// A hand was paid or lost.
    Settled { seat: Seat, settlement: Settlement },
    /// The cards that are not on the table were shuffled.
    Shuffled {},
    /// A seat stopped playing.
    Retired { seat: Seat, status: PlaceStatus },
}

/// Why a game of Blackjack ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BlackjackEnding")]
pub enum Ending {
    HandsPlayed,
    OutOfChips,
    CashedOut,
}

/// What a Blackjack table hides. The shoe has no order to hide: each card is drawn when it is needed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlackjackSecrets")]
pub struct Secrets {
    pub hole_card: Option<Card>,
}
