//! What every format comes down to.

use tapete_domain::Language;
use tapete_domain::questions::{Difficulty, MAX_OPTIONS};
use tapete_protocol::{AnswerWay, FileFault};

use super::text::{fold, is_among};

/// A question as its file has it. What the file leaves out is empty.
#[derive(Debug, Default)]
pub(super) struct Entry {
    pub id: String,
    pub category: String,
    pub difficulty: String,
    pub text: String,
    /// An empty one holds a place, and is no option.
    pub options: Vec<String>,
    pub key: Key,
    /// People do where each option has a column. A list of options is as often counted from 0.
    pub counts_from_one: bool,
    pub explanation: String,
    pub seconds: String,
    pub picture: Option<Attached>,
    pub keep_order: bool,
    pub doubts: Vec<Doubt>,
    /// Why it is no question that can be played.
    pub fault: Option<FileFault>,
}

/// Which options are right.
#[derive(Debug, Default, PartialEq)]
pub(super) enum Key {
    /// The format lists the right one first, and so has no order of its own.
    #[default]
    First,
    Places(Vec<usize>),
    /// As the file says it, several on a line each; and the way that its heading suggests.
    Typed(String, Option<AnswerWay>),
}

#[derive(Debug)]
pub(super) struct Attached {
    /// The same for the same picture.
    pub id: String,
    pub description: String,
    /// `None` if an earlier entry has it, or the store.
    pub base64: Option<String>,
}

impl Entry {
    pub(super) fn faulty(text: &str, fault: FileFault) -> Self {
        Self { text: text.chars().take(200).collect(), fault: Some(fault), ..Self::default() }
    }

    pub(super) fn has_too_many_options(&self) -> bool {
        self.options.iter().filter(|it| !it.is_empty()).count() > MAX_OPTIONS
    }

    pub(super) fn true_or_false(self, is_true: bool, language: Option<Language>) -> Self {
        let words = if language == Some(Language::Es) { ["Verdadero", "Falso"] } else { ["True", "False"] };
        let key = Key::Places(vec![usize::from(!is_true)]);
        Self { options: words.map(Into::into).into(), key, keep_order: true, ..self }
    }

    /// For a question that has an answer and no options.
    pub(super) fn without_options(self, answer: &str, language: Option<Language>) -> Self {
        match truth(answer) {
            Some((is_true, own)) => self.true_or_false(is_true, own.or(language)),
            None => Self { fault: Some(Unplayable::TypedAnswer.into()), ..self },
        }
    }

    /// Moodle gives each option a share of the marks. Where none has them all, several are meant to be ticked.
    pub(super) fn with_shares(mut self, percents: &[f64]) -> Self {
        let having = |least: f64| Vec::from_iter((0..percents.len()).filter(|&it| percents[it] >= least));
        let (full, some) = (having(99.9), having(0.1));
        if full.is_empty() && some.len() > 1 {
            self.doubts.push(Doubt::SeveralNeeded);
        } else if full.len() < some.len() {
            self.doubts.push(Doubt::PartialCredit);
        }
        Self { key: Key::Places(if full.is_empty() { some } else { full }), ..self }
    }

    /// Takes in what a file calls the kind of question.
    pub(super) fn of_kind(mut self, kind: &str) -> Self {
        let kind = fold(kind);
        if is_among("checkbox checkboxes multiselect multipleanswer multipleanswers multipleresponse", &kind)
        {
            self.doubts.push(Doubt::SeveralNeeded);
        }
        Self { fault: Unplayable::named(&kind).map(Into::into).or(self.fault), ..self }
    }
}

/// What a word for true or false says, and its language if that is not just a spreadsheet's or JSON's.
pub(super) fn truth(typed: &str) -> Option<(bool, Option<Language>)> {
    match fold(typed).as_str() {
        word @ ("true" | "false") => Some((word == "true", None)),
        word @ ("verdadero" | "falso") => Some((word == "verdadero", Some(Language::Es))),
        _ => None,
    }
}

/// A question that is sound, but not one for Tapete. It is listed, and the rest import.
#[derive(Clone, Copy)]
pub(super) enum Unplayable {
    TypedAnswer,
    Matching,
    Ungraded,
    OtherKind,
    PicturesAsOptions,
    TooManyOptions,
    TooLong,
}

