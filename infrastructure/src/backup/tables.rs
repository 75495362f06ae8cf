//! What an export holds besides documents. These names and types are its format: a change to them needs a new
//! version of it, and a way to read the old one.

use std::fmt;
use std::str::FromStr;

use tapete_application::ports::TokenHash;
use tapete_domain::{MatchId, Name, PlayerId};
use tapete_protocol::Login;

pub(crate) struct ExportTable {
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
    /// Stores keep it as text. An export has the JSON itself, or the text of one that is damaged.
    Commit,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Null,
    Number(i64),
    Flag(bool),
    Text(String),
}

/// For naming a row by its key, which may itself be damaged.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.escape_debug().fmt(f),
            other => write!(f, "{other:?}"),
        }
    }
}

/// A cell for each column of its table.
pub(crate) type Row = Vec<Cell>;

use Kind::{Commit, Flag, Number, Text, TextOrNull};

const MATCH: Kind = Text(is::<MatchId>);
const PLAYER: Kind = Text(is::<PlayerId>);

pub(crate) const PLAYERS: &str = "players";
pub(crate) const COMMITS: &str = "commits";
pub(crate) const LEDGER: &str = "ledger";

/// In the order of an export.
pub(crate) const TABLES: &[ExportTable] = &[
    ExportTable {
        name: PLAYERS,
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
    ExportTable {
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
    ExportTable {
        name: COMMITS,
        key: 2,
        columns: &[("match_id", MATCH), ("version", Number), ("body", Commit)],
    },
    ExportTable { name: LEDGER, key: 1, columns: &[("number", Number), ("match_id", MATCH)] },
    ExportTable {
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
];

/// What is rebuilt from the tables above, or matters only while a server runs.
pub(crate) const DISPOSABLE: &[&str] =
    &["bests", "checkpoints", "nodes", "records", "signals", "standings", "summaries", "summary_players"];

/// Whether an export accounts for a table or collection: it is carried, or is known to need no carrying.
pub(crate) fn is_accounted_for(name: &str) -> bool {
    TABLES.iter().any(|table| table.name == name) || DISPOSABLE.contains(&name)
}

fn any(_: &str) -> bool {
    true
}

/// In the one spelling under which it is looked up.
fn is<T: FromStr + ToString>(text: &str) -> bool {
    text.parse().is_ok_and(|value: T| value.to_string() == text)
}
