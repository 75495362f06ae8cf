//! Queries about matches. None writes anything.

mod lists;
mod replays;
mod reviews;
mod views;

pub use lists::MatchQuery;
pub(super) use replays::Replays;
pub(super) use reviews::Reviews;
