//! Going to another device with no password.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tapete_domain::{Name, PlayerId, Timestamp, TransferCode};
use tapete_protocol::{Credentials, Player, Problem, ProblemCode, TokenKind, Transfer};

use super::Players;
use crate::kernel::{
    Admitted, Caller, Collection, Command, Document, Filter, Label, Sender, StoreResult, TokenHash,
};

const LIFE: Duration = Duration::from_mins(5);

/// A player has one at most.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredTransfer {
    player_id: PlayerId,
    code_hash: String,
    /// The hash of the token that asked for it. It is good only while that is.
    token: String,
    expires_at: Timestamp,
    is_used: bool,
}

impl Document for StoredTransfer {
    const COLLECTION: &Collection = &Collection::of::<Self>("transfers", &["player_id"])
        .indexed_by(&["code_hash"])
        .erased_with(&["player_id"])
        .expiring("expires_at", Duration::ZERO)
        .not_exported();
}

fn hash_of(code: TransferCode) -> String {
    TokenHash::of(&code.to_string()).to_string()
}

/// It voids the player's earlier code.
pub struct OfferTransfer;

impl Command for OfferTransfer {
    type Room = Players;
    type Reply = Transfer;

    fn label(&self) -> Label {
        Label { name: "offer_transfer", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<Transfer, Problem> {
        let (owner, kernel) = (caller.owner()?, &room.kernel);
        let (code, expires_at) =
            (TransferCode::from_random(kernel.entropy.short_secret()), kernel.clock.now() + LIFE);
        let (player_id, code_hash, token) = (owner.player.id, hash_of(code), owner.token.to_string());
        kernel
            .documents
            .put(&StoredTransfer { player_id, code_hash, token, expires_at, is_used: false })
            .await?;
        Ok(Transfer { code, expires_at })
    }
}

pub struct TakeTransfer {
    pub code: String,
    pub device: Option<Name>,
}

impl Command for TakeTransfer {
    type Room = Players;
    type Reply = Credentials;

    fn label(&self) -> Label {
        Label { name: "take_transfer", sender: Sender::Visitor }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<Credentials, Problem> {
        self.device.iter().try_for_each(|name| room.kernel.config.limits.check_name(name))?;
        let (found, player) = room.find_transfer(&caller, &self.code).await?;
        let use_up = |it: &StoredTransfer| {
            (it.code_hash == found.code_hash && !it.is_used)
                .then(|| StoredTransfer { is_used: true, ..it.clone() })
        };
        room.kernel.documents.change(player.id, use_up).await?.ok_or_else(bad_transfer)?;
        let (token, stored) = room.issue_token(player.id, TokenKind::Login, self.device).await?;
        // A new password ends the log-ins that it finds, and this one may have come just too late for that.
        if room.holder_of(&found).await?.is_none() {
            room.store.remove_tokens(&[stored.hash]).await?;
            return Err(bad_transfer());
        }
        room.end_oldest_logins(player.id, stored.hash).await?;
        Ok(Credentials { player, token })
    }
}

fn bad_transfer() -> Problem {
    ProblemCode::Forbidden.because("that code is unknown, used or expired").for_reason("bad_transfer")
}

impl Players {
    /// Whom a code would bring. It is not used up.
    pub async fn preview_transfer(&self, caller: &Caller, typed: &str) -> Result<Player, Problem> {
        Ok(self.find_transfer(caller, typed).await?.1)
    }

    async fn find_transfer(&self, caller: &Caller, typed: &str) -> Result<(StoredTransfer, Player), Problem> {
        let look_up = async {
            let Ok(code) = typed.parse() else { return Ok(None) };
            let mut found: Vec<StoredTransfer> =
                self.kernel.documents.find(Filter::is("code_hash", hash_of(code))).await?;
            match found.pop().filter(|it| !it.is_used && self.kernel.clock.now() < it.expires_at) {
                Some(transfer) => Ok(self.holder_of(&transfer).await?.map(|player| (transfer, player))),
                None => Ok(None),
            }
        };
        self.try_code(caller, look_up).await?.ok_or_else(bad_transfer)
    }

    async fn holder_of(&self, transfer: &StoredTransfer) -> StoreResult<Option<Player>> {
        let bearer = self.store.bearers(transfer.token.parse().ok().as_slice()).await?.pop();
        Ok(bearer.filter(|it| !it.banned).map(|it| it.player))
    }
}
