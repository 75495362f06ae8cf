//! The words, questions and scripted games that come with the binary.

use tapete_domain::Content;

use crate::questions::with_shipped_questions;
use crate::words::with_shipped_words;

macro_rules! games {
    ($($key:literal),+) => { &[$(($key, include_str!(concat!("../content/games/", $key, ".js")))),+] };
}

/// Each key with its file, in the order in which they are offered.
pub const SHIPPED_SCRIPTS: &[(&str, &str)] =
    games!["reversi", "draughts", "morris", "dominoes", "brisca", "parchis"];

/// What `tapete games new` starts from.
pub const SCRIPT_TEMPLATE: &str = include_str!("../content/games/template.js");
pub const SCRIPT_TYPES: &str = include_str!("../content/games/tapete.d.ts");

pub fn shipped_content() -> Content {
    with_shipped_questions(with_shipped_words(Content::default()))
}
