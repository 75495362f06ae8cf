//! What makes it safe to send a creation again.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tapete_domain::{PlayerId, Timestamp};
use tapete_protocol::{Problem, ProblemCode};

use super::Players;
use crate::kernel::limits::json_bytes;
use crate::kernel::{Collection, Document, Kernel};

const MAX_KEY_BYTES: usize = 255;
/// A claim takes about so many times its JSON, with its indexes.
const COPIES_IN_THE_STORE: usize = 4;

/// What an `Idempotency-Key` stands for.
#[derive(Serialize, Deserialize)]
pub(crate) struct KeyClaim {
    player_id: PlayerId,
    key: String,
    /// A hash of the request that first used the key.
    request: String,
    /// The id of what that request creates.
    created: String,
    claimed_at: Timestamp,
}

impl Document for KeyClaim {
    const COLLECTION: &Collection = &Collection::of::<Self>("idempotency_keys", &["player_id", "key"])
        .erased_with(&["player_id"])
        .expiring("claimed_at", Duration::from_hours(24));
}

impl Players {
    /// The id that the player's `Idempotency-Key` already stands for, or else the fresh one.
    pub(crate) async fn claim_id<Id: Display + FromStr<Err: Display>>(
        &self,
        player: PlayerId,
        key: Option<&str>,
        request: &(impl Serialize + Sync),
        fresh: Id,
    ) -> Result<Id, Problem> {
        self.claim_id_at_step(0, player, key, request, fresh).await
    }

    /// For a command that may have to try several ids: sent again, it tries the same ones.
    pub(crate) async fn claim_id_at_step<Id: Display + FromStr<Err: Display>>(
        &self,
        step: usize,
        player: PlayerId,
        key: Option<&str>,
        request: &(impl Serialize + Sync),
        fresh: Id,
    ) -> Result<Id, Problem> {
        let Some(key) = key else { return Ok(fresh) };
        if key.is_empty() || key.len() > MAX_KEY_BYTES {
            let detail = format!("Idempotency-Key must have from 1 to {MAX_KEY_BYTES} characters");
            return Err(ProblemCode::InvalidRequest.because(detail));
        }
        let request = hex::encode(Sha256::digest(serde_json::to_vec(request).map_err(Problem::internal)?));
        let claim = KeyClaim {
            player_id: player,
            // No header holds a line feed, so no client's key can clash with a later step's.
            key: format!("{key}{}", "\n".repeat(step)),
            request: request.clone(),
            created: fresh.to_string(),
            claimed_at: self.kernel.clock.now(),
        };
        let (Kernel { documents, storage, .. }, bytes) =
            (&*self.kernel, COPIES_IN_THE_STORE * json_bytes(&claim));
        // What was done under an earlier key can still be asked after with no budget left.
        let standing = match storage.check(player) {
            Ok(()) => documents.insert_or_get(claim).await?,
            Err(refusal) => documents.get(format!("{player}:{}", claim.key)).await?.ok_or(refusal)?,
        };
        if standing.created == fresh.to_string() {
            storage.charge(player, || bytes);
        }
        if standing.request != request {
            return Err(
                ProblemCode::InvalidRequest.because("that Idempotency-Key was used for another request")
            );
        }
        standing.created.parse().map_err(Problem::internal)
    }
}
