//! How a file's answers point at their options: by text, letter, number or index, and one way throughout.

use tapete_protocol::AnswerWay::{self, Index, Letter, Number, Text};
use tapete_protocol::FileFault;

use super::entry::{Entry, Key, quoted};
use super::text::{is_among, tidy};

/// What may stand beside the labels in an answer, as in "Options A and C".
const FILLING: &str = "option options answer choice opción opcion respuesta and y";
/// No question that can be played has so many, even with its blanks.
const MAX_LOOKED_AT: usize = 40;

/// The label and the rest of a line such as `B) Mars`.
pub(super) fn labelled(line: &str) -> Option<(usize, &str)> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let letter = line.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rest = line[1..].strip_prefix(['.', ')', ':'])?;
    Some((
        usize::from(letter.to_ascii_lowercase() - b'a'),
        rest.strip_prefix('-').filter(|it| it.starts_with(' ')).unwrap_or(rest),
    ))
}

/// Options that all carry their letters lose them, as they are shown under others.
pub(super) fn without_labels(options: &mut [String]) {
    let filled = || options.iter().enumerate().filter(|(_, option)| !option.is_empty());
    let has_own = |(place, option): (usize, &String)| {
        labelled(option).is_some_and(|(label, rest)| label == place && rest.starts_with(' '))
    };
    if filled().count() > 1 && filled().all(has_own) {
        for option in options {
            *option = labelled(option).map_or("", |(_, rest)| rest.trim_start()).to_owned();
        }
    }
}

fn by_text(answer: &str, options: &[String]) -> Option<usize> {
    let exact = |text: &str| {
        let lower = text.to_lowercase();
        let mut alike = (0..options.len()).filter(|&place| options[place].to_lowercase() == lower);
        let only_alike = || alike.next().filter(|_| alike.next().is_none());
        options.iter().position(|option| option == text).or_else(only_alike)
    };
    let answer = tidy(answer);
    exact(&answer)
        .or_else(|| labelled(&answer).and_then(|(label, rest)| exact(rest.trim()).filter(|&it| it == label)))
}

fn by_label(way: AnswerWay, word: &str) -> Option<usize> {
    let label = FILLING
        .split(' ')
        .find_map(|stem| word.strip_prefix(stem).filter(|it| it.len() == 1))
        .unwrap_or(word);
    match (way, label.as_bytes()) {
        (Letter, [letter @ b'a'..=b'h']) => Some(usize::from(letter - b'a')),
        (Number, [digit @ b'1'..=b'9']) => Some(usize::from(digit - b'1')),
        (Index, [digit @ b'0'..=b'9']) => Some(usize::from(digit - b'0')),
        _ => None,
    }
}

/// The options that an answer names, if all its parts can be read this way.
fn places(way: AnswerWay, answer: &str, options: &[String]) -> Option<Vec<usize>> {
    let options = &options[..options.len().min(MAX_LOOKED_AT)];
    let found: Vec<usize> = if way == Text {
        let parts =
            |ends: &[char]| answer.split(ends).take(MAX_LOOKED_AT).map(|it| by_text(it, options)).collect();
        let lines: Option<_> = parts(&['\n']);
        lines.or_else(|| parts(&[';', '|'])).or_else(|| parts(&[',']))?
    } else {
        // A spreadsheet may have made the number 1.3 of "1,3", or 2.0 of "2".
        let lower = answer.trim_end_matches(".0").to_lowercase();
        let words = lower.split(|c: char| c.is_whitespace() || ",;|&.()[]_".contains(c));
        words
            .filter(|it| !it.is_empty() && !is_among(FILLING, it))
            .map(|it| by_label(way, it))
            .collect::<Option<_>>()?
    };
    let are_there = found.iter().all(|&place| options.get(place).is_some_and(|option| !option.is_empty()));
    (are_there && !found.is_empty()).then_some(found)
}

pub(super) struct Pointing {
    /// The one that fits the most rows.
    way: AnswerWay,
    /// Those that fit as well. They must agree with it.
    rivals: Vec<AnswerWay>,
    /// Among figures a digit may be a value. Only a row without any shows that it is a place.
    numbers_are_places: bool,
    /// The reader was told, or the heading says.
    is_given: bool,
    /// A sheet is counted from 1, though none of its answers shows it.
    pub could_count_from_zero: bool,
}

