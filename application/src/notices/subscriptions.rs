//! Where each player's notices go.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tapete_domain::{PlayerId, Timestamp};
use tapete_protocol::{Problem, PushStatus, PushTarget};

use super::Notices;
use crate::kernel::{
    Admitted, Caller, Collection, Command, Document, Filter, Kernel, Label, Sender, Signal, StoreResult,
};

/// The oldest makes room.
const MOST_FOR_A_PLAYER: usize = 10;

/// The first server on a store draws it. Subscriptions are bound to it, so exports carry it.
#[derive(Serialize, Deserialize)]
pub(crate) struct PushIdentity {
    of: String,
    #[serde(with = "hex")]
    secret: [u8; 32],
}

impl Document for PushIdentity {
    const COLLECTION: &Collection = &Collection::of::<Self>("push_identity", &["of"]).not_content();
}

impl PushIdentity {
    pub(super) async fn of(kernel: &Kernel) -> StoreResult<[u8; 32]> {
        const KEY: &str = "store";
        let drawn = || Self { of: KEY.into(), secret: kernel.entropy.secret() };
        Ok(kernel.documents.get_or_draw(KEY, drawn).await?.secret)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Subscription {
    player_id: PlayerId,
    /// The SHA-256 of its endpoint.
    id: String,
    /// The hash of the token that made it. A device that is logged out gets no more notices.
    pub(super) token: String,
    pub(super) target: PushTarget,
    created_at: Timestamp,
}

impl Document for Subscription {
    const COLLECTION: &Collection = &Collection::of::<Self>("push_subscriptions", &["player_id", "id"])
        .indexed_by(&["id", "token"])
        .erased_with(&["player_id"]);
}

#[derive(Serialize, Deserialize)]
pub(super) struct Subscribed {
    pub player: PlayerId,
}

impl Signal for Subscribed {
    const NAME: &str = "subscribed";
}

/// A browser has one endpoint, so it takes the place of whoever played there before.
pub struct Subscribe(pub PushTarget);

impl Command for Subscribe {
    type Room = Notices;
    type Reply = PushStatus;

    fn label(&self) -> Label {
        Label { name: "subscribe", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Notices>) -> Result<PushStatus, Problem> {
        let (Self(target), bearer, kernel) = (self, caller.bearer()?, &room.kernel);
        room.service.check(&target)?;
        let (player_id, id) = (bearer.player.id, hex::encode(Sha256::digest(&target.endpoint)));
        kernel.documents.delete::<Subscription>(Filter::is("id", &id)).await?;
        let (token, created_at) = (bearer.token.to_string(), kernel.clock.now());
        kernel.documents.put(&Subscription { player_id, id, token, target, created_at }).await?;
        kernel.spread(Subscribed { player: player_id }).await;
        let mut held = room.subscriptions_of(player_id).await?;
        held.sort_by_key(|it| std::cmp::Reverse(it.created_at));
        for spare in held.iter().skip(MOST_FOR_A_PLAYER) {
            room.drop_subscription(spare).await?;
        }
        room.status(&caller).await
    }
}

/// Of the caller's token.
pub struct Unsubscribe;

impl Command for Unsubscribe {
    type Room = Notices;
    type Reply = PushStatus;

    fn label(&self) -> Label {
        Label { name: "unsubscribe", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Notices>) -> Result<PushStatus, Problem> {
        room.kernel.documents.delete::<Subscription>(Filter::is("token", caller.bearer()?.token)).await?;
        room.status(&caller).await
    }
}

impl Notices {
    pub async fn status(&self, caller: &Caller) -> Result<PushStatus, Problem> {
        let own = Filter::is("token", caller.bearer()?.token);
        let subscribed = !self.kernel.documents.keys::<Subscription>(own).await?.is_empty();
        Ok(PushStatus { key: self.service.public_key(&self.secret), subscribed })
    }

    pub(super) async fn subscriptions_of(&self, player: PlayerId) -> StoreResult<Vec<Subscription>> {
        self.kernel.documents.find(Filter::is("player_id", player)).await
    }

    pub(super) async fn drop_subscription(
        &self,
        Subscription { player_id, id, .. }: &Subscription,
    ) -> StoreResult<()> {
        self.kernel.documents.delete::<Subscription>(Filter::key(format!("{player_id}:{id}"))).await.map(drop)
    }

    pub(super) async fn read_subscribers(&self) -> StoreResult<()> {
        let keys = self.kernel.documents.keys::<Subscription>(Filter::All).await?;
        let players = keys.iter().filter_map(|key| key.split(':').next()?.parse::<PlayerId>().ok());
        self.subscribers.lock().extend(players);
        Ok(())
    }
}
