//! The `tapete` binary: settings, wiring and subcommands.

mod arena;
mod backup;
mod bench;
mod check;
mod games;
mod logging;
mod play;
mod players;
mod progress;
mod prune;
mod questions;
mod rebuild;
mod server;
mod settings;
mod store;
mod verify;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use settings::{Flags, Settings};

/// A move makes many small allocations, which cost less here than with the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "Examples:
  tapete                                   Serve this computer, at http://localhost:5678
  tapete --host 0.0.0.0                    Let the network in; prints an address and a QR code
  tapete --store mongodb://db/tapete       Keep everything in MongoDB
  tapete play                              Play in this terminal
  tapete play 7k3m9x2qfa --server HOST     Join a match by its code
  tapete players invite                    Let someone into a closed server
  tapete games new my_game                 Start a game of your own
  tapete questions import quiz.csv         Add questions to Trivia
  tapete export backup.jsonl.gz            Back everything up while the server runs

Limits and the other settings go in server.properties, or the environment:
  TAPETE_LIMITS_RATE=off TAPETE_SERVER_CORS_ORIGINS=https://example.org tapete";

const COMPLETION_EXAMPLES: &str = "Examples, once the folder exists:
  tapete completions bash > ~/.local/share/bash-completion/completions/tapete
  tapete completions zsh > ~/.zfunc/_tapete
  tapete completions fish > ~/.config/fish/completions/tapete.fish";

/// A cheat-proof server for turn-based games, with browser and terminal clients.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API and the web client (the default)
    #[command(after_help = EXAMPLES)]
    Serve(Flags),
    /// Play in this terminal
    Play(play::PlayFlags),
    /// Check a finished match's chance against its commitment
    Verify(verify::VerifyFlags),
    /// Write, check, add and remove scripted games
    Games(games::Games),
    /// Import, list, export and remove Trivia's question banks
    Questions(questions::Questions),
    /// Recompute the lists, records, ratings and leaderboards from the log
    Rebuild(settings::StoreFlags),
    /// Read the whole store, and name what is damaged
    Check(settings::StoreFlags),
    /// Delete old matches, and keep their records
    Prune(prune::Flags),
    /// Invite, list and ban players, reset their passwords, and name moderators
    Players(players::Players),
    /// Write all that the store holds to one file; the server may be running
    Export(backup::Export),
    /// Fill an empty store, of either kind, from an export
    Import(backup::Import),
    /// Play bots against each other, and report their strength and speed
    Arena(arena::Flags),
    /// Load a server with matches, and report moves a second and latency
    Bench(bench::Flags),
    #[command(name = tapete_infrastructure::WORKER_COMMAND, hide = true)]
    ScriptWorker,
    /// Print the OpenAPI spec
    Openapi,
    /// Print a shell's completions
    #[command(after_help = COMPLETION_EXAMPLES)]
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match run(cli.command.unwrap_or(Command::Serve(cli.flags))) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("tapete: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    let outcome = match command {
        Command::Verify(flags) => return verify::run(flags),
        Command::Check(flags) => return tokio::runtime::Runtime::new()?.block_on(check::run(flags)),
        Command::Prune(flags) => tokio::runtime::Runtime::new()?.block_on(prune::run(flags)),
        Command::Serve(flags) => {
            let settings = Settings::load(&flags)?;
            logging::to_stderr(&settings);
            server::serve(&settings)
        }
        Command::Games(games) => games.run(),
        Command::ScriptWorker => Ok(tapete_infrastructure::run_worker()?),
        Command::Play(flags) => play::run(flags),
        Command::Questions(questions) => tokio::runtime::Runtime::new()?.block_on(questions.run()),
        Command::Rebuild(flags) => tokio::runtime::Runtime::new()?.block_on(rebuild::run(flags)),
        Command::Players(players) => tokio::runtime::Runtime::new()?.block_on(players.run()),
        Command::Export(export) => tokio::runtime::Runtime::new()?.block_on(export.run()),
        Command::Import(import) => tokio::runtime::Runtime::new()?.block_on(import.run()),
        Command::Arena(flags) => Ok(print(&arena::run(flags)?.to_string())?),
        Command::Bench(flags) => {
            Ok(print(&tokio::runtime::Runtime::new()?.block_on(bench::run(flags))?.to_string())?)
        }
        Command::Openapi => Ok(print(&tapete_api::openapi_yaml())?),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tapete", &mut script);
            Ok(print(&String::from_utf8_lossy(&script))?)
        }
    };
    outcome.map(|()| ExitCode::SUCCESS)
}

/// Unlike `print!`, this does not panic when the reader has gone, as `head` does.
fn print(text: &str) -> std::io::Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}
