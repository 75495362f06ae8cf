//! What every format comes down to, and the checks that they share.

use std::collections::HashMap;

use tapete_domain::questions::{CATEGORIES, Difficulty, FileFault, Question, QuestionFile};

use super::text::{fold, tidy};

/// A question as its file has it. What the file leaves out is empty.
#[derive(Debug, Default)]
pub(super) struct Entry {
    pub id: String,
    pub category: String,
    pub difficulty: String,
    pub text: String,
    pub options: Vec<String>,
    pub right: usize,
    pub explanation: String,
}

/// Gathers a file's questions.
pub(super) struct Gathering {
    /// What the file's parts are called in a refusal.
    unit: &'static str,
    file: QuestionFile,
    /// By wording: where each question is in the file, and among those gathered.
    seen: HashMap<String, (usize, usize)>,
    /// The first spelling of each category.
    categories: HashMap<String, String>,
}

impl Gathering {
    pub(super) fn by(unit: &'static str) -> Self {
        let categories = CATEGORIES.iter().map(|&name| (name.into(), name.into())).collect();
        Self { unit, file: QuestionFile::default(), seen: HashMap::new(), categories }
    }

    pub(super) fn add(&mut self, number: usize, entry: Result<Entry, FileFault>) -> Result<(), FileFault> {
        entry.and_then(|entry| self.take(number, &entry)).map_err(|fault| fault.at(self.unit, number))
    }

    fn take(&mut self, number: usize, entry: &Entry) -> Result<(), FileFault> {
        let place = self.file.questions.len();
        let category = filled(&entry.category).unwrap_or_else(|| "general".into());
        let question = Question {
            id: filled(&entry.id).unwrap_or_else(|| (place + 1).to_string()),
            category: self.categories.entry(category.to_lowercase()).or_insert(category).clone(),
            difficulty: filled(&entry.difficulty).as_deref().map(difficulty).transpose()?,
            text: tidy(&entry.text),
            options: entry.options.iter().map(|option| tidy(option)).collect(),
            right: entry.right.try_into().unwrap_or(u8::MAX),
            explanation: filled(&entry.explanation),
            ..Question::default()
        };
        question.check().map_err(|invalid| FileFault::new("bad_question", invalid.to_string()))?;
        let (first, first_place) = *self.seen.entry(question.wording()).or_insert((number, place));
        match self.file.questions.get(first_place) {
            None => self.file.questions.push(question),
            Some(earlier) if earlier.answer() == question.answer() => self.file.repeats += 1,
            Some(_) => {
                let detail = format!("{} {first} asks the same, and has another right answer", self.unit);
                return Err(FileFault::new("conflicting_answers", detail));
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<QuestionFile, FileFault> {
        if self.file.questions.is_empty() {
            return Err(FileFault::new("no_questions", "the file holds no questions"));
        }
        Ok(self.file)
    }
}

fn filled(typed: &str) -> Option<String> {
    Some(tidy(typed)).filter(|text| !text.is_empty())
}

pub(super) fn difficulty(typed: &str) -> Result<Difficulty, FileFault> {
    match fold(typed).as_str() {
        "easy" | "facil" | "baja" => Ok(Difficulty::Easy),
        "medium" | "media" | "medio" | "normal" => Ok(Difficulty::Medium),
        "hard" | "difficult" | "dificil" | "alta" => Ok(Difficulty::Hard),
        "veryhard" | "muydificil" | "muyalta" => Ok(Difficulty::VeryHard),
        _ => {
            let detail = format!("the difficulty {} is not easy, medium, hard or very hard", quoted(typed));
            Err(FileFault::new("bad_difficulty", detail))
        }
    }
}

/// A file's text as a refusal may hold it: short, and with control characters escaped.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
