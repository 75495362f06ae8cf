use poem::web::Data;
use poem_openapi::OpenApi;
use poem_openapi::param::{Path, Query};
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::kernel::on_own_thread;
use tapete_application::matches::Action;
use tapete_domain::matches::{HostAction, MatchView};
use tapete_domain::{Language, MatchId};
use tapete_protocol::{Problem, QuizReport};

use super::playing::{Empty, act};
use super::{Tag, locate};
use crate::bulk::BulkTurn;
use crate::wire::{Answer, Body, Json, Param, SignedIn, optional};
use crate::workbook::Workbook;

/// What the host was looking at.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HostOrder {
    /// The match's version. If a later question has opened since, nothing is done.
    version: Option<u32>,
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Quizzes")]
impl Routes {
    /// Close the open question
    ///
    /// For the host of a quiz: its creator, with no seat. Whoever has not answered is late. With no question open,
    /// nothing changes.
    #[oai(path = "/matches/:id/close", method = "post", operation_id = "close_question")]
    async fn close(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<HostOrder>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |order| Action::Host { action: HostAction::Close, seen: order.version }).await
    }

    /// Go on to the next question
    ///
    /// For the host of a quiz. It ends the time for reading the answer, and any pause. While a question is open,
    /// nothing changes.
    #[oai(path = "/matches/:id/next", method = "post", operation_id = "next_question")]
    async fn next(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<HostOrder>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |order| Action::Host { action: HostAction::Next, seen: order.version }).await
    }

    /// End a quiz with its results
    ///
    /// For the host of a quiz. An open question counts if anyone has answered it. Ending it again changes nothing.
    #[oai(path = "/matches/:id/end", method = "post", operation_id = "end_quiz")]
    async fn end(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<Empty>,
    ) -> Answer<Json<MatchView>> {
        act(who, id, body, |_| Action::Host { action: HostAction::End, seen: None }).await
    }

    /// Get a quiz's report
    ///
    /// For the match's creator, at any time. It covers the questions that have closed.
    #[oai(path = "/matches/:id/report", method = "get", operation_id = "get_report")]
    async fn report(&self, who: SignedIn, id: Path<Param<MatchId>>) -> Answer<Json<QuizReport>> {
        let (id, ()) = locate(&who.app, id, Ok(())).await?;
        Ok(Json(who.app.answer_sheets.played(&who.caller, id).await?.report()))
    }

    /// Get a quiz's report as a workbook
    ///
    /// For the match's creator. Its sheets are the players, the questions and every answer.
    #[oai(path = "/matches/:id/report.xlsx", method = "get", operation_id = "get_report_workbook")]
    async fn workbook(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        /// Of the headings; `en` if left out.
        language: Query<Option<Param<Language>>>,
        turn: Data<&BulkTurn>,
    ) -> Answer<Workbook> {
        let (id, language) = locate(&who.app, id, optional("language", language.0)).await?;
        let (quiz, turn) = (who.app.answer_sheets.played(&who.caller, id).await?, turn.0.clone());
        // The work outlives a hang-up, so the turn must too.
        let write = move || (Workbook::of(&quiz, language.unwrap_or(Language::En)), turn).0;
        Ok(on_own_thread(write).await?.map_err(Problem::internal)?)
    }
}
