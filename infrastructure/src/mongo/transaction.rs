//! Writes that happen together or not at all.

use std::time::Duration;

use futures_util::TryStreamExt;
use mongodb::ClientSession;
use mongodb::bson::{Document, doc};
use mongodb::error::{Result, TRANSIENT_TRANSACTION_ERROR};
use mongodb::options::ReadConcern;
use tapete_application::ports::StoreResult;

use super::connect::{APP_NAME, InTime, patiently};
use super::{MongoStore, failed};

const ATTEMPTS: usize = 250;
const LOOK_FOR_ORPHANS_EVERY: usize = 25;
const ORPHANED_AFTER_MICROS: i64 = 3_000_000;
const AFTER_A_CLASH: Duration = Duration::from_millis(20);

impl MongoStore {
    /// `work` hands the session back. It runs again if it clashes with another process's writes.
    pub(super) async fn atomically<T, F: Future<Output = Result<(ClientSession, T)>>>(
        &self,
        work: impl Fn(ClientSession) -> F,
    ) -> StoreResult<T> {
        let attempt = || async {
            let mut session = self.db.client().start_session().await?;
            session.start_transaction().await?;
            let (mut session, answer) = work(session).await?;
            session.commit_transaction().await.map(|()| answer)
        };
        for number in 1..ATTEMPTS {
            match patiently(attempt()).await? {
                Err(error) if error.contains_label(TRANSIENT_TRANSACTION_ERROR) => {}
                outcome => return outcome.map_err(failed),
            }
            if number % LOOK_FOR_ORPHANS_EVERY == 0
                && let Err(error) = self.end_orphans().in_time().await
            {
                tracing::warn!("cannot end the transactions of dead nodes: {error}");
            }
            tokio::time::sleep(AFTER_A_CLASH).await;
        }
        attempt().in_time().await
    }

    /// MongoDB would let a dead node's transaction hold its documents for over a minute. This sees only Tapete's
    /// own, and a node that was merely slow tries again. Behind `mongos` it sees those that came through the same one: to see
    /// more takes a privilege over the whole cluster.
    async fn end_orphans(&self) -> Result<()> {
        let admin = self.db.client().database("admin");
        let pipeline = [
            doc! {"$currentOp": {"idleSessions": true, "localOps": true}},
            doc! {"$match": {"appName": APP_NAME, "transaction.timeInactiveMicros": {"$gt": ORPHANED_AFTER_MICROS}}},
            doc! {"$project": {"id": "$lsid.id"}},
        ];
        // The command takes no other read concern.
        let found = admin.aggregate(pipeline).read_concern(ReadConcern::local()).await?;
        let sessions: Vec<Document> = found.try_collect().await?;
        // An empty list would mean every session.
        if !sessions.is_empty() {
            admin.run_command(doc! {"killSessions": sessions}).await?;
        }
        Ok(())
    }
}
