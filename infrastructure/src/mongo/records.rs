use async_trait::async_trait;
use futures_util::TryStreamExt;
use mongodb::ClientSession;
use mongodb::bson::{Document, doc};
use tapete_application::ports::{
    Checkpoint, Fold, LedgerEntry, LedgerStore, RecordRow, RecordStore, Standing, StandingChange, StoreError,
    StoreResult,
};
use tapete_domain::games::GameId;
use tapete_domain::{MatchId, PlayerId, Timestamp};

use super::connect::{InTime, patiently};
use super::{MongoStore, collect, failed, is_duplicate, number, one_of, text};
use crate::codec::{decode, encode, first_readable, parse, record_row};

fn entry(document: &Document) -> StoreResult<LedgerEntry> {
    Ok(LedgerEntry { number: number(document, "_id")?, id: parse(text(document, "match")?)? })
}

fn row(document: &Document) -> StoreResult<RecordRow> {
    let (player, game) = text(document, "_id")?.split_once(':').unwrap_or_default();
    record_row(player, game, text(document, "body")?)
}

fn key(player: PlayerId, game: GameId) -> String {
    format!("{player}:{game}")
}

fn standing(document: &Document) -> StoreResult<Standing> {
    let signed = |field| document.get_i64(field).map_err(|error| StoreError::Unreadable(error.to_string()));
    let at = Timestamp::from_unix_ms(signed("reached_at")?);
    Ok(Standing { player: parse(text(document, "player")?)?, merit: signed("merit")?, at })
}

fn standing_document(
    StandingChange { table, new: Standing { player, merit, at }, .. }: &StandingChange,
) -> Document {
    let (id, player) = (format!("{player}:{table}"), player.to_string());
    doc! {"_id": id, "leaderboard": table, "merit": merit, "reached_at": at.unix_ms(), "player": player}
}

#[async_trait]
impl LedgerStore for MongoStore {
    /// An ordered insert stops at the first number or match that another node took, so no gap can open.
    async fn enter_in_ledger(&self, ids: &[MatchId]) -> StoreResult<()> {
        let ledger = self.collection("ledger");
        loop {
            let entered = collect(ledger.find(doc! {"match": one_of(ids)}), entry).await?;
            let mut known: std::collections::HashSet<_> = entered.into_iter().map(|entry| entry.id).collect();
            let last = collect(ledger.find(doc! {}).sort(doc! {"_id": -1}).limit(1), entry).await?.pop();
            let numbers = last.map_or(0, |entry| entry.number as i64) + 1..;
            let new = ids.iter().filter(|&&id| known.insert(id)).zip(numbers);
            let entries: Vec<_> =
                new.map(|(id, number)| doc! {"_id": number, "match": id.to_string()}).collect();
            if entries.is_empty() {
                return Ok(());
            }
            match patiently(ledger.insert_many(entries)).await? {
                Err(error) if is_duplicate(&error) => {}
                outcome => return outcome.map(drop).map_err(failed),
            }
        }
    }

    async fn ledger_after(&self, number: u64, limit: usize) -> StoreResult<Vec<LedgerEntry>> {
        let ledger = self.collection("ledger");
        let read = |count: usize| {
            let find = ledger.find(doc! {"_id": {"$gt": number as i64}}).sort(doc! {"_id": 1});
            collect(find.limit(count as i64), |it| Ok(entry(it)))
        };
        first_readable(limit, read).await
    }
}

