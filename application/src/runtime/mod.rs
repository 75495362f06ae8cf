//! Matches in memory, and what moves them along: commands, timers, bots and other nodes.

mod attendance;
mod bots;
mod connections;
mod downtime;
mod execution;
mod feed;
mod followers;
mod grace;
mod hearing;
mod heartbeat;
mod mailbox;
mod nodes;
mod sweeper;
mod tables;
mod timers;
mod upkeep;

pub(crate) use bots::ThinkingPool;
pub(crate) use connections::Connections;
pub(crate) use downtime::Downtime;
pub use feed::{Feed, Update, WatchTerms};
pub(crate) use followers::Followers;
pub(crate) use grace::Grace;
pub(crate) use hearing::follow_other_nodes;
pub(crate) use heartbeat::Pulse;
pub(crate) use mailbox::{Letter, MAX_UNREAD_CHAT, Mailbox};
pub(crate) use nodes::Nodes;
pub(crate) use sweeper::run_sweeper;
pub(crate) use tables::{Live, Seated, Tables};
pub(crate) use timers::{Timers, run_timers};
pub(crate) use upkeep::tidy;
