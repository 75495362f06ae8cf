//! A few connections for reading, opened as they are needed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::Connection;
use tapete_application::kernel::on_own_thread;
use tapete_application::ports::StoreResult;
use tokio::sync::Semaphore;

use super::{connect, failed};

const MAX_READERS: usize = 4;
const READER_CACHE_PAGES: u32 = 32;

pub(super) struct Readers {
    path: PathBuf,
    idle: Mutex<Vec<Connection>>,
    permits: Arc<Semaphore>,
    #[cfg(test)]
    pub link: Option<Arc<crate::simulation::Link>>,
}

impl Readers {
    pub(super) fn of(path: PathBuf) -> Self {
        Self {
            path,
            idle: Mutex::default(),
            permits: Arc::new(Semaphore::new(MAX_READERS)),
            #[cfg(test)]
            link: None,
        }
    }

    #[cfg(test)]
    pub(super) fn over(link: &Arc<crate::simulation::Link>) -> Self {
        Self { link: Some(link.clone()), ..Self::of(PathBuf::new()) }
    }

    /// Runs a query on a connection of its own, beside the writer.
    pub(super) async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> StoreResult<T> {
        #[cfg(test)]
        if let Some(link) = &self.link {
            return link.read(query).await;
        }
        let readers = self.clone();
        let permit = readers.permits.clone().acquire_owned().await.map_err(failed)?;
        let run = move || {
            let idle = readers.idle.lock().pop();
            let connection = idle.map_or_else(|| connect_to_read(&readers.path), Ok)?;
            let answer = query(&connection);
            readers.idle.lock().push(connection);
            drop(permit);
            answer
        };
        on_own_thread(run).await.map_err(failed)?.map_err(failed)
    }
}

/// Each write empties a reader's cache, so a large one would only hold memory.
fn connect_to_read(path: &Path) -> rusqlite::Result<Connection> {
    let connection = connect(path)?;
    connection.pragma_update(None, "cache_size", READER_CACHE_PAGES)?;
    Ok(connection)
}