impl MongoStore {
    /// In small transactions, since no one is large enough. Each moves the checkpoint, so none can land after the last.
    async fn finish_clearing(&self) -> StoreResult<()> {
        const AT_ONCE: i64 = 2_000;
        let [checkpoints, records, standings] =
            &["checkpoints", "records", "standings"].map(|it| self.collection(it));
        let step = |mut session: ClientSession| async move {
            let (clearing, next) =
                (doc! {"_id": "records", "clearing": true}, doc! {"$inc": {"revision": 1_i64}});
            if checkpoints.update_one(clearing.clone(), next).session(&mut session).await?.matched_count == 0
            {
                return Ok((session, false));
            }
            for collection in [records, standings] {
                let some = collection.find(doc! {}).projection(doc! {"_id": 1}).limit(AT_ONCE);
                let found: Vec<_> =
                    some.session(&mut session).await?.stream(&mut session).try_collect().await?;
                if !found.is_empty() {
                    let ids = Vec::from_iter(found.iter().map(|it| it.get("_id").cloned()));
                    collection.delete_many(doc! {"_id": {"$in": ids}}).session(&mut session).await?;
                    return Ok((session, true));
                }
            }
            checkpoints.update_one(clearing, doc! {"$unset": {"clearing": ""}}).session(&mut session).await?;
            Ok((session, false))
        };
        while self.atomically(step).await? {}
        Ok(())
    }
}

#[async_trait]
impl RecordStore for MongoStore {
    async fn records_checkpoint(&self) -> StoreResult<Checkpoint> {
        let found = self.find_by_id("checkpoints", "records").await?.unwrap_or_default();
        let tables = decode(text(&found, "tables")?)?;
        Ok(Checkpoint { revision: number(&found, "revision")?, number: number(&found, "number")?, tables })
    }

    async fn save_records(&self, Fold { checkpoint, records, standings }: &Fold) -> StoreResult<bool> {
        let document =
            |row: &RecordRow| Ok(doc! {"_id": key(row.player, row.game), "body": encode(&row.record)?});
        let writes = &[
            (self.collection("records"), records.iter().map(document).collect::<StoreResult<Vec<_>>>()?),
            (self.collection("standings"), standings.iter().map(standing_document).collect()),
        ];
        let (revision, number, tables) =
            (checkpoint.revision as i64, checkpoint.number as i64, &encode(&checkpoint.tables)?);
        let checkpoints = &self.collection("checkpoints");
        let is_saved = self
            .atomically(|mut session| async move {
                let standing = doc! {"_id": "records", "revision": revision - 1, "clearing": {"$ne": true}};
                let moved = doc! {"$set": {"revision": revision, "number": number, "tables": tables}};
                let has_moved =
                    checkpoints.update_one(standing, moved).session(&mut session).await?.matched_count == 1;
                for (collection, documents) in writes {
                    if has_moved && !documents.is_empty() {
                        let keys = Vec::from_iter(
                            documents.iter().filter_map(|document| document.get("_id").cloned()),
                        );
                        collection.delete_many(doc! {"_id": {"$in": keys}}).session(&mut session).await?;
                        collection.insert_many(documents).session(&mut session).await?;
                    }
                }
                Ok((session, has_moved))
            })
            .await?;
        if !is_saved {
            // Whoever began it may have died.
            self.finish_clearing().await?;
        }
        Ok(is_saved)
    }

    async fn clear_records(&self) -> StoreResult<()> {
        let restart =
            doc! {"$inc": {"revision": 1_i64}, "$set": {"number": 0_i64, "tables": "{}", "clearing": true}};
        self.collection("checkpoints").update_one(doc! {"_id": "records"}, restart).in_time().await?;
        self.finish_clearing().await
    }

    async fn records(&self, keys: &[(PlayerId, GameId)]) -> StoreResult<Vec<RecordRow>> {
        let keys: Vec<_> = keys.iter().map(|&(player, game)| key(player, game)).collect();
        collect(self.collection("records").find(doc! {"_id": one_of(&keys)}), row).await
    }

    async fn standings(&self, table: &str, skip: usize, limit: usize) -> StoreResult<Vec<Standing>> {
        let (standings, order) =
            (self.collection("standings"), doc! {"merit": -1, "reached_at": 1, "player": 1});
        let find = standings.find(doc! {"leaderboard": table}).sort(order);
        collect(find.skip(skip as u64).limit(limit as i64), standing).await
    }
}