impl Unplayable {
    const ALL: [Self; 7] = [
        Self::TypedAnswer,
        Self::Matching,
        Self::Ungraded,
        Self::OtherKind,
        Self::PicturesAsOptions,
        Self::TooManyOptions,
        Self::TooLong,
    ];

    /// By the folded names that Moodle and the quiz sites give their kinds.
    pub(super) fn named(kind: &str) -> Option<Self> {
        let typed = "shortanswer numerical numeric calculated calculatedsimple cloze multianswer fillintheblank \
            fillintheblanks fillblank typing typeanswer textinput respuestacorta";
        let matching = "matching match ordering order reorder ddwtos ddmatch dragdrop draganddrop gapselect emparejamiento";
        let ungraded =
            "essay description poll survey openended open draw wordcloud slide encuesta abierta ensayo";
        let kinds = [(typed, Self::TypedAnswer), (matching, Self::Matching), (ungraded, Self::Ungraded)];
        kinds.into_iter().find(|(names, _)| is_among(names, kind)).map(|(_, kind)| kind)
    }

    pub(super) fn is_reason(reason: &str) -> bool {
        Self::ALL.iter().any(|it| it.words().0 == reason)
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::TypedAnswer => ("typed_answer", "its answer is typed, not chosen"),
            Self::Matching => ("matching", "it asks to match, order or place several things"),
            Self::Ungraded => ("ungraded", "it has no right answer, as a poll, an essay or a note has none"),
            Self::OtherKind => ("other_kind", "it is not a choice among options"),
            Self::PicturesAsOptions => ("pictures_as_options", "its options are pictures"),
            Self::TooManyOptions => ("too_many_options", "it has more than 6 options"),
            Self::TooLong => ("too_long", "a question has at most 500 characters, and an option 200"),
        }
    }
}

impl From<Unplayable> for FileFault {
    fn from(kind: Unplayable) -> Self {
        let (reason, detail) = kind.words();
        Self::new(reason, detail)
    }
}

/// Why a question that can be played may not be what its author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    SplitNumber,
    CountedFromOne,
    Date,
    SeveralNeeded,
    PartialCredit,
    AllRight,
    LettersWithoutOrder,
    PictureLeftOut,
    PictureUndescribed,
    Markup,
    BadTime,
    ExplanationCut,
    LostLetters,
}

impl Doubt {
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::SplitNumber => {
                ("split_number", "a comma seems to split a number such as 1,000; put it in quotes")
            }
            Self::CountedFromOne => {
                ("counted_from_one", "the answers are counted from 1, and would also fit if counted from 0")
            }
            Self::Date => ("date_cell", "a cell holds a date, which a spreadsheet also makes of 3/4 or 1-2"),
            Self::SeveralNeeded => {
                ("several_needed", "it asks for all its right options, and here any one scores")
            }
            Self::PartialCredit => {
                ("partial_credit", "it gives part of the marks, and here there are all or none")
            }
            Self::AllRight => ("all_right", "every option is right"),
            Self::LettersWithoutOrder => (
                "letters_without_order",
                "an option names others by letter, and the file gives them no order",
            ),
            Self::PictureLeftOut => (
                "picture_left_out",
                "a picture or a clip is left out: it is a link, a second one, or cannot be read",
            ),
            Self::PictureUndescribed => ("picture_undescribed", "its picture has no description"),
            Self::Markup => ("markup", "a formula or a table is shown as plain text"),
            Self::BadTime => ("bad_time", "its time is not from 5 to 600 seconds, so the quiz's applies"),
            Self::ExplanationCut => ("explanation_cut", "its explanation is cut to 1,000 characters"),
            Self::LostLetters => ("lost_letters", "some letters could not be read in this encoding"),
        }
    }
}

pub(super) fn difficulty(typed: &str) -> Result<Difficulty, FileFault> {
    match fold(typed).as_str() {
        "easy" | "beginner" | "basic" | "facil" | "baja" => Ok(Difficulty::Easy),
        "medium" | "intermediate" | "moderate" | "media" | "medio" | "normal" | "intermedio" => {
            Ok(Difficulty::Medium)
        }
        "hard" | "difficult" | "advanced" | "dificil" | "alta" => Ok(Difficulty::Hard),
        "veryhard" | "expert" | "muydificil" | "muyalta" => Ok(Difficulty::VeryHard),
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
