//! What the players' room needs from a store, and from a password hasher.

mod accounts;
mod players;

pub use accounts::{
    AccountStore, Departure, HashingFailed, Keys, KeysSaved, PasswordHash, PasswordHasher, Profile,
    StoredToken,
};
pub use players::PlayerStore;

/// All that this room stores.
pub trait PlayersStore: PlayerStore + AccountStore {}

impl<T: PlayerStore + AccountStore> PlayersStore for T {}
