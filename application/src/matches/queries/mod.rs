//! Queries about matches. None writes anything.

mod lists;
mod replays;
mod views;

pub use lists::MatchQuery;
pub(super) use replays::Replays;
