//! Making, listing and revoking tokens.

use std::sync::Arc;

use tapete_domain::{Name, PlayerId};
use tapete_protocol::{IssuedToken, Player, Problem, ProblemCode, Token, TokenKind, TokenList};

use super::ports::StoredToken;
use super::{Players, TokensRevoked};
use crate::kernel::{Admitted, Bearer, Caller, Command, Label, PageRequest, Sender, TokenHash, newest_first};

pub struct CreateToken {
    pub name: Name,
}

impl Command for CreateToken {
    type Room = Players;
    type Reply = IssuedToken;

    fn label(&self) -> Label {
        Label { name: "create_token", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<IssuedToken, Problem> {
        room.kernel.config.limits.check_name(&self.name)?;
        let (owner, limit) = (caller.owner()?, room.kernel.config.limits.tokens);
        let (token, stored) = room.issue_token(owner.player.id, TokenKind::Named, Some(self.name)).await?;
        // Counting afterwards holds the limit against requests that overlap, on any node.
        let held = room.store.tokens(owner.player.id).await?;
        if room.kernel.config.rate_limits
            && held.iter().filter(|it| it.kind == stored.kind).count() > limit.value
        {
            room.store.remove_tokens(&[stored.hash]).await?;
            let detail = format!("you have too many named tokens ({limit}); revoke one");
            return Err(limit.reached("too_many_tokens", detail));
        }
        Ok(IssuedToken { about: listed(stored, owner.token), token })
    }
}

pub enum RevokeToken {
    /// Logs out.
    Current,
    WithId(String),
}

impl Command for RevokeToken {
    type Room = Players;
    type Reply = Token;

    fn label(&self) -> Label {
        Label { name: "revoke_token", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<Token, Problem> {
        let (bearer, id) = match self {
            Self::Current => (caller.bearer()?, caller.bearer()?.token.public_id()),
            Self::WithId(id) => (caller.owner()?, id),
        };
        let revoked = room.revoke_where(bearer.player.id, |token| token.hash.public_id() == id).await?.pop();
        let revoked =
            revoked.ok_or_else(|| ProblemCode::NotFound.because("you have no token with that id"))?;
        Ok(listed(revoked, bearer.token))
    }
}

impl Players {
    pub async fn own_tokens(&self, caller: &Caller, page: PageRequest) -> Result<TokenList, Problem> {
        let (limit, after) = (page.limit(200, 200)?, page.after_time()?);
        let owner = caller.owner()?;
        let held =
            self.store.tokens(owner.player.id).await?.into_iter().map(|token| listed(token, owner.token));
        let (items, next) = newest_first(held, |token| (token.created_at, token.id.clone()), after, limit);
        Ok(TokenList { items, next })
    }

    /// Stores a new guest, and gives their token.
    pub(crate) async fn enrol(&self, player: &Player) -> Result<String, Problem> {
        let ((token, hash), epoch) = (self.new_token(), self.cache.epoch());
        let now = self.kernel.clock.now();
        self.store.add_player(player, &hash, now).await?;
        self.sightings.note_stored(player.id, now);
        let bearer = Bearer { token: hash, kind: TokenKind::Login, player: player.clone(), banned: false };
        self.cache.keep(Arc::new(bearer), epoch);
        Ok(token)
    }

    /// A token, and all that may be stored of it.
    fn new_token(&self) -> (String, TokenHash) {
        let token = hex::encode(self.kernel.entropy.secret());
        let hash = TokenHash::of(&token);
        (token, hash)
    }

    pub(super) async fn issue_token(
        &self,
        player: PlayerId,
        kind: TokenKind,
        name: Option<Name>,
    ) -> Result<(String, StoredToken), Problem> {
        let (token, hash) = self.new_token();
        let stored = StoredToken { hash, kind, name, created_at: self.kernel.clock.now() };
        self.store.add_token(player, &stored).await?;
        Ok((token, stored))
    }

    /// Nobody is kept out by log-ins that they forgot to end: the oldest make room.
    pub(super) async fn end_oldest_logins(
        self: &Arc<Self>,
        player: PlayerId,
        newest: TokenHash,
    ) -> Result<(), Problem> {
        let mut kept = 1;
        let is_spare = |token: &StoredToken| {
            let is_other_login = token.kind == TokenKind::Login && token.hash != newest;
            kept += usize::from(is_other_login);
            is_other_login && self.kernel.config.rate_limits && kept > self.kernel.config.limits.tokens.value
        };
        self.revoke_where(player, is_spare).await.map(drop)
    }

    /// Asks about each of the player's tokens, newest first, and gives those that it has revoked.
    pub(super) async fn revoke_where(
        self: &Arc<Self>,
        player: PlayerId,
        is_void: impl FnMut(&StoredToken) -> bool + Send,
    ) -> Result<Vec<StoredToken>, Problem> {
        let void: Vec<_> = self.store.tokens(player).await?.into_iter().rev().filter(is_void).collect();
        if !void.is_empty() {
            let removal = self.store.remove_tokens(&void.iter().map(|it| it.hash).collect::<Vec<_>>()).await;
            // A write that failed may still have happened.
            self.kernel.spread(TokensRevoked { player }).await;
            removal?;
        }
        Ok(void)
    }
}

fn listed(StoredToken { hash, kind, name, created_at }: StoredToken, current: TokenHash) -> Token {
    Token { id: hash.public_id(), kind, name, created_at, current: hash == current }
}
