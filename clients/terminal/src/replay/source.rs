//! Where a replay comes from.

use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;
use tapete_domain::MatchId;
use tapete_domain::matches::Replay;

use crate::address::{Invitation, server_url};
use crate::client::{Answer, Client, Failure};
use crate::words::{Words, say};

/// A replay on a server.
#[derive(Debug, PartialEq)]
pub(super) struct Address {
    pub(super) of: Invitation,
    /// How many steps to ask for at a time.
    pub(super) limit: Option<usize>,
}

impl Address {
    /// A match's code or link, or the address of any page of its replay.
    pub(super) fn read(typed: &str) -> Option<Self> {
        let Some((server, rest)) = typed.trim().rsplit_once("/api/v1/matches/") else {
            return Some(Self { of: Invitation::read(typed)?, limit: None });
        };
        let id = rest.split(['/', '?', '#']).next()?.parse().ok()?;
        let limit = |url: Url| url.query_pairs().find(|(name, _)| name == "limit")?.1.parse().ok();
        Some(Self {
            of: Invitation { server: Some(server_url(server)?), id },
            limit: Url::parse(typed).ok().and_then(limit),
        })
    }
}

/// Every page as one replay. It stays JSON, so that a saved file keeps what only a newer server knows of.
pub(super) async fn fetch(client: &Client, id: MatchId, limit: Option<usize>) -> Answer<Value> {
    let (mut steps, mut after) = (Vec::new(), None::<u32>);
    loop {
        let query =
            [limit.map(|limit| format!("limit={limit}")), after.map(|after| format!("after={after}"))];
        let query = query.into_iter().flatten().collect::<Vec<_>>().join("&");
        let mut page: Value = client.get_page(&format!("/matches/{id}/replay?{query}")).await?;
        let Some(own) = page.get_mut("steps").and_then(Value::as_array_mut) else {
            return Err(Failure::Unreadable("steps".into()));
        };
        steps.append(own);
        let Some(next) = page["next"].as_str() else {
            page["steps"] = steps.into();
            return Ok(page);
        };
        // Pages that do not advance would never end.
        let next = next.parse().ok().filter(|&next| Some(next) > after);
        after = Some(next.ok_or_else(|| Failure::Unreadable("next".into()))?);
    }
}

/// Refuses another format by its name, and otherwise names the field that cannot be read.
pub(super) fn read(json: &Value, words: &Words) -> Result<Replay, String> {
    match json["format"].as_str() {
        Some(Replay::FORMAT) => {}
        Some(format) => return Err(say!(words, "verify-other-format", format = format)),
        None => return Err(say!(words, "verify-no-replay", detail = "format")),
    }
    let mut track = serde_path_to_error::Track::new();
    Replay::deserialize(serde_path_to_error::Deserializer::new(json, &mut track))
        .map_err(|error| say!(words, "verify-no-replay", detail = format!("{}: {error}", track.path())))
}

#[test]
fn an_address_is_a_code_a_link_or_a_page_of_the_replay() {
    let read = |typed| Address::read(typed).map(|it| (it.of.server.unwrap_or_default(), it.limit));
    assert_eq!(read("7k3m9x2qfa"), Some((String::new(), None)));
    assert_eq!(read("games.example/m/7k3m9x2qfa/replay"), Some(("http://games.example".into(), None)));
    assert_eq!(
        read("https://games.example/club/api/v1/matches/7k3m9x2qfa/replay?after=9&limit=5"),
        Some(("https://games.example/club".into(), Some(5)))
    );
    assert_eq!(read("https://games.example/api/v1/matches/"), None);
}
