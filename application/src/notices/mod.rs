//! Web Push, for a player who is wanted and is not looking.

mod ports;
mod sending;
mod subscriptions;

pub use ports::{Delivery, PushMessage, PushService, Wording};
pub(crate) use subscriptions::{PushIdentity, Subscription};
pub use subscriptions::{Subscribe, Unsubscribe};

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tapete_domain::matches::PromptId;
use tapete_domain::{MatchId, PlayerId, Timestamp};
use tokio::sync::Semaphore;

use crate::content::Scripts;
use crate::kernel::{Kernel, Room, SignalsMissed, StoreResult, retry};
use crate::matches::Matches;
use crate::players::Players;
use sending::{Noticed, Sought};
use subscriptions::Subscribed;

/// Any more are dropped, so that a service that hangs fills no memory.
const MOST_UNDER_WAY: usize = 5_000;

pub struct Notices {
    kernel: Arc<Kernel>,
    players: Arc<Players>,
    matches: Arc<Matches>,
    scripts: Arc<Scripts>,
    service: Arc<dyn PushService>,
    wording: Wording,
    /// What signs this store's notices.
    secret: [u8; 32],
    /// Whoever may have a subscription, so that anyone else's turn costs no read.
    subscribers: Mutex<HashSet<PlayerId>>,
    /// The notices of which no other node has yet said that their player is looking.
    unnoticed: Mutex<HashSet<u64>>,
    /// The last turn that each was called to, and when.
    called: Cache<(MatchId, PlayerId), (PromptId, Timestamp)>,
    under_way: Arc<Semaphore>,
}

impl Room for Notices {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Notices {
    pub async fn new(
        kernel: Arc<Kernel>,
        players: Arc<Players>,
        matches: Arc<Matches>,
        scripts: Arc<Scripts>,
        service: Arc<dyn PushService>,
        wording: Wording,
    ) -> StoreResult<Arc<Self>> {
        let room = Arc::new(Self {
            secret: PushIdentity::of(&kernel).await?,
            subscribers: Mutex::default(),
            unnoticed: Mutex::default(),
            called: Cache::new(MOST_UNDER_WAY),
            under_way: Arc::new(Semaphore::new(MOST_UNDER_WAY)),
            kernel,
            players,
            matches,
            scripts,
            service,
            wording,
        });
        let signals = &room.kernel.signals;
        signals.on(&room, async |room, Subscribed { player }| _ = room.subscribers.lock().insert(player));
        signals.on(&room, async |room, sought: Sought| room.answer(sought));
        signals.on(&room, async |room, Noticed { notice }| _ = room.unnoticed.lock().remove(&notice));
        signals.on(&room, async |room, SignalsMissed| {
            room.kernel.clone().tasks.spawn(async move {
                retry(|| async { Ok(room.read_subscribers().await?) }).await;
            });
        });
        room.read_subscribers().await?;
        let weak = Arc::downgrade(&room);
        _ = room.matches.on_summons.set(Box::new(move |game, player, summons| {
            weak.upgrade().inspect(|room| room.hear(game, player, summons));
        }));
        Ok(room)
    }
}
