//! The workbooks of Excel 97 to 2003. Calamine gives their values, but not their formats, and reads them whole with a
//! copy of a shared text for each cell. So their records are gone through first, for the formats and the size.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Reader, SheetVisible, Xls, XlsError, XlsOptions};
use encoding_rs::{UTF_16LE, WINDOWS_1252};
use tapete_application::quizzes::Source;
use tapete_protocol::FileFault;

use super::numbers::Showing;
use super::{Book, too_large, unreadable};

// The kinds of record, as [MS-XLS] names them.
const FORMULA: usize = 0x06;
const EOF: usize = 0x0A;
const CONTINUE: usize = 0x3C;
const BOUND_SHEET: usize = 0x85;
const MUL_RK: usize = 0xBD;
const XF: usize = 0xE0;
const MSO_DRAWING_GROUP: usize = 0xEB;
const SST: usize = 0xFC;
const LABEL_SST: usize = 0xFD;
const NUMBER: usize = 0x203;
const ARRAY: usize = 0x221;
const RK: usize = 0x27E;
const FORMAT: usize = 0x41E;
const SHR_FMLA: usize = 0x4BC;
const BOF: usize = 0x809;
/// The part of a drawing group that holds pictures, as [MS-ODRAW] numbers it. It follows the first part.
const BLIP_STORE: usize = 0xF001;

const CELL_BYTES: usize = 32;
/// How much longer a formula can be as text.
const FORMULA_GROWTH: usize = 50;

pub(super) fn read(source: Source, book: &mut Book) -> Result<(), FileFault> {
    let mut file = cfb::CompoundFile::open(Cursor::new(source.bytes)).map_err(unreadable)?;
    let (name, mut stream) = (if file.exists("Workbook") { "Workbook" } else { "Book" }, Vec::new());
    let most = book.limit.value.bytes as u64 + 1;
    file.open_stream(name).and_then(|it| it.take(most).read_to_end(&mut stream)).map_err(unreadable)?;
    let mut trial = Book::new(book.limit);
    trial.spend(stream.len())?;
    let globals = Globals::of(&stream);
    book.has_pictures = globals.has_pictures;
    let styles = globals
        .sheets
        .iter()
        .map(|&start| globals.styles(stream.get(start..).unwrap_or_default(), &mut trial));
    let styles = styles.collect::<Result<Vec<_>, _>>()?;

    let mut options = XlsOptions::default();
    options.max_cells = book.limit.value.bytes / CELL_BYTES;
    let mut workbook =
        Xls::new_with_options(Cursor::new(source.bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => too_large(book.limit),
            error => unreadable(error),
        })?;
    let showing = Showing::new(source.mapping.language, workbook.has_1904_epoch());
    let sheets = workbook.sheets_metadata().to_vec();
    for (sheet, styles) in sheets.iter().zip(styles).filter(|(it, _)| it.visible == SheetVisible::Visible) {
        book.start_sheet(&sheet.name)?;
        let range = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (row + top as usize, column + left as usize);
            let id =
                styles.get(&(row, column)).and_then(|&style| globals.formats.get(style)).map_or(0, |&id| id);
            book.put(
                row,
                column,
                &showing.show(value, id as u32, globals.codes.get(&id).map(String::as_str)),
            )?;
        }
    }
    Ok(())
}

/// A little-endian number; what is past the end counts as zero.
fn number(data: &[u8], at: usize, bytes: usize) -> usize {
    data.iter().skip(at).take(bytes).rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// The kind and data of each.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, (data, rest)) =
            (number(stream, 0, 2), stream.get(4..)?.split_at_checked(number(stream, 2, 2))?);
        stream = rest;
        Some((kind, data))
    })
}

#[derive(Default)]
struct Globals {
    /// Where each starts in the stream.
    sheets: Vec<usize>,
    /// The id of each style's format.
    formats: Vec<usize>,
    codes: HashMap<usize, String>,
    /// The characters of each shared text.
    lengths: Vec<usize>,
    has_pictures: bool,
}

