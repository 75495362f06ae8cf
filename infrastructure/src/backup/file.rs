//! An export as a file, which never takes the place of anything but an earlier one of the same store.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use tempfile::NamedTempFile;

use super::reader::Reader;
use super::tables::{Cell, PLAYERS};
use super::{BackupError, Collections, Contents, Item, Place, Report, export};

pub(super) const DRAFT_PREFIX: &str = ".tapete-export-";

/// It is readable by its owner alone, and takes its name only once it is whole and on disk. With `force` it replaces
/// any export.
pub async fn export_to_file(
    place: Place<'_>,
    collections: Collections,
    path: &Path,
    force: bool,
    report: Report<'_>,
) -> Result<Contents, BackupError> {
    let earlier = match path.metadata() {
        // A pipe or a device.
        Ok(found) if !found.is_file() => {
            return export(place, collections, &mut File::create(path)?, report).await;
        }
        Ok(found) if found.len() > 0 => match players_in(File::open(path)?, collections) {
            Err(BackupError::NotAnExport) => return Err(BackupError::OtherFile),
            _ if force => HashSet::new(),
            players => players?,
        },
        _ => HashSet::new(),
    };
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder)?;
    let contents = export(place, collections, &mut draft, report).await?;
    // A store keeps a row for every player that it has ever had, so this tells it in exports of any version.
    if !earlier.is_empty() && !earlier.is_subset(&players_in(draft.reopen()?, collections)?) {
        return Err(BackupError::OtherStore);
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|refusal| refusal.error)?;
    tapete_platform::sync_folder(folder)?;
    Ok(contents)
}

/// Their ids, which an export begins with. Of one that is cut or damaged, those that can be read.
fn players_in(file: File, collections: Collections) -> Result<HashSet<String>, BackupError> {
    let (mut reader, mut players) = (Reader::begin(file, collections)?, HashSet::new());
    while let Ok(Some(Item::Row(table, row))) = reader.next()
        && let (PLAYERS, Some(Cell::Text(id))) = (table.name, row.into_iter().next())
    {
        players.insert(id);
    }
    Ok(players)
}
