//! Uploading a question file: how it reads, and saying how it should, before anything is stored.

use crossterm::style::Stylize;
use tapete_domain::questions::Question;
use tapete_protocol::{AnswerWay, Bank, BankImport, ColumnRole, FileFormat, FileLayout, FileMapping};

use super::Menus;
use crate::banks::{QuestionFile, explain, remarks};
use crate::files;
use crate::paint::{self, Line, wrap};
use crate::session::{Flow, Stop};
use crate::words::{Words, say};

/// What the menu and the heading need.
const ROWS_AROUND_A_PREVIEW: usize = 13;

#[derive(Clone, Copy)]
enum Step {
    Import,
    SeeAll,
    SkipDoubts,
    Sheet,
    Columns,
    Answers,
    Encoding,
    Cancel,
}

impl Menus<'_, '_> {
    pub(super) fn upload(&mut self) -> Flow<Bank> {
        let words = self.words();
        self.introduce(&[say!(words, "terminal-bank-help")]);
        let read = |typed: &str| Some(files::typed_path(typed)).filter(|path| path.is_file());
        let path =
            self.text(&say!(words, "terminal-bank-file"), "", &say!(words, "terminal-no-file"), read)?;
        let mut file = QuestionFile::read(&path, &words).map_err(|why| self.go_back_with(why))?;
        file.mapping.skip_mistakes = true;
        loop {
            let layout = file.layout(self.session).map_err(|why| self.go_back_with(why))?;
            let read = file.send(self.session, true);
            let lines = read.as_ref().map_or_else(|why| wrapped(why), |import| preview(import, &words));
            let room = paint::size().1.saturating_sub(ROWS_AROUND_A_PREVIEW).max(3);
            self.preface = lines.iter().take(room).cloned().collect();
            let has_doubts = read.as_ref().is_ok_and(|it| !it.doubts.is_empty());
            let is_sheet = !layout.columns.is_empty();
            let steps = [
                (read.is_ok(), "banks-import", Step::Import),
                (lines.len() > room, "banks-see-all", Step::SeeAll),
                (has_doubts, "banks-skip-doubts", Step::SkipDoubts),
                (layout.sheets.len() > 1, "banks-sheet", Step::Sheet),
                (is_sheet, "banks-columns", Step::Columns),
                (is_sheet || layout.format == FileFormat::Json, "banks-answers", Step::Answers),
                (!layout.encodings.is_empty(), "banks-encoding", Step::Encoding),
                (true, "cancel", Step::Cancel),
            ];
            let offered = steps.into_iter().filter(|it| it.0).map(|(_, id, step)| (say!(words, id), step));
            let done = match self.select(&say!(words, "banks-preview"), offered.collect(), 0)? {
                Step::Import => break,
                Step::Cancel => return Err(Stop::Back),
                Step::SeeAll => self.read(&say!(words, "banks-preview"), lines),
                step => self.adjust(step, &mut file, &layout),
            };
            self.recover(done)?;
        }
        // The preview has shown them first.
        file.mapping.keep_doubts = true;
        let bank = file.send(self.session, false).map_err(|why| self.go_back_with(why))?.bank;
        self.notice = Some(say!(words, "banks-imported", name = bank.name.as_str()));
        Ok(bank)
    }

    fn adjust(&mut self, step: Step, file: &mut QuestionFile, layout: &FileLayout) -> Flow<()> {
        let words = self.words();
        match step {
            Step::Sheet => {
                let sheet = self.select(
                    &say!(words, "banks-sheet"),
                    layout.sheets.iter().cloned().zip(1..).collect(),
                    0,
                )?;
                file.mapping =
                    FileMapping { sheet: Some(sheet), skip_mistakes: true, ..FileMapping::default() };
            }
            Step::Answers => {
                let label = |way: &AnswerWay| (say!(words, format!("banks-way-{}", way.as_str())), *way);
                let ways = AnswerWay::ALL.iter().rev().map(label).collect();
                file.mapping.answers = Some(self.select(&say!(words, "banks-answers"), ways, 0)?);
            }
            Step::Encoding => {
                let samples = layout.encodings.iter().map(|it| (it.sample.clone(), it.encoding)).collect();
                file.mapping.encoding = Some(self.select(&say!(words, "banks-encoding"), samples, 0)?);
            }
            Step::Columns => self.name_columns(file, layout.header_row)?,
            _ => file.mapping.skip_doubts = true,
        }
        Ok(())
    }

    fn name_columns(&mut self, file: &mut QuestionFile, likely_header: usize) -> Flow<()> {
        let words = self.words();
        let (question, number) = (say!(words, "banks-header-row"), |typed: &str| typed.trim().parse().ok());
        file.mapping.header_row =
            Some(self.text(&question, &likely_header.to_string(), &question, number)?);
        let layout = file.layout(self.session).map_err(|why| self.go_back_with(why))?;
        let mut roles = Vec::new();
        for (column, number) in layout.columns.iter().zip(1_usize..) {
            self.introduce(&column.samples);
            let question = format!("{} {}", say!(words, "banks-column", number = number), column.heading);
            let label = |role: &ColumnRole| say!(words, format!("banks-role-{}", role.as_str()));
            roles.push(self.pick(&question, ColumnRole::ALL.iter().copied(), &column.role, label)?);
        }
        file.mapping.columns = Some(roles);
        Ok(())
    }

    fn go_back_with(&mut self, notice: String) -> Stop {
        self.notice = Some(notice);
        Stop::Back
    }
}

fn wrapped(text: &str) -> Vec<Line> {
    wrap(text, paint::size().0)
}

/// What was left out, and then every question, the doubtful ones first.
fn preview(import: &BankImport, words: &Words) -> Vec<Line> {
    let mut lines = Vec::from_iter(remarks(import, words).iter().flat_map(|it| wrapped(it)));
    lines.extend(
        import.left_out.iter().flat_map(|it| wrapped(&format!("✗ {} ({})", explain(it, words), it.text))),
    );
    let mut doubts = import.doubts.iter().peekable();
    for (place, question) in import.preview.iter().enumerate() {
        while let Some(doubt) = doubts.next_if(|it| it.place == Some(place)) {
            lines.extend(wrapped(&format!("? {}", explain(doubt, words))));
        }
        lines.extend(wrapped(&question.text));
        lines.push(options(question));
    }
    lines
}

fn options(question: &Question) -> Line {
    let option = |(place, text): (u8, &String)| match question.rights().any(|right| right == place) {
        true => format!("✓ {text}").green(),
        false => text.clone().dim(),
    };
    paint::spans!["  ", Line::dotted((0..).zip(&question.options).map(option))]
}
