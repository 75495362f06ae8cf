//! What tells one store from another, so that a client knows where its token belongs.

use serde::{Deserialize, Serialize};

use super::Kernel;
use super::documents::{Collection, Document};
use super::ports::StoreResult;

const KEY: &str = "store";

#[derive(Serialize, Deserialize)]
pub(crate) struct StoreIdentity {
    of: String,
    id: String,
}

impl Document for StoreIdentity {
    const COLLECTION: &Collection = &Collection::of::<Self>("identity", &["of"]).not_content();
}

impl Kernel {
    /// The first server on a store draws it, and exports carry it.
    pub(crate) async fn store_id(&self) -> StoreResult<String> {
        let drawn = || StoreIdentity { of: KEY.into(), id: format!("{:016x}", self.entropy.number()) };
        Ok(self.documents.get_or_draw(KEY, drawn).await?.id)
    }
}
