//! How settings read, in forms, lists and at the table.

use std::time::{SystemTime, UNIX_EPOCH};

use tapete_domain::{Level, Timestamp};

use crate::paint::Line;
use crate::words::{Words, say};

pub(crate) const ROUNDS: [u8; 4] = [1, 3, 5, 7];
const DAY: u32 = 86_400;
pub(crate) const SLOW_CLOCKS: [u32; 3] = [DAY, 3 * DAY, 7 * DAY];

/// Options of two parts, with the second parts lined up.
pub(crate) fn in_columns<T>(rows: Vec<((String, String), T)>) -> Vec<(String, T)> {
    let paired = rows.iter().filter(|((_, second), _)| !second.is_empty());
    let width = paired.map(|((first, _), _)| Line::from(first.as_str()).width()).max().unwrap_or(0);
    let label = |(first, second): (String, String)| match second.is_empty() {
        true => first,
        false => Line::from(first).fit(width + 2).then(second).to_string(),
    };
    rows.into_iter().map(|(parts, value)| (label(parts), value)).collect()
}

/// By this computer's clock, which is near enough for minutes and days.
pub(crate) fn now() -> Timestamp {
    Timestamp::default() + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

pub(crate) fn level(words: &Words, level: Level) -> String {
    say!(words, format!("level-{}", level.as_str()))
}

pub(crate) fn rounds(words: &Words, best_of: u8) -> String {
    say!(words, "best-of", count = best_of)
}

pub(crate) fn clock(words: &Words, seconds: Option<u32>) -> String {
    match seconds {
        None => say!(words, "clock-default"),
        Some(0) => say!(words, "clock-none"),
        Some(seconds) if seconds % DAY == 0 => say!(words, "time-days", count = seconds / DAY),
        Some(seconds) if seconds > 60 && seconds % 60 == 0 => {
            say!(words, "clock-minutes", minutes = seconds / 60)
        }
        Some(seconds) => say!(words, "clock-seconds", seconds = seconds),
    }
}

/// `20 min`, `5 h` or `3 days`.
pub(crate) fn span(words: &Words, seconds: u64) -> String {
    match seconds.div_ceil(60) {
        minutes @ ..120 => say!(words, "time-minutes", count = minutes),
        minutes @ ..2880 => say!(words, "time-hours", count = (minutes + 30) / 60),
        minutes => say!(words, "time-days", count = (minutes + 720) / 1440),
    }
}

pub(crate) fn switch(words: &Words, is_on: bool) -> String {
    say!(words, if is_on { "yes" } else { "no" })
}
