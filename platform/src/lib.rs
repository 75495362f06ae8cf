//! All that differs between systems: permissions, signals, limits and child processes. Both files offer the same items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

pub use system::*;
