//! The settings that the command line can give.

use std::path::PathBuf;

use super::Settings;

// Values are read as text, so that a bad one gets the same message wherever it came from.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct Flags {
    /// The settings file [default: server.properties, if the working folder has one]
    #[arg(long, value_name = "PATH")]
    pub config: Option<PathBuf>,
    /// The name or address to listen on; 0.0.0.0 lets other devices in [default: localhost]
    #[arg(long)]
    pub host: Option<String>,
    /// The port to listen on; 0 picks a free one [default: 5678]
    #[arg(long, allow_negative_numbers = true)]
    pub port: Option<String>,
    /// The address to put in invitations [default: the LAN address, if it listens there]
    #[arg(long, value_name = "URL")]
    pub public_url: Option<String>,
    /// The most live streams and sockets [default: 10000]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    pub max_clients: Option<String>,
    /// Where the SQLite store lives [default: the platform's data folder]
    #[arg(long, value_name = "PATH")]
    pub data_dir: Option<String>,
    /// `sqlite`, or the mongodb:// address of a replica set [default: sqlite]
    #[arg(long, value_name = "URL")]
    pub store: Option<String>,
    /// error, warn, info, debug or trace; or a list such as info,tapete_application=debug [default: info]
    #[arg(long, value_name = "LEVEL")]
    pub log_level: Option<String>,
    /// text, or json for one object a line [default: text]
    #[arg(long, value_name = "FORMAT")]
    pub log_format: Option<String>,
}

// For the commands that work on a server's store.
#[derive(Clone, clap::Args)]
pub(crate) struct StoreFlags {
    /// The server's settings file [default: server.properties, if the working folder has one]
    #[arg(long, value_name = "PATH", global = true)]
    config: Option<PathBuf>,
    /// Where the server's SQLite store lives [default: the platform's data folder]
    #[arg(long, value_name = "PATH", global = true)]
    data_dir: Option<String>,
    /// `sqlite`, or the mongodb:// address of the server's replica set [default: sqlite]
    #[arg(long, value_name = "URL", global = true)]
    store: Option<String>,
}

impl StoreFlags {
    pub(crate) fn settings(&self) -> anyhow::Result<Settings> {
        let Self { config, data_dir, store } = self.clone();
        Settings::load(&Flags { config, data_dir, store, ..Flags::default() })
    }
}
