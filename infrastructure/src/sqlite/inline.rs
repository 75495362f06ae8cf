//! For the simulation: a store whose queries run in memory, on the caller's thread, at the far end of a link.

use std::sync::Arc;

use rusqlite::Connection;
use tapete_application::COLLECTIONS;

use super::{Readers, SqliteStore, Writer, prepare};
use crate::simulation::Link;

pub(crate) fn database() -> Connection {
    let mut db = Connection::open_in_memory().unwrap();
    db.set_prepared_statement_cache_capacity(128);
    prepare(&mut db, COLLECTIONS).unwrap();
    db
}

impl SqliteStore {
    pub(crate) fn over(link: &Arc<Link>) -> Self {
        Self { writer: Writer::over(link), readers: Arc::new(Readers::over(link)), collections: COLLECTIONS }
    }
}
