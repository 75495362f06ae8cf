//! `tapete games add`, `list` and `remove`. They work on the store, beside any running server.

use std::sync::Arc;

use anyhow::ensure;
use tapete_application::content::{AddGame, RemoveGame, Scripts};
use tapete_application::kernel::{Caller, Room};
use tapete_application::ports::Store;
use tapete_domain::Language;
use tapete_domain::games::script::{Program, ScriptKey};

use crate::settings::{Settings, StoreChoice};
use crate::{print, store};

async fn scripts_in(store: Arc<dyn Store>, settings: &Settings) -> anyhow::Result<Arc<Scripts>> {
    Ok(store::operator_rooms(store, settings).await?.catalogue.scripts.clone())
}

pub(super) async fn add(program: Program, settings: &Settings) -> anyhow::Result<()> {
    let (key, hash, is_new_store) =
        (program.manifest.key, program.source.hash, !store::exists(settings).await?);
    let scripts = scripts_in(store::open_or_create(settings).await?, settings).await?;
    let outcome = match scripts.dispatch(&Caller::SERVER, AddGame(program)).await?.filter(|it| it.is_offered)
    {
        None => format!("Added {key}"),
        Some(earlier) if earlier.hash == hash => format!("This very file is {key} already"),
        Some(_) => format!("Replaced {key}, for the matches that begin from now on"),
    };
    // With a forgotten --data-dir, nothing else would show that the server has not got it.
    let place = match settings.store {
        StoreChoice::Sqlite => format!(
            "{} in {}",
            if is_new_store { "a new store" } else { "the store" },
            settings.data_dir.display()
        ),
        StoreChoice::Mongo(_) => "MongoDB".into(),
    };
    Ok(print(&format!("{outcome}, in {place}.\nSHA-256 {hash}\n"))?)
}

pub(super) async fn list(settings: &Settings) -> anyhow::Result<()> {
    let scripts = scripts_in(store::open(settings).await?, settings).await?;
    let games = Vec::from_iter(scripts.games().await?.into_iter().filter(|game| game.is_offered));
    let width = games.iter().map(|game| game.key.as_str().len()).fold(3, usize::max);
    let row = |key: &str, seats: &str, hash: &str, from: &str, name: &str| {
        format!("{key:width$}  {seats:5}  {hash:12.12}  {from:7}  {name}\n")
    };
    let mut rows = row("KEY", "SEATS", "SHA-256", "FROM", "NAME");
    for game in games {
        let manifest = scripts.program(game.hash).await?.map(|program| program.manifest);
        let seats = manifest.as_ref().map_or(String::new(), |it| format!("{}-{}", it.seats[0], it.seats[1]));
        let name =
            manifest.as_ref().map_or("damaged: add its file again", |it| it.words.word(Language::En, "name"));
        let from = if game.is_shipped { "shipped" } else { "added" };
        rows += &row(game.key.as_str(), &seats, &game.hash.to_string(), from, name);
    }
    Ok(print(&rows)?)
}

pub(super) async fn remove(key: ScriptKey, settings: &Settings) -> anyhow::Result<()> {
    let scripts = scripts_in(store::open(settings).await?, settings).await?;
    let was_offered = scripts.dispatch(&Caller::SERVER, RemoveGame(key)).await?;
    ensure!(was_offered, "no scripted game called {key} is offered; `tapete games list` shows them");
    Ok(print(&format!("Removed {key}. Its matches play on, and its replays and records stay.\n"))?)
}
