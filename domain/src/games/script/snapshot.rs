//! A round as one JSON text, and the splices that turn one such text into the next. As text, the state keeps the
//! order of its keys and its numbers to the digit, and a copy of it costs nothing.

use imara_diff::{Algorithm, Diff, InternedInput};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Snapshot<'a> {
    #[serde(borrow)]
    pub state: Drawers<'a>,
    /// The spectator's; and then each seat's, unless that is the same.
    #[serde(borrow)]
    pub scenes: Vec<&'a RawValue>,
    /// Each seat's legal ones.
    pub moves: Vec<Vec<String>>,
}

/// A script's state.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with shared and turn")]
pub(super) struct Drawers<'a> {
    #[serde(borrow)]
    pub shared: Option<&'a RawValue>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub own: Option<Vec<&'a RawValue>>,
    #[serde(borrow, deserialize_with = "even_null", skip_serializing_if = "Option::is_none")]
    pub hidden: Option<&'a RawValue>,
    #[serde(borrow)]
    pub turn: Option<&'a RawValue>,
    #[serde(borrow, deserialize_with = "even_null", skip_serializing_if = "Option::is_none")]
    pub scores: Option<&'a RawValue>,
}

/// A script that stored null must find null again, and not undefined.
fn even_null<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<&'de RawValue>, D::Error> {
    <&RawValue>::deserialize(deserializer).map(Some)
}

impl<'a> Snapshot<'a> {
    /// Empty before the deal.
    pub(super) fn read(text: &'a str) -> Self {
        serde_json::from_str(text).unwrap_or_default()
    }
}

impl Drawers<'_> {
    pub(super) fn has_secrets(&self) -> bool {
        self.own.is_some() || self.hidden.is_some_and(|it| it.get() != "null")
    }
}

/// Where in the old text, in bytes; how many go; and what comes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Splice(usize, usize, String);

pub(super) fn splices(old: &str, new: &str) -> Vec<Splice> {
    let mut input = InternedInput::default();
    input.update_before(old.split_inclusive(','));
    input.update_after(new.split_inclusive(','));
    let starts = |text: &str| {
        let ends = text.split_inclusive(',').scan(0, |end, token| {
            *end += token.len();
            Some(*end)
        });
        Vec::from_iter([0].into_iter().chain(ends))
    };
    let (in_old, in_new) = (starts(old), starts(new));
    let splice = |hunk: imara_diff::Hunk| {
        let [from, to] = [hunk.before.start, hunk.before.end].map(|token| in_old[token as usize]);
        let [start, end] = [hunk.after.start, hunk.after.end].map(|token| in_new[token as usize]);
        Splice(from, to - from, new[start..end].into())
    };
    Diff::compute(Algorithm::Myers, &input).hunks().map(splice).collect()
}

/// `None` if they are not this text's.
pub(super) fn spliced(old: &str, splices: &[Splice]) -> Option<String> {
    let (mut new, mut reached) = (String::with_capacity(old.len() + 64), 0);
    for Splice(at, removed, inserted) in splices {
        new.push_str(old.get(reached..*at)?);
        new.push_str(inserted);
        reached = at.checked_add(*removed)?;
    }
    Some(new + old.get(reached..)?)
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::game::BotRng;

    #[test]
    fn splices_turn_any_text_into_any_other() {
        let mut rng = BotRng::seed_from_u64(0);
        let mut text = || -> String {
            (0..rng.random_range(0..40))
                .map(|_| *[",", ",", "1", "ñ", "{}"].choose(&mut rng).unwrap())
                .collect()
        };
        for _ in 0..2_000 {
            let (old, new) = (text(), text());
            assert_eq!(spliced(&old, &splices(&old, &new)), Some(new));
        }
    }

    #[test]
    fn a_card_drawn_from_the_top_of_a_stock_is_one_short_splice() {
        assert_eq!(splices("[0,7,3,9,4]", "[0,3,9,4]"), [Splice(3, 2, String::new())]);
        assert_eq!(spliced("ñ", &[Splice(1, 0, String::new())]), None);
    }
}
