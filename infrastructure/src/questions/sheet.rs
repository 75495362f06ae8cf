//! A grid of cells, from CSV or a workbook, with whatever title and blank rows its author gave it.

use std::collections::HashMap;

use tapete_application::quizzes::QuestionFile;
use tapete_protocol::{
    AnswerWay, ColumnRole as Role, FileFault, FileLayout, FileMapping, FileUnit, SheetColumn,
};

use super::columns::{Columns, MAX_KNOWN};
use super::csv::Signs;
use super::entry::{Doubt, Entry, Key, quoted, truth};
use super::gathering::{Mistakes, gather};
use super::text::{excerpt, fold, is_among};

pub(super) const ROWS_ABOVE_HEADER: usize = 30;
/// What follows the `#` of a failed formula, in English and Spanish.
const FORMULA_ERRORS: &str =
    "name nombre ref value valor div0 na nd num null nulo spill desbordamiento calc error";
/// What makes a row a question. A template's empty rows still have their numbers and times.
const SUBSTANCE: [Role; 5] = [Role::Question, Role::Answer, Role::Wrong, Role::Option, Role::Options];

#[derive(Default)]
pub(super) struct Row {
    /// As a spreadsheet shows it: blank rows count, and line breaks within a cell do not.
    pub number: usize,
    /// Tidied. In CSV with the empty ones at the end, which show a shifted row.
    pub cells: Vec<String>,
    /// The places of the cells that a workbook holds as dates.
    pub dates: Vec<usize>,
    pub signs: Option<Box<Signs>>,
}

pub(super) struct Sheet {
    /// Those that hold anything.
    pub rows: Vec<Row>,
}

impl Sheet {
    pub(super) fn has_header(&self) -> bool {
        self.first_that(Columns::is_header).is_some()
    }

    fn first_that(&self, passes: fn(&Columns) -> bool) -> Option<usize> {
        let mut top = self.rows.iter().take(ROWS_ABOVE_HEADER);
        top.find(|row| passes(&Columns::named_by(&row.cells))).map(|row| row.number)
    }

    /// Failing a header, a refusal names what the nearest thing to one lacks.
    fn header_row(&self, mapping: &FileMapping) -> Option<usize> {
        let found =
            || self.first_that(Columns::is_header).or_else(|| self.first_that(Columns::is_like_a_header));
        mapping.header_row.or_else(found)
    }

    fn below(&self, header_row: usize) -> &[Row] {
        &self.rows[self.rows.partition_point(|row| row.number <= header_row)..]
    }

    /// With no header, as many blank ones as most rows have cells.
    fn headings(&self, header_row: usize) -> Vec<String> {
        let header = self.rows.iter().find(|row| row.number == header_row);
        let mut headings = header.map(|row| row.cells.clone()).unwrap_or_default();
        let below = self.below(header_row).iter();
        let width = match self.rows.first() {
            Some(Row { signs: None, .. }) => below.map(|row| row.cells.len()).max().unwrap_or(0),
            _ if header.is_none() => commonest(below.map(|row| row.cells.len())),
            _ => 0,
        };
        headings.resize(headings.len().max(width), String::new());
        headings
    }

    pub(super) fn layout(&self, mapping: &FileMapping) -> FileLayout {
        let usual = commonest(self.rows.iter().map(filled));
        let first_full = || self.rows.iter().find(|row| filled(row) >= usual).map(|row| row.number);
        let header_row = self.header_row(mapping).or_else(first_full).unwrap_or(0);
        let columns = Columns::named_by(&self.headings(header_row));
        let column = |place| {
            let rows = self.below(header_row).iter().take(3);
            let samples = rows.map(|row| excerpt(row.cells.get(place).map_or("", String::as_str))).collect();
            SheetColumn { heading: excerpt(columns.heading(place)), role: columns.role_at(place), samples }
        };
        let columns = (0..columns.width().min(MAX_KNOWN)).map(column).collect();
        FileLayout { header_row, columns, ..FileLayout::default() }
    }

    pub(super) fn read(self, mapping: &FileMapping) -> Result<QuestionFile, FileFault> {
        let Some(header_row) = self.header_row(mapping) else {
            let detail = "found no header: a row that names the columns, such as question,answer,wrong 1,wrong 2; \
                or say what they hold in `columns`, and give `header_row`";
            return Err(FileFault::new("no_header", detail));
        };
        let (mut headings, body) = (self.headings(header_row), self.below(header_row));
        let columns = match &mapping.columns {
            Some(roles) => {
                headings.resize(headings.len().max(roles.len()), String::new());
                Columns::given(roles, headings)
            }
            None => Columns::named_by(&headings),
        };
        let has_truths = body.iter().any(|row| truth(columns.cell(&row.cells, Role::Answer)).is_some());
        let at_header =
            |fault: FileFault| if header_row > 0 { fault.at(FileUnit::Row, header_row) } else { fault };
        columns.check(has_truths).map_err(at_header)?;

        let mut ignored_columns = columns.ignored(body);
        let reader =
            Reader { usual: commonest(body.iter().map(filled)), way: columns.way(), columns, mapping };
        let rows = self.rows.into_iter().filter(|row| row.number > header_row);
        let entries = rows.filter_map(|row| Some((row.number, reader.entry(&row)?)));
        let mut file = gather(entries, FileUnit::Row, Mistakes::RefuseTheFile, mapping)?;
        ignored_columns.append(&mut file.ignored_columns);
        Ok(QuestionFile { ignored_columns, ..file })
    }
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut counts = HashMap::<usize, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_iter().max_by_key(|&(value, count)| (count, value)).map_or(0, |(value, _)| value)
}

