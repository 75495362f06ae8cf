//! A round as one text, and the splices that turn one such text into the next. As text, the state keeps the order of
//! its keys and its numbers to the digit, and a copy of it costs nothing.

use imara_diff::{Algorithm, Diff, InternedInput};
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::json::{field, inside, members};

/// A line of JSON for each of these, and for each scene. All are empty before the deal.
#[derive(Default)]
pub(super) struct Snapshot<'a> {
    pub state: &'a str,
    /// Each seat's legal ones.
    pub moves: &'a str,
    /// The spectator's; and then each seat's, unless that is the same.
    pub scenes: Vec<&'a str>,
}

/// A script's state, each part as JSON.
#[derive(Default)]
pub(super) struct Drawers<'a> {
    pub shared: Option<&'a str>,
    pub own: Option<Vec<&'a str>>,
    pub hidden: Option<&'a str>,
    pub turn: Option<&'a str>,
    pub scores: Option<&'a str>,
}

impl<'a> Snapshot<'a> {
    pub(super) fn read(text: &'a str) -> Self {
        let mut lines = text.lines();
        let [state, moves] = [(); 2].map(|()| lines.next().unwrap_or_default());
        Self { state, moves, scenes: lines.collect() }
    }

    pub(super) fn write(&self) -> String {
        [&[self.state, self.moves], &self.scenes[..]].concat().join("\n")
    }

    pub(super) fn drawers(&self) -> Drawers<'a> {
        Drawers::read(self.state).unwrap_or_default()
    }

    pub(super) fn moves_of(&self, seat: Seat) -> Vec<String> {
        let list = members(inside(self.moves)).nth(seat.index());
        list.and_then(|list| serde_json::from_str(list).ok()).unwrap_or_default()
    }
}

impl<'a> Drawers<'a> {
    pub(super) fn read(state: &'a str) -> Result<Self, String> {
        if !state.starts_with('{') {
            return Err("expected an object with shared and turn".into());
        }
        let mut drawers = Self::default();
        for (name, json) in members(inside(state)).map(field).filter(|&(_, json)| json != "null") {
            match name {
                "shared" => drawers.shared = Some(json),
                "own" if json.starts_with('[') => drawers.own = Some(members(inside(json)).collect()),
                "own" => return Err("own: expected a list, with a value for each seat".into()),
                "hidden" => drawers.hidden = Some(json),
                "turn" => drawers.turn = Some(json),
                "scores" => drawers.scores = Some(json),
                _ => {
                    return Err(format!(
                        "unknown field `{name}`, expected one of shared, own, hidden, turn and scores"
                    ));
                }
            }
        }
        Ok(drawers)
    }

    pub(super) fn has_secrets(&self) -> bool {
        self.own.is_some() || self.hidden.is_some()
    }
}

/// Where in the old text, in bytes; how many go; and what comes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Splice(usize, usize, String);

pub(super) fn splices(old: &str, new: &str) -> Vec<Splice> {
    let (in_old, in_new) = (token_starts(old), token_starts(new));
    let mut input = InternedInput::default();
    input.reserve(in_old.len() as u32, in_new.len() as u32);
    input.update_before(in_old.windows(2).map(|ends| &old.as_bytes()[ends[0]..ends[1]]));
    input.update_after(in_new.windows(2).map(|ends| &new.as_bytes()[ends[0]..ends[1]]));
    let splice = |hunk: imara_diff::Hunk| {
        let [from, to] = [hunk.before.start, hunk.before.end].map(|token| in_old[token as usize]);
        let [start, end] = [hunk.after.start, hunk.after.end].map(|token| in_new[token as usize]);
        Splice(from, to - from, new[start..end].into())
    };
    Diff::compute(Algorithm::Myers, &input).hunks().map(splice).collect()
}

/// With the text's end. A token ends at a comma, or with its line.
fn token_starts(text: &str) -> Vec<usize> {
    let mut starts = Vec::with_capacity(text.len() / 4);
    starts.push(0);
    starts.extend(text.bytes().zip(1..).filter(|(byte, _)| b",\n".contains(byte)).map(|(_, next)| next));
    starts.push(text.len());
    starts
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
