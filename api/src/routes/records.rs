use std::sync::Arc;

use poem_openapi::OpenApi;
use poem_openapi::param::{Path, Query};
use tapete_domain::PlayerId;
use tapete_domain::games::GameKey;
use tapete_domain::games::script::ScriptKey;
use tapete_protocol::{PlayerRecords, Problem, ServerRecords};

use super::{Tag, game_filter};
use crate::wire::{Answer, Anyone, Json, Param};

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Players")]
impl Routes {
    /// Get a player's records
    ///
    /// For each game: won, lost and drawn against people and against bots, streaks, the rating with its
    /// history, and the game's own figures.
    #[oai(path = "/players/:id/records", method = "get", operation_id = "get_player_records")]
    async fn of_player(&self, who: Anyone, id: Path<Param<PlayerId>>) -> Answer<Json<PlayerRecords>> {
        Ok(Json(who.app.records.player_records(id.0.0.map_err(|_| Problem::no_such_player())?).await?))
    }

    /// Get the server's records
    ///
    /// The best 100 of each of each game's tables, with programs apart, and those players' results. It is the content of `records.json`.
    #[oai(path = "/records", method = "get", operation_id = "get_records")]
    async fn of_server(
        &self,
        who: Anyone,
        /// Only this game's.
        game: Query<Option<Param<GameKey>>>,
        /// Only this scripted game's.
        script: Query<Option<Param<ScriptKey>>>,
    ) -> Answer<Json<Arc<ServerRecords>>> {
        Ok(Json(who.app.records.server_records(game_filter(game, script)?).await?))
    }
}
