//! What travels between a Tapete server and its clients, besides the domain's own views and moves.

mod banks;
mod catalogue;
mod chat;
mod daily;
mod events;
mod finding;
mod moderation;
mod notices;
mod players;
mod problem;
mod question_files;
mod records;
mod reports;
mod secrets;
mod tournaments;

pub use banks::*;
pub use catalogue::*;
pub use chat::*;
pub use daily::*;
pub use events::*;
pub use finding::*;
pub use moderation::*;
pub use notices::*;
pub use players::*;
pub use problem::*;
pub use question_files::*;
pub use records::*;
pub use reports::*;
pub use secrets::*;
pub use tournaments::*;
