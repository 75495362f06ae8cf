//! A quiz's report as an Excel workbook. Every cell has a type, so no text is read as a date or run as a formula.

use poem::http::header;
use poem::{IntoResponse, Response};
use poem_openapi::ApiResponse;
use poem_openapi::registry::{MetaMediaType, MetaResponse, MetaResponses, Registry};
use poem_openapi::types::{Binary, Type};
use rust_xlsxwriter::{Format, FormatAlign, Worksheet, XlsxError};
use tapete_application::quizzes::{AnswerRow, PlayedQuiz};
use tapete_domain::{Language, MatchId};
use tapete_protocol::{QuizNote, QuizPlayer, QuizQuestion};

const CONTENT_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub(crate) struct Workbook {
    id: MatchId,
    bytes: Vec<u8>,
}

enum Cell {
    Text(String),
    Count(f64),
    Share(Option<f64>),
    Seconds(Option<u64>),
}

/// In English and in Spanish.
type Words = [&'static str; 2];

/// Its heading, its width in characters, and its cell in a row.
type Column<'a, Row> = (Words, u8, &'a dyn Fn(&Row) -> Cell);

fn say([english, spanish]: Words, language: Language) -> &'static str {
    match language {
        Language::En => english,
        Language::Es => spanish,
    }
}

impl Workbook {
    pub(crate) fn of(quiz: &PlayedQuiz, language: Language) -> Result<Self, XlsxError> {
        let (report, mut book) = (quiz.report(), rust_xlsxwriter::Workbook::new());
        let has_rounds = report.best_of > 1;
        book.push_worksheet(players(&report.players, has_rounds, language)?);
        book.push_worksheet(questions(&report.questions, has_rounds, language)?);
        book.push_worksheet(answers(&quiz.rows(), has_rounds, language)?);
        Ok(Self { id: report.id, bytes: book.save_to_buffer()? })
    }
}

fn players(rows: &[QuizPlayer], has_rounds: bool, language: Language) -> Result<Worksheet, XlsxError> {
    let note = |row: &QuizPlayer| {
        let words = match row.note {
            None => ["", ""],
            Some(QuizNote::Deleted) => ["Former player", "Exjugador"],
            Some(QuizNote::Dismissed) => ["Removed by the host", "Quitado por quien organiza"],
            Some(QuizNote::Left) => ["Left", "Se fue"],
            Some(QuizNote::CameLate) => ["Came late", "Llegó tarde"],
        };
        Cell::Text(say(words, language).into())
    };
    let mut columns: Vec<Column<QuizPlayer>> = vec![
        (["Rank", "Puesto"], 10, &|row| Cell::Count(row.rank as f64)),
        (["Name", "Nombre"], 32, &|row| Cell::Text(row.name.clone())),
        (["Points", "Puntos"], 11, &|row| Cell::Count(row.points.into())),
        (["Right", "Aciertos"], 12, &|row| Cell::Count(row.correct.into())),
        (["Answered", "Respondidas"], 16, &|row| Cell::Count(row.answered as f64)),
        (["Asked", "Preguntas"], 14, &|row| Cell::Count(row.asked as f64)),
        (["Note", "Nota"], 26, &note),
    ];
    if has_rounds {
        columns.insert(2, (["Rounds won", "Rondas ganadas"], 18, &|row| Cell::Count(row.wins.into())));
    }
    sheet(["Players", "Jugadores"], &columns, rows, language)
}

fn questions(rows: &[QuizQuestion], has_rounds: bool, language: Language) -> Result<Worksheet, XlsxError> {
    let commonest_mistake = |row: &QuizQuestion| {
        let wrong = row.options.iter().filter(|it| !it.right && it.picks > 0);
        Cell::Text(wrong.rev().max_by_key(|it| it.picks).map(|it| it.text.clone()).unwrap_or_default())
    };
    let mut columns: Vec<Column<QuizQuestion>> = vec![
        (["Number", "Número"], 12, &|row| Cell::Count(row.number as f64)),
        (["Question", "Pregunta"], 60, &|row| Cell::Text(row.text.clone())),
        (["Right answer", "Respuesta correcta"], 28, &|row| Cell::Text(row.answer())),
        (["Share right", "% de aciertos"], 16, &|row| Cell::Share(row.share)),
        (["Right", "Aciertos"], 12, &|row| Cell::Count(row.correct as f64)),
        (["Answered", "Respondieron"], 16, &|row| Cell::Count(row.answered as f64)),
        (["Asked", "Jugadores"], 14, &|row| Cell::Count(row.asked as f64)),
        (["Commonest mistake", "Error más común"], 28, &commonest_mistake),
        (["Mean time (s)", "Tiempo medio (s)"], 20, &|row| Cell::Seconds(row.mean_time_ms)),
    ];
    if has_rounds {
        columns.insert(0, (["Round", "Ronda"], 10, &|row| Cell::Count(row.round.into())));
    }
    sheet(["Questions", "Preguntas"], &columns, rows, language)
}

