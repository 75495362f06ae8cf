use std::time::Instant;

use async_trait::async_trait;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use mongodb::bson::{Document, doc, rawdoc};
use mongodb::options::ReadConcern;
use tapete_application::ports::{AppendError, Change, MatchLog, StoreResult, readable};
use tapete_domain::MatchId;
use tapete_domain::matches::Commit;

use super::connect::{InTime, patiently};
use super::{MongoStore, collect, inserts, one_of, text};
use crate::codec::{decode_commit, encode_commit, parse};

/// The `_id` is the unique key, and sorts by version, so the log needs no second index.
fn key(id: MatchId, version: u32) -> String {
    format!("{id}:{version:010}")
}

fn after(id: MatchId, version: u32) -> Document {
    doc! {"_id": {"$gt": key(id, version), "$lte": key(id, u32::MAX)}}
}

fn match_of(commit: &Document) -> StoreResult<MatchId> {
    parse(text(commit, "_id")?.split(':').next().unwrap_or_default())
}

impl MongoStore {
    async fn matches_where(&self, first_commit: Document) -> StoreResult<Vec<MatchId>> {
        let commits = self.collection("commits");
        let find = commits.find(first_commit).projection(doc! {"_id": 1}).batch_size(1_000);
        Ok(readable(collect(find, |it| Ok(match_of(it))).await?))
    }
}

#[async_trait]
impl MatchLog for MongoStore {
    async fn append(&self, id: MatchId, commit: &Commit) -> Result<(), AppendError> {
        let (key, body) = (key(id, commit.version()), encode_commit(commit)?);
        let document = match commit.version() {
            1 => rawdoc! {"_id": key, "body": body, "unsettled": true},
            _ => rawdoc! {"_id": key, "body": body},
        };
        self.appender.append(document).await
    }

    async fn commits_page(&self, id: MatchId, version: u32, limit: usize) -> StoreResult<Vec<Commit>> {
        // Most callers are up to date.
        if version > 0 && self.commit_ids.find(key(id, version.saturating_add(1))).await?.is_none() {
            return Ok(Vec::new());
        }
        let commits = self.collection("commits");
        let read = || {
            let find = commits.find(after(id, version)).sort(doc! {"_id": 1}).limit(limit as i64);
            collect(find, |it| decode_commit(text(it, "body")?))
        };
        self.confirmed(read, Vec::is_empty).await
    }

    /// Just after an election a majority read can miss what the last primary acknowledged. A linearizable one waits
    /// until it cannot. It costs a write, so all who ask meanwhile share the next.
    async fn confirm_current(&self) -> StoreResult<()> {
        let asked_at = Instant::now();
        let mut confirmed_at = patiently(self.confirmed_at.lock()).await?;
        if *confirmed_at <= asked_at {
            let (meta, began_at) = (self.db.collection::<Document>("meta"), Instant::now());
            meta.find_one(doc! {"_id": "format"}).read_concern(ReadConcern::linearizable()).in_time().await?;
            *confirmed_at = began_at;
        }
        Ok(())
    }

    async fn delete_logs(&self, ids: &[MatchId]) -> StoreResult<()> {
        let (commits, firsts) =
            (self.collection("commits"), Vec::from_iter(ids.iter().map(|&id| key(id, 1))));
        commits.delete_many(doc! {"_id": one_of(&firsts)}).in_time().await?;
        for &id in ids {
            commits.delete_many(after(id, 0)).in_time().await?;
        }
        Ok(())
    }

    async fn all_matches(&self) -> StoreResult<Vec<MatchId>> {
        let firsts = doc! {"_id": {"$regex": format!(":{:010}$", 1)}};
        self.matches_where(firsts).await
    }

    async fn unsettled(&self) -> StoreResult<Vec<MatchId>> {
        self.matches_where(doc! {"unsettled": true}).await
    }

    async fn settle(&self, ids: &[MatchId]) -> StoreResult<()> {
        let (commits, firsts) =
            (self.collection("commits"), ids.iter().map(|&id| key(id, 1)).collect::<Vec<_>>());
        commits
            .update_many(doc! {"_id": one_of(&firsts)}, doc! {"$unset": {"unsettled": ""}})
            .in_time()
            .await
            .map(drop)
    }

    async fn changes(&self) -> StoreResult<Option<BoxStream<'static, Change>>> {
        // One that this node cannot read is found when its match is next asked for.
        let read = |commit: Document| {
            Some(Change::Appended(match_of(&commit).ok()?, decode_commit(text(&commit, "body").ok()?).ok()?))
        };
        let commits = inserts::follow(self.collection("commits")).await?;
        Ok(Some(
            commits
                .filter_map(move |commit| std::future::ready(commit.map_or(Some(Change::Gap), read)))
                .boxed(),
        ))
    }

    async fn ping(&self) -> StoreResult<()> {
        self.db.run_command(doc! {"ping": 1}).in_time().await.map(drop)
    }
}
