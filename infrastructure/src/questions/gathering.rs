//! Makes a file's entries into questions, with the checks that all formats share.

use std::collections::{BTreeSet, HashMap};
use std::mem::take;

use tapete_application::quizzes::QuestionFile;
use tapete_domain::questions::{
    CATEGORIES, MAX_DESCRIPTION_CHARS, MAX_EXPLANATION_CHARS, MAX_OPTION_CHARS, MAX_QUESTION_CHARS, Ordered,
    Picture, Question, SECONDS, give_an_order,
};
use tapete_protocol::{FileFault, FileMapping, FileUnit, Remark};

use super::entry::{Doubt, Entry, Key, Unplayable, difficulty};
use super::pictures::Album;
use super::pointing::{Pointing, without_labels};
use super::text::{excerpt, tidy};

const MAX_LEFT_OUT: usize = 5_000;
/// These put the whole file in doubt, and not just a row.
const NEVER_SKIPPED: [&str; 2] = ["ambiguous_answer", "second_header"];

/// What becomes of a file with a mistake in one question.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mistakes {
    /// Where one is often the only sign that the columns or fields are misread.
    RefuseTheFile,
    AreListed,
}

pub(super) fn gather(
    entries: impl IntoIterator<Item = (usize, Entry)>,
    unit: FileUnit,
    mistakes: Mistakes,
    mapping: &FileMapping,
) -> Result<QuestionFile, FileFault> {
    let mut entries = up_to_too_many_faults(entries);
    for (_, entry) in &mut entries {
        entry.options.iter_mut().for_each(|option| *option = tidy(option));
        if matches!(entry.key, Key::Typed(..)) {
            without_labels(&mut entry.options);
        }
    }
    let skips = mapping.skip_mistakes || mistakes == Mistakes::AreListed;
    let mut gathering = Gathering {
        unit,
        mapping,
        pointing: Pointing::of(entries.iter().map(|(_, entry)| entry), mapping.answers, skips),
        has_difficulties: entries.iter().any(|(_, entry)| difficulty(&entry.difficulty).is_ok()),
        categories: CATEGORIES.iter().map(|&name| (name.into(), name.into())).collect(),
        file: QuestionFile::default(),
        seen: HashMap::new(),
        album: Album::default(),
    };
    if !gathering.has_difficulties && entries.iter().any(|(_, entry)| !entry.difficulty.trim().is_empty()) {
        gathering.file.ignored_columns.push("difficulty".into());
    }
    let mut first = None;
    for (number, entry) in entries {
        let text = excerpt(&entry.text);
        let Err(fault) = gathering.take(number, entry) else { continue };
        let remark = gathering.remark(number, text, fault.reason, &fault.to_string());
        gathering.file.left_out.push(remark);
        let is_skipped =
            Unplayable::is_reason(fault.reason) || (skips && !NEVER_SKIPPED.contains(&fault.reason));
        if !is_skipped || gathering.file.left_out.len() > MAX_LEFT_OUT {
            return Err(fault.at(unit, number));
        }
        first.get_or_insert_with(|| fault.at(unit, number));
    }
    let mut file = gathering.file;
    if file.questions.is_empty() {
        return Err(first.unwrap_or_else(|| FileFault::new("no_questions", "the file holds no questions")));
    }
    file.pictures = gathering.album.into_pictures();
    Ok(file)
}

/// A file of nothing but faults is refused without being held whole.
fn up_to_too_many_faults(entries: impl IntoIterator<Item = (usize, Entry)>) -> Vec<(usize, Entry)> {
    let mut faults = 0;
    let is_worth_reading = |(_, entry): &(usize, Entry)| {
        faults += usize::from(entry.fault.is_some());
        faults <= MAX_LEFT_OUT + 1
    };
    entries.into_iter().take_while(is_worth_reading).collect()
}

