//! Folds finished matches into records and standings, in the ledger's order.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use tapete_domain::PlayerId;
use tapete_domain::games::GameId;
use tapete_domain::matches::Summary;
use tapete_domain::records::{self, Ranking, Record, Records, Score};
use tokio::time::Instant;

use super::RecordBook;
use super::leaderboards::table_name;
use super::ports::{Checkpoint, Fold, RecordRow, RecordsStore, Standing, StandingChange};
use super::results::results_name;
use crate::kernel::{Documents, RETRY_DELAY, StoreError, StoreResult};
use crate::matches::{LedgerSubscription, WRITTEN_AT_ONCE};

const AFTER_A_CLASH: Duration = Duration::from_millis(20);
const RECORDS_KEPT: usize = 5_000;

/// Two releases that cannot read each other's records must not take turns at counting them for ever.
const RECOUNT_AT_MOST_EVERY: Duration = Duration::from_mins(10);

pub(super) async fn keep_counting(room: Arc<RecordBook>) {
    let (mut counter, mut recounted_at) = (Counter::default(), None::<Instant>);
    loop {
        let outcome = counter
            .catch_up(&*room.store, &room.kernel.documents, &room.ledger, WRITTEN_AT_ONCE, &|_| {})
            .await;
        let may_recount = recounted_at.is_none_or(|time| time.elapsed() > RECOUNT_AT_MOST_EVERY);
        let outcome = room.damage.lock().take().map_or(outcome, Err);
        match outcome {
            Ok(_) => {
                if !room.ledger.news().await {
                    counter = Counter::default();
                }
            }
            Err(error @ StoreError::Unreadable(_)) if may_recount => {
                tracing::error!(
                    "the records are damaged, and are being counted again from the ledger: {error}"
                );
                recounted_at = room.store.clear_records().await.ok().map(|()| Instant::now());
                tokio::time::sleep(AFTER_A_CLASH).await;
            }
            Err(error) => {
                tracing::warn!("the records are behind: {error}");
                let is_passing = matches!(error, StoreError::Failed(_));
                tokio::time::sleep(if is_passing { RETRY_DELAY } else { 10 * RETRY_DELAY }).await;
            }
        }
    }
}

/// Keeps the records that it saved, which need not be read again until someone else saves any.
#[derive(Default)]
pub(super) struct Counter {
    revision: u64,
    saved: Records,
}

impl Counter {
    /// Gives the length of the ledger. Several processes may do this at once: a batch counts only for the one
    /// that moves the checkpoint.
    pub(super) async fn catch_up(
        &mut self,
        store: &dyn RecordsStore,
        documents: &Documents,
        ledger: &LedgerSubscription,
        batch: usize,
        reached: &(dyn Fn(u64) + Sync),
    ) -> StoreResult<u64> {
        loop {
            let checkpoint = store.records_checkpoint().await?;
            reached(checkpoint.number);
            let (summaries, last) = ledger.after(store, documents, checkpoint.number, batch).await?;
            if last == checkpoint.number {
                return Ok(last);
            }
            let is_at_end = last - checkpoint.number < batch as u64;
            let records = self.take_or_read(store, checkpoint.revision, &summaries).await?;
            let next = Checkpoint { revision: checkpoint.revision + 1, number: last, ..checkpoint };
            let fold = fold(store, &summaries, records, next).await?;
            if !store.save_records(&fold).await? {
                tokio::time::sleep(AFTER_A_CLASH).await;
                continue;
            }
            self.revision = fold.checkpoint.revision;
            self.saved.extend(fold.records.into_iter().map(keyed));
            if is_at_end {
                return Ok(last);
            }
        }
    }

    async fn take_or_read(
        &mut self,
        store: &dyn RecordsStore,
        revision: u64,
        summaries: &[Summary],
    ) -> StoreResult<Records> {
        if self.revision != revision || self.saved.len() > RECORDS_KEPT {
            self.saved.clear();
        }
        let keys: BTreeSet<_> =
            summaries.iter().flat_map(|it| it.earners().map(|player| (player, it.setup.id()))).collect();
        let mut records: Records = keys.iter().filter_map(|key| self.saved.remove_entry(key)).collect();
        let others: Vec<_> = keys.into_iter().filter(|key| !records.contains_key(key)).collect();
        if !others.is_empty() {
            records.extend(store.records(&others).await?.into_iter().map(keyed));
        }
        Ok(records)
    }
}

fn keyed(row: RecordRow) -> ((PlayerId, GameId), Record) {
    ((row.player, row.game), row.record)
}

async fn fold(
    store: &dyn RecordsStore,
    summaries: &[Summary],
    mut records: Records,
    mut checkpoint: Checkpoint,
) -> StoreResult<Fold> {
    let before: HashMap<_, _> = scores(&records).map(|(key, _, score)| (key, score)).collect();
    summaries.iter().for_each(|summary| records::count(summary, &mut records));

    let changed: Vec<_> = scores(&records).filter(|(key, _, score)| before.get(key) != Some(score)).collect();
    let mut players: Vec<_> = changed.iter().map(|&((player, ..), ..)| player).collect();
    players.dedup();
    let programs = if players.is_empty() { players } else { store.programs_among(&players).await? };
    let change = |(key, table, score): (ScoreKey, Ranking, Score)| {
        let (player, game, _) = key;
        let standing = |&Score { value, at }| Standing { player, merit: table.merit(value), at };
        let name = table_name(game, table, programs.contains(&player));
        checkpoint.tables.insert(name.clone(), checkpoint.revision);
        StandingChange { table: name, old: before.get(&key).map(standing), new: standing(&score) }
    };
    let standings = changed.into_iter().map(change).collect();
    for game in BTreeSet::from_iter(records.keys().map(|&(_, game)| game)) {
        checkpoint.tables.insert(results_name(game), checkpoint.revision);
    }
    let records = records.into_iter().map(|((player, game), record)| RecordRow { player, game, record });
    Ok(Fold { checkpoint, records: records.collect(), standings })
}

type ScoreKey = (PlayerId, GameId, &'static str);

fn scores(records: &Records) -> impl Iterator<Item = (ScoreKey, Ranking, Score)> {
    records.iter().flat_map(|(&(player, game), record)| {
        Ranking::all_of(game.game)
            .filter_map(move |table| Some(((player, game, table.id), table, record.score(table)?)))
    })
}
