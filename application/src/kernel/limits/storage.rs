//! How fast one player, and one address, may make the store grow.

use std::net::IpAddr;

use quick_cache::sync::Cache;
use serde::Serialize;
use tapete_domain::PlayerId;
use tapete_protocol::Problem;

use super::Rate;
use crate::kernel::caller::Caller;
use crate::kernel::config::Config;

const ADDRESSES_KEPT: usize = 50_000;
const WITH_RESERVE: f32 = 1.125;
const SMALL_SHARE: f32 = 1.0 / 64.0;

pub(crate) struct StorageBudget {
    is_on: bool,
    of_player: Rate<PlayerId>,
    of_address: Rate<IpAddr>,
    /// Where each player last sent a command from, since their bots send from nowhere.
    addresses: Cache<PlayerId, IpAddr>,
}

/// The length of its JSON.
pub(crate) fn json_bytes(value: &impl Serialize) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}

impl StorageBudget {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            is_on: config.rate_limits,
            of_player: Rate::hourly("bytes stored by one player", config.limits.player_storage, config),
            of_address: Rate::hourly("bytes stored from one address", config.limits.address_storage, config),
            addresses: Cache::new(ADDRESSES_KEPT),
        }
    }

    pub(crate) fn note_address(&self, caller: &Caller) {
        if let (true, Some(player), Some(address)) = (self.is_on, caller.player_id(), caller.address) {
            self.addresses.insert(player, address);
        }
    }

    /// `bytes` is not worked out with `limits.rate` off.
    pub(crate) fn charge(&self, player: PlayerId, bytes: impl FnOnce() -> usize) {
        if self.is_on {
            let bytes = bytes();
            self.of_player.charge(player, bytes.try_into().unwrap_or(u32::MAX));
            self.charge_address(player, bytes);
        }
    }

    /// For what has a quota of its own for each player.
    pub(crate) fn charge_address(&self, player: PlayerId, bytes: usize) {
        if let Some(address) = self.addresses.get(&player) {
            self.of_address.charge(address, bytes.try_into().unwrap_or(u32::MAX));
        }
    }

    pub(crate) fn check(&self, player: PlayerId) -> Result<(), Problem> {
        self.check_player(player, 1.0).and_then(|()| self.check_address(player, 1.0))
    }

    /// For what it would cost a player a result to be refused. Others at their address cannot use up a small share.
    pub(crate) fn check_reserve(&self, player: PlayerId) -> Result<(), Problem> {
        self.check_player(player, WITH_RESERVE)?;
        self.check_player(player, SMALL_SHARE).or_else(|_| self.check_address(player, WITH_RESERVE))
    }

    fn check_player(&self, player: PlayerId, times: f32) -> Result<(), Problem> {
        if self.is_on { self.of_player.check(&player, times).map_err(spent) } else { Ok(()) }
    }

    fn check_address(&self, player: PlayerId, times: f32) -> Result<(), Problem> {
        self.addresses
            .get(&player)
            .map_or(Ok(()), |address| self.of_address.check(&address, times).map_err(spent))
    }
}

fn spent(problem: Problem) -> Problem {
    problem.for_reason("storage_budget")
}
