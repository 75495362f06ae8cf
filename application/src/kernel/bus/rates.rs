use std::net::IpAddr;

use tapete_domain::PlayerId;
use tapete_protocol::Problem;

use super::{Label, Middleware, Sender};
use crate::kernel::caller::Caller;
use crate::kernel::config::Config;
use crate::kernel::limits::Rate;

/// Rates that honest play never meets, not even with 200 players behind one address.
pub(super) struct Rates {
    by_player: Rate<PlayerId>,
    by_address: Rate<IpAddr>,
    newcomers: Rate<IpAddr>,
}

impl Rates {
    pub(super) fn new(config: &Config) -> Self {
        let limits = &config.limits;
        Self {
            by_player: Rate::new("commands by one player", limits.player_commands, config),
            by_address: Rate::new("commands from one address", limits.address_commands, config),
            newcomers: Rate::new("new players from one address", limits.new_players, config),
        }
    }
}

impl Middleware for Rates {
    fn admit(&self, label: Label, caller: &Caller) -> Result<(), Problem> {
        if let Some(player) = caller.player_id() {
            self.by_player.spend(player)?;
        }
        let Some(address) = caller.address else { return Ok(()) };
        self.by_address.spend(address)?;
        if label.sender == Sender::Newcomer { self.newcomers.spend(address) } else { Ok(()) }
    }
}
