//! The commands, each with its handler.

mod act;
mod create_match;
mod idempotency;
mod locks;
mod meeting;
mod offers;
mod players;
mod quick_match;
mod quota;
mod rematch;
mod server;

pub use act::{Act, Action, UnseenMove};
pub use create_match::CreateMatch;
pub(crate) use locks::PlayerLocks;
pub use players::{RegisterGuest, Rename};
pub use quick_match::{QuickMatch, QuickMatchRequest};
pub use rematch::{DropRematch, Rematch, RematchOffer};
pub(crate) use server::{Attend, BotMove, Tick};
