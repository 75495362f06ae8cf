//! `tapete bench`: load on a server, through its public API.

use std::process::Stdio;
use std::time::Duration;

use anyhow::Context;
use clap::value_parser;
use tapete_bench::{Load, Report};
use tapete_domain::games::{GameId, GameKey};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

const EXAMPLES: &str = "Examples:
  tapete bench
  tapete bench --games tictactoe,crazy_eights,wordle --tables 1000 --seconds 30
  tapete bench --games connect_four --bot-tables 50
  tapete bench --server http://localhost:5678

Load only a server that is yours. It keeps the players and matches, and needs limits.rate = off.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Flags {
    /// The games that the tables take in turn, scripted ones too, or `all` for those compiled in. Name one twice to give it twice the tables
    #[arg(long, default_value = "tictactoe", value_parser = games, value_name = "GAME,…")]
    games: std::vec::Vec<GameId>,
    /// How many tables of two play at once
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=100_000))]
    tables: u32,
    /// How many more tables have the server's hard bots play each other meanwhile
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=10_000))]
    bot_tables: u32,
    /// How long to measure
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=86_400))]
    seconds: u32,
    /// Play matches that count for records and keep their pauses, instead of practice
    #[arg(long)]
    counted: bool,
    /// A running server. Without it one is started, with its data in a temporary folder
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// For the server that is started: a MongoDB database that may be filled
    #[arg(long, value_name = "URL", conflicts_with = "server")]
    store: Option<String>,
}

fn games(typed: &str) -> Result<Vec<GameId>, tapete_domain::Invalid> {
    if typed == "all" {
        Ok(GameKey::compiled().map(GameId::from).collect())
    } else {
        typed.split(',').map(|key| GameId::from_key(key.trim())).collect()
    }
}

pub(crate) async fn run(flags: Flags) -> anyhow::Result<Report> {
    // Each table has two sockets and a connection for requests.
    tapete_platform::most_open_files();
    let (url, own) = match &flags.server {
        Some(typed) => (tapete_terminal::server_url(typed).context("--server is not an http address")?, None),
        None => OwnServer::start(&flags).await.map(|(url, own)| (url, Some(own)))?,
    };
    let (url, http) = tapete_terminal::find_server(&url).await?;
    let load = Load {
        url,
        games: flags.games,
        tables: flags.tables as usize,
        bot_tables: flags.bot_tables as usize,
        time: Duration::from_secs(flags.seconds.into()),
        counted: flags.counted,
        content: tapete_infrastructure::shipped_content(),
    };
    let report = tokio::select! {
        report = tapete_bench::run(load, http) => report,
        _ = tokio::signal::ctrl_c() => Err(anyhow::anyhow!("interrupted")),
    };
    if let Some(mut own) = own {
        own.process.kill().await?;
    }
    report
}

/// In a process of its own, so that the generator's work is not counted as the server's.
struct OwnServer {
    process: Child,
    _folder: TempDir,
}

impl OwnServer {
    async fn start(flags: &Flags) -> anyhow::Result<(String, Self)> {
        let folder = TempDir::with_prefix("tapete-bench-")?;
        let mut command = Command::new(std::env::current_exe()?);
        // The operator's settings could name the real store.
        for (name, _) in
            std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"TAPETE_"))
        {
            command.env_remove(name);
        }
        let sockets = 2 * flags.tables + flags.bot_tables;
        command.args(["serve", "--port", "0", "--data-dir", ".", "--max-clients", &sockets.to_string()]);
        command
            .env("TAPETE_LIMITS_RATE", "off")
            .envs(flags.store.iter().map(|url| ("TAPETE_STORE_URL", url)));
        let mut process = command.current_dir(&folder).stdout(Stdio::piped()).kill_on_drop(true).spawn()?;

        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().context("the server has no output")?)
            .read_line(&mut greeting)
            .await?;
        let url = greeting.split_whitespace().find(|word| word.starts_with("http://"));
        Ok((url.context("the server did not start")?.to_owned(), Self { process, _folder: folder }))
    }
}
