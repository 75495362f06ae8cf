//! What an export holds. These names and types are its format: a change to them needs a new version of it,
//! and a way to read the old one.

use std::str::FromStr;

use serde::de::DeserializeOwned;
use tapete_application::accounts::Login;
use tapete_application::banks::Bank;
use tapete_application::ports::TokenHash;
use tapete_domain::questions::Question;
use tapete_domain::{BankId, MatchId, Name, PlayerId};

use crate::codec::decode_commit;

pub(crate) struct Table {
    pub name: &'static str,
    /// How many of the first columns make the unique key.
    pub key: usize,
    pub columns: &'static [(&'static str, Kind)],
}

/// The functions say whether a store could read the value back.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Number,
    Flag,
    Text(fn(&str) -> bool),
    TextOrNull(fn(&str) -> bool),
    /// Stores keep it as text, and an export as the JSON itself.
    Json(fn(&str) -> bool),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Null,
    Number(i64),
    Flag(bool),
    Text(String),
}

/// A cell for each column of its table.
pub(crate) type Row = Vec<Cell>;

use Kind::{Flag, Json, Number, Text, TextOrNull};

const MATCH: Kind = Text(is::<MatchId>);
const PLAYER: Kind = Text(is::<PlayerId>);

pub(crate) const COMMITS: &str = "commits";
pub(crate) const LEDGER: &str = "ledger";
pub(crate) const BANKS: &str = "banks";

/// In the order of an export.
pub(crate) const TABLES: &[Table] = &[
    Table {
        name: "players",
        key: 1,
        columns: &[
            ("id", PLAYER),
            ("name", Text(|name| name.is_empty() || is::<Name>(name))),
            ("program", Flag),
            ("standing", Text(|standing| ["active", "banned", "deleted"].contains(&standing))),
            ("login", TextOrNull(is::<Login>)),
            ("password_hash", TextOrNull(any)),
            ("unsettled", Flag),
            ("created_at", Number),
        ],
    },
    Table {
        name: "tokens",
        key: 1,
        columns: &[
            ("hash", Text(is::<TokenHash>)),
            ("player_id", PLAYER),
            ("kind", Text(any)),
            ("name", TextOrNull(is::<Name>)),
            ("created_at", Number),
        ],
    },
    Table {
        name: BANKS,
        key: 1,
        columns: &[
            ("id", Text(is::<BankId>)),
            ("owner_id", TextOrNull(is::<PlayerId>)),
            ("imported_at", Number),
            ("body", Json(holds::<Bank>)),
            ("questions", Json(holds::<Vec<Question>>)),
        ],
    },
    Table {
        name: COMMITS,
        key: 2,
        columns: &[
            ("match_id", MATCH),
            ("version", Number),
            ("body", Json(|body| decode_commit(body).is_ok())),
        ],
    },
    Table { name: LEDGER, key: 1, columns: &[("number", Number), ("match_id", MATCH)] },
    Table {
        name: "local_names",
        key: 1,
        columns: &[("match_id", MATCH), ("creator_id", PLAYER), ("names", Json(holds::<Vec<Name>>))],
    },
    Table {
        name: "chat",
        key: 2,
        columns: &[
            ("match_id", MATCH),
            ("number", Number),
            ("draft", Text(any)),
            ("player_id", TextOrNull(is::<PlayerId>)),
            ("text", TextOrNull(any)),
            ("sent_at", Number),
        ],
    },
    Table { name: "chat_off", key: 1, columns: &[("match_id", MATCH)] },
    Table { name: "mutes", key: 2, columns: &[("player_id", PLAYER), ("muted_id", PLAYER)] },
    Table {
        name: "idempotency_keys",
        key: 2,
        columns: &[
            ("player_id", PLAYER),
            ("key", Text(any)),
            ("request", Text(any)),
            ("created", Text(any)),
            ("claimed_at", Number),
        ],
    },
];

/// What is rebuilt from the tables above, or matters only while a server runs.
pub(super) const DISPOSABLE: &[&str] = &[
    "bests",
    "checkpoints",
    "nodes",
    "outages",
    "records",
    "rendezvous",
    "signals",
    "standings",
    "summaries",
    "summary_players",
];

/// Whether an export accounts for a table or collection: it is carried, or is known to need no carrying.
pub(crate) fn is_accounted_for(name: &str) -> bool {
    TABLES.iter().any(|table| table.name == name) || DISPOSABLE.contains(&name) || name == "bank_parts"
}

fn any(_: &str) -> bool {
    true
}

/// In the one spelling under which it is looked up.
fn is<T: FromStr + ToString>(text: &str) -> bool {
    text.parse().is_ok_and(|value: T| value.to_string() == text)
}

fn holds<T: DeserializeOwned>(json: &str) -> bool {
    serde_json::from_str::<T>(json).is_ok()
}
