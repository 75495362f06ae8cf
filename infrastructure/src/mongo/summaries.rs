use async_trait::async_trait;
use mongodb::bson::{Document, doc};
use tapete_application::ports::{Scope, StoreResult, SummaryFilter, SummaryStore, readable};
use tapete_domain::MatchId;
use tapete_domain::games::GameId;
use tapete_domain::matches::{Summary, Visibility};

use super::connect::InTime;
use super::{MongoStore, collect, one_of, text, update_all};
use crate::codec::{decode, encode, first_readable, parse};

/// Keeps one command far below MongoDB's 16 MiB.
const SAVED_AT_ONCE: usize = 1_000;

fn summary(document: &Document) -> StoreResult<Summary> {
    decode(text(document, "body")?)
}

/// Replaces the stored summary unless that is newer.
fn upsert(summary: &Summary) -> StoreResult<Document> {
    let (id, version) = (summary.id.to_string(), i64::from(summary.version));
    let new = doc! {
        "_id": &id,
        "version": version,
        "status": summary.status.as_str(),
        "over": summary.status.is_over(),
        "game": summary.setup.id().to_string(),
        "public": summary.visibility == Visibility::Public,
        "creator": summary.creator.to_string(),
        "players": summary.players().iter().map(ToString::to_string).collect::<Vec<_>>(),
        "created_at": summary.created_at.unix_ms(),
        "body": encode(summary)?,
    };
    if summary.status.is_over() {
        return Ok(doc! {"q": {"_id": id}, "u": new, "upsert": true});
    }
    let newest =
        doc! {"$cond": [{"$lte": [{"$ifNull": ["$version", 0]}, version]}, {"$literal": new}, "$$ROOT"]};
    Ok(doc! {"q": {"_id": id}, "u": [{"$replaceWith": newest}], "upsert": true})
}

#[async_trait]
impl SummaryStore for MongoStore {
    async fn save_summaries(&self, summaries: &[Summary]) -> StoreResult<()> {
        for summaries in summaries.chunks(SAVED_AT_ONCE) {
            let updates = summaries.iter().map(upsert).collect::<StoreResult<Vec<_>>>()?;
            update_all(&self.db, "summaries", updates).await?;
        }
        Ok(())
    }

    async fn summaries(&self, ids: &[MatchId]) -> StoreResult<Vec<Summary>> {
        Ok(readable(
            collect(self.collection("summaries").find(doc! {"_id": one_of(ids)}), |it| Ok(summary(it)))
                .await?,
        ))
    }

    async fn summarised_matches(&self) -> StoreResult<Vec<MatchId>> {
        let (summaries, id) =
            (self.collection("summaries"), |it: &Document| Ok(text(it, "_id").and_then(parse)));
        Ok(readable(
            collect(summaries.find(doc! {}).projection(doc! {"_id": 1}).batch_size(10_000), id).await?,
        ))
    }

    async fn delete_summaries(&self, summaries: &[Summary]) -> StoreResult<()> {
        let ids = Vec::from_iter(summaries.iter().map(|summary| summary.id));
        self.collection("summaries").delete_many(doc! {"_id": one_of(&ids)}).in_time().await.map(drop)
    }

    async fn list_summaries(&self, filter: SummaryFilter, limit: usize) -> StoreResult<Vec<Summary>> {
        let mut query = match filter.scope {
            Scope::Public => doc! {"public": true},
            Scope::Player(player) => doc! {"players": player.to_string()},
        };
        if let Some(status) = filter.status {
            query.extend(doc! {"status": status.as_str(), "over": status.is_over()});
        }
        if let Some([first, last]) = filter.game.map(GameId::bounds) {
            query.insert(
                "game",
                if first == last {
                    doc! {"$eq": first}
                } else {
                    doc! {"$gte": first, "$lte": last}
                },
            );
        }
        if let Some(before) = filter.before {
            let time = before.created_at.unix_ms();
            let earlier = [doc! {"created_at": {"$lt": time}}, doc! {"_id": {"$lt": before.id.to_string()}}];
            query.extend(doc! {"created_at": {"$lte": time}, "$or": earlier.to_vec()});
        }
        let summaries = self.collection("summaries");
        let read = |count: usize| {
            let newest_first = summaries.find(query.clone()).sort(doc! {"created_at": -1, "_id": -1});
            collect(newest_first.limit(count as i64), |it| Ok(summary(it)))
        };
        first_readable(limit, read).await
    }
}
