//! Takes a database from any released format to this one, in one transaction.

use rusqlite::{Connection, TransactionBehavior};
use tapete_application::ports::Collection;

use super::{documents, execute};
use crate::format_1;

/// Each takes the database from the format of its index to the next. A released one never changes.
const MIGRATIONS: [fn(&Connection) -> rusqlite::Result<()>; 2] =
    [|db| db.execute_batch(include_str!("format_1.sql")), to_format_2];

pub(super) const FORMAT: i64 = MIGRATIONS.len() as i64;

pub(super) fn format_of(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

pub(super) fn migrate(db: &mut Connection, collections: &[&Collection]) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (done, migration) in MIGRATIONS.iter().enumerate().skip(format_of(&transaction)? as usize) {
        migration(&transaction)?;
        transaction.pragma_update(None, "user_version", done as i64 + 1)?;
    }
    collections.iter().try_for_each(|collection| documents::declare(&transaction, collection))?;
    transaction.commit()
}

fn to_format_2(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(include_str!("format_2.sql"))?;
    let mut query = db.prepare("SELECT DISTINCT setup FROM bests")?;
    for old in query.query_map((), |row| row.get(0))?.collect::<Result<Vec<String>, _>>()? {
        if let Some(new) = format_1::bests_key(&old) {
            execute(db, "UPDATE OR REPLACE bests SET setup = ? WHERE setup = ?", (new, old))?;
        }
    }
    Ok(())
}
