//! Deletes old matches, and keeps what records need of them.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tapete_domain::matches::{Status, Summary};
use tapete_domain::{Invalid, MatchId};
use tapete_protocol::Problem;

use super::Matches;
use super::names::{LocalNames, SeatName};
use super::projection::WRITTEN_AT_ONCE;
use crate::kernel::{Admitted, Collection, Command, Document, Filter, Label, Sender};

/// Until then a rendezvous or an idempotency key may name the match, and would create it anew.
const YOUNGEST: Duration = Duration::from_hours(48);

/// All that is left of a match that counted, and was pruned or came damaged in an import. No log is behind it, so unlike other summaries it is permanent.
#[derive(Serialize, Deserialize)]
pub struct PrunedResult {
    pub match_id: MatchId,
    pub summary: Summary,
}

impl Document for PrunedResult {
    const COLLECTION: &Collection = &Collection::of::<Self>("pruned_results", &["match_id"]);
}

/// Each match that is over is of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchKind {
    Abandoned,
    /// Finished, with no person in a seat.
    Bots,
    /// Finished, and counted for no record: practice, and people at one device.
    Practice,
    Counted,
}

impl MatchKind {
    fn of(summary: &Summary) -> Option<Self> {
        Some(match summary.status {
            Status::Waiting | Status::Playing => return None,
            Status::Abandoned => Self::Abandoned,
            Status::Finished if summary.holders().all(|holder| holder.player().is_none()) => Self::Bots,
            Status::Finished if summary.contest.is_none() => Self::Practice,
            Status::Finished => Self::Counted,
        })
    }
}

/// Sent again after a failure, it does the rest.
pub struct Prune {
    /// Since the match ended.
    pub older_than: Duration,
    pub kinds: Vec<MatchKind>,
    pub dry_run: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pruned {
    pub matches: u64,
    pub commits: u64,
}

impl Command for Prune {
    type Room = Matches;
    /// For each of the kinds.
    type Reply = Vec<Pruned>;

    fn label(&self) -> Label {
        Label { name: "prune", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<Vec<Pruned>, Problem> {
        if self.older_than < YOUNGEST {
            return Err(Invalid::new("only matches that ended at least 2d ago can be pruned").into());
        }
        let (before, mut totals) =
            (room.kernel.clock.now() - self.older_than, vec![Pruned::default(); self.kinds.len()]);
        // An unsettled one may have yet to enter the ledger.
        let (ids, unsettled) = (room.store.summarised_matches().await?, room.store.unsettled().await?);
        let unsettled = std::collections::HashSet::<_>::from_iter(unsettled);
        for some in ids.chunks(WRITTEN_AT_ONCE) {
            let mut old = room.store.summaries(some).await?;
            old.retain(|summary| {
                let place = self.kinds.iter().position(|&kind| Some(kind) == MatchKind::of(summary));
                let place = place.filter(|_| summary.changed_at < before && !unsettled.contains(&summary.id));
                if let Some(place) = place {
                    totals[place].matches += 1;
                    totals[place].commits += u64::from(summary.version);
                }
                place.is_some()
            });
            if !self.dry_run && !old.is_empty() {
                room.delete(&old).await?;
            }
        }
        Ok(totals)
    }
}

impl Matches {
    pub(crate) async fn is_pruned(&self, id: MatchId) -> Result<bool, Problem> {
        Ok(!self.kernel.documents.keys::<PrunedResult>(Filter::key(id)).await?.is_empty())
    }

    /// The summaries go last, since it is by them that a later attempt finds what remains.
    async fn delete(&self, old: &[Summary]) -> Result<(), Problem> {
        let (documents, ids) = (&self.kernel.documents, Arc::<[_]>::from_iter(old.iter().map(|it| it.id)));
        let forget = async |summary: &Summary| {
            if MatchKind::of(summary) == Some(MatchKind::Counted) || summary.attempt.is_some() {
                documents.put(&PrunedResult { match_id: summary.id, summary: summary.clone() }).await?;
            }
            documents.delete::<SeatName>(Filter::is("match_id", summary.id)).await?;
            documents.delete::<LocalNames>(Filter::key(summary.id)).await
        };
        futures_util::future::try_join_all(Vec::from_iter(old.iter().map(forget))).await?;
        self.pruned.publish(ids.clone()).await?;
        self.store.delete_logs(&ids).await?;
        Ok(self.store.delete_summaries(old).await?)
    }
}
