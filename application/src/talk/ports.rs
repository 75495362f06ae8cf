use std::ops::RangeInclusive;

use async_trait::async_trait;
use tapete_domain::{MatchId, PlayerId, Timestamp};

use crate::kernel::StoreResult;

/// What people say. It lives outside the log, where it can be erased.
#[async_trait]
pub trait ChatStore: Send + Sync {
    /// Stores it under the table's next number, unless that draft is stored already, and gives what stands.
    /// Whoever can read a number can read every lower one.
    async fn add_message(&self, id: MatchId, draft: u64, saying: Saying) -> StoreResult<NumberedSaying>;

    /// The newest within these numbers, newest first, leaving out the erased and those by `except`.
    async fn messages(
        &self,
        id: MatchId,
        numbers: RangeInclusive<u32>,
        except: &[PlayerId],
        limit: usize,
    ) -> StoreResult<Vec<NumberedSaying>>;

    async fn delete_chats(&self, ids: &[MatchId]) -> StoreResult<()>;

    /// Erases all that the player has said. No number is ever used again.
    async fn erase_chat(&self, player: PlayerId) -> StoreResult<()>;

    /// The same for one message.
    async fn erase_message(&self, id: MatchId, number: u32) -> StoreResult<()>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saying {
    pub speaker: PlayerId,
    pub text: String,
    pub sent_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedSaying {
    pub number: u32,
    pub saying: Saying,
}
