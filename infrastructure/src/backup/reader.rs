//! Reads an export, packed or not, and refuses one that is cut, damaged or from a later release.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use tapete_domain::MatchId;

use super::tables::{COMMITS, Cell, ExportTable, Kind, LEDGER, Row, TABLES};
use super::writer::seal;
use super::{BackupError, Collections, Contents, FORMAT, Item, VERSION, exported};
use crate::codec::decode_commit;
use crate::format_1;

const GZIP_MARK: u8 = 0x1f;
const MAX_HEADER_BYTES: u64 = 4_096;
/// SQLite's longest text, and so the largest bank of version 1.
const MAX_LINE_BYTES: u64 = 1_000_000_000;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub(super) struct Reader<'a> {
    source: Box<dyn BufRead + 'a>,
    collections: Collections,
    version: u64,
    hasher: Sha256,
    /// How far each match's log has come.
    versions: HashMap<MatchId, i64>,
    ledger_reached: i64,
    /// One line of version 1 can hold several.
    ready: Vec<Item>,
    pub contents: Contents,
    pub bytes_read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn begin(file: impl Read + 'a, collections: Collections) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        let mut file = BufReader::new(file);
        let source: Box<dyn BufRead> = match file.fill_buf()?.first() {
            Some(&GZIP_MARK) => Box::new(BufReader::new(MultiGzDecoder::new(file))),
            _ => Box::new(file),
        };
        let mut reader = Self {
            source,
            collections,
            version: VERSION,
            hasher: Sha256::new(),
            versions: HashMap::new(),
            ledger_reached: 0,
            ready: Vec::new(),
            contents: Contents::default(),
            bytes_read: 0,
        };
        let line = reader.line(MAX_HEADER_BYTES)?;
        reader.hasher.update(&line);
        match serde_json::from_slice(&line) {
            Ok(Header { format, version: version @ 1..=VERSION }) if format == FORMAT => {
                Ok(Self { version, ..reader })
            }
            Ok(Header { format, version: found @ 1.. }) if format == FORMAT => Err(BackupError::Newer(found)),
            _ => Err(BackupError::NotAnExport),
        }
    }

    fn line(&mut self, max_bytes: u64) -> Result<Vec<u8>, BackupError> {
        let mut line = Vec::new();
        match self.source.by_ref().take(max_bytes).read_until(b'\n', &mut line) {
            Ok(_) => Ok(line),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(BackupError::Cut),
            Err(error) if is_bad_gzip(&error) => Err(self.damage("its compression is broken")),
            Err(error) => Err(error.into()),
        }
    }

    /// Nothing is quoted, as a row may hold a secret.
    fn damage(&self, what: impl Into<String>) -> BackupError {
        BackupError::Damaged { line: self.contents.rows + 2, what: what.into() }
    }

    /// `None` once the seal has been found right. Until then nothing is to be trusted.
    pub(super) fn next(&mut self) -> Result<Option<Item>, BackupError> {
        if let Some(item) = self.ready.pop() {
            return Ok(Some(item));
        }
        let line = self.line(MAX_LINE_BYTES)?;
        if !line.ends_with(b"\n") {
            return Err(BackupError::Cut);
        }
        let fields: Fields =
            serde_json::from_slice(&line).map_err(|_| self.damage("it is no JSON object"))?;
        let Some(name) = fields.get("table") else { return self.check_seal(&line).map(|()| None) };
        let name = serde_json::from_str(name.get()).unwrap_or("");
        if let Some(table) = TABLES.iter().find(|table| table.name == name) {
            let row = self.row(table, &fields)?;
            self.contents.count(table, &row);
            self.ready.push(Item::Row(table, row));
        } else {
            let mut object: Map<_, _> = serde_json::from_slice(&line).map_err(|_| self.unreadable(name))?;
            object.shift_remove("table");
            let documents = match (self.version, name) {
                (1, "banks") => {
                    format_1::exported_bank(&object.into()).ok_or_else(|| self.unreadable(name))?
                }
                _ => vec![(name, object.into())],
            };
            self.ready =
                documents.iter().map(|(name, json)| self.document(name, json)).collect::<Result<_, _>>()?;
            self.contents.rows += 1;
        }
        self.hasher.update(&line);
        self.bytes_read += line.len();
        Ok(self.ready.pop())
    }

    fn unreadable(&self, table: &str) -> BackupError {
        self.damage(format!("a row of {table} is unreadable"))
    }

    fn unknown_column(&self, table: &str) -> BackupError {
        self.damage(format!("a row of {table} has an unknown column"))
    }

    fn row(&mut self, table: &ExportTable, fields: &Fields) -> Result<Row, BackupError> {
        let name = table.name;
        let cell = |&(column, kind): &(&str, Kind)| {
            let cell = fields.get(column).and_then(|json| read_cell(kind, json.get()));
            cell.ok_or_else(|| self.damage(format!("the {column} of a row of {name} is unreadable")))
        };
        let row = table.columns.iter().map(cell).collect::<Result<Row, _>>()?;
        if fields.len() > row.len() + 1 {
            return Err(self.unknown_column(name));
        }
        self.check_order(table, &row)
            .ok_or_else(|| self.damage(format!("a row of {name} is out of order")))?;
        Ok(row)
    }

    fn document(&self, name: &str, found: &Value) -> Result<Item, BackupError> {
        let collection = exported(self.collections).find(|collection| collection.name == name);
        let collection = collection.ok_or_else(|| self.damage("its table is unknown"))?;
        let json = collection.normalise(&found.to_string()).ok_or_else(|| self.unreadable(name))?;
        let known: Fields = serde_json::from_str(&json).map_err(|_| self.unreadable(name))?;
        if found.as_object().into_iter().flat_map(Map::keys).any(|field| !known.contains_key(field)) {
            return Err(self.unknown_column(name));
        }
        Ok(Item::Document(collection, collection.entry(json)?))
    }

    /// Damage may have left gaps.
    fn check_order(&mut self, table: &ExportTable, row: &[Cell]) -> Option<()> {
        let is_next = match (table.name, row) {
            (COMMITS, [Cell::Text(id), Cell::Number(version), _]) => {
                let reached = self.versions.entry(id.parse().ok()?).or_default();
                std::mem::replace(reached, *version) < *version
            }
            (LEDGER, [Cell::Number(number), _]) => {
                std::mem::replace(&mut self.ledger_reached, *number) < *number
            }
            _ => true,
        };
        is_next.then_some(())
    }

    fn check_seal(&mut self, line: &[u8]) -> Result<(), BackupError> {
        if serde_json::from_slice::<Value>(line).ok() != Some(seal(self.contents.rows, self.hasher.clone())) {
            return Err(self.damage("what comes before it does not match its checksum"));
        }
        if self.line(1)?.is_empty() { Ok(()) } else { Err(self.damage("something follows the end")) }
    }
}

fn is_bad_gzip(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::InvalidData)
}

fn read_cell(kind: Kind, json: &str) -> Option<Cell> {
    match kind {
        Kind::Number => json.parse().ok().map(Cell::Number),
        Kind::Flag => json.parse().ok().map(Cell::Flag),
        Kind::TextOrNull(_) if json == "null" => Some(Cell::Null),
        Kind::Text(is_valid) | Kind::TextOrNull(is_valid) => {
            serde_json::from_str(json).ok().filter(|text: &String| is_valid(text)).map(Cell::Text)
        }
        Kind::Commit if json.starts_with('"') => serde_json::from_str(json).ok().map(Cell::Text),
        Kind::Commit => decode_commit(json).is_ok().then(|| Cell::Text(json.into())),
    }
}
