//! The server's settings: a flag beats the environment, which beats the file.

mod flags;
#[cfg(test)]
mod properties;
mod sources;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::Context;
pub(crate) use flags::{Flags, StoreFlags};
use sources::Sources;
use tapete_api::{Origins, Proxies};
use tapete_application::kernel::Config;
use tapete_application::kernel::limits::{Amount, Limits, Size};
use tapete_domain::daily::Zone;
use tapete_infrastructure::PushServices;
use tapete_infrastructure::backup::Backups;
use tapete_protocol::Access;
use tracing_subscriber::filter::{LevelFilter, Targets};

const KEYS: &[&str] = &[
    "server.host",
    "server.port",
    "server.public_url",
    "server.access",
    "server.cors_origins",
    "server.trusted_proxies",
    "push.services",
    "daily.time_zone",
    "max.clients",
    "data.dir",
    "store.url",
    "backup.dir",
    "backup.count",
    "backup.size",
    "log.level",
    "log.format",
    "limits.rate",
];

/// Every key that the file may hold.
fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.iter().chain(Limits::KEYS).copied()
}

#[derive(Clone, PartialEq)]
pub(crate) struct Settings {
    pub host: String,
    pub port: u16,
    pub public_url: Option<String>,
    pub origins: Origins,
    pub proxies: Proxies,
    pub push_services: PushServices,
    pub data_dir: PathBuf,
    pub store: StoreChoice,
    pub backups: Backups,
    pub log_level: Targets,
    pub logs_json: bool,
    pub app: Config,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreChoice {
    Sqlite,
    Mongo(String),
}

impl Settings {
    pub(crate) fn load(flags: &Flags) -> anyhow::Result<Self> {
        Self::from_sources(&Sources::gather(flags)?)
    }

    fn from_sources(sources: &Sources) -> anyhow::Result<Self> {
        let data_dir = match sources.read("data.dir", "a path", data_dir)? {
            Some(path) => path,
            None => default_data_dir().context("this user has no home folder; pass --data-dir")?,
        };
        Ok(Self {
            host: sources
                .read("server.host", "a name or address", host)?
                .unwrap_or_else(|| "localhost".into()),
            port: sources
                .read("server.port", "a number from 0 to 65535", |text| text.parse().ok())?
                .unwrap_or(5678),
            public_url: sources.read(
                "server.public_url",
                "an http:// or https:// address with no path",
                public_url,
            )?,
            origins: sources
                .read(
                    "server.cors_origins",
                    "* or a list such as https://a.example, https://b.example",
                    Origins::read,
                )?
                .unwrap_or_default(),
            proxies: sources
                .read("server.trusted_proxies", "a list such as 127.0.0.1, 10.0.0.0/8", Proxies::read)?
                .unwrap_or_default(),
            push_services: sources
                .read(
                    "push.services",
                    "off, or a list such as https://a.example, https://*.b.example",
                    PushServices::read,
                )?
                .unwrap_or_default(),
            store: sources
                .read("store.url", "sqlite or a mongodb:// address", store)?
                .unwrap_or(StoreChoice::Sqlite),
            log_level: sources
                .read("log.level", "error, warn, info, debug or trace", log_level)?
                .unwrap_or_else(|| own_logs_at(LevelFilter::INFO)),
            logs_json: sources.read("log.format", "text or json", is_json)?.unwrap_or(false),
            app: app_config(sources)?,
            backups: Backups {
                folder: sources
                    .read("backup.dir", "a path", path)?
                    .unwrap_or_else(|| data_dir.join("backups")),
                count: sources.read("backup.count", "a whole number", |text| text.parse().ok())?.unwrap_or(7),
                bytes: sources
                    .read("backup.size", &Size::expected(), Size::read)?
                    .map_or(1 << 30, |it| it.bytes as u64),
            },
            data_dir,
        })
    }
}

fn app_config(sources: &Sources) -> anyhow::Result<Config> {
    let usual = Config::default();
    let mut config = Config {
        access: sources.read("server.access", "open or invitation", access)?.unwrap_or(usual.access),
        zone: sources
            .read("daily.time_zone", "a name such as Europe/Madrid", Zone::named)?
            .unwrap_or(Zone::UTC),
        max_clients: sources
            .read("max.clients", &usize::expected(), usize::read)?
            .unwrap_or(usual.max_clients),
        rate_limits: sources.read("limits.rate", "on or off", switch)?.unwrap_or(usual.rate_limits),
        ..usual
    };
    for limit in config.limits.each() {
        sources.read(limit.key(), &limit.expected(), |text| limit.set(text))?;
    }
    Ok(config)
}

fn default_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "tapete").map(|folders| folders.data_local_dir().to_owned())
}

/// No shell has been there to turn a leading `~` into the home folder.
fn path(text: &str) -> Option<PathBuf> {
    match Path::new(text).strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => Some(text.into()),
    }
}

/// A store that was made in a folder which is really called `~` is still found.
fn data_dir(text: &str) -> Option<PathBuf> {
    if Path::new(text).join("tapete.sqlite").exists() { Some(text.into()) } else { path(text) }
}

fn host(text: &str) -> Option<String> {
    let bare = text.trim_start_matches('[').trim_end_matches(']');
    let is_name = bare.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '-' | '_'));
    (is_name || bare.parse::<std::net::IpAddr>().is_ok()).then(|| bare.to_owned())
}

fn public_url(text: &str) -> Option<String> {
    let url = text.trim_end_matches('/');
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://"))?;
    (!rest.contains(|c: char| c.is_whitespace() || c.is_control() || "/?#".contains(c)))
        .then(|| url.to_owned())
}

fn store(text: &str) -> Option<StoreChoice> {
    if text.starts_with("mongodb://") || text.starts_with("mongodb+srv://") {
        return Some(StoreChoice::Mongo(text.to_owned()));
    }
    text.eq_ignore_ascii_case("sqlite").then_some(StoreChoice::Sqlite)
}

fn access(text: &str) -> Option<Access> {
    serde_json::from_value(text.to_ascii_lowercase().into()).ok()
}

fn switch(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "on" | "true" => Some(true),
        "off" | "false" => Some(false),
        _ => None,
    }
}

fn is_json(text: &str) -> Option<bool> {
    ["text", "json"].iter().position(|format| format.eq_ignore_ascii_case(text)).map(|place| place == 1)
}

/// Each item is a level, for Tapete's own logs, or `target=level`.
fn log_level(text: &str) -> Option<Targets> {
    text.split(',').try_fold(own_logs_at(LevelFilter::INFO), |targets, item| {
        let (target, level) = item.split_once('=').unwrap_or(("tapete", item));
        Some(targets.with_target(target.trim(), level.trim().parse::<LevelFilter>().ok()?))
    })
}

/// Libraries stay at warnings unless they are named: their debug logs can hold tokens.
fn own_logs_at(level: LevelFilter) -> Targets {
    Targets::new().with_default(LevelFilter::WARN).with_target("tapete", level)
}
