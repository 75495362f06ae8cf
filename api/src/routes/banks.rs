use poem::web::Data;
use poem::{IntoResponse, Response};
use poem_openapi::param::{Path, Query};
use poem_openapi::registry::{MetaResponses, Registry};
use poem_openapi::{ApiResponse, OpenApi};
use tapete_application::quizzes::{ImportBank, RemoveBank, RenameBank, Replacing};
use tapete_domain::{BankId, Language, MatchId};
use tapete_protocol::{
    AnswerWay, Bank, BankContents, BankExport, BankImport, BankList, BankName, FileLayout, FileMapping,
    Problem, TextEncoding,
};

use super::{Tag, locate, page};
use crate::bulk::BulkTurn;
use crate::sheets;
use crate::wire::{Answer, Anyone, Body, Created, Csv, Json, Param, SignedIn, Upload, optional};

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Banks")]
impl Routes {
    /// Import a question file
    ///
    /// A workbook, CSV, JSON, GIFT, Aiken, Moodle XML or OpenTriviaQA's text; the format is told from the content.
    /// Questions of a kind that cannot be played are listed in `left_out`. A sheet or JSON with a mistake is refused
    /// whole, with its row in `detail` and a stable `reason`. The same questions are the same bank, so sending them
    /// again is safe: 201 means that questions were stored, and 200 that none were.
    ///
    /// To write or edit a bank, send `{"questions": […]}` with questions as `get_bank` gives them.
    #[oai(path = "/banks", method = "post", operation_id = "import_bank")]
    #[expect(clippy::too_many_arguments, reason = "each is a parameter of the route")]
    async fn import(
        &self,
        who: SignedIn,
        /// Up to 60 characters; `Questions` if left out, or the name of the bank that is replaced.
        name: Query<Option<String>>,
        /// Reads the file and stores nothing.
        dry_run: Query<Option<bool>>,
        /// One of the caller's banks, which keeps its id and gets these questions in place of its own.
        replaces: Query<Option<Param<BankId>>>,
        /// With `replaces`: refuses with `bank_changed` unless the bank still has this revision.
        revision: Query<Option<String>>,
        /// Which of a workbook's `sheets`, from 1; the first with a known header if left out.
        sheet: Query<Option<Param<usize>>>,
        /// The row that holds the headings, from 1; 0 if there is none.
        header_row: Query<Option<Param<usize>>>,
        /// A `ColumnRole` for each column from the left, with commas between them.
        columns: Query<Option<String>>,
        answers: Query<Option<Param<AnswerWay>>>,
        encoding: Query<Option<Param<TextEncoding>>>,
        /// Of a workbook's numbers and dates, and of "True" and "False"; `en` if left out.
        language: Query<Option<Param<Language>>>,
        /// Lists a question with a mistake in `left_out`, and imports the rest.
        skip_mistakes: Query<Option<bool>>,
        /// Does the same with a doubtful one.
        skip_doubts: Query<Option<bool>>,
        /// Imports a row in which a comma seems to split a number such as 1,000. Without this or `skip_doubts`, it
        /// is a mistake.
        keep_doubts: Query<Option<bool>>,
        file: Upload,
        turn: Data<&BulkTurn>,
    ) -> Answer<Imported> {
        let roles = columns.0.map(|roles| roles.split(',').map(str::parse).collect());
        let mapping = FileMapping {
            columns: optional("columns", roles.map(Param))?,
            answers: optional("answers", answers.0)?,
            skip_mistakes: skip_mistakes.0.unwrap_or(false),
            skip_doubts: skip_doubts.0.unwrap_or(false),
            keep_doubts: [keep_doubts.0, dry_run.0].contains(&Some(true)),
            ..opening(sheet.0, header_row.0, encoding.0, language.0)?
        };
        let command = ImportBank {
            name: name.0.map(|name| name.trim().to_owned()),
            bytes: file.0?,
            mapping,
            replacing: optional("replaces", replaces.0)?.map(|id| Replacing { id, revision: revision.0 }),
            dry_run: dry_run.0.unwrap_or(false),
        };
        Ok(Imported(turn.outlast(who.app.dispatch(&who.caller, command)).await?))
    }

    /// See how a question file is laid out
    ///
    /// Its format, sheets and columns, also where `import_bank` cannot tell which is which. Nothing is stored.
    #[oai(path = "/banks/layout", method = "post", operation_id = "get_file_layout")]
    async fn layout(
        &self,
        who: SignedIn,
        /// As for `import_bank`.
        sheet: Query<Option<Param<usize>>>,
        /// As for `import_bank`.
        header_row: Query<Option<Param<usize>>>,
        encoding: Query<Option<Param<TextEncoding>>>,
        /// As for `import_bank`.
        language: Query<Option<Param<Language>>>,
        file: Upload,
    ) -> Answer<Json<FileLayout>> {
        let mapping = opening(sheet.0, header_row.0, encoding.0, language.0)?;
        Ok(Json(who.app.banks.layout(&who.caller, file.0?, mapping).await?))
    }

