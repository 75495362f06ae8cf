//! What several games share: cards, cells and the list of what just happened.

mod bits;
mod card;
mod cell;
mod recent;

pub(crate) use bits::set_bits;
pub use card::{Card, Rank, Suit};
pub use cell::Cell;
pub use recent::Numbered;
pub(crate) use recent::Recent;
