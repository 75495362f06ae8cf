//! `tapete rebuild`: recomputes the read models from the log. It works on the store, beside any running server.

use anyhow::Context;
use tapete_application::records::{RebuildProgress, RebuildStage, Rebuilt, rebuild, write_records};
use tapete_infrastructure::RecordsJson;

use crate::print;
use crate::progress::Progress;
use crate::settings::StoreFlags;
use crate::store;

pub(crate) async fn run(flags: StoreFlags) -> anyhow::Result<()> {
    let settings = flags.settings()?;
    let store = store::open(&settings).await?;
    let progress = Progress::new()?;
    let show = |RebuildProgress { stage, done, total }| progress.show(label(stage), done, total);
    let outcome = rebuild(store.clone(), &show).await;
    drop(progress);
    let Rebuilt { matches, finished, set_aside } =
        outcome.context("the rebuild stopped, and can be run again")?;
    set_aside.iter().for_each(|(id, error)| eprintln!("Match {id} is set aside: {error}"));
    let scripts = &store::operator_rooms(store.clone(), &settings).await?.catalogue.scripts;
    write_records(&*store, scripts, &RecordsJson::in_folder(&settings.data_dir))
        .await
        .with_context(|| format!("cannot write records.json in {}", settings.data_dir.display()))?;
    Ok(print(&format!("Rebuilt the lists and records. Matches read: {matches}. Finished: {finished}.\n"))?)
}

pub(crate) fn label(stage: RebuildStage) -> &'static str {
    match stage {
        RebuildStage::Matches => "Reading matches",
        RebuildStage::Records => "Counting records",
    }
}
