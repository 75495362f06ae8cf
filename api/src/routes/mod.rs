//! The routes under the API's prefix. Each parses, calls the application and wraps the answer.

mod accounts;
mod banks;
mod catalogue;
mod cookie;
mod daily;
mod finding;
mod lists;
mod matches;
mod moderation;
mod people;
mod pictures;
mod players;
mod playing;
mod quizzes;
mod records;
mod streams;
mod talk;
mod tournaments;
mod transfers;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use poem_openapi::param::{Path, Query};
use poem_openapi::registry::MetaPath;
use poem_openapi::{LicenseObject, OpenApi, OpenApiService, Tags};
use tapete_application::App;
use tapete_application::kernel::PageRequest;
use tapete_domain::MatchId;
use tapete_domain::games::script::ScriptKey;
use tapete_domain::games::{GameId, GameKey};
use tapete_protocol::Problem;

use crate::wire::{Param, optional};

#[derive(Tags)]
#[oai(rename_all = "snake_case")]
enum Tag {
    /// The server and its games.
    Catalogue,
    /// Identity and records.
    Players,
    /// Logins, passwords and tokens.
    Accounts,
    /// Creating, finding and reading matches.
    Matches,
    /// What a player does in a match.
    Playing,
    /// The same puzzles for everyone, once a day.
    Daily,
    /// Running a quiz, and its report.
    Quizzes,
    /// Swiss, round robin and knockout.
    Tournaments,
    /// What is said at a table, and muting.
    Chat,
    /// Live updates.
    Streams,
    /// Imported questions, and a quiz's answers.
    Banks,
    /// Who is here, reports and notices.
    People,
    /// For those whom the operator has named.
    Moderation,
}

pub(crate) fn service() -> OpenApiService<impl OpenApi, ()> {
    let routes = (
        catalogue::Routes,
        players::Routes,
        records::Routes,
        (accounts::Routes, cookie::Routes, transfers::Routes),
        lists::Routes,
        matches::Routes,
        finding::Routes,
        playing::Routes,
        (talk::Routes, talk::SeatRoutes),
        streams::Routes,
        (banks::Routes, pictures::Routes, quizzes::Routes),
        (tournaments::Routes, daily::Routes),
        (people::Routes, moderation::Routes),
    );
    OpenApiService::new(routes, "Tapete", env!("CARGO_PKG_VERSION"))
        .description("A cheat-proof server for turn-based games. Clients ignore fields, games and events that they do not know.")
        .license(LicenseObject::new("MIT").url("https://opensource.org/license/mit"))
        .server(crate::API_PREFIX)
}

/// For the `Allow` header.
pub(crate) fn methods_at(path: &str) -> String {
    fn paths_of<T: OpenApi>(_: OpenApiService<T, ()>) -> Vec<MetaPath> {
        T::meta().into_iter().flat_map(|api| api.paths).collect()
    }
    static PATHS: LazyLock<Vec<MetaPath>> = LazyLock::new(|| paths_of(service()));
    let fits = |known: &&MetaPath| {
        let (pattern, given) = (known.path.split('/'), path.split('/'));
        pattern.clone().count() == given.clone().count()
            && pattern.zip(given).all(|(part, given)| part == given || part.starts_with('{'))
    };
    let operations = PATHS.iter().filter(fits).flat_map(|known| &known.operations);
    let mut methods = BTreeSet::from_iter(operations.map(|operation| operation.method.as_str()));
    methods.extend(methods.contains("GET").then_some("HEAD"));
    Vec::from_iter(methods).join(", ")
}

/// The match in the path, and the rest of a request. An unknown match is reported before a bad request.
async fn locate<T>(
    app: &std::sync::Arc<App>,
    id: Path<Param<MatchId>>,
    rest: Result<T, Problem>,
) -> Result<(MatchId, T), Problem> {
    let id = id.0.0.map_err(|_| Problem::no_such_match())?;
    if rest.is_err() {
        app.matches.check_match_exists(id).await?;
    }
    Ok((id, rest?))
}

fn game_filter(
    game: Query<Option<Param<GameKey>>>,
    script: Query<Option<Param<ScriptKey>>>,
) -> Result<Option<GameId>, Problem> {
    let (game, script) = (optional("game", game.0)?, optional("script", script.0)?);
    Ok(game.or(script.map(|_| GameKey::Script)).map(|game| GameId { game, script }))
}

fn page(limit: Query<Option<Param<usize>>>, after: Query<Option<String>>) -> Result<PageRequest, Problem> {
    Ok(PageRequest { limit: optional("limit", limit.0)?, after: after.0 })
}
