//! The tokens used lately, for a server that has its store to itself.

use std::sync::Arc;

use parking_lot::Mutex;
use quick_cache::unsync::Cache;
use tapete_domain::PlayerId;

use crate::kernel::{Bearer, TokenHash};

/// In about 6 MB.
const MAX_TOKENS: usize = 28_000;

pub(super) struct TokenCache {
    /// Where other nodes write to the store, only the store knows whether a token is good.
    is_off: bool,
    held: Mutex<(Cache<TokenHash, Arc<Bearer>>, Epoch)>,
}

/// How often something has been forgotten. A read that began in an earlier epoch may be out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Epoch(u64);

impl TokenCache {
    pub(super) fn new(shares_store: bool) -> Self {
        Self { is_off: shares_store, held: Mutex::new((Cache::new(MAX_TOKENS), Epoch::default())) }
    }

    /// On a miss, gives what [`TokenCache::keep`] needs.
    pub(super) fn get(&self, token: &TokenHash) -> Result<Arc<Bearer>, Epoch> {
        let (bearers, epoch) = &*self.held.lock();
        bearers.get(token).cloned().ok_or(*epoch)
    }

    pub(super) fn epoch(&self) -> Epoch {
        self.held.lock().1
    }

    pub(super) fn keep(&self, bearer: Arc<Bearer>, read_in: Epoch) {
        let (bearers, epoch) = &mut *self.held.lock();
        if *epoch == read_in && !self.is_off {
            bearers.insert(bearer.token, bearer);
        }
    }

    /// One player's tokens, or with `None` everyone's.
    pub(super) fn forget(&self, player: Option<PlayerId>) {
        let (bearers, epoch) = &mut *self.held.lock();
        epoch.0 += 1;
        bearers.retain(|_, bearer| player.is_some_and(|player| bearer.player.id != player));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tapete_protocol::{Player, TokenKind};

    fn bearer(number: usize) -> Arc<Bearer> {
        let id = PlayerId::from_random(number as u64);
        let player = Player { id, name: "Ana".parse().unwrap(), program: false };
        Arc::new(Bearer {
            token: TokenHash::of(&id.to_string()),
            kind: TokenKind::Login,
            player,
            banned: false,
        })
    }

    #[test]
    fn nothing_is_kept_beside_other_nodes() {
        let cache = TokenCache::new(true);
        cache.keep(bearer(1), cache.epoch());
        assert!(cache.get(&bearer(1).token).is_err());
    }

    #[test]
    fn a_read_that_a_revocation_overtook_is_not_kept() {
        let (cache, ana, ben) = (TokenCache::new(false), bearer(1), bearer(2));
        cache.keep(ben.clone(), cache.epoch());
        let before = cache.get(&ana.token).unwrap_err();
        cache.forget(Some(ana.player.id));
        cache.keep(ana.clone(), before);
        assert!(cache.get(&ana.token).is_err() && cache.get(&ben.token).is_ok());
        cache.forget(None);
        assert!(cache.get(&ben.token).is_err());
    }
}
