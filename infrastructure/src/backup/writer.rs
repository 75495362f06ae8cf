//! Writes an export: gzip around lines of JSON, which are a header, the rows and a seal.

use std::collections::BTreeSet;
use std::io::{BufWriter, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use sha2::{Digest, Sha256};
use tapete_application::kernel::{DamagedRow, Document};
use tapete_application::matches::PrunedResult;
use tapete_application::ports::{Clock, Collection};
use tapete_domain::matches::Summary;

use super::tables::{Cell, ExportTable, Kind};
use super::{BackupError, Contents, FORMAT, Report, Stage, VERSION};
use crate::SystemClock;
use crate::codec::{decode, decode_commit};

pub(crate) struct Writer<'a> {
    out: BufWriter<GzEncoder<&'a mut dyn Write>>,
    line: Vec<u8>,
    hasher: Sha256,
    contents: Contents,
    report: Report<'a>,
    /// How many rows there are to be.
    pub total: u64,
    /// The matches with a commit that cannot be read, and no result written so far.
    pub unreadable: BTreeSet<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn begin(out: &'a mut dyn Write, report: Report<'a>) -> Result<Self, BackupError> {
        let out = BufWriter::with_capacity(1 << 16, GzEncoder::new(out, Compression::new(3)));
        let (release, made_at) = (env!("CARGO_PKG_VERSION"), SystemClock.now());
        let header = json!({"format": FORMAT, "version": VERSION, "release": release, "made_at": made_at});
        let (line, contents) = (header.to_string().into(), Contents::default());
        let mut writer = Self {
            out,
            line,
            hasher: Sha256::new(),
            contents,
            report,
            total: 0,
            unreadable: BTreeSet::new(),
        };
        writer.end_line()?;
        Ok(writer)
    }

    pub(crate) fn row(&mut self, table: &ExportTable, row: &[Cell]) -> Result<(), BackupError> {
        write!(self.line, r#"{{"table":"{}""#, table.name)?;
        for ((column, kind), cell) in table.columns.iter().zip(row) {
            write!(self.line, r#","{column}":"#)?;
            match (kind, cell) {
                (Kind::Commit, Cell::Text(json)) if is_whole_commit(json) => self.line.extend(json.bytes()),
                // It stays in its place, or its match would go on from before it as if nothing were wrong.
                (Kind::Commit, Cell::Text(text)) => {
                    self.unreadable.insert(row[0].to_string());
                    self.contents
                        .damaged
                        .push(format!("match {}: version {} cannot be read", row[0], row[1]));
                    write!(self.line, "{}", json!(text))?
                }
                (Kind::Text(is_valid) | Kind::TextOrNull(is_valid), Cell::Text(text)) if is_valid(text) => {
                    write!(self.line, "{}", json!(text))?
                }
                (Kind::TextOrNull(_), Cell::Null) => self.line.extend(b"null"),
                (Kind::Number, Cell::Number(number)) => write!(self.line, "{number}")?,
                (Kind::Flag, Cell::Flag(flag)) => write!(self.line, "{flag}")?,
                _ => {
                    return self.damaged(
                        table.name,
                        &format!("the {column} of {}", row[0]),
                        format!("{row:?}"),
                    );
                }
            }
        }
        self.line.push(b'}');
        self.contents.count(table, row);
        self.end_row()
    }

    /// A document's row is its own fields, after `table`.
    pub(crate) fn document(
        &mut self,
        collection: &Collection,
        key: &str,
        json: &str,
    ) -> Result<(), BackupError> {
        if collection.name == PrunedResult::COLLECTION.name {
            self.unreadable.remove(key);
        }
        match collection.normalise(json).as_deref().and_then(|json| json.strip_prefix('{')) {
            Some(fields) => write!(self.line, r#"{{"table":"{}",{fields}"#, collection.name)?,
            None => return self.damaged(collection.name, &format!("{key:?}"), json.into()),
        }
        self.contents.rows += 1;
        self.end_row()
    }

    /// Carries the result of an unreadable match, which an import could not work out.
    pub(crate) fn result(&mut self, summary: &str) -> Result<(), BackupError> {
        let Some(summary) = decode(summary).ok().filter(Summary::enters_ledger) else { return Ok(()) };
        let result = json!(PrunedResult { match_id: summary.id, summary });
        self.document(PrunedResult::COLLECTION, "", &result.to_string())
    }

    /// Keeps the text of a row that no import could read.
    fn damaged(&mut self, table: &str, which: &str, text: String) -> Result<(), BackupError> {
        self.contents.damaged.push(format!("{table}: {which} is damaged"));
        let id = format!("{table}:{}", hex::encode(Sha256::digest(&text)));
        self.line.clear();
        self.document(DamagedRow::COLLECTION, "", &json!(DamagedRow { id, text }).to_string())
    }

    fn end_row(&mut self) -> Result<(), BackupError> {
        (self.report)(Stage::Exporting, self.contents.rows, self.total.max(self.contents.rows));
        self.end_line()
    }

    fn end_line(&mut self) -> Result<(), BackupError> {
        self.line.push(b'\n');
        self.hasher.update(&self.line);
        self.out.write_all(&self.line)?;
        self.line.clear();
        Ok(())
    }

    pub(super) fn seal(mut self) -> Result<Contents, BackupError> {
        writeln!(self.out, "{}", seal(self.contents.rows, self.hasher))?;
        self.out.into_inner().map_err(|error| error.into_error())?.finish()?.flush()?;
        Ok(self.contents)
    }
}

/// The last line, which vouches for all those before it.
pub(super) fn seal(rows: u64, hasher: Sha256) -> serde_json::Value {
    json!({"rows": rows, "sha256": hex::encode(hasher.finalize())})
}

fn is_whole_commit(text: &str) -> bool {
    !text.contains('\n') && decode_commit(text).is_ok()
}
