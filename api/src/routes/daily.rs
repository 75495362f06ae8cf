use poem_openapi::OpenApi;
use poem_openapi::param::{Path, Query};
use tapete_application::daily::OpenDaily;
use tapete_domain::daily::{DailyKey, Day};
use tapete_domain::matches::MatchView;
use tapete_protocol::{DailyList, DailyStandings, Problem, ProblemCode};

use super::Tag;
use crate::wire::{Answer, Anyone, Json, Param, SignedIn, optional};

pub(super) struct Routes;

fn puzzle(key: Path<Param<DailyKey>>) -> Result<DailyKey, Problem> {
    key.0.0.map_err(|unknown| ProblemCode::NotFound.because(unknown.to_string()))
}

#[OpenApi(tag = "Tag::Daily")]
impl Routes {
    /// List today's puzzles
    ///
    /// With the caller's match, result and streak at each.
    #[oai(path = "/daily", method = "get", operation_id = "list_dailies")]
    async fn list(&self, who: Anyone) -> Answer<Json<DailyList>> {
        Ok(Json(who.app.dailies.list(&who.caller).await?))
    }

    /// Open today's puzzle
    ///
    /// Gives the caller's one match of the day, the same each time. Its time runs from the first. Until the day is
    /// over, anyone else who asks for that match is refused with `sealed`.
    #[oai(path = "/daily/:key", method = "post", operation_id = "open_daily")]
    async fn open(
        &self,
        who: SignedIn,
        key: Path<Param<DailyKey>>,
        /// For Wordle, the first time.
        hard_mode: Query<Option<bool>>,
    ) -> Answer<Json<MatchView>> {
        let command = OpenDaily { key: puzzle(key)?, hard_mode: hard_mode.0 == Some(true) };
        Ok(Json(who.app.dispatch(&who.caller, command).await?))
    }

    /// Get a day's standings
    ///
    /// Wordle ranks by guesses and then time, Trivia by right answers and then points, and the others by time.
    #[oai(path = "/daily/:key/standings", method = "get", operation_id = "get_daily_standings")]
    async fn standings(
        &self,
        who: Anyone,
        key: Path<Param<DailyKey>>,
        /// Today if left out.
        date: Query<Option<Param<Day>>>,
    ) -> Answer<Json<DailyStandings>> {
        Ok(Json(who.app.dailies.standings(&who.caller, puzzle(key)?, optional("date", date.0)?).await?))
    }
}
