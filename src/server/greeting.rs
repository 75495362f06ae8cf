//! What the server says once it answers.

use std::io::IsTerminal;

use tapete_protocol::Access;

use super::Server;
use crate::settings::{Settings, StoreChoice};

pub(super) fn greet(server: &Server, settings: &Settings) -> std::io::Result<()> {
    let data = match settings.store {
        StoreChoice::Sqlite => settings.data_dir.display().to_string(),
        StoreChoice::Mongo(_) => "MongoDB".into(),
    };
    tracing::info!(version = env!("CARGO_PKG_VERSION"), url = server.url, store = data, "serving");
    let others = match &server.public_url {
        Some(url) if settings.logs_json => format!("Others join at {url}"),
        Some(url) => format!("Others join at {url}\n{}", qr_code(url)),
        None => "Only this computer can reach it; start it with --host 0.0.0.0 to let others in.".into(),
    };
    let door = match settings.app.access {
        Access::Open => "",
        Access::Invitation => "Newcomers need an invitation, which `tapete players invite` makes.\n",
    };
    let url = &server.url;
    crate::print(&format!(
        "Tapete is ready: open {url}\n{others}\n{door}Matches are kept in {data}. Ctrl-C stops it.\n"
    ))
}

/// It is drawn for a dark background, so on a terminal it brings its own.
pub(crate) fn qr_code(url: &str) -> String {
    let is_coloured = std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let (before, after) = if is_coloured { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    let rows = tapete_terminal::qr_code(url).unwrap_or_default();
    rows.iter().map(|row| format!("{before}{row}{after}")).collect::<Vec<_>>().join("\n")
}
