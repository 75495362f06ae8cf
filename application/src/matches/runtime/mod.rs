//! Matches in memory, and what moves them along: commands, timers, bots and other nodes.

mod attendance;
mod bots;
mod connections;
mod downtime;
mod edition;
mod execution;
mod feed;
mod followers;
mod gathering;
mod grace;
mod hearing;
mod heartbeat;
mod mailbox;
mod memory;
mod nodes;
mod reading;
mod revocation;
mod sweeper;
mod ticking;

pub(crate) use connections::Connections;
pub(crate) use downtime::{Downtime, Outage};
pub use edition::Part;
pub(crate) use execution::check_ruling;
pub use feed::{Feed, Update, WatchTerms};
pub(crate) use followers::Followers;
pub(crate) use grace::Grace;
pub(crate) use hearing::follow_other_nodes;
pub(crate) use heartbeat::Pulse;
pub(crate) use mailbox::{MAX_UNREAD_CHAT, Mailbox, Notice};
pub(crate) use memory::{LiveMatch, Loaded, Memory};
pub(crate) use nodes::Nodes;
pub use reading::Showing;
pub(crate) use revocation::audit_connections;
pub(crate) use sweeper::run_sweeper;
pub(crate) use ticking::run_timers;
