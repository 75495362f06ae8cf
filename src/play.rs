//! `tapete play`: the terminal client, and the private server that it may need.

use std::fs::File;
use std::path::PathBuf;

use anyhow::Context;
use tapete_infrastructure::DataFolder;
use tapete_terminal::{Host, Launch};
use tokio::runtime::{Handle, Runtime};

use crate::server::Server;
use crate::settings::{Flags, Settings};

#[derive(clap::Args)]
pub(crate) struct PlayFlags {
    /// The code or link of a match, a tournament or an invitation, or one that another device shows
    #[arg(value_name = "CODE or URL")]
    invitation: Option<String>,
    /// The server to play at [default: the one in Settings, else this computer's, else a private one]
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// Whose name, settings and records to use, where people share a computer
    #[arg(long, value_name = "NAME", default_value = "default")]
    profile: String,
    /// Draw with ASCII alone
    #[arg(long)]
    ascii: bool,
    /// Read commands and moves line by line, as when there is no terminal
    #[arg(long)]
    plain: bool,
    /// Write a debug log to this file
    #[arg(long, value_name = "PATH")]
    log_file: Option<PathBuf>,
}

pub(crate) fn run(flags: PlayFlags) -> anyhow::Result<()> {
    let PlayFlags { invitation, server, profile, ascii, plain, log_file } = flags;
    let settings = Settings::load(&Flags { log_level: Some("debug".into()), ..Flags::default() })?;
    if let Some(path) = log_file {
        let file = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        crate::logging::to_file(file, &settings.log_level);
    }
    let runtime = Runtime::new()?;
    let mut computer = ThisComputer::new(settings, runtime.handle().clone());
    let launch = Launch { invitation, server, profile, ascii, plain };
    let played = tapete_terminal::run(&launch, &mut computer, runtime.handle().clone());
    played.and(computer.stop())
}

pub(crate) struct ThisComputer {
    settings: Settings,
    runtime: Handle,
    private: Option<Server>,
}

impl ThisComputer {
    pub(crate) fn new(settings: Settings, runtime: Handle) -> Self {
        Self { settings, runtime, private: None }
    }

    pub(crate) fn stop(&mut self) -> anyhow::Result<()> {
        self.private.take().map_or(Ok(()), |server| self.runtime.block_on(server.stop()))
    }
}

impl Host for ThisComputer {
    fn data_folder_url(&self) -> Option<String> {
        DataFolder::announced_url(&self.settings.data_dir)
    }

    fn configured_url(&self) -> Option<String> {
        (self.settings.port != 0).then(|| format!("http://localhost:{}", self.settings.port))
    }

    /// On the port that it had, so that attached clients find it again, or the usual one; else on any.
    fn serve(&mut self, on_lan: bool) -> anyhow::Result<String> {
        let former_port =
            self.private.as_ref().and_then(|server| server.url().rsplit(':').next()?.parse().ok());
        self.stop()?;
        let host = if on_lan { "0.0.0.0" } else { "localhost" };
        let start = |port| {
            let settings = Settings { host: host.into(), port, public_url: None, ..self.settings.clone() };
            self.runtime.block_on(Server::start(&settings))
        };
        let server = start(former_port.unwrap_or(self.settings.port)).or_else(|_| start(0))?;
        Ok(self.private.insert(server).url().to_owned())
    }
}
