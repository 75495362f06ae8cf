//! Words as they are compared, and the marks that a guess gets.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Guess, Mark};
use crate::text::travels_as_text;
use crate::words::LENGTHS;

const MAX_LENGTH: usize = *LENGTHS.end() as usize;

pub(super) type Letters = ArrayVec<char, MAX_LENGTH>;
pub(super) type Marks = ArrayVec<Mark, MAX_LENGTH>;

/// Text in lower case and without accents, but with its `ñ`. Only the dictionary says whether it is a word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Word(String);

impl Word {
    pub fn new(typed: &str) -> Self {
        let decomposed: String = typed.trim().to_lowercase().nfd().collect();
        Self(decomposed.replace("n\u{303}", "ñ").chars().filter(|&c| !is_combining_mark(c)).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Word {
    type Err = Infallible;

    fn from_str(typed: &str) -> Result<Self, Infallible> {
        Ok(Self::new(typed))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

travels_as_text!(Word, {
    "type": "string",
    "description": "A word in lower case and without accents; `ñ` is a letter of its own. \
                    In a guess, case, accents and surrounding spaces are forgiven.",
    "examples": ["sueño"],
});

pub(super) fn letters(word: &str) -> Letters {
    word.chars().take(MAX_LENGTH).collect()
}

/// Each letter of the answer earns one mark at most: exact places are served first, then left to right.
pub(super) fn marks(answer: &[char], guess: &[char]) -> Marks {
    let mut unclaimed = Letters::new();
    let mut marks = Marks::new();
    for (&wanted, &tried) in answer.iter().zip(guess) {
        if wanted != tried {
            unclaimed.push(wanted);
        }
        marks.push(if wanted == tried { Mark::Correct } else { Mark::Absent });
    }
    for (mark, tried) in marks.iter_mut().zip(guess).filter(|(mark, _)| **mark == Mark::Absent) {
        if let Some(place) = unclaimed.iter().position(|letter| letter == tried) {
            unclaimed.swap_remove(place);
            *mark = Mark::Present;
        }
    }
    marks
}

/// The rule of hard mode.
pub(super) fn heeds(word: &[char], earlier: &[Guess]) -> bool {
    earlier.iter().all(|guess| {
        let clues = || guess.word.as_str().chars().zip(&guess.marks);
        let found = |letter| clues().filter(|&(it, &mark)| it == letter && mark != Mark::Absent).count();
        clues().zip(word).all(|((letter, &mark), &tried)| {
            (mark != Mark::Correct || tried == letter)
                && word.iter().filter(|&&it| it == letter).count() >= found(letter)
        })
    })
}
