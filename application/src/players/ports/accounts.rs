use std::fmt;

use async_trait::async_trait;
use tapete_domain::{Name, PlayerId, Timestamp};
use tapete_protocol::{Login, Password, Player, TokenKind};

use crate::kernel::{Bearer, StoreResult, TokenHash};

/// How players prove who they are, and whether they are welcome. No method finds a deleted player.
#[async_trait]
pub trait AccountStore: Send + Sync {
    /// Those of these tokens that exist, in any order.
    async fn bearers(&self, tokens: &[TokenHash]) -> StoreResult<Vec<Bearer>>;

    async fn add_token(&self, player: PlayerId, token: &StoredToken) -> StoreResult<()>;

    /// Oldest first, and then by hash.
    async fn tokens(&self, player: PlayerId) -> StoreResult<Vec<StoredToken>>;

    async fn remove_tokens(&self, tokens: &[TokenHash]) -> StoreResult<()>;

    async fn profile(&self, player: PlayerId) -> StoreResult<Option<Profile>>;

    async fn profile_with_login(&self, login: &Login) -> StoreResult<Option<Profile>>;

    /// In the order of their ids.
    async fn profiles_after(&self, player: Option<PlayerId>, limit: usize) -> StoreResult<Vec<Profile>>;

    /// Only if the player's password is still `replacing`, which is `None` for a guest.
    async fn save_keys(
        &self,
        player: PlayerId,
        keys: &Keys,
        replacing: Option<&PasswordHash>,
    ) -> StoreResult<KeysSaved>;

    /// A ban leaves the player [unsettled](AccountStore::unsettled_players), and lifting it settles them.
    async fn set_banned(&self, player: PlayerId, banned: bool) -> StoreResult<()>;

    /// Erases the name, login, password and tokens, and leaves the player unsettled. After a failure,
    /// either nothing has changed or the player counts as deleted.
    async fn delete_player(&self, player: PlayerId) -> StoreResult<()>;

    /// The banned and the deleted who may still hold seats or have things to erase, in any order.
    async fn unsettled_players(&self) -> StoreResult<Vec<Departure>>;

    /// Does nothing if a player who was banned has since been deleted.
    async fn settle_player(&self, departure: Departure) -> StoreResult<()>;

    /// Overwrites what deleted rows have left in the store's files, as far as it can. `false` asks to be
    /// called again: a long read is in the way.
    async fn scrub(&self) -> StoreResult<bool>;
}

/// Slow on purpose, so never called on the threads that serve requests.
pub trait PasswordHasher: Send + Sync {
    fn hash(&self, password: &Password) -> Result<PasswordHash, HashingFailed>;

    /// Takes as long as [`PasswordHasher::hash`].
    fn verify(&self, password: &Password, hash: &PasswordHash) -> Result<bool, HashingFailed>;
}

#[derive(Debug, thiserror::Error)]
#[error("cannot hash a password: {0}")]
pub struct HashingFailed(pub String);

/// In the PHC string format, which names the algorithm, its costs and the salt.
#[derive(Clone, PartialEq, Eq)]
pub struct PasswordHash(pub String);

impl fmt::Debug for PasswordHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PasswordHash(…)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredToken {
    pub hash: TokenHash,
    pub kind: TokenKind,
    pub name: Option<Name>,
    pub created_at: Timestamp,
}

/// All that is stored about a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub player: Player,
    /// A guest has none.
    pub keys: Option<Keys>,
    pub banned: bool,
    pub created_at: Timestamp,
}

/// What makes a guest an account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys {
    pub login: Login,
    pub password: PasswordHash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeysSaved {
    Yes,
    LoginTaken,
    /// The password has changed meanwhile, or the player is gone.
    Outdated,
}

/// A player who is banned or deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub player: PlayerId,
    pub deleted: bool,
}
