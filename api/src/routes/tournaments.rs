use std::sync::Arc;

use poem_openapi::OpenApi;
use poem_openapi::param::{Header, Path, Query};
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::App;
use tapete_application::tournaments::{CreateTournament, TournamentAct, TournamentAction};
use tapete_domain::matches::Status;
use tapete_domain::tournaments::{NewTournament, Number, TournamentView};
use tapete_domain::{Language, Level, TournamentId};
use tapete_protocol::{PairingList, Problem, TournamentList};

use super::playing::Empty;
use super::{Tag, page};
use crate::sheets;
use crate::wire::{
    Answer, Anyone, Body, Created, Csv, Json, Param, SignedIn, TournamentEvents, optional, required,
};

/// The start of a tournament.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TournamentStart {
    /// In place of the rounds that a Swiss was created with.
    rounds: Option<u16>,
}

/// One of the server's bots, as an entrant.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewBot {
    level: Level,
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Tournaments")]
impl Routes {
    /// Create a tournament
    ///
    /// The caller is its host, and plays only if they join too.
    #[oai(path = "/tournaments", method = "post", operation_id = "create_tournament")]
    async fn create(
        &self,
        who: SignedIn,
        /// For 24 hours, the same request under the same key gives the same tournament.
        #[oai(name = "Idempotency-Key")]
        key: Header<Option<String>>,
        body: Body<NewTournament>,
    ) -> Answer<Created<TournamentView>> {
        Ok(Json(
            who.app
                .dispatch(&who.caller, CreateTournament { request: body.0?, idempotency_key: key.0 })
                .await?,
        ))
    }

