use std::sync::Arc;

use poem::web::Data;
use poem_openapi::OpenApi;
use poem_openapi::param::Query;
use tapete_domain::Language;
use tapete_protocol::Problem;
use tapete_protocol::{GameList, ServerInfo, WordLists};

use super::Tag;
use crate::Site;
use crate::wire::{Answer, Anyone, Json, Param, optional};

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Catalogue")]
impl Routes {
    /// Describe the server
    ///
    /// Its version, and the address to put in invitations.
    #[oai(path = "/server", method = "get", operation_id = "get_server")]
    async fn server(&self, _who: Anyone, site: Data<&Arc<Site>>) -> Answer<Json<ServerInfo>> {
        Ok(Json(site.info.clone()))
    }

    /// List the games
    ///
    /// Each with its numbers of seats and a JSON Schema of its options.
    #[oai(path = "/games", method = "get", operation_id = "list_games")]
    async fn games(&self, who: Anyone) -> Answer<Json<GameList>> {
        Ok(Json(who.app.catalogue.games()))
    }

    /// List Wordle's words
    ///
    /// The guesses and the answers of one language and length, for writing a bot or checking a replay.
    #[oai(path = "/games/wordle/words", method = "get", operation_id = "list_wordle_words")]
    async fn words(
        &self,
        who: Anyone,
        /// `es` if left out.
        language: Query<Option<Param<Language>>>,
        /// From 4 to 7; 5 if left out.
        length: Query<Option<Param<u8>>>,
    ) -> Answer<Json<WordLists>> {
        let (language, length) = (optional("language", language.0)?, optional("length", length.0)?);
        // It goes through the whole dictionary, which would hold up other requests on this thread.
        let lists = tokio::task::spawn_blocking(move || who.app.catalogue.word_lists(language, length));
        Ok(Json(lists.await.map_err(Problem::internal)??))
    }
}
