//! Queries about matches. None writes anything.

mod lists;
mod views;

pub use lists::MatchQuery;
