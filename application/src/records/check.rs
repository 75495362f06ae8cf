//! Reads every match and what is made of it, and changes nothing.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::ports::RecordsStore;
use super::rebuild::{BATCH, read_summaries};
use crate::kernel::{StoreError, StoreResult};

const REBUILD: &str = "`tapete rebuild` mends it";

/// Gives a line for each thing that is wrong. `progress` is told how many matches are done, of how many.
pub async fn check(
    store: &dyn RecordsStore,
    progress: &(dyn Fn(u64, u64) + Sync),
) -> StoreResult<Vec<String>> {
    let ids = store.all_matches().await?;
    // Their summaries may be on their way.
    let unsettled = HashSet::<_>::from_iter(store.unsettled().await?);
    let (mut faults, mut set_aside, mut earners) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (batch, done) in ids.chunks(BATCH).zip((0..).step_by(BATCH)) {
        progress(done, ids.len() as u64);
        let stored =
            HashMap::<_, _>::from_iter(store.summaries(batch).await?.into_iter().map(|it| (it.id, it)));
        for summary in read_summaries(store, batch, &mut set_aside).await? {
            match stored.get(&summary.id) {
                _ if unsettled.contains(&summary.id) => {}
                Some(stored) if stored.version > summary.version => {
                    faults.push(format!(
                        "match {}: its log ends at version {} of {}",
                        summary.id, summary.version, stored.version
                    ));
                }
                Some(stored) if (stored.status, &stored.result) == (summary.status, &summary.result) => {}
                _ => faults
                    .push(format!("the summary of match {} is damaged or missing; {REBUILD}", summary.id)),
            }
            earners.extend(summary.earners().map(|player| (player, summary.setup.id())));
        }
    }
    faults.extend(set_aside.iter().map(|(id, error)| format!("match {id}: {error}")));

    for batch in Vec::from_iter(earners).chunks(BATCH) {
        if is_damaged(store.records(batch).await)? {
            for &(player, game) in batch {
                if is_damaged(store.records(&[(player, game)]).await)? {
                    faults.push(format!("the record of {player} at {game} is damaged; {REBUILD}"));
                }
            }
        }
    }
    if is_damaged(store.records_checkpoint().await)? {
        faults.push(format!("the records' checkpoint is damaged; {REBUILD}"));
    }
    Ok(faults)
}

fn is_damaged<T>(read: StoreResult<T>) -> StoreResult<bool> {
    match read {
        Err(error @ StoreError::Failed(_)) => Err(error),
        other => Ok(other.is_err()),
    }
}