impl Pointing {
    pub(super) fn of<'a>(
        entries: impl Iterator<Item = &'a Entry> + Clone,
        told: Option<AnswerWay>,
        skips_mistakes: bool,
    ) -> Self {
        let given = |way| Self {
            way,
            rivals: Vec::new(),
            numbers_are_places: true,
            is_given: true,
            could_count_from_zero: false,
        };
        if let Some(way) = told {
            return given(way);
        }
        let counts_from_one = entries.clone().any(|it| it.counts_from_one);
        let answered =
            entries.filter(|it| it.fault.is_none() && !it.has_too_many_options()).filter_map(|entry| {
                match &entry.key {
                    Key::Typed(answer, suggested) if !answer.is_empty() => {
                        Some((answer, &entry.options, *suggested))
                    }
                    _ => None,
                }
            });
        let answered = Vec::from_iter(answered);
        let fits = |way| answered.iter().filter(move |(answer, all, _)| places(way, answer, all).is_some());
        let counts = [Index, Number, Letter, Text].map(|way| fits(way).count());
        let count = |way: AnswerWay| counts[way as usize];
        let suggested = answered.iter().find_map(|(.., suggested)| *suggested);
        // One question alone is no evidence against its heading.
        let holds =
            |way| counts.iter().all(|&it| it <= count(way)) || (answered.len() == 1 && count(Number) == 1);
        if let Some(way) = suggested.filter(|&way| holds(way)) {
            return given(way);
        }
        let has_no_figures = |options: &[String]| !options.iter().any(|it| it.contains(char::is_numeric));
        let numbers_are_places =
            [Index, Number].into_iter().flat_map(fits).any(|(_, all, _)| has_no_figures(all));
        let allowed =
            AnswerWay::ALL.iter().copied().filter(|way| numbers_are_places || matches!(way, Letter | Text));
        let way = allowed.max_by_key(|&way| count(way)).unwrap_or(Text);
        // A file that is refused anyway is better refused for its odd row.
        let could_import = skips_mistakes || count(way) == answered.len();
        // A suggestion that does not hold is still a rival.
        let is_rival = |&rival: &AnswerWay| {
            let is_thinkable = rival != Index || way == Index || !counts_from_one;
            let is_overruled = Some(rival) == suggested && rival == Index && count(rival) > 0;
            // With both a 0 and a last option's number, neither way of counting can be trusted.
            let is_unread =
                |(answer, all, _): &(&String, &Vec<String>, _)| places(way, answer, all).is_none();
            let counts_otherwise =
                matches!((way, rival), (Index, Number) | (Number, Index)) && fits(rival).any(is_unread);
            is_overruled || counts_otherwise || (is_thinkable && could_import && count(rival) == count(way))
        };
        let rivals = AnswerWay::ALL.iter().copied().filter(is_rival).collect();
        Self {
            way,
            rivals,
            numbers_are_places,
            is_given: false,
            could_count_from_zero: way == Number && count(Index) == count(Number),
        }
    }

    pub(super) fn right_options(&self, answer: &str, options: &[String]) -> Result<Vec<usize>, FileFault> {
        let read = |way| places(way, answer, options);
        let other = [Number, Letter, Text].into_iter().find(|&way| read(way).is_some());
        let way = self.way.as_str();
        let (reason, cause) = match (read(self.way), other) {
            (Some(own), _) if self.rivals.iter().filter_map(|&way| read(way)).all(|it| it == own) => {
                return Ok(own);
            }
            (Some(_), _) => {
                let ways = Vec::from_iter(self.rivals.iter().map(|it| it.as_str())).join(" or its ");
                ("ambiguous_answer", format!("could be an option's {ways}; say which in `answers`"))
            }
            _ if self.is_given => ("no_right_answer", format!("is not an option's {way}")),
            (None, Some(Number)) if !self.numbers_are_places && read(Text).is_none() => (
                "ambiguous_answer",
                "is no option's text, and among figures it is not taken for a place; say which in `answers`"
                    .into(),
            ),
            (None, Some(_)) => (
                "mixed_answers",
                format!("is not an option's {way}, as other rows' are; give them all one way"),
            ),
            (None, None) => {
                ("no_right_answer", "is not an option's text, its letter or its number from 1".into())
            }
        };
        Err(FileFault::new(reason, format!("the answer {} {cause}", quoted(answer))))
    }
}