struct Gathering<'a> {
    unit: FileUnit,
    mapping: &'a FileMapping,
    pointing: Pointing,
    /// A scale of the file's own, such as 1 to 5, is left out.
    has_difficulties: bool,
    /// The first spelling of each.
    categories: HashMap<String, String>,
    file: QuestionFile,
    /// By wording: where each question is in the file, and among those gathered.
    seen: HashMap<String, (usize, usize)>,
    album: Album,
}

impl Gathering<'_> {
    fn remark(&self, number: usize, text: String, reason: &str, detail: &str) -> Remark {
        Remark { unit: self.unit, number, text, reason: reason.into(), detail: detail.into(), place: None }
    }

    fn take(&mut self, number: usize, mut entry: Entry) -> Result<(), FileFault> {
        let mut doubts = BTreeSet::from_iter(take(&mut entry.doubts));
        let is_typed = matches!(entry.key, Key::Typed(..));
        let question = self.question(entry, &mut doubts)?;
        let is_skipped = self.mapping.skip_doubts && !doubts.is_empty();
        // Its right answer would be half a number, so whoever has not seen the preview is asked.
        if doubts.contains(&Doubt::SplitNumber) && !is_skipped && !self.mapping.keep_doubts {
            let (reason, detail) = Doubt::SplitNumber.words();
            return Err(FileFault::new(reason, format!("{detail}, or say `skip_doubts` or `keep_doubts`")));
        }
        // It is true of the whole sheet, and said once.
        if is_typed && !is_skipped && take(&mut self.pointing.could_count_from_zero) {
            doubts.insert(Doubt::CountedFromOne);
        }
        let remarks = doubts.iter().map(|doubt| {
            let (reason, detail) = doubt.words();
            self.remark(number, excerpt(&question.text), reason, detail)
        });
        let (remarks, place) = (Vec::from_iter(remarks), self.file.questions.len());
        if is_skipped {
            self.file.left_out.extend(remarks.into_iter().take(1));
            return Ok(());
        }
        let (first, first_place) = *self.seen.entry(question.wording()).or_insert((number, place));
        let rights =
            |it: &Question| BTreeSet::from_iter(it.rights().map(|at| it.options[usize::from(at)].clone()));
        match self.file.questions.get(first_place) {
            None => {
                self.file.doubts.extend(remarks.into_iter().map(|it| Remark { place: Some(place), ..it }));
                self.file.questions.push(question);
            }
            Some(earlier) if rights(earlier) == rights(&question) => self.file.repeats += 1,
            Some(_) => {
                let detail =
                    format!("{} {first} asks the same, and has another right answer", self.unit.as_str());
                return Err(FileFault::new("conflicting_answers", detail));
            }
        }
        Ok(())
    }

    fn question(&mut self, mut entry: Entry, doubts: &mut BTreeSet<Doubt>) -> Result<Question, FileFault> {
        // Other entries may count on a picture that this one carries.
        let picture =
            entry.picture.take().map(|it| (self.album.add(&it.id, it.base64), it.id, it.description));
        entry.fault.take().map_or(Ok(()), Err)?;
        let (options, rights) = self.options(&mut entry, doubts)?;
        let text = tidy(&entry.text);
        let is_over = |text: &String, max_chars| text.chars().count() > max_chars;
        if is_over(&text, MAX_QUESTION_CHARS) || options.iter().any(|it| is_over(it, MAX_OPTION_CHARS)) {
            return Err(Unplayable::TooLong.into());
        }
        let (explanation, seconds) = (filled(&entry.explanation), seconds(&entry.seconds));
        let texts = || options.iter().chain([&text]);
        let findings = [
            (rights.len() == options.len(), Doubt::AllRight),
            (texts().any(|it| it.contains('\u{FFFD}')), Doubt::LostLetters),
            (
                texts().any(|it| ["$$", "\\(", "\\frac", "\\sqrt"].iter().any(|tex| it.contains(tex))),
                Doubt::Markup,
            ),
            (
                explanation.as_ref().is_some_and(|it| is_over(it, MAX_EXPLANATION_CHARS)),
                Doubt::ExplanationCut,
            ),
            (seconds.is_err(), Doubt::BadTime),
            (matches!(picture, Some((false, ..))), Doubt::PictureLeftOut),
            (matches!(&picture, Some((true, _, said)) if said.trim().is_empty()), Doubt::PictureUndescribed),
        ];
        doubts.extend(findings.into_iter().filter(|(is_so, _)| *is_so).map(|(_, doubt)| doubt));
        if rights.len() == 1 {
            doubts.remove(&Doubt::SeveralNeeded);
        }
        let category = filled(&entry.category).map_or_else(|| "general".into(), |it| cut(it, 80));
        let level = filled(&entry.difficulty).filter(|_| self.has_difficulties);
        let question = Question {
            id: filled(&entry.id).unwrap_or_else(|| (self.file.questions.len() + 1).to_string()),
            category: self.categories.entry(category.to_lowercase()).or_insert(category).clone(),
            difficulty: level.as_deref().map(difficulty).transpose()?,
            text,
            options,
            right: rights[0],
            also_right: rights[1..].into(),
            explanation: explanation.map(|it| cut(it, MAX_EXPLANATION_CHARS)),
            seconds: seconds.unwrap_or_default(),
            picture: picture
                .filter(|(is_there, ..)| *is_there)
                .map(|(_, id, said)| Picture { id, description: cut(tidy(&said), MAX_DESCRIPTION_CHARS) }),
            keep_order: entry.keep_order,
        };
        question.check().map_err(|invalid| FileFault::new("bad_question", invalid.to_string()))?;
        Ok(question)
    }

    /// With the places of the right ones, of which there is one at least.
    fn options(
        &self,
        entry: &mut Entry,
        doubts: &mut BTreeSet<Doubt>,
    ) -> Result<(Vec<String>, Vec<u8>), FileFault> {
        if entry.has_too_many_options() {
            return Err(Unplayable::TooManyOptions.into());
        }
        let places = match &entry.key {
            Key::First => vec![0],
            Key::Places(places) => places.clone(),
            Key::Typed(answer, _) if answer.is_empty() => Vec::new(),
            Key::Typed(answer, _) => self.pointing.right_options(answer, &entry.options)?,
        };
        let all = take(&mut entry.options).into_iter().enumerate().filter(|(_, it)| !it.is_empty());
        let mut marked = Vec::from_iter(all.map(|(place, option)| (option, places.contains(&place))));
        if entry.key == Key::First && give_an_order(&mut marked) == Ordered::ByGuess {
            doubts.insert(Doubt::LettersWithoutOrder);
        }
        let rights =
            Vec::from_iter((0..).zip(&marked).filter(|(_, (_, is_right))| *is_right).map(|(at, _)| at));
        if rights.is_empty() {
            return Err(FileFault::new("no_right_answer", "the right answer is missing"));
        }
        Ok((marked.into_iter().map(|(option, _)| option).collect(), rights))
    }
}

/// Zero is how some say that there is no time.
fn seconds(typed: &str) -> Result<Option<u16>, ()> {
    let figure =
        typed.trim().trim_end_matches(['s', 'e', 'c', 'g', 'o', 'n', 'd', 'u', ' ']).replace(',', ".");
    match figure.parse::<f64>().map(|it| it.round() as u16) {
        _ if typed.trim().is_empty() => Ok(None),
        Ok(0) => Ok(None),
        Ok(seconds) if SECONDS.contains(&seconds) => Ok(Some(seconds)),
        _ => Err(()),
    }
}

fn filled(typed: &str) -> Option<String> {
    Some(tidy(typed)).filter(|text| !text.is_empty())
}

fn cut(text: String, max_chars: usize) -> String {
    if text.chars().count() <= max_chars {
        text
    } else {
        text.chars().take(max_chars - 1).chain(['…']).collect()
    }
}
