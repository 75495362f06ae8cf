//! Tapete's rules: the games, their bots and the match that referees them.
//!
//! Everything here is a pure function of its arguments. Time, randomness and content are passed in.

// The tests of scripted games compile the real engine in, which names this crate.
#[cfg(test)]
extern crate self as tapete_domain;

pub mod arena;
mod chance;
mod content;
pub mod daily;
mod game;
pub mod games;
mod ids;
pub mod json;
pub mod matches;
mod name;
pub mod pieces;
pub mod records;
mod text;
mod time;
pub mod tournaments;

pub use chance::Seed;
pub use content::{Content, Language, Need, questions, words};
pub use game::{Grade, Invalid, Level, Outcome, Placing, Seat, Verdict, Violation};
pub use ids::{BankId, InvitationCode, MatchId, PlayerId, TournamentId, TransferCode};
pub use name::Name;
pub use text::{check_plain, steers_screen};
pub use time::Timestamp;
