//! Text in which each option has a line and a letter: Moodle's Aiken, and OpenTriviaQA's.

use std::mem::take;

use tapete_application::quizzes::QuestionFile;
use tapete_protocol::{AnswerWay, FileFault, FileMapping, FileUnit};

use super::entry::{Entry, Key};
use super::gathering::{Mistakes, gather};
use super::pointing::labelled;
use super::text::{fold, is_among, without_entities};

/// What follows "ANSWER:".
fn aiken_answer(line: &str) -> Option<&str> {
    let (name, answer) = line.split_once(':').filter(|(name, _)| name.len() < 30)?;
    is_among("answer ans correctanswer respuesta respuestacorrecta solucion", &fold(name))
        .then_some(answer.trim())
}

pub(super) fn is_aiken(text: &str) -> bool {
    let has_options = text.lines().any(|line| labelled(line.trim()).is_some_and(|(label, _)| label == 0));
    has_options && text.lines().any(|line| aiken_answer(line).is_some())
}

pub(super) fn is_open_trivia_qa(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("#Q "))
}

/// The question that is being read, and the line on which it began.
#[derive(Default)]
struct Open {
    line: usize,
    entry: Entry,
}

impl Open {
    /// Text before the options is the question's, and after one it is that option's.
    fn go_on(&mut self, number: usize, line: &str) {
        if self.line == 0 {
            self.line = number;
        }
        let text = self.entry.options.last_mut().unwrap_or(&mut self.entry.text);
        text.extend([" ", &without_entities(line)]);
    }

    fn close(&mut self, answer: &str, way: AnswerWay) -> Option<(usize, Entry)> {
        let Self { line, entry } = take(self);
        (line > 0).then(|| (line, Entry { key: Key::Typed(without_entities(answer), Some(way)), ..entry }))
    }
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim))
}

pub(super) fn read_aiken(text: &str, mapping: &FileMapping) -> Result<QuestionFile, FileFault> {
    let (mut open, mut follows_a_gap) = (Open::default(), false);
    let entries = lines(text).chain([(0, "ANSWER:")]).filter_map(|(number, line)| {
        let (is_apart, count) =
            (std::mem::replace(&mut follows_a_gap, line.is_empty()), open.entry.options.len());
        match (aiken_answer(line), labelled(line)) {
            _ if line.is_empty() => None,
            (Some(answer), _) => open.close(answer, AnswerWay::Letter),
            // A question may open with an initial, as in "A. Lincoln was…".
            (_, Some((label, option))) if label == count && open.line > 0 => {
                open.entry.options.push(without_entities(option));
                None
            }
            (_, Some(_)) if count > 0 && !is_apart => {
                let fault = FileFault::new(
                    "bad_question",
                    "its options' letters do not run from A with no gap or repeat",
                );
                open.entry.fault = Some(fault);
                None
            }
            _ => {
                // A new question after one that has no answer.
                let unanswered = if is_apart && count > 0 { open.close("", AnswerWay::Letter) } else { None };
                open.go_on(number, if open.line == 0 { without_number(line) } else { line });
                unanswered
            }
        }
    });
    gather(entries, FileUnit::Line, Mistakes::AreListed, mapping)
}

/// "12. Which…" is asked in another place.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = [". ", ") ", ".- "].iter().find_map(|mark| rest.strip_prefix(mark));
    after.filter(|_| (1..=3).contains(&(line.len() - rest.len()))).unwrap_or(line)
}

/// `#Q` opens a question, `^` gives its answer's text, and the options follow.
pub(super) fn read_open_trivia_qa(text: &str, mapping: &FileMapping) -> Result<QuestionFile, FileFault> {
    let (mut open, mut answer) = (Open::default(), None::<String>);
    let entries = lines(text).chain([(0, "#Q")]).filter_map(|(number, line)| {
        let letter = char::from(b'A' + open.entry.options.len().min(25) as u8);
        let option = line.strip_prefix(letter).filter(|rest| rest.is_empty() || rest.starts_with(' '));
        if let Some(question) = line.strip_prefix("#Q") {
            let closed = open.close(&answer.take().unwrap_or_default(), AnswerWay::Text);
            open.go_on(number, question);
            return closed;
        }
        match (&mut answer, option) {
            _ if line.is_empty() => {}
            (None, _) if line.starts_with('^') => answer = Some(line[1..].trim().into()),
            (Some(_), Some(option)) => open.entry.options.push(without_entities(option)),
            (Some(answer), None) if open.entry.options.is_empty() => answer.extend([" ", line]),
            _ => open.go_on(number, line),
        }
        None
    });
    gather(entries, FileUnit::Line, Mistakes::AreListed, mapping)
}
