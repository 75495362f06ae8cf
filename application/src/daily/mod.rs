//! The daily puzzles: who has opened which, their streaks and the standings. A result is read from its match's summary.

mod entries;
mod queries;

pub(crate) use entries::DailyEntry;
pub use entries::OpenDaily;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tapete_domain::Seed;
use tapete_domain::daily::Day;

use crate::kernel::{Collection, Document, Kernel, Room, StoreResult};
use crate::matches::Matches;
use crate::players::Players;

/// Every day's seeds follow from it. The first server on a store draws it, and exports carry it.
#[derive(Serialize, Deserialize)]
pub(crate) struct DailySecret {
    of: String,
    secret: Seed,
}

impl Document for DailySecret {
    const COLLECTION: &Collection = &Collection::of::<Self>("daily_secret", &["of"]).not_content();
}

pub struct Dailies {
    kernel: Arc<Kernel>,
    players: Arc<Players>,
    matches: Arc<Matches>,
    secret: Seed,
}

impl Room for Dailies {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Dailies {
    pub async fn new(
        kernel: Arc<Kernel>,
        players: Arc<Players>,
        matches: Arc<Matches>,
    ) -> StoreResult<Arc<Self>> {
        const KEY: &str = "store";
        let drawn = || DailySecret { of: KEY.into(), secret: Seed::from_random(kernel.entropy.secret()) };
        let secret = kernel.documents.get_or_draw(KEY, drawn).await?.secret;
        Ok(Arc::new(Self { kernel, players, matches, secret }))
    }

    fn today(&self) -> Day {
        self.kernel.config.zone.day_at(self.kernel.clock.now())
    }
}