struct Reader<'a> {
    columns: Columns,
    way: Option<AnswerWay>,
    /// How many cells most rows fill.
    usual: usize,
    mapping: &'a FileMapping,
}

impl Reader<'_> {
    /// `None` for a row that is no question, and was not meant for one.
    fn entry(&self, row: &Row) -> Option<Entry> {
        let text = self.columns.cell(&row.cells, Role::Question);
        let is_blank =
            SUBSTANCE.iter().flat_map(|&role| self.columns.cells(&row.cells, role)).all(str::is_empty);
        // Quizizz's template explains its columns in the row under the header.
        if is_blank || text.starts_with("Text of the question") {
            return None;
        }
        match self.columns.is_repeated_by(&row.cells) {
            Ok(true) => None,
            checked => {
                Some(checked.and_then(|_| self.question(row)).unwrap_or_else(|it| Entry::faulty(text, it)))
            }
        }
    }

    fn question(&self, row: &Row) -> Result<Entry, FileFault> {
        let (columns, cells) = (&self.columns, &row.cells);
        row.signs.as_ref().map_or(Ok(()), |signs| signs.check(cells, columns.width()))?;
        if let Some(error) = columns.used(cells).find(|cell| is_formula_error(cell)) {
            let detail = format!(
                "{} is a spreadsheet's error; format the cell as text and type it again, or put it in brackets if it is meant",
                quoted(error)
            );
            return Err(FileFault::new("formula_error", detail));
        }
        let cell = |role| columns.cell(cells, role);
        let all = |role| columns.cells(cells, role).into_iter().map(String::from);
        let answer = cell(Role::Answer);
        let (options, key) = if columns.count(Role::Wrong) > 0 {
            (all(Role::Answer).chain(all(Role::Wrong)).collect(), Key::First)
        } else {
            let options = all(Role::Option).chain(if columns.count(Role::Option) == 0 {
                listed(cell(Role::Options))
            } else {
                Vec::new()
            });
            (Vec::from_iter(options), Key::Typed(answer.into(), self.way))
        };
        let doubts = [
            row.signs.as_ref().and_then(|signs| signs.doubt(cells, filled(row) > self.usual)),
            row.dates.iter().any(|&place| SUBSTANCE.contains(&columns.role_at(place))).then_some(Doubt::Date),
            (!cell(Role::Picture).is_empty()).then_some(Doubt::PictureLeftOut),
        ];
        let others = options.iter().skip(usize::from(key == Key::First)).filter(|it| !it.is_empty()).count();
        let stands_alone =
            others == 0 && !answer.is_empty() && (key != Key::First || truth(answer).is_some());
        let entry = Entry {
            id: cell(Role::Id).into(),
            category: cell(Role::Category).into(),
            difficulty: cell(Role::Difficulty).into(),
            text: cell(Role::Question).into(),
            explanation: cell(Role::Explanation).into(),
            seconds: cell(Role::Seconds).into(),
            doubts: doubts.into_iter().flatten().collect(),
            counts_from_one: columns.count(Role::Option) > 0,
            options,
            key,
            ..Entry::default()
        };
        let entry = if stands_alone { entry.without_options(answer, self.mapping.language) } else { entry };
        Ok(entry.of_kind(cell(Role::Kind)))
    }
}

/// The options that one cell lists: in JSON, or with a bar, a semicolon or a comma between them.
pub(super) fn listed(cell: &str) -> Vec<String> {
    let quoted_singly =
        cell.strip_prefix("['").and_then(|it| it.strip_suffix("']")).map(|it| it.split("', '"));
    let split = || cell.split(["|", ";", ", "].into_iter().find(|it| cell.contains(it)).unwrap_or(","));
    serde_json::from_str(cell).unwrap_or_else(|_| {
        quoted_singly
            .unwrap_or_else(split)
            .filter(|it| !it.is_empty())
            .take(MAX_KNOWN)
            .map(Into::into)
            .collect()
    })
}

fn is_formula_error(cell: &str) -> bool {
    let is_marked = cell.starts_with('#') && cell.contains(['!', '?', '/']);
    let is_numbered = cell.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok());
    is_numbered || (is_marked && is_among(FORMULA_ERRORS, &fold(cell)))
}
