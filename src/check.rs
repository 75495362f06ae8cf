//! `tapete check`: reads a whole store and names what is wrong. It works beside any running server.

use std::process::ExitCode;

use tapete_application::{COLLECTIONS, records};
use tapete_infrastructure::{SqliteStore, backup};

use crate::backup::place;
use crate::progress::Progress;
use crate::settings::{StoreChoice, StoreFlags};
use crate::{print, store};

pub(crate) async fn run(flags: StoreFlags) -> anyhow::Result<ExitCode> {
    let (settings, mut faults) = (flags.settings()?, Vec::new());
    if settings.store == StoreChoice::Sqlite {
        faults = SqliteStore::check_file(&settings.data_dir)?;
    }
    let read = async {
        let (store, progress) = (store::open(&settings).await?, Progress::new()?);
        let report = |_, done, total| progress.show("Reading rows", done, total);
        let contents = backup::export(place(&settings), COLLECTIONS, &mut std::io::sink(), &report).await?;
        faults.extend(contents.damaged);
        faults.extend(
            records::check(&*store, &|done, total| progress.show("Reading matches", done, total)).await?,
        );
        anyhow::Ok((contents.matches, contents.rows))
    };
    let outcome = read.await;
    faults.iter().try_for_each(|fault| print(&format!("{fault}\n")))?;
    let (matches, rows) = outcome?;
    print(&format!("Matches read: {matches}. Rows read: {rows}. Faults: {}.\n", faults.len()))?;
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
