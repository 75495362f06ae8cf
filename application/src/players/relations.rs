//! What several rooms need to know of how a player stands with the others.

use serde::{Deserialize, Serialize};
use tapete_domain::PlayerId;

use super::Players;
use crate::kernel::{Collection, Document, Filter, StoreResult};

#[derive(Serialize, Deserialize)]
pub(crate) struct Mute {
    pub player_id: PlayerId,
    pub muted_id: PlayerId,
}

impl Document for Mute {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("mutes", &["player_id", "muted_id"]).erased_with(&["player_id", "muted_id"]);
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Moderator {
    pub player_id: PlayerId,
}

impl Document for Moderator {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("moderators", &["player_id"]).erased_with(&["player_id"]);
}

impl Players {
    /// Those who have muted the speaker.
    pub(crate) async fn muting(&self, speaker: PlayerId) -> StoreResult<Vec<PlayerId>> {
        let mutes = self.kernel.documents.find::<Mute>(Filter::is("muted_id", speaker)).await?;
        Ok(mutes.iter().map(|mute| mute.player_id).collect())
    }

    /// The store is asked each time, so that the operator's word counts at once.
    pub async fn moderators(&self) -> StoreResult<Vec<PlayerId>> {
        Ok(self
            .kernel
            .documents
            .find::<Moderator>(Filter::All)
            .await?
            .iter()
            .map(|it| it.player_id)
            .collect())
    }
}