    /// Open a bank
    ///
    /// Its questions with their answers, for its owner.
    #[oai(path = "/banks/:id/questions", method = "get", operation_id = "get_bank")]
    async fn open(&self, who: SignedIn, id: Path<Param<BankId>>) -> Answer<Json<BankContents>> {
        Ok(Json(who.app.banks.open(&who.caller, bank_id(id)?).await?))
    }

    /// Export a bank
    ///
    /// A file with its questions and their pictures, which `import_bank` reads.
    #[oai(path = "/banks/:id/export", method = "get", operation_id = "export_bank")]
    async fn export(&self, who: SignedIn, id: Path<Param<BankId>>) -> Answer<Json<BankExport>> {
        Ok(Json(who.app.banks.export_own(&who.caller, bank_id(id)?).await?))
    }

    /// Rename a bank
    ///
    /// Its id, its questions and their revision stay as they are.
    #[oai(path = "/banks/:id", method = "patch", operation_id = "rename_bank")]
    async fn rename(
        &self,
        who: SignedIn,
        id: Path<Param<BankId>>,
        body: Body<BankName>,
    ) -> Answer<Json<Bank>> {
        let command = RenameBank { id: bank_id(id)?, name: body.0?.name };
        Ok(Json(who.app.dispatch(&who.caller, command).await?))
    }

    /// List the caller's banks
    ///
    /// Newest first.
    #[oai(path = "/banks", method = "get", operation_id = "list_banks")]
    async fn list(
        &self,
        who: SignedIn,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<BankList>> {
        Ok(Json(who.app.banks.my_banks(&who.caller, page(limit, after)?).await?))
    }

    /// Remove a bank
    ///
    /// Matches that have started with it play on; those that are waiting can no longer start. Its pictures go with it.
    #[oai(path = "/banks/:id", method = "delete", operation_id = "remove_bank")]
    async fn remove(&self, who: SignedIn, id: Path<Param<BankId>>) -> Answer<Json<Bank>> {
        Ok(Json(who.app.dispatch(&who.caller, RemoveBank { id: bank_id(id)? }).await?))
    }

    /// Get the template for a bank
    ///
    /// A CSV with the header and two examples.
    #[oai(path = "/banks/template", method = "get", operation_id = "get_bank_template")]
    async fn template(
        &self,
        _who: Anyone,
        /// `en` if left out.
        language: Query<Option<Param<Language>>>,
    ) -> Answer<Csv> {
        let language = optional("language", language.0)?.unwrap_or(Language::En);
        Ok(Csv::new(format!("tapete-{}.csv", language.as_str()), sheets::template(language))?)
    }

    /// Get everyone's answers in a quiz
    ///
    /// A CSV with a row for each seat and each question that has closed. Only for the match's creator.
    #[oai(path = "/matches/:id/answers", method = "get", operation_id = "get_answers")]
    async fn answers(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        /// Of the header; `en` if left out.
        language: Query<Option<Param<Language>>>,
    ) -> Answer<Csv> {
        let (id, language) = locate(&who.app, id, optional("language", language.0)).await?;
        let rows = who.app.answer_sheets.answers(&who.caller, id).await?;
        Ok(Csv::new(format!("tapete-{id}.csv"), sheets::answers(rows, language.unwrap_or(Language::En)))?)
    }
}

fn bank_id(id: Path<Param<BankId>>) -> Result<BankId, Problem> {
    id.0.0.map_err(|_| Problem::no_such_bank())
}

/// The part of a mapping that decides what a file's cells are.
fn opening(
    sheet: Option<Param<usize>>,
    header_row: Option<Param<usize>>,
    encoding: Option<Param<TextEncoding>>,
    language: Option<Param<Language>>,
) -> Result<FileMapping, Problem> {
    Ok(FileMapping {
        sheet: optional("sheet", sheet)?,
        header_row: optional("header_row", header_row)?,
        encoding: optional("encoding", encoding)?,
        language: optional("language", language)?,
        ..FileMapping::default()
    })
}

struct Imported(BankImport);

impl IntoResponse for Imported {
    fn into_response(self) -> Response {
        match self.0 {
            import @ BankImport { dry_run: false, added: 1.., .. } => Json::<_, 201>(import).into_response(),
            import => Json::<_, 200>(import).into_response(),
        }
    }
}

impl ApiResponse for Imported {
    fn meta() -> MetaResponses {
        let both = [Json::<BankImport>::meta(), Created::<BankImport>::meta()];
        MetaResponses { responses: both.into_iter().flat_map(|meta| meta.responses).collect() }
    }

    fn register(registry: &mut Registry) {
        Json::<BankImport>::register(registry);
    }
}
