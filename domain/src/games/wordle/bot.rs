//! Bots guess only words that are answers at some difficulty. Easy heeds just its last guess, and medium its
//! last two. Hard heeds them all, knows the answers of this difficulty, and picks the guess that splits them best.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::rules::{Event, State};
use super::word::{Letters, letters, marks};
use super::{Action, Guess, View, Word, Wordle};
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, BotRng};
use crate::words::Difficulty;
use crate::{Level, Seat};

/// How many possible answers, and how many other words, the hard bot weighs as its guess.
const PROBES: usize = 120;

impl Bot for Wordle {
    const CLOSING_PACE: Duration = Duration::from_secs(1);

    fn moves_in_a_turn(view: &View) -> u32 {
        view.rules.attempts.into()
    }

    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        let dictionary = context.content.dictionary(view.rules.language);
        let answers = |difficulty| dictionary.answers(view.rules.length, difficulty).map(letters);
        let vocabulary: Vec<Letters> = Difficulty::ALL.into_iter().flat_map(answers).collect();
        let guess = match level {
            Level::Easy => fitting(vocabulary.iter().cloned(), view, 1).choose(context.rng).cloned(),
            Level::Medium => fitting(vocabulary.iter().cloned(), view, 2).choose(context.rng).cloned(),
            Level::Hard => {
                let possible = fitting(answers(view.rules.difficulty), view, view.guesses.len());
                let is_last = view.guesses.len() + 1 == usize::from(view.rules.attempts);
                most_telling(&possible, if is_last { &[] } else { &vocabulary }, context.rng).cloned()
            }
        };
        // Nothing fits only if the lists have changed since the deal.
        let guess = guess.or_else(|| vocabulary.choose(context.rng).cloned()).unwrap_or_default();
        Action::Guess { word: Word::new(&String::from_iter(guess)) }
    }

    fn pace(view: &View, level: Level, rng: &mut BotRng) -> Duration {
        let is_racing = view.progress.iter().filter(|seat| !seat.done).count() > 1;
        Duration::from_millis(rng.random_range(match level {
            _ if !is_racing => 1_500..2_500,
            _ if view.guesses.is_empty() => 4_000..8_000,
            Level::Easy => 14_000..22_000,
            Level::Medium => 12_000..20_000,
            Level::Hard => 10_000..18_000,
        }))
    }

    fn measure(state: &State, event: &Event, sheet: &mut Sheet) {
        if *event == (Event::Ended {}) {
            for (seat, board) in Seat::all(state.boards.len()).zip(&state.boards) {
                sheet.note(seat, "share of words found", board.found_ms.is_some());
                if board.found_ms.is_some() {
                    sheet.note(seat, "guesses a word found", board.guesses.len() as u8);
                }
            }
        }
    }
}

/// The untried words that, as the answer, would have given the last `memory` guesses their marks.
fn fitting(words: impl Iterator<Item = Letters>, view: &View, memory: usize) -> Vec<Letters> {
    let clue = |guess: &Guess| (letters(guess.word.as_str()), guess.marks.clone());
    let clues: Vec<_> = view.guesses.iter().rev().map(clue).collect();
    let fits = |word: &Letters| {
        clues.iter().all(|(tried, _)| tried != word)
            && clues.iter().take(memory).all(|(tried, given)| marks(word, tried)[..] == given[..])
    };
    words.filter(fits).collect()
}

/// The guess that leaves the fewest possible answers on average. Of equals, one that might be right.
fn most_telling<'a>(possible: &'a [Letters], others: &'a [Letters], rng: &mut BotRng) -> Option<&'a Letters> {
    let answers_left = |probe: &&Letters| {
        let mut alike = vec![0_u32; 3_usize.pow(probe.len() as u32)];
        for answer in possible.iter().filter(|answer| answer != probe) {
            alike[marks(answer, probe).iter().fold(0, |code, &mark| code * 3 + mark as usize)] += 1;
        }
        alike.iter().map(|count| count * count).sum::<u32>()
    };
    possible.sample(rng, PROBES).chain(others.sample(rng, PROBES)).min_by_key(answers_left)
}
