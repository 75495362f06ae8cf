//! The collection of matches. Routes that share a path must share an `impl`, or the spec keeps only one.

use poem_openapi::OpenApi;
use poem_openapi::param::{Header, Query};
use tapete_application::matches::{CreateMatch, MatchQuery};
use tapete_domain::games::GameKey;
use tapete_domain::games::script::ScriptKey;
use tapete_domain::matches::{MatchView, NewMatch, Status};
use tapete_protocol::MatchList;

use super::{Tag, game_filter, page};
use crate::wire::{Answer, Anyone, Body, Created, Json, Param, SignedIn, optional};

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Matches")]
impl Routes {
    /// Create a match
    ///
    /// It starts at once if no seat is open.
    #[oai(path = "/matches", method = "post", operation_id = "create_match")]
    async fn create(
        &self,
        who: SignedIn,
        /// For 24 hours, the same request under the same key gives the same match.
        #[oai(name = "Idempotency-Key")]
        key: Header<Option<String>>,
        body: Body<NewMatch>,
    ) -> Answer<Created<MatchView>> {
        Ok(Json(
            who.app.dispatch(&who.caller, CreateMatch { request: body.0?, idempotency_key: key.0 }).await?,
        ))
    }

    /// List the public matches
    ///
    /// Newest first. With `status=waiting` this is the lobby.
    #[oai(path = "/matches", method = "get", operation_id = "list_matches")]
    async fn public(
        &self,
        who: Anyone,
        status: Query<Option<Param<Status>>>,
        game: Query<Option<Param<GameKey>>>,
        /// Only this scripted game's.
        script: Query<Option<Param<ScriptKey>>>,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<MatchList>> {
        let (status, game) = (optional("status", status.0)?, game_filter(game, script)?);
        Ok(Json(
            who.app.matches.public_matches(MatchQuery { status, game, page: page(limit, after)? }).await?,
        ))
    }

    /// List the caller's matches
    ///
    /// Those that the caller created, sits in or is challenged to, newest first. With `status=playing`, those that await the
    /// caller come first in each page.
    #[oai(path = "/me/matches", method = "get", operation_id = "list_my_matches")]
    async fn own(
        &self,
        who: SignedIn,
        status: Query<Option<Param<Status>>>,
        game: Query<Option<Param<GameKey>>>,
        /// Only this scripted game's.
        script: Query<Option<Param<ScriptKey>>>,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<MatchList>> {
        let (status, game) = (optional("status", status.0)?, game_filter(game, script)?);
        Ok(Json(
            who.app
                .matches
                .own_matches(&who.caller, MatchQuery { status, game, page: page(limit, after)? })
                .await?,
        ))
    }
}
