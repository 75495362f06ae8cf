//! Who is connected, at each table and on every node.

mod online;
mod peers;
mod register;

pub(crate) use peers::{Peers, Report, report_attendance};
pub(crate) use register::{Register, keep_register};
