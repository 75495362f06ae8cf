//! `tapete export` and `tapete import`.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tapete_application::COLLECTIONS;
use tapete_infrastructure::backup::{self, Contents, Place, Stage};

use crate::progress::Progress;
use crate::settings::{Settings, StoreChoice, StoreFlags};

const EXPORT_EXAMPLES: &str = "Examples:
  tapete export backup.jsonl.gz
  tapete export - | tapete import - --store mongodb://localhost/tapete";

const IMPORT_EXAMPLES: &str = "Examples:
  tapete import backup.jsonl.gz --dry-run
  tapete import backup.jsonl.gz --data-dir restored";

#[derive(clap::Args)]
#[command(after_help = EXPORT_EXAMPLES)]
pub(crate) struct Export {
    /// Where to write it, or - for standard output. An earlier export of this store is replaced
    file: PathBuf,
    /// Replace an export of another store too
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    store: StoreFlags,
}

#[derive(clap::Args)]
#[command(after_help = IMPORT_EXAMPLES)]
pub(crate) struct Import {
    /// What `tapete export` wrote, or - for standard input
    file: PathBuf,
    /// Check that the file is whole, and store nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    store: StoreFlags,
}

impl Export {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let settings = self.store.settings()?;
        let written = self.write(place(&settings)).await;
        tell(
            "Exported",
            written.with_context(|| format!("nothing was exported to {}", self.file.display()))?,
        );
        Ok(())
    }

    async fn write(&self, place: Place<'_>) -> anyhow::Result<Contents> {
        let progress = Progress::new()?;
        let report = |stage, done, total| progress.show(label(stage), done, total);
        if self.file != Path::new("-") {
            return Ok(backup::export_to_file(place, COLLECTIONS, &self.file, self.force, &report).await?);
        }
        ensure!(!io::stdout().is_terminal(), "an export is not for reading; name a file, or use a pipe");
        Ok(backup::export(place, COLLECTIONS, &mut io::stdout(), &report).await?)
    }
}

impl Import {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let read = self.read(&self.store.settings()?).await;
        let contents = read.with_context(|| format!("nothing was imported from {}", self.file.display()))?;
        tell(if self.dry_run { "The export is whole" } else { "Imported" }, contents);
        Ok(())
    }

    async fn read(&self, settings: &Settings) -> anyhow::Result<Contents> {
        let (file, progress) = (open_for_two_readings(&self.file)?, Progress::new()?);
        let report = |stage, done, total| progress.show(label(stage), done, total);
        Ok(if self.dry_run {
            backup::check(&file, COLLECTIONS, &report)?
        } else {
            backup::import(place(settings), COLLECTIONS, &file, &report).await?
        })
    }
}

/// What comes through a pipe is kept in a temporary file.
fn open_for_two_readings(path: &Path) -> io::Result<File> {
    if path != "-" && path.metadata()?.is_file() {
        return File::open(path);
    }
    let mut copy = tempfile::tempfile()?;
    if path == "-" {
        io::copy(&mut io::stdin(), &mut copy)
    } else {
        io::copy(&mut File::open(path)?, &mut copy)
    }?;
    Ok(copy)
}

pub(crate) fn place(settings: &Settings) -> Place<'_> {
    match &settings.store {
        StoreChoice::Sqlite => Place::Sqlite(&settings.data_dir),
        StoreChoice::Mongo(url) => Place::Mongo(url),
    }
}

fn label(stage: Stage) -> &'static str {
    match stage {
        Stage::Exporting => "Exporting rows",
        Stage::Checking => "Checking bytes",
        Stage::Loading => "Loading rows",
        Stage::Rebuilding(stage) => crate::rebuild::label(stage),
    }
}

/// On standard error, as standard output may be the export.
fn tell(what: &str, Contents { rows, matches, players, damaged }: Contents) {
    damaged.iter().for_each(|line| eprintln!("Kept as text: {line}."));
    eprintln!("{what}. Matches: {matches}. Players: {players}. Rows in all: {rows}.");
}
