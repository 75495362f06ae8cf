//! Tapete's use cases: the command bus, queries, projections and the ports they need.

pub mod accounts;
mod app;
pub mod banks;
mod bus;
mod caller;
pub mod commands;
pub mod limits;
mod names;
pub mod ports;
mod problem;
mod projections;
mod queries;
pub mod read_models;
mod runtime;
mod signals;
pub mod talk;
mod timings;

pub use app::{App, Config, Ports};
pub use bus::Command;
pub use caller::Caller;
pub use problem::{Problem, ProblemCode};
pub use projections::{RebuildProgress, RebuildStage, Rebuilt, RecordsFile, rebuild, write_records};
pub use queries::{MatchQuery, PageRequest, Vitals};
pub use runtime::{Feed, Update, WatchTerms};
pub use timings::{Histogram, Timings};
