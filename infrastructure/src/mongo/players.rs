use async_trait::async_trait;
use mongodb::bson::{Document, doc};
use tapete_application::ports::{AccountStore, PlayerStore, StoreResult, StoredToken, TokenHash, readable};
use tapete_domain::{PlayerId, Timestamp};
use tapete_protocol::{Player, TokenKind};

use super::accounts::living;
use super::connect::InTime;
use super::{MongoStore, collect, one_of, text};
use crate::codec;

pub(super) fn player(document: &Document) -> StoreResult<Player> {
    codec::player(
        text(document, "_id")?,
        text(document, "name")?,
        document.get_bool("program").unwrap_or(false),
    )
}

#[async_trait]
impl PlayerStore for MongoStore {
    /// The player goes first: one without a token can never be used, so no transaction is needed.
    async fn add_player(&self, player: &Player, token: &TokenHash, at: Timestamp) -> StoreResult<()> {
        let guest = doc! {
            "_id": player.id.to_string(),
            "name": player.name.as_str(),
            "program": player.program,
            "standing": "active",
            "unsettled": false,
            "created_at": at.unix_ms(),
        };
        self.collection("players").insert_one(guest).in_time().await?;
        let first = StoredToken { hash: *token, kind: TokenKind::Login, name: None, created_at: at };
        self.add_token(player.id, &first).await
    }

    async fn players(&self, ids: &[PlayerId]) -> StoreResult<Vec<Player>> {
        let (players, active) = (self.collection("players"), doc! {"_id": one_of(ids), "standing": "active"});
        Ok(readable(collect(players.find(active), |it| Ok(player(it))).await?))
    }

    async fn programs_among(&self, ids: &[PlayerId]) -> StoreResult<Vec<PlayerId>> {
        let id = |document: &Document| codec::parse(text(document, "_id")?);
        collect(self.collection("players").find(doc! {"_id": one_of(ids), "program": true}), id).await
    }

    async fn rename_player(&self, player: &Player) -> StoreResult<()> {
        self.update_player(living(doc! {"_id": player.id.to_string()}), doc! {"name": player.name.as_str()})
            .await
    }
}
