//! `tapete games`: scripted games, from an empty folder to a running server.

mod dev;
mod file;
mod new;
mod offering;

use std::path::PathBuf;

use clap::value_parser;
pub(crate) use file::GameFile;
use serde_json::{Map, Value};
use tapete_domain::games::script::ScriptKey;
use tokio::runtime::Runtime;

use crate::print;
use crate::settings::StoreFlags;

const EXAMPLES: &str = "Examples:
  tapete games new my_game                  Write my_game.js, which already plays
  tapete games new my_game --from reversi   Start from one of the shipped games
  tapete games dev my_game.js               See every seat, and play as you edit
  tapete games add my_game.js               Check it, and offer it on the server
  tapete games add brisca                   Offer a shipped game again";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Games {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    store: StoreFlags,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Write a small working game to KEY.js, and the types for an editor beside it
    New {
        key: ScriptKey,
        /// Copy this shipped game
        #[arg(long, value_name = "KEY")]
        from: Option<String>,
    },
    /// Play a game at random, with each number of seats and each option, and name what is wrong
    Check { file: PathBuf },
    /// Print the number of move sequences of each length, for a game with no chance
    Count {
        file: PathBuf,
        #[arg(value_parser = value_parser!(u8).range(1..=100))]
        depth: u8,
        /// One of the game's options. It may be repeated
        #[arg(long = "option", value_parser = crate::arena::option, value_name = "NAME=VALUE")]
        options: Vec<(String, Value)>,
    },
    /// Serve a game on a throw-away server, which reloads it on each save
    Dev {
        file: PathBuf,
        /// 0 picks a free one
        #[arg(long, default_value_t = 0)]
        port: u16,
        /// 0.0.0.0 lets a phone in
        #[arg(long, default_value = "localhost")]
        host: String,
    },
    /// Check a game and offer it, or its new version, for later matches; the server may be running
    Add { file: PathBuf },
    /// List the scripted games that are offered
    List,
    /// Stop offering a game; its matches play on, and its replays and records stay
    Remove { key: ScriptKey },
}

impl Games {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let settings = self.store.settings()?;
        let limits = settings.app.limits.of_a_script();
        match self.task {
            Task::New { key, from } => new::write(key, from.as_deref()),
            Task::Check { file } => GameFile::read(&file, limits)?.check_aloud().map(drop),
            Task::Count { file, depth, options } => {
                let file = GameFile::read(&file, limits)?;
                let program = file.load()?;
                let options = program.manifest.pin(program.source.hash, &Map::from_iter(options))?;
                let counts = program.count(&options, depth).map_err(|fault| file.blame(&fault))?;
                Ok(print(&String::from_iter(counts.iter().map(|count| format!("{count}\n"))))?)
            }
            Task::Dev { file, port, host } => {
                Runtime::new()?.block_on(dev::serve(file, host, port, settings))
            }
            Task::Add { file } => {
                let program = GameFile::read(&file, limits)?.check_aloud()?;
                Runtime::new()?.block_on(offering::add(program, &settings))
            }
            Task::List => Runtime::new()?.block_on(offering::list(&settings)),
            Task::Remove { key } => Runtime::new()?.block_on(offering::remove(key, &settings)),
        }
    }
}
