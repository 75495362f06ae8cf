//! The backups that a server on SQLite takes by itself: an export each day, and a copy before a migration.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tapete_application::COLLECTIONS;
use tapete_platform::create_private_folder;

use super::file::DRAFT_PREFIX;
use super::{BackupError, Place, export_to_file};
use crate::{OpenError, SqliteStore};

const DAY: Duration = Duration::from_hours(24);
const LOOK_EVERY: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq)]
pub struct Backups {
    pub folder: PathBuf,
    /// With 0 none is taken.
    pub count: usize,
    /// Of all together. The newest is kept whatever its size.
    pub bytes: u64,
}

impl Backups {
    /// Comes before opening the store. The copy is one that the release which wrote it can open.
    pub fn take_before_migration(&self, data_folder: &Path) -> Result<(), OpenError> {
        if self.count == 0 {
            return Ok(());
        }
        SqliteStore::copy_if_older(data_folder, |format| self.new_path(&format!("format-{format}.sqlite")))
    }

    pub async fn take_daily(self, data_folder: PathBuf, store_id: String) {
        loop {
            let (backups, data_folder, store_id) = (self.clone(), data_folder.clone(), store_id.clone());
            let runtime = tokio::runtime::Handle::current();
            let take = move || runtime.block_on(backups.take_if_due(&data_folder, &store_id));
            if let Ok(Err(error)) = tokio::task::spawn_blocking(take).await {
                tracing::error!("no backup was written to {}: {error}", self.folder.display());
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    async fn take_if_due(&self, data_folder: &Path, store_id: &str) -> Result<(), BackupError> {
        // Stores that share a folder leave each other's exports alone.
        let own = format!("{store_id}.jsonl.gz");
        let is_recent =
            |found: &Metadata| found.modified().is_ok_and(|at| at.elapsed().is_ok_and(|age| age < DAY));
        let has_recent =
            self.newest_first(|name| name.ends_with(&own)).iter().any(|(_, found)| is_recent(found));
        if self.count == 0 || has_recent || !SqliteStore::has_players(data_folder)? {
            return Ok(());
        }
        // What a server left that was killed while it wrote one.
        for (draft, found) in
            self.newest_first(|name| name.starts_with(DRAFT_PREFIX) || name.ends_with(".draft"))
        {
            if !is_recent(&found) {
                fs::remove_file(draft)?;
            }
        }
        let path = self.new_path(&own)?;
        let contents =
            export_to_file(Place::Sqlite(data_folder), COLLECTIONS, &path, false, &|_, _, _| {}).await?;
        contents.damaged.iter().for_each(|line| tracing::error!("{line}"));
        tracing::info!(file = %path.display(), "backed up");

        let is_rotated =
            |name: &str| name.ends_with(&own) || name.contains("Z-format-") && name.ends_with(".sqlite");
        let mut bytes = path.metadata()?.len();
        for ((older, found), count) in
            self.newest_first(is_rotated).into_iter().filter(|(it, _)| *it != path).zip(2..)
        {
            bytes += found.len();
            if count > self.count || bytes > self.bytes {
                fs::remove_file(older)?;
            }
        }
        Ok(())
    }

    fn new_path(&self, ending: &str) -> io::Result<PathBuf> {
        create_private_folder(&self.folder)?;
        let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string().replace(':', "");
        Ok(self.folder.join(format!("tapete-{time}-{ending}")))
    }

    /// Only files of ours, whose names begin with their time.
    fn newest_first(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<(PathBuf, Metadata)> {
        let is_ours = |name: &str| name.trim_start_matches('.').starts_with("tapete-") && is_wanted(name);
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let wanted = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours));
        let mut found =
            Vec::from_iter(wanted.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))));
        found.sort_unstable_by(|one, other| other.0.cmp(&one.0));
        found
    }
}
