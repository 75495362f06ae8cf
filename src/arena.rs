//! `tapete arena`: bots against each other, with no server.

use std::path::Path;
use std::time::Instant;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value, json};
use tapete_domain::arena::{Contest, Report, Venue};
use tapete_domain::games::script::{Program, Scope};
use tapete_domain::games::{GameKey, Setup};
use tapete_domain::{Level, MatchId};
use tapete_infrastructure::SHIPPED_SCRIPTS;

use crate::games::GameFile;
use crate::settings::{Settings, StoreFlags};
use crate::store;

const EXAMPLES: &str = "Examples:
  tapete arena connect_four hard medium --rounds 200
  tapete arena tictactoe hard easy --option size=5
  tapete arena crazy_eights hard medium easy --seed other
  tapete arena my_game.js hard easy --rounds 20
  tapete arena minesweeper hard --option board=expert --option no_guess=false";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Flags {
    /// A game's key, such as connect_four or reversi, or a scripted game's file
    game: String,
    /// easy, medium or hard for each seat. The bots take turns to start
    #[arg(required = true, value_parser = level, value_name = "LEVEL")]
    bots: Vec<Level>,
    /// How many rounds to play
    #[arg(long, default_value_t = 1000)]
    rounds: u64,
    /// One of the game's options, as in the API. It may be repeated
    #[arg(long = "option", value_parser = option, value_name = "NAME=VALUE")]
    options: Vec<(String, Value)>,
    /// The same text gives the same results
    #[arg(long, default_value = "tapete")]
    seed: String,
    #[command(flatten)]
    store: StoreFlags,
}

fn level(typed: &str) -> Result<Level, &'static str> {
    Level::ALL.into_iter().find(|level| level.as_str() == typed).ok_or("a level is easy, medium or hard")
}

/// A value that is not JSON is text, so that it needs no quotes.
pub(crate) fn option(typed: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = typed.split_once('=').ok_or("an option is NAME=VALUE, such as size=5")?;
    Ok((name.into(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
}

pub(crate) fn run(flags: Flags) -> anyhow::Result<Report> {
    let Flags { game, bots, rounds, options, seed, store } = flags;
    let (options, mut content) = (Map::from_iter(options), tapete_infrastructure::shipped_content());
    let setup = if GameKey::compiled().any(|known| known.as_str() == game) {
        serde_json::from_value(json!({"game": game, "options": options}))
            .with_context(|| format!("cannot set up {game}"))?
    } else {
        let program = program(&game, &store.settings()?)?;
        let options = program.manifest.pin(program.source.hash, &options)?;
        content = content.with_program(program.within(Scope::Match(MatchId::from_random(0))));
        Setup::Script { options }
    };
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} rounds, {eta} left")?;
    let bar = ProgressBar::new(rounds).with_style(style);
    let start = Instant::now();
    let venue = Venue { content: &content, clock: &|| start.elapsed(), progress: &|| bar.inc(1) };
    let report = Contest { setup, bots, rounds, seed }.run(&venue);
    bar.finish_and_clear();
    Ok(report?)
}

/// From a file, from the shipped games, or else from the store.
fn program(name: &str, settings: &Settings) -> anyhow::Result<Program> {
    let shipped = SHIPPED_SCRIPTS.iter().map(|(key, _)| *key);
    if name.contains('.') || Path::new(name).is_file() || shipped.clone().any(|key| key == name) {
        let file = GameFile::read(name.as_ref(), settings.app.limits.of_a_script())?;
        return Ok(file.check(&file.load()?, 0)?.0);
    }
    let added = tokio::runtime::Runtime::new()?.block_on(async {
        anyhow::Ok(
            store::operator_rooms(store::open(settings).await?, settings)
                .await?
                .catalogue
                .scripts
                .find(name)
                .await?,
        )
    });
    let known = Vec::from_iter(GameKey::compiled().map(GameKey::as_str).chain(shipped)).join(", ");
    added.with_context(|| format!("game must be one of {known}, a file, or a game that has been added"))
}
