//! Workbooks, as sheets of the text that their cells show. Whatever can make a small file large is counted first.

mod numbers;
mod ods;
mod xls;
mod xlsx;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use tapete_application::kernel::limits::{Limit, Size};
use tapete_application::quizzes::Source;
use tapete_protocol::FileFault;
use zip::ZipArchive;

use super::sheet::{Row, Sheet};
use super::text::{excerpt, tidy, without_entities};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
const MAX_SHEETS: usize = 200;
const PICTURE_FOLDERS: [&str; 2] = ["xl/media/", "Pictures/"];

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub(super) struct Workbook {
    /// Of the sheets that show anything.
    pub names: Vec<String>,
    /// The place among them of `sheet`, the one to read.
    pub read: usize,
    pub sheet: Sheet,
    pub has_pictures: bool,
}

pub(super) fn open(source: Source) -> Result<Workbook, FileFault> {
    let mut book = Book::new(source.unpacked);
    if source.bytes.starts_with(COMPOUND_FILE) {
        xls::read(source, &mut book)?;
    } else {
        let mut archive = ZipArchive::new(Cursor::new(source.bytes)).map_err(unreadable)?;
        check_unpacked_size(&mut archive, source.unpacked)?;
        let is_picture = |name: &str| PICTURE_FOLDERS.iter().any(|it| name.starts_with(it) && name != *it);
        book.has_pictures = archive.file_names().flatten().any(|name| is_picture(&name));
        if archive.index_for_name("content.xml").is_some() {
            ods::read(&mut archive, &mut book)?;
        } else {
            xlsx::read(source, &mut archive, &mut book)?;
        }
    }
    let shown = book.sheets.into_iter().filter(|(_, rows)| !rows.is_empty());
    let (names, mut sheets): (Vec<_>, Vec<_>) =
        shown.map(|(name, rows)| (name, Sheet { rows: rows.into_values().collect() })).unzip();
    let read = match source.mapping.sheet {
        _ if sheets.is_empty() => return Err(FileFault::new("no_questions", "the workbook is empty")),
        None => {
            let longest = || (0..sheets.len()).rev().max_by_key(|&place| sheets[place].rows.len());
            sheets.iter().position(Sheet::has_header).or_else(longest).unwrap_or(0)
        }
        Some(number) if (1..=sheets.len()).contains(&number) => number - 1,
        Some(_) => {
            return Err(FileFault::new("no_such_sheet", format!("the sheets are 1 to {}", sheets.len())));
        }
    };
    Ok(Workbook { names, read, sheet: sheets.swap_remove(read), has_pictures: book.has_pictures })
}

/// A file may lie about its sizes, so it is also unpacked, into nothing.
fn check_unpacked_size(archive: &mut Archive, limit: Limit<Size>) -> Result<(), FileFault> {
    let mut left = limit.value.bytes as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        left.checked_sub(part.size()).ok_or_else(|| too_large(limit))?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or_else(|| too_large(limit))?;
    }
    Ok(())
}

pub(super) fn too_large(limit: Limit<Size>) -> FileFault {
    FileFault::new("unpacks_too_large", format!("the file unpacks to too much ({limit}); split it"))
}

fn unreadable(error: impl ToString) -> FileFault {
    let cause = excerpt(&error.to_string());
    FileFault::new(
        "bad_workbook",
        format!("this is no .xlsx, .xls or .ods, or it is damaged or has a password: {cause}"),
    )
}

/// What a cell shows.
#[derive(Default)]
struct Shown {
    text: String,
    is_date: bool,
}

impl From<&str> for Shown {
    fn from(text: &str) -> Self {
        Self { text: text.into(), is_date: false }
    }
}

/// The sheets so far. A text that a file holds once counts each time that a cell shows it.
struct Book {
    limit: Limit<Size>,
    spent: usize,
    sheets: Vec<(String, BTreeMap<usize, Row>)>,
    has_pictures: bool,
}

impl Book {
    fn new(limit: Limit<Size>) -> Self {
        Self { limit, spent: 0, sheets: Vec::new(), has_pictures: false }
    }

    fn spend(&mut self, bytes: usize) -> Result<(), FileFault> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > self.limit.value.bytes { Err(too_large(self.limit)) } else { Ok(()) }
    }

    fn start_sheet(&mut self, name: &str) -> Result<(), FileFault> {
        self.sheets.push((excerpt(name), BTreeMap::new()));
        if self.sheets.len() > MAX_SHEETS { Err(too_large(self.limit)) } else { Ok(()) }
    }

    /// Both places are from 0.
    fn put(&mut self, row: usize, column: usize, shown: &Shown) -> Result<(), FileFault> {
        self.spend(shown.text.len())?;
        let text = tidy(&without_entities(&shown.text));
        if text.is_empty() {
            return Ok(());
        }
        let had = self.sheets.last().and_then(|(_, rows)| rows.get(&row)).map(|it| it.cells.len());
        let more =
            column.saturating_add(1).saturating_sub(had.unwrap_or(0)).saturating_mul(size_of::<String>());
        self.spend(more.saturating_add(had.map_or(size_of::<Row>(), |_| 0)))?;
        if let Some((_, rows)) = self.sheets.last_mut() {
            let row =
                rows.entry(row).or_insert_with(|| Row { number: row.saturating_add(1), ..Row::default() });
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = text;
            row.dates.extend(shown.is_date.then_some(column));
        }
        Ok(())
    }
}
