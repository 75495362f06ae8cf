//! Publishes the leaderboards as a file.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tapete_protocol::ServerRecords;

use super::RecordBook;
use super::leaderboards::Leaderboards;
use super::ports::RecordsStore;
use crate::content::Scripts;

const WRITE_EVERY: Duration = Duration::from_secs(1);

/// Where the server's records are published.
#[async_trait]
pub trait RecordsFile: Send + Sync {
    /// A reader sees the whole of the old content or the whole of the new.
    async fn replace(&self, json: Vec<u8>) -> io::Result<()>;
}

/// Writes the file once, for a process that is no server.
pub async fn write_records(
    store: &dyn RecordsStore,
    scripts: &Scripts,
    file: &dyn RecordsFile,
) -> io::Result<()> {
    write_if_changed(&Leaderboards::default(), store, scripts, file, &mut None).await
}

async fn write_if_changed(
    leaderboards: &Leaderboards,
    store: &dyn RecordsStore,
    scripts: &Scripts,
    file: &dyn RecordsFile,
    written: &mut Option<Arc<ServerRecords>>,
) -> io::Result<()> {
    let scripts = scripts.games().await.map_err(io::Error::other)?;
    let records = leaderboards.current(store, &scripts).await.map_err(io::Error::other)?;
    if !written.as_ref().is_some_and(|written| Arc::ptr_eq(written, &records)) {
        file.replace(serde_json::to_vec(&records)?).await?;
        *written = Some(records);
    }
    Ok(())
}

impl RecordBook {
    /// Writes the file now, and again within a second of each change.
    pub fn keep_records_in(self: &Arc<Self>, file: impl RecordsFile + 'static) {
        let file = Arc::new(file);
        self.kernel.tasks.supervise("records_file", self, move |room| room.keep_writing(file.clone()));
    }

    async fn keep_writing(self: Arc<Self>, file: Arc<dyn RecordsFile>) {
        let (mut written, mut was_failing) = (None, false);
        loop {
            let outcome =
                write_if_changed(&self.leaderboards, &*self.store, &self.scripts, &*file, &mut written).await;
            if let (Err(error), false) = (&outcome, was_failing) {
                tracing::warn!("records.json is behind: {error}");
            }
            was_failing = outcome.is_err();
            tokio::time::sleep(WRITE_EVERY).await;
        }
    }
}