impl Globals {
    fn of(stream: &[u8]) -> Self {
        let (mut globals, mut records) = (Self::default(), records(stream).peekable());
        let is_excel_97 = number(stream, 4, 2) >= 0x600;
        while let Some((kind, data)) = records.next().filter(|&(kind, _)| kind != EOF) {
            match kind {
                BOUND_SHEET => globals.sheets.push(number(data, 0, 4)),
                XF => globals.formats.push(number(data, 2, 2)),
                MSO_DRAWING_GROUP => {
                    globals.has_pictures |=
                        number(data, number(data, 12, 4).saturating_add(18), 2) == BLIP_STORE;
                }
                FORMAT => {
                    let encoding =
                        if is_excel_97 && number(data, 4, 1) & 1 == 1 { UTF_16LE } else { WINDOWS_1252 };
                    let code = data.get(if is_excel_97 { 5 } else { 3 }..).unwrap_or_default();
                    globals
                        .codes
                        .insert(number(data, 0, 2), encoding.decode_without_bom_handling(code).0.into());
                }
                SST => {
                    let more =
                        std::iter::from_fn(|| records.next_if(|&(kind, _)| kind == CONTINUE).map(|it| it.1));
                    globals.lengths = lengths(data.get(8..).unwrap_or_default(), more);
                }
                _ => {}
            }
        }
        globals
    }

    /// The style of each number in a sheet, by its row and column. It spends what calamine will.
    fn styles(&self, sheet: &[u8], trial: &mut Book) -> Result<HashMap<(usize, usize), usize>, FileFault> {
        let (mut styles, mut depth, mut formulas, mut longest) = (HashMap::new(), 0_usize, 0_usize, 0);
        trial.start_sheet("")?;
        for (kind, data) in records(sheet) {
            let (row, column) = (number(data, 0, 2), number(data, 2, 2));
            trial.spend(4 + data.len())?;
            match kind {
                BOF => depth += 1,
                EOF if depth <= 1 => break,
                EOF => depth -= 1,
                LABEL_SST => trial.spend(self.lengths.get(number(data, 6, 4)).map_or(0, |&it| it))?,
                NUMBER | RK | FORMULA if depth <= 1 => drop(styles.insert((row, column), number(data, 4, 2))),
                MUL_RK if depth <= 1 => {
                    let cells = data.get(4..).unwrap_or_default().chunks(6).filter(|cell| cell.len() == 6);
                    styles.extend(
                        cells.zip(column..).map(|(cell, column)| ((row, column), number(cell, 0, 2))),
                    );
                }
                _ => {}
            }
            if matches!(kind, FORMULA | SHR_FMLA | ARRAY) {
                (formulas, longest) = (formulas + 1, longest.max(data.len()));
            }
        }
        trial.spend(formulas.saturating_mul(longest * FORMULA_GROWTH)).map(|()| styles)
    }
}

/// A text may go on in the next record, which then says anew how wide its characters are.
fn lengths<'a>(mut data: &'a [u8], mut more: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut next = || {
        while data.is_empty() {
            data = more.next()?;
        }
        let (length, flags) = (number(data, 0, 2), number(data, 2, 1));
        let (runs, extension) = (if flags & 8 > 0 { 2 } else { 0 }, if flags & 4 > 0 { 4 } else { 0 });
        let mut trailer = number(data, 3, runs) * 4 + number(data, 3 + runs, extension);
        let (mut left, mut width) = (length, 1 + (flags & 1));
        data = data.get(3 + runs + extension..)?;
        while left * width > data.len() {
            left -= data.len() / width;
            let (flags, rest) = more.next()?.split_first()?;
            (width, data) = (1 + usize::from(flags & 1), rest);
        }
        data = &data[left * width..];
        while trailer > data.len() {
            trailer -= data.len();
            data = more.next()?;
        }
        data = &data[trailer..];
        Some(length)
    };
    std::iter::from_fn(&mut next).collect()
}
