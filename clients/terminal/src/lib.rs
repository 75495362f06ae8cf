//! Tapete's terminal client. It plays through the public API alone.

mod account;
mod address;
mod banks;
mod client;
mod console;
mod daily;
mod departure;
mod door;
mod files;
mod games;
mod inbox;
mod keyring;
mod labels;
mod listing;
mod lookout;
mod menus;
mod names;
mod paint;
mod people;
mod pieces;
mod plan;
mod poster;
mod profile;
mod replay;
mod scripts;
mod session;
mod sign_in;
mod table;
mod tournaments;
mod words;

use std::io::{IsTerminal, stderr, stdin, stdout};

use anyhow::{Context, Result, bail};
use tokio::runtime::Handle;

pub use address::server_url;
use address::{Invitation, Pass, Ticket};
use client::Failure;
pub use client::find_server;
pub use paint::qr_code;
pub use replay::{Finding, Inquiry, verify};
use session::{Session, Stop};
use words::say;

/// How the client was asked to start.
#[derive(Debug)]
pub struct Launch {
    /// The code or link of a match, a tournament, an invitation or another device.
    pub invitation: Option<String>,
    /// In place of the profile's server. A link beats both.
    pub server: Option<String>,
    pub profile: String,
    pub ascii: bool,
    /// Lines in and out, as when there is no terminal.
    pub plain: bool,
}

/// This computer's own server, which the client finds or starts but knows nothing of.
pub trait Host {
    /// The address that the server holding the data folder last gave. It may have died since.
    fn data_folder_url(&self) -> Option<String>;

    /// Where a server with this computer's settings would listen.
    fn configured_url(&self) -> Option<String>;

    /// Runs a server in this process, in place of the one that it ran before, and gives its address.
    fn serve(&mut self, on_lan: bool) -> Result<String>;
}

/// Plays until the player quits. It blocks, so call it from outside the runtime's own threads.
pub fn run(launch: &Launch, host: &mut dyn Host, runtime: Handle) -> Result<()> {
    let mut session = Session::new(launch, host, runtime)?;
    session.client.runtime.spawn(departure::on_signal(session.departure.subscribe()));
    let played = play(launch, &mut session);
    session.report_remarks();
    played
}

fn play(launch: &Launch, session: &mut Session) -> Result<()> {
    let words = session.words.clone();
    let ticket = launch.invitation.as_deref().and_then(Ticket::read);
    let invitation = launch
        .invitation
        .as_deref()
        .filter(|_| ticket.is_none())
        .map(|typed| Invitation::read(typed).context(say!(words, "join-bad-code")));
    let invitation = invitation.transpose()?;
    let flag = launch
        .server
        .as_deref()
        .map(|typed| address::server_url(typed).context(say!(words, "terminal-bad-server")));
    let linked =
        ticket.as_ref().and_then(|it| it.server.clone()).or_else(|| invitation.as_ref()?.server.clone());
    let asked = linked.or(flag.transpose()?);
    let is_plain =
        launch.plain || !(stdin().is_terminal() && stdout().is_terminal() && stderr().is_terminal());

    let server = asked.clone().or_else(|| session.profile.settings.server.clone());
    let mut notice = None;
    let connected = match (session.connect(server.as_deref()), &server) {
        (Err(Stop::Failed(failure)), Some(url)) if asked.is_some() || is_plain => {
            bail!("{url}: {}", session.look().text(failure.explain(&words, None)))
        }
        // Otherwise a server that is gone would keep its player from the settings.
        (Err(Stop::Failed(failure)), Some(url)) => {
            let (url, why) = (url.as_str(), failure.explain(&words, None));
            notice = Some(match failure {
                Failure::Unreachable => say!(words, "terminal-server-gone", url = url),
                _ => say!(words, "terminal-server-unusable", url = url, why = why),
            });
            session.connect(None)
        }
        (connected, _) => connected,
    };
    let id = invitation.map(|invitation| invitation.id);
    let transfer = match ticket.map(|ticket| ticket.pass) {
        Some(Pass::Transfer(code)) => Some(code),
        Some(Pass::Newcomer(code)) => {
            session.invitation = Some(code);
            None
        }
        None => None,
    };
    let played = connected.and_then(|()| match is_plain {
        true => console::run(session, id, transfer),
        false => menus::run(session, id, transfer, notice),
    });
    match played {
        Err(Stop::Fatal(error)) => Err(error),
        Err(Stop::Failed(failure)) => bail!(session.look().text(failure.explain(&session.words, None))),
        Ok(()) | Err(Stop::Back | Stop::Interrupted) => {
            let farewell = session.kept.map(|kept| kept.farewell(&session.words));
            let tournament = session.kept_tournament.map(|id| id.to_string());
            let tournament =
                tournament.map(|code| say!(session.words, "terminal-kept-tournament", code = code));
            Ok(farewell.into_iter().chain(tournament).try_for_each(|text| session.look().print(text))?)
        }
    }
}
