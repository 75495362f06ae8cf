use std::sync::Arc;

use poem::web::Data;
use poem_openapi::OpenApi;
use poem_openapi::param::{Path, Query};
use tapete_application::kernel::on_own_thread;
use tapete_domain::Language;
use tapete_protocol::{GameList, ScriptInfo, ScriptList, ServerInfo, WordLists};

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
    /// Each with its numbers of seats and a JSON Schema of its options. The scripted ones come last.
    #[oai(path = "/games", method = "get", operation_id = "list_games")]
    async fn games(&self, who: Anyone) -> Answer<Json<GameList>> {
        Ok(Json(who.app.catalogue.games().await?))
    }

    /// List the scripted games
    ///
    /// Their names and icons, for a menu. `GET /games` has their options.
    #[oai(path = "/scripts", method = "get", operation_id = "list_scripts")]
    async fn scripts(
        &self,
        who: Anyone,
        /// `es` if left out.
        language: Query<Option<Param<Language>>>,
    ) -> Answer<Json<ScriptList>> {
        Ok(Json(who.app.catalogue.scripts.list(optional("language", language.0)?.unwrap_or_default()).await?))
    }

    /// Describe a scripted game
    ///
    /// Its words, which its scenes name, and its icon. What a hash names never changes.
    #[oai(path = "/scripts/:id", method = "get", operation_id = "get_script")]
    async fn script(
        &self,
        who: Anyone,
        /// The `hash` in a match's setup, or a game's key for its latest file.
        id: Path<String>,
    ) -> Answer<Json<ScriptInfo>> {
        Ok(Json(who.app.catalogue.scripts.info(&id.0).await?))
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
        Ok(Json(on_own_thread(move || who.app.catalogue.word_lists(language, length)).await??))
    }
}
