//! Excel's workbooks, a cell at a time.

use std::io::{BufReader, Cursor};

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;
use tapete_application::quizzes::Source;
use tapete_protocol::FileFault;

use super::numbers::Showing;
use super::{Archive, Book, unreadable};

/// What calamine makes of the smallest element of a style.
const STYLE_BYTES: usize = 100;

pub(super) fn read(source: Source, archive: &mut Archive, book: &mut Book) -> Result<(), FileFault> {
    count_styles(archive, book)?;
    let mut workbook = Xlsx::new(Cursor::new(source.bytes)).map_err(unreadable)?;
    let showing = Showing::new(source.mapping.language, workbook.has_1904_epoch());
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in
        sheets.iter().filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet)
    {
        book.start_sheet(&sheet.name)?;
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            // Many sheets can name one part.
            book.spend(4)?;
            let format = cells.styles().get(style).and_then(|it| it.number_format.as_ref());
            let (id, code) = (format.and_then(|it| it.format_id), format.map(|it| it.format_code.as_str()));
            let (row, column) = cell.get_position();
            let shown = showing.show(&cell.get_value().clone().into(), id.unwrap_or(0), code);
            book.put(row as usize, column as usize, &shown)?;
        }
    }
    Ok(())
}

/// Each style gets a copy of its font's name and its format's code, however long they are.
fn count_styles(archive: &mut Archive, book: &mut Book) -> Result<(), FileFault> {
    let names =
        archive.file_names().filter_map(Result::ok).filter(|it| it.to_lowercase().ends_with("styles.xml"));
    for name in Vec::from_iter(names.map(String::from)) {
        let mut reader =
            quick_xml::Reader::from_reader(BufReader::new(archive.by_name(&name).map_err(unreadable)?));
        let (mut buffer, mut styles, mut longest) = (Vec::new(), 0_usize, 0);
        loop {
            match reader.read_event_into(&mut buffer).map_err(unreadable)? {
                Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() != "styleSheet" => {
                    styles += usize::from(tag.local_name().as_ref() == "xf");
                    longest = longest.max(tag.len());
                    book.spend(STYLE_BYTES)?;
                }
                Event::Text(text) => longest = longest.max(text.len()),
                Event::Eof => break,
                _ => {}
            }
            buffer.clear();
        }
        book.spend(styles.saturating_mul(longest))?;
    }
    Ok(())
}
