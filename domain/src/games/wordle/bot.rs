//! Bots guess only words that are answers at some difficulty. Easy heeds just its last guess, and medium its
//! last two. Hard heeds them all, knows the answers of this difficulty, and picks the guess that splits them best.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::rules::{Event, State};
use super::word::{Letters, heeds, letters, marks};
use super::{Action, Guess, View, Word, Wordle};
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, BotRng, Judgement, Remark, Study};
use crate::words::Difficulty;
use crate::{Content, Level, Seat};

/// How many possible answers, and how many other words, the hard bot weighs as its guess.
const PROBES: usize = 120;

impl Bot for Wordle {
    const REVIEWS: bool = true;
    const CLOSING_PACE: Duration = Duration::from_secs(1);

    fn moves_in_a_turn(view: &View) -> u32 {
        view.rules.attempts.into()
    }

    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        let vocabulary = vocabulary(view, context.content);
        let guess = match level {
            Level::Easy => fitting(vocabulary.iter().cloned(), view, 1).choose(context.rng).cloned(),
            Level::Medium => fitting(vocabulary.iter().cloned(), view, 2).choose(context.rng).cloned(),
            Level::Hard => {
                let possible = possible_answers(view, context.content);
                let is_last = view.guesses.len() + 1 == usize::from(view.rules.attempts);
                most_telling(&possible, if is_last { &[] } else { &vocabulary }, context.rng).cloned()
            }
        };
        // Nothing fits only if the lists have changed since the deal.
        let guess = guess.or_else(|| vocabulary.choose(context.rng).cloned()).unwrap_or_default();
        Action::Guess { word: Word::new(&String::from_iter(guess)) }
    }

    fn judge(view: &View, played: &Action, study: &mut Study) -> Option<Judgement<Action>> {
        super::review::judge(view, played, study)
    }

    fn tell_outcome(after: &View, content: &Content, remark: &mut Remark) {
        super::review::tell_outcome(after, content, remark);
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

/// The answers of every difficulty that the seat may guess.
pub(super) fn vocabulary(view: &View, content: &Content) -> Vec<Letters> {
    let answers = |difficulty| content.dictionary(view.rules.language).answers(view.rules.length, difficulty);
    let words = Difficulty::ALL.into_iter().flat_map(answers).map(letters);
    words.filter(|word| !view.rules.hard_mode || heeds(word, &view.guesses)).collect()
}

pub(super) fn possible_answers(view: &View, content: &Content) -> Vec<Letters> {
    let answers = content.dictionary(view.rules.language).answers(view.rules.length, view.rules.difficulty);
    fitting(answers.map(letters), view, view.guesses.len())
}

/// The untried words that, as the answer, would have given the last `memory` guesses their marks.
pub(super) fn fitting(words: impl Iterator<Item = Letters>, view: &View, memory: usize) -> Vec<Letters> {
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
    possible
        .sample(rng, PROBES)
        .chain(others.sample(rng, PROBES))
        .min_by_key(|probe| answers_left(possible, probe))
}

/// How many would be left after this guess, added up over each that could be the answer.
pub(super) fn answers_left(possible: &[Letters], probe: &Letters) -> u32 {
    let mut alike = vec![0_u32; 3_usize.pow(probe.len() as u32)];
    for answer in possible.iter().filter(|&answer| answer != probe) {
        alike[marks(answer, probe).iter().fold(0, |code, &mark| code * 3 + mark as usize)] += 1;
    }
    alike.iter().map(|count| count * count).sum()
}
