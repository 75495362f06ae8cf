//! How many answers a guess could be expected to leave, beside the guess that would have left fewest.

use rand::seq::IndexedRandom;

use super::bot::{answers_left, fitting, possible_answers, vocabulary};
use super::word::letters;
use super::{Action, Mark, View, Word};
use crate::Content;
use crate::game::{Grade, Judgement, Remark, Study};

/// Pairs of a guess and an answer that are marked for one move. Past it, a sample of the guesses is weighed.
const MAX_PAIRS: usize = 2_000_000;
/// How many times as many answers as the best guess leaves, counting the guess itself.
const MISTAKE_RATIO: f64 = 1.9;
const BLUNDER_RATIO: f64 = 5.0;

pub(super) fn judge(view: &View, played: &Action, study: &mut Study) -> Option<Judgement<Action>> {
    let (Action::Guess { word }, possible) = (played, possible_answers(view, study.content));
    let (guess, room) = (letters(word.as_str()), MAX_PAIRS.checked_div(possible.len())?);
    let could_be_right = !fitting([guess.clone()].into_iter(), view, view.guesses.len()).is_empty();
    let is_last = view.guesses.len() + 1 == usize::from(view.rules.attempts);
    let others = if is_last { Vec::new() } else { vocabulary(view, study.content) };
    let own = (could_be_right || !is_last).then_some(&guess);
    let sample =
        possible.sample(study.rng, room).chain(others.sample(study.rng, room.saturating_sub(possible.len())));
    // With one attempt left, any word that could be right is as good as another.
    let cost = |probe| if is_last { 0 } else { answers_left(&possible, probe) };
    let best = own.into_iter().chain(sample).min_by_key(|&probe| cost(probe))?;

    let expected = |probe| f64::from(answers_left(&possible, probe)) / possible.len() as f64;
    let (grade, reason) = match (expected(&guess) + 1.0) / (expected(best) + 1.0) {
        _ if *best == guess => (Grade::Best, "most_telling"),
        _ if is_last => (Grade::Blunder, "could_not_be_right"),
        // Players do not know which words are on the list.
        ..BLUNDER_RATIO if could_be_right => (Grade::Good, "less_telling"),
        _ if could_be_right => (Grade::Mistake, "less_telling"),
        ..MISTAKE_RATIO => (Grade::Good, "less_telling"),
        ..BLUNDER_RATIO => (Grade::Mistake, "less_telling"),
        _ => (Grade::Blunder, "less_telling"),
    };
    let is_whole = possible.len() + others.len() <= room;
    let remark = if is_whole { Remark::exact(grade, reason) } else { Remark::estimated(grade, reason) };
    let remark = remark.with("answers", possible.len() as f64).with("expected", expected(&guess));
    let best_guess = Action::Guess { word: Word::new(&String::from_iter(best)) };
    Some(remark.with("best_expected", expected(best)).advising(best_guess))
}

pub(super) fn tell_outcome(after: &View, content: &Content, remark: &mut Remark) {
    let left = possible_answers(after, content).len() as f64;
    let all =
        content.dictionary(after.rules.language).answers(after.rules.length, after.rules.difficulty).count();
    remark.figures.insert("answers_left", left);
    remark.standing = Some(1.0 - (left + 1.0).ln() / (all as f64 + 1.0).ln());
    if after.guesses.last().is_some_and(|last| last.marks.iter().all(|&mark| mark == Mark::Correct)) {
        remark.reason = "word_found";
    }
}
