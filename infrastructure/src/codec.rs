//! Both stores keep the same JSON text, so that data can move between them unchanged.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tapete_application::ports::readable;
use tapete_application::ports::{
    Bearer, Departure, Keys, PasswordHash, Profile, RecordRow, StoreError, StoreResult, StoredToken,
};
use tapete_domain::Timestamp;
use tapete_domain::matches::{Commit, FORMAT_VERSION};
use tapete_protocol::{Player, TokenKind};

pub(crate) fn encode(value: &(impl Serialize + ?Sized)) -> StoreResult<String> {
    const USUAL_COMMIT_BYTES: usize = 512;
    let mut json = Vec::with_capacity(USUAL_COMMIT_BYTES);
    serde_json::to_writer(&mut json, value).map_err(|error| StoreError::Failed(error.to_string()))?;
    String::from_utf8(json).map_err(|error| StoreError::Failed(error.utf8_error().to_string()))
}

pub(crate) fn decode<T: DeserializeOwned>(text: &str) -> StoreResult<T> {
    // Serde's own message may quote a secret, so only the place is given.
    let unreadable = |error: serde_json::Error| {
        StoreError::Unreadable(format!("a {} at column {}", std::any::type_name::<T>(), error.column()))
    };
    serde_json::from_str(text).map_err(unreadable)
}

/// A commit's JSON opens with this and eight digits, the CRC-32 of all that follows them.
const CHECKSUM_FIELD: &str = r#"{"crc":""#;
const CHECKED_FROM: usize = CHECKSUM_FIELD.len() + 8;

pub(crate) fn encode_commit(commit: &Commit) -> StoreResult<String> {
    let mut json = encode(commit)?;
    json.replace_range(..1, r#"{"crc":"00000000","#);
    let sum = format!("{:08x}", crc32fast::hash(&json.as_bytes()[CHECKED_FROM..]));
    json.replace_range(CHECKSUM_FIELD.len()..CHECKED_FROM, &sum);
    Ok(json)
}

/// A later release's commit is never half understood.
pub(crate) fn decode_commit(text: &str) -> StoreResult<Commit> {
    #[derive(Deserialize)]
    struct Head {
        format: u16,
    }
    let damaged = |what: &str| Err(StoreError::Unreadable(format!("a commit {what}")));
    let sum = text.strip_prefix(CHECKSUM_FIELD).and_then(|rest| u32::from_str_radix(rest.get(..8)?, 16).ok());
    if sum.is_some_and(|sum| sum != crc32fast::hash(&text.as_bytes()[CHECKED_FROM..])) {
        return damaged("that does not match its checksum");
    }
    match (decode::<Head>(text).map(|head| head.format), sum) {
        (Ok(1), None) => decode(text),
        (Ok(2..=FORMAT_VERSION), Some(_)) => decode(text).map_err(|_| {
            StoreError::Newer("a commit with a game or an event that this release lacks".into())
        }),
        (Ok(newer), Some(_)) => Err(StoreError::Newer(format!("a commit of format {newer}"))),
        (Ok(_), None) => damaged("that has lost its checksum"),
        (Err(_), _) => damaged("that is no JSON"),
    }
}

/// The first so many rows that can be read. `read` gives the first so many that there are.
pub(crate) async fn first_readable<T, F>(limit: usize, read: impl Fn(usize) -> F) -> StoreResult<Vec<T>>
where
    F: Future<Output = StoreResult<Vec<StoreResult<T>>>>,
{
    let mut asked = limit;
    loop {
        let rows = read(asked).await?;
        let (is_all, mut found) = (rows.len() < asked, readable(rows));
        if is_all || found.len() >= limit {
            found.truncate(limit);
            return Ok(found);
        }
        asked *= 2;
    }
}

pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> StoreResult<T> {
    text.parse().map_err(|error| StoreError::Unreadable(format!("{text:?}: {error}")))
}

pub(crate) fn player(id: &str, name: &str, program: bool) -> StoreResult<Player> {
    Ok(Player { id: parse(id)?, name: parse(name)?, program })
}

/// A guest's login and password are empty.
pub(crate) fn profile(
    player: Player,
    standing: &str,
    login: &str,
    password: &str,
    created_at: i64,
) -> StoreResult<Profile> {
    let keys = unless_empty(login)?.map(|login| Keys { login, password: PasswordHash(password.to_owned()) });
    Ok(Profile {
        player,
        keys,
        banned: standing == "banned",
        created_at: Timestamp::from_unix_ms(created_at),
    })
}

pub(crate) fn bearer(hash: &str, kind: &str, player: Player, standing: &str) -> StoreResult<Bearer> {
    Ok(Bearer { token: parse(hash)?, kind: token_kind(kind), player, banned: standing == "banned" })
}

pub(crate) fn token(hash: &str, kind: &str, name: &str, created_at: i64) -> StoreResult<StoredToken> {
    let created_at = Timestamp::from_unix_ms(created_at);
    Ok(StoredToken { hash: parse(hash)?, kind: token_kind(kind), name: unless_empty(name)?, created_at })
}

pub(crate) fn departure(player: &str, standing: &str) -> StoreResult<Departure> {
    Ok(Departure { player: parse(player)?, deleted: standing == "deleted" })
}

/// A kind that this release does not know gets the lesser powers.
fn token_kind(kind: &str) -> TokenKind {
    if kind == TokenKind::Login.as_str() { TokenKind::Login } else { TokenKind::Named }
}

fn unless_empty<T: FromStr<Err: Display>>(text: &str) -> StoreResult<Option<T>> {
    (!text.is_empty()).then(|| parse(text)).transpose()
}

pub(crate) fn record_row(player: &str, game: &str, body: &str) -> StoreResult<RecordRow> {
    Ok(RecordRow { player: parse(player)?, game: parse(game)?, record: decode(body)? })
}
