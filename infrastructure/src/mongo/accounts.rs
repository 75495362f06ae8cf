use async_trait::async_trait;
use futures_util::future::try_join_all;
use mongodb::bson::{Bson, Document, doc};
use tapete_application::ports::{
    AccountStore, Bearer, Departure, Keys, KeysSaved, PasswordHash, Profile, StoreError, StoreResult,
    StoredToken, TokenHash,
};
use tapete_domain::PlayerId;
use tapete_protocol::Login;

use super::connect::{InTime, patiently};
use super::players::player;
use super::{MongoStore, collect, failed, is_duplicate, number, one_of, text};
use crate::codec;

/// Narrows a filter to the players who are not deleted.
pub(super) fn living(mut filter: Document) -> Document {
    filter.insert("standing", doc! {"$ne": "deleted"});
    filter
}

/// Empty for a field that is null or missing.
fn optional<'a>(document: &'a Document, field: &str) -> &'a str {
    document.get_str(field).unwrap_or_default()
}

fn profile(document: &Document) -> StoreResult<Profile> {
    let (login, password) = (optional(document, "login"), optional(document, "password_hash"));
    let created_at = number(document, "created_at")? as i64;
    codec::profile(player(document)?, text(document, "standing")?, login, password, created_at)
}

fn bearer(token: &Document) -> StoreResult<Bearer> {
    let holder = token.get_document("player").map_err(|error| StoreError::Unreadable(error.to_string()))?;
    codec::bearer(text(token, "_id")?, text(token, "kind")?, player(holder)?, text(holder, "standing")?)
}

impl MongoStore {
    async fn profile_where(&self, filter: Document) -> StoreResult<Option<Profile>> {
        let (players, filter) = (self.collection("players"), living(filter));
        self.confirmed(|| players.find_one(filter.clone()).in_time(), Option::is_none)
            .await?
            .as_ref()
            .map(profile)
            .transpose()
    }

    pub(super) async fn update_player(&self, which: Document, fields: Document) -> StoreResult<()> {
        self.collection("players").update_one(which, doc! {"$set": fields}).in_time().await.map(drop)
    }
}

/// The stages that turn tokens into bearers.
pub(super) fn with_their_players() -> Vec<Document> {
    vec![
        doc! {"$lookup": {"from": "players", "localField": "player", "foreignField": "_id", "as": "player"}},
        doc! {"$unwind": "$player"},
        doc! {"$match": {"player.standing": {"$ne": "deleted"}}},
    ]
}

#[async_trait]
impl AccountStore for MongoStore {
    /// One round trip, since every request makes it.
    async fn bearers(&self, tokens: &[TokenHash]) -> StoreResult<Vec<Bearer>> {
        let find = || try_join_all(tokens.iter().map(|token| self.bearers.find(token.to_string())));
        let found = self.confirmed(find, |found| found.contains(&None)).await?;
        found.iter().flatten().map(bearer).collect()
    }

    async fn add_token(&self, player: PlayerId, token: &StoredToken) -> StoreResult<()> {
        let token = doc! {
            "_id": token.hash.to_string(),
            "player": player.to_string(),
            "kind": token.kind.as_str(),
            "name": token.name.as_ref().map(ToString::to_string),
            "created_at": token.created_at.unix_ms(),
        };
        self.collection("tokens").insert_one(token).in_time().await.map(drop)
    }

    async fn tokens(&self, player: PlayerId) -> StoreResult<Vec<StoredToken>> {
        let token = |it: &Document| {
            codec::token(
                text(it, "_id")?,
                text(it, "kind")?,
                optional(it, "name"),
                number(it, "created_at")? as i64,
            )
        };
        let (tokens, own) = (self.collection("tokens"), doc! {"player": player.to_string()});
        collect(tokens.find(own).sort(doc! {"created_at": 1, "_id": 1}), token).await
    }

    async fn remove_tokens(&self, tokens: &[TokenHash]) -> StoreResult<()> {
        self.collection("tokens").delete_many(doc! {"_id": one_of(tokens)}).in_time().await.map(drop)
    }

    async fn profile(&self, player: PlayerId) -> StoreResult<Option<Profile>> {
        self.profile_where(doc! {"_id": player.to_string()}).await
    }

    async fn profile_with_login(&self, login: &Login) -> StoreResult<Option<Profile>> {
        self.profile_where(doc! {"login": login.as_str()}).await
    }

    async fn profiles_after(&self, player: Option<PlayerId>, limit: usize) -> StoreResult<Vec<Profile>> {
        let later =
            living(doc! {"_id": {"$gt": player.map(|player| player.to_string()).unwrap_or_default()}});
        collect(self.collection("players").find(later).sort(doc! {"_id": 1}).limit(limit as i64), profile)
            .await
    }

    async fn save_keys(
        &self,
        player: PlayerId,
        keys: &Keys,
        replacing: Option<&PasswordHash>,
    ) -> StoreResult<KeysSaved> {
        let which = living(doc! {"_id": player.to_string(), "password_hash": replacing.map(|old| &old.0)});
        let new = doc! {"$set": {"login": keys.login.as_str(), "password_hash": &keys.password.0}};
        match patiently(self.collection("players").update_one(which, new)).await? {
            Ok(outcome) if outcome.matched_count > 0 => Ok(KeysSaved::Yes),
            Ok(_) => Ok(KeysSaved::Outdated),
            Err(error) if is_duplicate(&error) => Ok(KeysSaved::LoginTaken),
            Err(error) => Err(failed(error)),
        }
    }

    async fn set_banned(&self, player: PlayerId, banned: bool) -> StoreResult<()> {
        let fields = doc! {"standing": if banned { "banned" } else { "active" }, "unsettled": banned};
        self.update_player(living(doc! {"_id": player.to_string()}), fields).await
    }

    /// The first write decides it. Whoever settles the player repeats the other.
    async fn delete_player(&self, player: PlayerId) -> StoreResult<()> {
        let id = player.to_string();
        let erased = doc! {
            "name": "", "login": Bson::Null, "password_hash": Bson::Null, "standing": "deleted", "unsettled": true,
        };
        self.update_player(doc! {"_id": &id}, erased).await?;
        self.collection("tokens").delete_many(doc! {"player": id}).in_time().await.map(drop)
    }

    async fn unsettled_players(&self) -> StoreResult<Vec<Departure>> {
        let departure = |it: &Document| codec::departure(text(it, "_id")?, text(it, "standing")?);
        collect(self.collection("players").find(doc! {"unsettled": true}), departure).await
    }

    async fn settle_player(&self, Departure { player, deleted }: Departure) -> StoreResult<()> {
        let which = doc! {"_id": player.to_string()};
        self.update_player(if deleted { which } else { living(which) }, doc! {"unsettled": false}).await
    }

    /// MongoDB's files and oplog are beyond a client's reach.
    async fn scrub(&self) -> StoreResult<bool> {
        Ok(true)
    }
}
