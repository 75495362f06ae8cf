//! What the operator decides.

use tapete_domain::daily::Zone;
use tapete_protocol::Access;

use super::limits::Limits;

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub access: Access,
    /// Live streams and sockets.
    pub max_clients: usize,
    /// Whether rates and quotas apply.
    pub rate_limits: bool,
    /// How many bots may think at once.
    pub bot_threads: usize,
    /// Slow work takes no thread of its own, so that a simulation repeats exactly.
    pub works_inline: bool,
    /// Where the daily puzzles' day turns.
    pub zone: Zone,
    pub limits: Limits,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            access: Access::Open,
            max_clients: 10_000,
            rate_limits: true,
            bot_threads: 1,
            works_inline: false,
            zone: Zone::UTC,
            limits: Limits::default(),
        }
    }
}
