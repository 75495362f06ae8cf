use poem::web::Data;
use poem::{IntoResponse, Response};
use poem_openapi::param::{Path, Query};
use poem_openapi::registry::{MetaResponses, Registry};
use poem_openapi::{ApiResponse, OpenApi};
use tapete_application::quizzes::{ImportBank, RemoveBank};
use tapete_domain::{BankId, Language, MatchId};
use tapete_protocol::{Bank, BankImport, BankList, Problem};

use super::{Tag, locate, page};
use crate::bulk::BulkTurn;
use crate::sheets;
use crate::wire::{Answer, Anyone, Created, Csv, Json, Param, SignedIn, Upload, optional};

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Banks")]
impl Routes {
    /// Import a question file
    ///
    /// The bank JSON, saved Open Trivia DB replies or CSV; the format is told from the content. A bad file is
    /// refused whole, with its row in `detail` and a stable `reason`. The same questions are the same bank, so
    /// sending them again is safe: 201 means that a bank was stored, and 200 that nothing changed.
    #[oai(path = "/banks", method = "post", operation_id = "import_bank")]
    async fn import(
        &self,
        who: SignedIn,
        /// Up to 60 characters; `Questions` if left out.
        name: Query<Option<String>>,
        /// Reads the file and stores nothing.
        dry_run: Query<Option<bool>>,
        file: Upload,
        turn: Data<&BulkTurn>,
    ) -> Answer<Imported> {
        let name = name.0.map_or_else(|| "Questions".into(), |name| name.trim().to_owned());
        let command = ImportBank { name, bytes: file.0?, dry_run: dry_run.0.unwrap_or(false) };
        // The command outlives a hang-up, with the file in memory, so the turn must too.
        let (import, turn) = (who.app.dispatch(&who.caller, command), turn.0.clone());
        Ok(Imported(tokio::spawn(async { (import.await, turn).0 }).await.map_err(Problem::internal)??))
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
    /// Matches that have started with it play on; those that are waiting can no longer start.
    #[oai(path = "/banks/:id", method = "delete", operation_id = "remove_bank")]
    async fn remove(&self, who: SignedIn, id: Path<Param<BankId>>) -> Answer<Json<Bank>> {
        let id = id.0.0.map_err(|_| Problem::no_such_bank())?;
        Ok(Json(who.app.dispatch(&who.caller, RemoveBank { id }).await?))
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
