//! Servers' addresses and invitations, as people type them.

use std::net::IpAddr;

use reqwest::Url;
use tapete_domain::{InvitationCode, MatchId, TransferCode};

/// A match or a tournament, and its server if it came as a link.
#[derive(Debug, PartialEq)]
pub(crate) struct Invitation {
    pub(crate) server: Option<String>,
    /// A tournament's looks the same.
    pub(crate) id: MatchId,
}

impl Invitation {
    pub(crate) fn read(typed: &str) -> Option<Self> {
        let parts = ["/m/", "/t/"].into_iter().filter_map(|kind| typed.trim().rsplit_once(kind));
        let Some((server, rest)) = parts.max_by_key(|(server, _)| server.len()) else {
            return Some(Self { server: None, id: typed.trim().parse().ok()? });
        };
        Some(Self {
            server: Some(server_url(server)?),
            id: rest.split(['/', '?', '#']).next()?.parse().ok()?,
        })
    }
}

/// A code that lets its holder into a server, and that server if it came as a link.
#[derive(Debug, PartialEq)]
pub(crate) struct Ticket {
    pub(crate) server: Option<String>,
    pub(crate) pass: Pass,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pass {
    Newcomer(InvitationCode),
    Transfer(TransferCode),
}

impl Ticket {
    pub(crate) fn read(typed: &str) -> Option<Self> {
        let linked = ["/join#", "/move#"].into_iter().find_map(|kind| typed.trim().rsplit_once(kind));
        let (server, code) = match linked {
            Some((server, code)) => (Some(server_url(server)?), code),
            None => (None, typed.trim()),
        };
        let pass = code.parse().map(Pass::Newcomer).or_else(|_| code.parse().map(Pass::Transfer)).ok()?;
        Some(Self { server, pass })
    }
}

/// In one spelling, since a token is kept under it. `http://` may be left out.
pub fn server_url(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let url =
        Url::parse(&if typed.contains("://") { typed.to_owned() } else { format!("http://{typed}") }).ok()?;
    let address = format!("{}{}", url.origin().ascii_serialization(), url.path().trim_end_matches('/'));
    matches!(url.scheme(), "http" | "https").then_some(address)
}

/// Of an address as `server_url` spells it.
pub(crate) fn is_https(url: &str) -> bool {
    url.starts_with("https://")
}

/// Whether only this computer can use the address.
pub(crate) fn is_loopback(url: &str) -> bool {
    let host = Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default();
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[test]
fn an_invitation_is_a_code_or_a_link() {
    let read = |typed| Invitation::read(typed).map(|it| (it.server.unwrap_or_default(), it.id.to_string()));
    assert_eq!(read(" 7K3M9-X2QFA "), Some((String::new(), "7k3m9x2qfa".into())));
    assert_eq!(
        read("Games.example:80/m/7k3m9x2qfa/?a"),
        Some(("http://games.example".into(), "7k3m9x2qfa".into()))
    );
    assert_eq!(read("x.example/m/t/4qf8d2k9x7"), Some(("http://x.example/m".into(), "4qf8d2k9x7".into())));
    for typed in ["", "7k3", "ftp://games.example/m/7k3m9x2qfa", "http://games.example/m/", "/m/7k3m9x2qfa"] {
        assert_eq!(read(typed), None, "{typed}");
    }
}

#[test]
fn a_ticket_is_told_by_its_length() {
    let read = |typed| Ticket::read(typed).map(|it| (it.server.unwrap_or_default(), it.pass));
    let (newcomer, transfer) = ("3q4f8d2k9x7m".parse().unwrap(), "d2k9x7m3q4f".parse().unwrap());
    assert_eq!(read(" 3Q4F8D 2K9X7M "), Some((String::new(), Pass::Newcomer(newcomer))));
    assert_eq!(
        read("https://x.example/move#d2k9x7m3q4f"),
        Some(("https://x.example".into(), Pass::Transfer(transfer)))
    );
    for typed in ["7k3m9x2qfa", "https://x.example/join#", "/join#3q4f8d2k9x7m"] {
        assert_eq!(read(typed), None, "{typed}");
    }
}