    /// List the public tournaments
    ///
    /// Newest first.
    #[oai(path = "/tournaments", method = "get", operation_id = "list_tournaments")]
    async fn public(
        &self,
        who: Anyone,
        status: Query<Option<Param<Status>>>,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<TournamentList>> {
        Ok(Json(
            who.app
                .tournaments
                .public_tournaments(optional("status", status.0)?, page(limit, after)?)
                .await?,
        ))
    }

    /// List the caller's tournaments
    ///
    /// The last 1,000 that the caller has hosted or joined, newest first.
    #[oai(path = "/me/tournaments", method = "get", operation_id = "list_my_tournaments")]
    async fn own(
        &self,
        who: SignedIn,
        status: Query<Option<Param<Status>>>,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<TournamentList>> {
        let (status, page) = (optional("status", status.0)?, page(limit, after)?);
        Ok(Json(who.app.tournaments.own_tournaments(&who.caller, status, page).await?))
    }

    /// Get a tournament
    ///
    /// With its standings, its tables and the caller's running match.
    #[oai(path = "/tournaments/:id", method = "get", operation_id = "get_tournament")]
    async fn see(&self, who: Anyone, id: Path<Param<TournamentId>>) -> Answer<Json<TournamentView>> {
        let (id, ()) = locate(&who.app, id, Ok(())).await?;
        Ok(Json(who.app.tournaments.see(&who.caller, id).await?))
    }

    /// Follow a tournament
    ///
    /// Opens with the tournament as it stands, then sends it whole after changes. A large one with many watchers is sent
    /// every few seconds at most, so follow `/me/stream` too, to learn of a match at once.
    #[oai(path = "/tournaments/:id/stream", method = "get", operation_id = "stream_tournament")]
    async fn stream(&self, who: Anyone, id: Path<Param<TournamentId>>) -> Answer<TournamentEvents> {
        let (id, ()) = locate(&who.app, id, Ok(())).await?;
        let mut feed = who.app.matches.feed(who.caller)?;
        who.app.tournaments.watch(&mut feed, id).await?;
        Ok(TournamentEvents(feed))
    }

    /// Join a tournament
    ///
    /// A Swiss can be joined after its start. This also brings back an entrant who has left, or was absent. Joining again
    /// changes nothing.
    #[oai(path = "/tournaments/:id/join", method = "post", operation_id = "join_tournament")]
    async fn join(
        &self,
        who: SignedIn,
        id: Path<Param<TournamentId>>,
        body: Body<Empty>,
    ) -> Answer<Json<TournamentView>> {
        act(who, id, body.0.map(|_| TournamentAction::Join)).await
    }

    /// Leave a tournament
    ///
    /// The caller keeps their points, and is not paired again until they join. A match that they are playing goes on.
    #[oai(path = "/tournaments/:id/leave", method = "post", operation_id = "leave_tournament")]
    async fn leave(
        &self,
        who: SignedIn,
        id: Path<Param<TournamentId>>,
        body: Body<Empty>,
    ) -> Answer<Json<TournamentView>> {
        act(who, id, body.0.map(|_| TournamentAction::Leave)).await
    }

    /// Start a tournament
    ///
    /// For its host. It pairs the first round, and starts its matches.
    #[oai(path = "/tournaments/:id/start", method = "post", operation_id = "start_tournament")]
    async fn start(
        &self,
        who: SignedIn,
        id: Path<Param<TournamentId>>,
        body: Body<TournamentStart>,
    ) -> Answer<Json<TournamentView>> {
        act(who, id, body.0.map(|TournamentStart { rounds }| TournamentAction::Start { rounds })).await
    }

    /// Pause a tournament
    ///
    /// For its host. Every match of it is paused, and so is a break.
    #[oai(path = "/tournaments/:id/pause", method = "post", operation_id = "pause_tournament")]
    async fn pause(
        &self,
        who: SignedIn,
        id: Path<Param<TournamentId>>,
        body: Body<Empty>,
    ) -> Answer<Json<TournamentView>> {
        act(who, id, body.0.map(|_| TournamentAction::Pause)).await
    }

    /// Resume a tournament
    ///
    /// For its host.
    #[oai(path = "/tournaments/:id/resume", method = "post", operation_id = "resume_tournament")]
    async fn resume(
        &self,
        who: SignedIn,
        id: Path<Param<TournamentId>>,
        body: Body<Empty>,
    ) -> Answer<Json<TournamentView>> {
        act(who, id, body.0.map(|_| TournamentAction::Resume)).await
    }

    /// End a tournament early
    ///
    /// For its host. The standings are final, and matches that are being played go on for no points. One that has not
    /// started is abandoned.
    #[oai(path = "/tournaments/:id/finish", method = "post", operation_id = "finish_tournament")]
    async fn finish(
        &self,
        who: SignedIn,
        id: Path<Param<TournamentId>>,
        body: Body<Empty>,
    ) -> Answer<Json<TournamentView>> {
        act(who, id, body.0.map(|_| TournamentAction::Finish)).await
    }

    /// Enter a bot
    ///
    /// For the host, whenever a player could join. A tournament has up to 32.
    #[oai(path = "/tournaments/:id/bots", method = "post", operation_id = "add_tournament_bot")]
    async fn bots(
        &self,
        who: SignedIn,
        id: Path<Param<TournamentId>>,
        body: Body<NewBot>,
    ) -> Answer<Json<TournamentView>> {
        act(who, id, body.0.map(|NewBot { level }| TournamentAction::AddBot { level })).await
    }

    /// Remove an entrant
    ///
    /// For the host. The entrant forfeits a running match, and cannot join again.
    #[oai(path = "/tournaments/:id/entrants/:entrant", method = "delete", operation_id = "remove_entrant")]
    async fn remove(
        &self,
        who: SignedIn,
        id: Path<Param<TournamentId>>,
        entrant: Path<Param<Number>>,
    ) -> Answer<Json<TournamentView>> {
        act(who, id, required("entrant", entrant.0).map(|entrant| TournamentAction::Remove { entrant })).await
    }

    /// List a tournament's matches
    ///
    /// With its byes, and the points of each.
    #[oai(path = "/tournaments/:id/pairings", method = "get", operation_id = "list_pairings")]
    async fn pairings(
        &self,
        who: Anyone,
        id: Path<Param<TournamentId>>,
        /// Only this round's, from 1.
        round: Query<Option<Param<u16>>>,
        /// From 1 to 1,000; 1,000 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<PairingList>> {
        let rest = optional("round", round.0).and_then(|round| Ok((round, page(limit, after)?)));
        let (id, (round, page)) = locate(&who.app, id, rest).await?;
        Ok(Json(who.app.tournaments.pairings(id, round, page).await?))
    }

    /// Get the standings for a spreadsheet
    ///
    /// A CSV with a row for each entrant: their rank, points and tie-breaks, and their opponent and points in each round.
    #[oai(path = "/tournaments/:id/standings.csv", method = "get", operation_id = "get_standings")]
    async fn standings(
        &self,
        who: Anyone,
        id: Path<Param<TournamentId>>,
        /// Of the header and the decimal sign; `en` if left out.
        language: Query<Option<Param<Language>>>,
    ) -> Answer<Csv> {
        let (id, language) = locate(&who.app, id, optional("language", language.0)).await?;
        let view = who.app.tournaments.see(&who.caller, id).await?;
        Ok(Csv::new(format!("tapete-{id}.csv"), sheets::standings(&view, language.unwrap_or(Language::En)))?)
    }
}

/// An unknown tournament is reported before a bad request.
async fn locate<T>(
    app: &Arc<App>,
    id: Path<Param<TournamentId>>,
    rest: Result<T, Problem>,
) -> Result<(TournamentId, T), Problem> {
    let id = id.0.0.map_err(|_| Problem::no_such_tournament())?;
    if rest.is_err() {
        app.tournaments.check_exists(id).await?;
    }
    Ok((id, rest?))
}

async fn act(
    who: SignedIn,
    id: Path<Param<TournamentId>>,
    action: Result<TournamentAction, Problem>,
) -> Answer<Json<TournamentView>> {
    let (id, action) = locate(&who.app, id, action).await?;
    Ok(Json(who.app.dispatch(&who.caller, TournamentAct { id, action }).await?))
}
