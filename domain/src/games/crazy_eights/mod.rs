//! Crazy Eights (Ocho Loco): match the top card's suit or rank, and be the first with no cards.

mod bot;
mod playout;
mod review;
mod rules;
mod stats;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::pieces::{Card, Numbered, Suit};
pub(crate) use rules::CrazyEights;

/// The options of Crazy Eights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "CrazyEightsOptions")]
pub struct Options {
    /// When the stock runs out, the discards become a new one.
    pub reshuffle: bool,
}

/// A move in Crazy Eights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "CrazyEightsAction")]
pub enum Action {
    /// Plays a card. Refusals: `not_in_hand`, `no_match`, `suit_needed`, `suit_not_allowed`.
    Play {
        card: Card,
        /// The suit that an eight names. A last card needs none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        suit: Option<Suit>,
    },
    /// Draws one card, and keeps the turn. Refusal: `stock_empty`.
    Draw {},
    /// Gives up the turn, with nothing to play or draw. Refusal: `cannot_pass`.
    Pass {},
}

/// A round of Crazy Eights, as one seat or a spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CrazyEightsView")]
pub struct View {
    /// The viewer's cards in the order they came; null for a spectator.
    pub hand: Option<Vec<Card>>,
    /// How many cards each seat holds.
    pub hand_sizes: Vec<usize>,
    pub top: Card,
    /// The suit in force: the top card's, or the one that an eight named.
    pub suit: Suit,
    /// The cards under the top one, oldest first.
    pub discards: Vec<Card>,
    pub stock_size: usize,
    /// Whether the discards become a new stock.
    pub reshuffle: bool,
    /// How many seats have just passed in a row.
    pub passes: usize,
    /// Null once the round is over.
    pub turn: Option<Seat>,
    /// The latest happenings, oldest first.
    pub recent: Vec<Numbered<Happening>>,
    /// Where `recent` opens in the middle of a seat's draws: how many of them came before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_draws: Option<usize>,
    pub ending: Option<Ending>,
    /// How the round before this one ended.
    pub previous: Option<Ending>,
    /// Null but in a replay.
    pub secrets: Option<Secrets>,
}

/// Something that everyone saw in Crazy Eights.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "CrazyEightsHappening")]
pub enum Happening {
    /// A seat played a card; `suit` is the one that an eight named.
    Played { seat: Seat, card: Card, suit: Option<Suit> },
    /// A seat drew one card.
    Drew { seat: Seat },
    /// A seat could neither play nor draw.
    Passed { seat: Seat },
    /// The discards became the stock.
    Reshuffled {},
}

/// How a round of Crazy Eights ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CrazyEightsEnding")]
pub struct Ending {
    /// Everyone passed in a row, so the lowest hand won.
    pub blocked: bool,
    /// The cards that each seat was left with.
    pub hands: Vec<Vec<Card>>,
    /// What those count: an eight 50, a face 10, an ace 1 and the rest their pips.
    pub points: Vec<u16>,
}

/// The hidden cards of Crazy Eights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CrazyEightsSecrets")]
pub struct Secrets {
    pub hands: Vec<Vec<Card>>,
    /// The next card to be drawn comes first.
    pub stock: Vec<Card>,
}
