//! The commands, each with its handler.

mod act;
mod create_match;
mod found_match;
mod offers;
mod quota;
mod retry;
mod server;
mod unseat;

pub use act::{Act, Action, UnseenMove};
pub use create_match::CreateMatch;
pub use found_match::{FoundMatch, Oversee};
pub(crate) use offers::Renewal;
pub use retry::RetryMove;
pub(crate) use server::{Attend, BotMove, Tick};
pub(crate) use unseat::UnseatPlayer;
