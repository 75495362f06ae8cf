use async_trait::async_trait;
use mongodb::bson::oid::ObjectId;
use mongodb::bson::{Document, doc};
use tapete_application::ports::{BestStore, ScoreRow, StoreResult};
use tapete_domain::PlayerId;
use tapete_domain::records::Bests;

use super::connect::InTime;
use super::{MongoStore, collect, update_all};

const AT_ONCE: usize = 1_000;

impl MongoStore {
    /// The server itself retries an upsert that loses a race for its unique key.
    async fn upsert_bests(&self, scores: &[ScoreRow], change: impl Fn(i64) -> Document) -> StoreResult<()> {
        let upsert = |row: &ScoreRow| {
            doc! {"q": {"setup": &row.key, "player": row.player.to_string()}, "u": change(row.score), "upsert": true}
        };
        for some in scores.chunks(AT_ONCE) {
            update_all(&self.db, "bests", some.iter().map(upsert).collect()).await?;
        }
        Ok(())
    }
}

#[async_trait]
impl BestStore for MongoStore {
    async fn raise_bests(&self, scores: &[ScoreRow]) -> StoreResult<()> {
        self.upsert_bests(scores, |score| doc! {"$max": {"score": score}}).await
    }

    /// No transaction is large enough. Each is replaced where it stands, and then those go that were not.
    async fn replace_bests(&self, scores: &[ScoreRow]) -> StoreResult<()> {
        let (bests, rebuild) = (self.collection("bests"), ObjectId::new());
        self.upsert_bests(scores, |score| doc! {"$set": {"score": score, "rebuild": rebuild}}).await?;
        let others = bests.find(doc! {"rebuild": {"$ne": rebuild}}).projection(doc! {"_id": 1});
        for ids in collect(others, |best| Ok(best.get("_id").cloned())).await?.chunks(AT_ONCE) {
            bests.delete_many(doc! {"_id": {"$in": ids}}).in_time().await?;
        }
        Ok(())
    }

    async fn bests(&self, key: &str, player: PlayerId) -> StoreResult<Bests> {
        let (bests, score) = (self.collection("bests"), |best: Option<Document>| best?.get_i64("score").ok());
        let own = bests.find_one(doc! {"setup": key, "player": player.to_string()}).in_time().await?;
        let server = bests.find_one(doc! {"setup": key}).sort(doc! {"score": -1}).in_time().await?;
        Ok(Bests { own: score(own), server: score(server) })
    }
}