fn answers(rows: &[AnswerRow], has_rounds: bool, language: Language) -> Result<Worksheet, XlsxError> {
    let mut columns: Vec<Column<AnswerRow>> = vec![
        (["Name", "Nombre"], 32, &|row| Cell::Text(row.player.clone())),
        (["Number", "Número"], 12, &|row| Cell::Count(row.number as f64)),
        (["Question", "Pregunta"], 60, &|row| Cell::Text(row.question.clone())),
        (["Answer", "Respuesta"], 28, &|row| Cell::Text(row.answer.clone().unwrap_or_default().0)),
        (["Right", "Acierto"], 12, &|row| Cell::Count(u8::from(row.points > 0).into())),
        (["Points", "Puntos"], 11, &|row| Cell::Count(row.points.into())),
        (["Time (s)", "Tiempo (s)"], 14, &|row| Cell::Seconds(row.answer.as_ref().map(|it| it.1))),
    ];
    if has_rounds {
        columns.insert(1, (["Round", "Ronda"], 10, &|row| Cell::Count(row.round.into())));
    }
    sheet(["Answers", "Respuestas"], &columns, rows, language)
}

fn sheet<Row>(
    name: Words,
    columns: &[Column<Row>],
    rows: &[Row],
    language: Language,
) -> Result<Worksheet, XlsxError> {
    let top = Format::new().set_align(FormatAlign::Top);
    // With the text format, a cell stays text even after someone edits it.
    let [text, share, seconds] = ["@", "0%", "0.0"].map(|digits| top.clone().set_num_format(digits));
    let (text, heading) = (text.set_text_wrap(), Format::new().set_bold());
    let mut sheet = Worksheet::new();
    sheet.set_name(say(name, language))?.set_freeze_panes(1, 0)?;
    sheet.autofilter(0, 0, rows.len() as u32, columns.len() as u16 - 1)?;
    for (x, &(title, width, cell)) in (0..).zip(columns) {
        sheet.set_column_width(x, width)?.write_string_with_format(0, x, say(title, language), &heading)?;
        for (y, row) in (1..).zip(rows) {
            match cell(row) {
                Cell::Text(value) => sheet.write_string_with_format(y, x, value, &text)?,
                Cell::Count(value) => sheet.write_number_with_format(y, x, value, &top)?,
                Cell::Share(Some(value)) => sheet.write_number_with_format(y, x, value, &share)?,
                Cell::Seconds(Some(ms)) => {
                    sheet.write_number_with_format(y, x, ms as f64 / 1000.0, &seconds)?
                }
                Cell::Share(None) | Cell::Seconds(None) => continue,
            };
        }
    }
    Ok(sheet)
}

impl IntoResponse for Workbook {
    fn into_response(self) -> Response {
        Response::builder()
            .content_type(CONTENT_TYPE)
            .header(header::CONTENT_DISPOSITION, format!("attachment; filename=\"tapete-{}.xlsx\"", self.id))
            .header(header::CACHE_CONTROL, "no-store")
            .body(self.bytes)
    }
}

impl ApiResponse for Workbook {
    fn meta() -> MetaResponses {
        let content =
            vec![MetaMediaType { content_type: CONTENT_TYPE, schema: Binary::<Vec<u8>>::schema_ref() }];
        let (description, status) = ("An Excel workbook.", Some(200));
        MetaResponses {
            responses: vec![MetaResponse {
                description,
                status,
                status_range: None,
                content,
                headers: Vec::new(),
            }],
        }
    }

    fn register(_: &mut Registry) {}
}
