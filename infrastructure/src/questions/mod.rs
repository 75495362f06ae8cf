//! Question files. Each format's reader gives entries, which `gathering` makes into questions.

mod columns;
mod csv;
mod entry;
mod gathering;
mod gift;
mod html;
mod json;
mod lettered;
mod moodle;
mod pictures;
mod pointing;
mod sheet;
mod shipped;
#[cfg(test)]
mod tests;
mod text;
mod workbook;
mod xml;

pub(crate) use shipped::with_shipped_questions;
use tapete_application::quizzes::{FileReaders, QuestionFile, Source};
use tapete_protocol::{FileFault, FileFormat, FileLayout};

use sheet::Sheet;
use workbook::Workbook;

pub const FILE_READERS: FileReaders = FileReaders { questions, layout, picture: pictures::redraw };

/// The format is told from the content, never from a name.
fn questions(source: Source) -> Result<QuestionFile, FileFault> {
    let mapping = source.mapping;
    if workbook::is_one(source.bytes) {
        let Workbook { mut names, read, sheet, has_pictures } = workbook::open(source)?;
        names.remove(read);
        return Ok(QuestionFile {
            ignored_sheets: names,
            ignored_pictures: has_pictures,
            ..sheet.read(mapping)?
        });
    }
    let (text, encodings) = text::decode(source)?;
    text::check_spelling(&text, &encodings, source)?;
    let file = match format_of(&text, source) {
        FileFormat::Csv | FileFormat::Workbook => csv::sheet(&text, source)?.read(mapping),
        FileFormat::Json => json::read(&text, mapping),
        FileFormat::Gift => gift::read(&text, mapping),
        FileFormat::Aiken => lettered::read_aiken(&text, mapping),
        FileFormat::OpenTriviaQa => lettered::read_open_trivia_qa(&text, mapping),
        FileFormat::MoodleXml => moodle::read(&text, source),
    };
    Ok(QuestionFile { encodings, ..file? })
}

fn layout(source: Source) -> Result<FileLayout, FileFault> {
    if workbook::is_one(source.bytes) {
        let Workbook { names: sheets, read, sheet, .. } = workbook::open(source)?;
        let format = FileFormat::Workbook;
        return Ok(FileLayout { format, sheets, sheet: Some(read + 1), ..sheet.layout(source.mapping) });
    }
    let (text, encodings) = text::decode(source)?;
    let format = format_of(&text, source);
    let sheet = (format == FileFormat::Csv).then(|| csv::sheet(&text, source)).transpose()?;
    let columns = sheet.map(|sheet: Sheet| sheet.layout(source.mapping)).unwrap_or_default();
    Ok(FileLayout { format, encodings, ..columns })
}

fn format_of(text: &str, source: Source) -> FileFormat {
    let start = text.trim_start();
    // The title above a sheet's header may open with a bracket too, and so may a question in GIFT.
    match () {
        () if source.mapping.columns.is_some() => FileFormat::Csv,
        () if json::is_one(start) => FileFormat::Json,
        () if ["<?", "<quiz", "<!--"].iter().any(|it| start.starts_with(it)) => FileFormat::MoodleXml,
        () if csv::has_header(text) => FileFormat::Csv,
        () if lettered::is_open_trivia_qa(text) => FileFormat::OpenTriviaQa,
        () if lettered::is_aiken(text) => FileFormat::Aiken,
        () if gift::is_one(text) => FileFormat::Gift,
        () if start.starts_with(['{', '[']) => FileFormat::Json,
        () => FileFormat::Csv,
    }
}
