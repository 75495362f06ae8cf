//! Splits CSV into rows. The csv crate guesses at a stray quotation mark, and can join two rows by it.

use tapete_application::quizzes::Source;
use tapete_protocol::FileFault;

use super::columns::Columns;
use super::entry::{Doubt, quoted};
use super::sheet::{ROWS_ABOVE_HEADER, Row, Sheet};
use super::text::{tidy, without_entities};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What shows that a row's cells may not be under their headings.
#[derive(Default)]
pub(super) struct Signs {
    /// The cell whose opening quotation mark has no closing one at a cell's end.
    unclosed: Option<usize>,
    /// A cell whose first line would be a row of this many cells, were its quotation mark a slip.
    swallowed: Option<(usize, usize)>,
    /// The unquoted cells that follow a comma and a space, as the rest of a sentence does.
    after_a_space: Vec<usize>,
    /// The unquoted cells of three figures that follow a comma and up to three more, as thousands do.
    after_figures: Vec<usize>,
}

pub(super) fn has_header(text: &str) -> bool {
    separator_of_header(text, Columns::is_header).is_some()
}

pub(super) fn sheet(text: &str, source: Source) -> Result<Sheet, FileFault> {
    let named = separator_of_header(text, Columns::is_header);
    let separator = named.or_else(|| separator_of_header(text, Columns::is_like_a_header));
    let rows = rows(text, separator.unwrap_or_else(|| steadiest_separator(text)));
    // A row of one letter takes fifty times its room in the file.
    let most = source.unpacked.value.bytes.max(text.len() * 8) / size_of::<Row>();
    let rows = Vec::from_iter(rows.take(most + 1));
    if rows.len() > most {
        return Err(FileFault::new(
            "unpacks_too_large",
            format!("the sheet has too many rows ({})", source.unpacked),
        ));
    }
    Ok(Sheet { rows })
}

/// That of the first row that passes.
fn separator_of_header(text: &str, passes: fn(&Columns) -> bool) -> Option<char> {
    let firsts = SEPARATORS.into_iter().filter_map(|separator| {
        let mut top = rows(text, separator).take(ROWS_ABOVE_HEADER);
        top.find(|row| passes(&Columns::named_by(&row.cells))).map(|row| (separator, row.number))
    });
    firsts.min_by_key(|(_, number)| *number).map(|(separator, _)| separator)
}

/// The one that gives the most rows one width.
fn steadiest_separator(text: &str) -> char {
    let steadiness = |&separator: &char| {
        let widths = Vec::from_iter(rows(text, separator).take(ROWS_ABOVE_HEADER).map(|row| row.cells.len()));
        let alike = |&width: &usize| (widths.iter().filter(|&&it| it == width).count(), width);
        widths.iter().filter(|&&width| width > 1).map(alike).max()
    };
    SEPARATORS.into_iter().max_by_key(steadiness).unwrap_or(',')
}

/// The rows that hold anything.
fn rows(mut text: &str, separator: char) -> impl Iterator<Item = Row> {
    let all = (1..).map_while(move |number| {
        let mut row = (!text.is_empty()).then(|| Row { number, ..Row::default() })?;
        let mut signs = Signs::default();
        loop {
            let rest = row.take_cell(text, separator, &mut signs);
            text = rest.get(1..).unwrap_or_default();
            if !rest.starts_with(separator) {
                return Some(Row { signs: Some(Box::new(signs)), ..row });
            }
        }
    });
    all.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

impl Row {
    /// Gives back the text from the separator or line end after the cell.
    fn take_cell<'a>(&mut self, text: &'a str, separator: char, signs: &mut Signs) -> &'a str {
        let (place, ends) = (self.cells.len(), [separator, '\n']);
        if let Some(opened) = text.trim_start_matches(' ').strip_prefix('"') {
            match split_at_closing_quote(opened) {
                Some((inner, rest)) if rest.is_empty() || rest.starts_with(ends) => {
                    let first_line = inner.split_once('\n').map_or("", |(line, _)| line);
                    let more = first_line.split(separator).skip(1).filter(|it| !it.starts_with(' ')).count();
                    signs.swallowed = signs.swallowed.or((more > 1).then_some((place, place + 1 + more)));
                    self.cells.push(tidy(&without_entities(&inner.replace("\"\"", "\""))));
                    return rest;
                }
                // The marks are part of the text, as in: "Emma" is by whom?
                Some((inner, _)) if !inner.contains(ends) => {}
                _ => signs.unclosed = signs.unclosed.or(Some(place)),
            }
        }
        let (typed, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        let cell = tidy(&without_entities(typed));
        if separator == ',' && place > 0 && typed.starts_with(' ') && !cell.is_empty() {
            signs.after_a_space.push(place);
        }
        let is_figures = |text: &str| text.bytes().all(|it| it.is_ascii_digit());
        let ends_in_figures = |before: &String| {
            let last =
                before.rsplit(|c: char| c.is_whitespace() || "$£€-".contains(c)).next().unwrap_or_default();
            (1..=3).contains(&last.len()) && is_figures(last)
        };
        let is_thousands =
            typed.get(..3).is_some_and(is_figures) && !typed[3..].starts_with(char::is_numeric);
        if separator == ',' && is_thousands && self.cells.last().is_some_and(ends_in_figures) {
            signs.after_figures.push(place);
        }
        self.cells.push(cell);
        rest
    }
}

impl Signs {
    /// Refuses a row whose cells may not be under their headings.
    pub(super) fn check(&self, cells: &[String], width: usize) -> Result<(), FileFault> {
        let swallowed = self.swallowed.filter(|&(_, cells)| cells == width).map(|(place, _)| place);
        if let Some(place) = self.unclosed.or(swallowed) {
            let detail = format!(
                "the quotation mark that opens {} is not closed where its cell ends; close it or remove it",
                quoted(&cells[place])
            );
            return Err(FileFault::new("open_quote", detail));
        }
        let fix = "put quotes around text that holds the separator";
        if cells.len() > width {
            let (count, first) = (cells.len(), quoted(&cells[0]));
            let detail =
                format!("there are {count} cells from {first} on, and the header has {width}; {fix}");
            return Err(FileFault::new("extra_cells", detail));
        }
        // A short row has room for a split cell, but then only some of its commas have a space after them.
        let is_bare =
            |place: usize| !cells[place].is_empty() && self.after_a_space.binary_search(&place).is_err();
        match self.after_a_space.first() {
            Some(&place) if cells.len() < width && (place + 1..cells.len()).any(is_bare) => {
                let cell = quoted(&cells[place]);
                let detail = format!("{cell} may belong to the cell before it; {fix}, or remove the space");
                Err(FileFault::new("split_cell", detail))
            }
            _ => Ok(()),
        }
    }

    /// Nobody writes 000 alone, and 1,500 leaves its row longer than is usual.
    pub(super) fn doubt(&self, cells: &[String], is_long: bool) -> Option<Doubt> {
        let is_split = |&place: &usize| is_long || cells[place].starts_with('0');
        self.after_figures.iter().any(is_split).then_some(Doubt::SplitNumber)
    }
}

fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let mark = from + text[from..].find('"')?;
        if !text[mark + 1..].starts_with('"') {
            return Some((&text[..mark], text[mark + 1..].trim_start_matches(' ')));
        }
        from = mark + 2;
    }
}
