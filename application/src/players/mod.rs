//! Who players are: guests, accounts and their tokens, and how they leave.

mod attempts;
mod cache;
mod departure;
mod guests;
mod hashing;
mod idempotency;
mod invitations;
mod operator;
mod passwords;
mod ports;
mod relations;
mod sessions;
mod sightings;
mod tokens;
mod transfers;

pub use departure::DeletePlayer;
pub(crate) use departure::STRAGGLERS;
pub use guests::{RegisterGuest, Rename};
pub(crate) use idempotency::KeyClaim;
pub(crate) use invitations::{Arrival, StoredInvitation};
pub use operator::{ResetPassword, SetBanned, SetName};
pub use passwords::{ChangePassword, CreateAccount};
pub use ports::{
    AccountStore, Departure, HashingFailed, Keys, KeysSaved, PasswordHash, PasswordHasher, PlayerStore,
    PlayersStore, Profile, StoredToken,
};
pub(crate) use relations::{Moderator, Mute};
pub use sessions::LogIn;
pub(crate) use sightings::Sighting;
pub use tokens::{CreateToken, RevokeToken};
pub(crate) use transfers::StoredTransfer;
pub use transfers::{OfferTransfer, TakeTransfer};

use std::net::IpAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tapete_domain::PlayerId;
use tapete_protocol::{Account, Player, Problem};
use tokio::sync::Notify;

use crate::kernel::limits::Rate;
use crate::kernel::{
    Bearer, Caller, Kernel, Room, Signal, SignalsMissed, StoreResult, Subscribers, TokenHash,
};
use attempts::Attempts;
use cache::TokenCache;
use departure::settle_departures;
use hashing::Hashing;
use sightings::Sightings;

pub struct Players {
    kernel: Arc<Kernel>,
    store: Arc<dyn PlayersStore>,
    cache: TokenCache,
    hashing: Hashing,
    attempts: Attempts,
    address_requests: Rate<IpAddr>,
    wrong_codes: Rate<Option<IpAddr>>,
    /// Held while an invitation is used.
    doorway: tokio::sync::Mutex<()>,
    sightings: Sightings,
    /// Someone has been banned or deleted.
    departed: Notify,
    /// Each is told until all have succeeded, so what they do must be safe to repeat.
    pub(crate) departures: Subscribers<Departure>,
    /// A deleted player, while their documents are still there.
    pub(crate) erasures: Subscribers<PlayerId>,
}

/// A player's name has changed, or that of one of their local seats.
#[derive(Serialize, Deserialize)]
pub(crate) struct PlayerRenamed {
    pub player: PlayerId,
}

impl Signal for PlayerRenamed {
    const NAME: &str = "player_renamed";
}

/// Some of a player's tokens may be void.
#[derive(Serialize, Deserialize)]
pub(crate) struct TokensRevoked {
    pub player: PlayerId,
}

impl Signal for TokensRevoked {
    const NAME: &str = "tokens_revoked";
}

/// A player has been deleted, banned or let back in.
#[derive(Serialize, Deserialize)]
pub(crate) struct StandingChanged {
    pub player: PlayerId,
}

impl Signal for StandingChanged {
    const NAME: &str = "standing_changed";
}

impl Room for Players {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Players {
    pub fn new(
        kernel: Arc<Kernel>,
        store: Arc<dyn PlayersStore>,
        hasher: Arc<dyn PasswordHasher>,
    ) -> Arc<Self> {
        let config = &kernel.config;
        let players = Arc::new(Self {
            store,
            cache: TokenCache::new(kernel.shares_store),
            hashing: Hashing::new(hasher, config.bot_threads),
            attempts: Attempts::new(config),
            address_requests: Rate::new("requests from one address", config.limits.address_requests, config),
            wrong_codes: Rate::new("wrong codes from one address", config.limits.wrong_codes, config),
            doorway: tokio::sync::Mutex::default(),
            sightings: Sightings::default(),
            departed: Notify::new(),
            departures: Subscribers::default(),
            erasures: Subscribers::default(),
            kernel: kernel.clone(),
        });
        kernel.signals.on(&players, async |room, PlayerRenamed { player }| room.cache.forget(Some(player)));
        kernel.signals.on(&players, async |room, TokensRevoked { player }| room.cache.forget(Some(player)));
        kernel.signals.on(&players, async |room, StandingChanged { player }| room.recheck(Some(player)));
        kernel.signals.on(&players, async |room, SignalsMissed| room.recheck(None));
        players
    }

    pub(crate) fn start(self: &Arc<Self>) {
        self.kernel.tasks.supervise("departures", self, settle_departures);
        let write = async |room: Arc<Self>| Ok(room.write_sightings().await?);
        self.kernel.tasks.repeat("sightings", self, sightings::WRITE_EVERY, write);
    }

    /// After a ban or a deletion, or when one may have been missed.
    fn recheck(&self, player: Option<PlayerId>) {
        self.cache.forget(player);
        player.into_iter().for_each(|player| self.sightings.forget(player));
        self.departed.notify_one();
    }

    /// Those that exist and are neither deleted nor banned, in any order.
    pub async fn find(&self, ids: &[PlayerId]) -> StoreResult<Vec<Player>> {
        self.store.players(ids).await
    }

    /// Those of these tokens that exist, as the store has them.
    pub(crate) async fn bearers(&self, tokens: &[TokenHash]) -> StoreResult<Vec<Bearer>> {
        self.store.bearers(tokens).await
    }

    /// Of a banned player too.
    pub(crate) async fn profile(&self, player: PlayerId) -> StoreResult<Option<Profile>> {
        self.store.profile(player).await
    }

    /// No token is a spectator; a wrong one is refused.
    pub async fn identify(&self, token: Option<&str>, address: Option<IpAddr>) -> Result<Caller, Problem> {
        let address = address.map(|address| self.kernel.config.limits.network_of(address));
        address.into_iter().try_for_each(|address| self.address_requests.spend(address))?;
        let Some(token) = token.map(TokenHash::of) else { return Ok(Caller::new(None, address)) };
        let bearer = match self.cache.get(&token) {
            Ok(known) => known,
            Err(epoch) => {
                let found =
                    Arc::new(self.store.bearers(&[token]).await?.pop().ok_or_else(Problem::unknown_token)?);
                self.cache.keep(found.clone(), epoch);
                found
            }
        };
        if bearer.banned {
            return Err(Problem::banned());
        }
        self.note_seen(bearer.player.id);
        Ok(Caller::new(Some(bearer), address))
    }

    pub async fn account(&self, caller: &Caller) -> Result<Account, Problem> {
        self.account_of(self.profile_of(caller).await?).await
    }

    async fn account_of(
        &self,
        Profile { player, keys, created_at, .. }: Profile,
    ) -> Result<Account, Problem> {
        let moderator = self.moderators().await?.contains(&player.id);
        Ok(Account { player, login: keys.map(|keys| keys.login), created_at, moderator })
    }

    async fn profile_of(&self, caller: &Caller) -> Result<Profile, Problem> {
        self.store.profile(caller.player()?.id).await?.ok_or_else(Problem::unknown_token)
    }
}
