//! JSON: Tapete's own, replies of the Open Trivia DB, and the names and shapes that people give a question.

use std::collections::HashSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};
use tapete_application::quizzes::QuestionFile;
use tapete_domain::Language;
use tapete_domain::questions::Question;
use tapete_protocol::{AnswerWay, ColumnRole, FileFault, FileMapping, FileUnit};

use super::columns::{MAX_KNOWN, meaning, way_of};
use super::entry::{Attached, Doubt, Entry, Key, Unplayable, quoted};
use super::gathering::{Mistakes, gather};
use super::sheet::listed;
use super::text::{excerpt, fold, is_among, without_entities};

// Folded names, beside those that a sheet's columns have. The first that an object has is taken.
const QUESTION: &str =
    "question questiontext pregunta enunciado q prompt stem statement text texto title titulo";
const OPTIONS: &str = "options choices opciones alternativas alternatives answeroptions possibleanswers answers respuestas content";
const WRONG: &str =
    "incorrectanswers wronganswers distractors incorrectas respuestasincorrectas incorrect wrong";
const ANSWER: &str = "correctanswers correctanswer correctoptionid correctanswerid answerid";
const OPTION_TEXT: &str =
    "text texto answer answertext option optiontext choice content value label opcion respuesta title";
const OPTION_LABEL: &str = "id key letter letra label";
const IS_RIGHT: &str = "correct iscorrect right isright correcta escorrecta correcto esverdadera";
/// What a list of questions is called when its name is no category.
const LISTS: &str =
    "questions results data items quiz quizzes trivia list preguntas cuestionario questionlist";

pub(super) fn is_one(text: &str) -> bool {
    text.starts_with(['{', '['])
        && Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|it| it.is_ok())
}

/// One document, or several one after another.
pub(super) fn read(text: &str, mapping: &FileMapping) -> Result<QuestionFile, FileFault> {
    let documents = Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>();
    let documents =
        documents.map_err(|error| FileFault::new("bad_json", format!("not valid JSON: {error}")))?;
    let mut items = Vec::new();
    documents.iter().try_for_each(|document| find(document, "", &mut items))?;
    if items.is_empty() {
        let detail = "found no object with a \"question\" and its \"options\" or \"answer\"";
        return Err(FileFault::new("no_questions", detail));
    }
    let is_from_open_trivia = |(item, _): &(&Value, _)| Fields::of(item).get("incorrectanswers").is_some();
    let language = items.iter().all(is_from_open_trivia).then_some(Language::En);
    let mut pictures =
        Pictures { all: documents.first().and_then(|it| it.get("pictures")), given: HashSet::new() };
    let entries = items.into_iter().map(|(item, category)| {
        let fields = Fields::of(item);
        let entry = own_entry(item, &mut pictures).unwrap_or_else(|| fields.entry(category, mapping));
        entry.unwrap_or_else(|fault| Entry::faulty(&fields.question().unwrap_or_default(), fault))
    });
    let file = gather((1..).zip(entries), FileUnit::Question, Mistakes::RefuseTheFile, mapping)?;
    Ok(QuestionFile { language, ..file })
}

/// Finds the questions, however deep, each with the category that it is listed under.
fn find<'a>(
    value: &'a Value,
    category: &'a str,
    items: &mut Vec<(&'a Value, &'a str)>,
) -> Result<(), FileFault> {
    match value {
        Value::Array(list) => {
            // What stands among questions was meant for one.
            let has_questions = list.iter().any(|it| Fields::of(it).is_question());
            for inner in list {
                let before = items.len();
                find(inner, category, items)?;
                items.extend((has_questions && items.len() == before).then_some((inner, category)));
            }
        }
        Value::Object(object) => {
            let fields = Fields::of(value);
            fields.get("responsecode").and_then(scalar).map_or(Ok(()), |code| check_response(&code))?;
            if fields.is_question() {
                items.push((value, category));
                return Ok(());
            }
            let named = fields.get("category categoria topic tema").and_then(Value::as_str);
            for (key, inner) in object {
                let is_heading = inner.is_array() && !is_among(LISTS, &fold(key));
                find(inner, named.unwrap_or(if is_heading { key } else { category }), items)?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn check_response(code: &str) -> Result<(), FileFault> {
    let meaning = match code {
        _ if code.parse::<f64>() == Ok(0.0) => return Ok(()),
        "1" => "it had too few questions for the query",
        "2" => "a parameter was wrong",
        "3" | "4" => "the session token was unknown or used up",
        "5" => "it allows one call every 5 seconds",
        _ => "it failed",
    };
    let detail = format!("this reply of the Open Trivia DB has response_code {}: {meaning}", quoted(code));
    Err(FileFault::new("no_questions", detail))
}

/// Those that an export carries.
struct Pictures<'a> {
    all: Option<&'a Value>,
    given: HashSet<String>,
}

/// A question as the API gives it. Its text is taken to the letter.
fn own_entry(item: &Value, pictures: &mut Pictures) -> Option<Result<Entry, FileFault>> {
    item.get("right").filter(|it| it.is_u64())?;
    let question = Question::deserialize(item).ok()?;
    if question.rights().any(|right| usize::from(right) >= question.options.len()) {
        return Some(Err(FileFault::new(
            "no_right_answer",
            "a right option's place is past the last option",
        )));
    }
    let key = Key::Places(question.rights().map(usize::from).collect());
    let picture = question.picture.map(|it| {
        let in_file = pictures.all.and_then(|all| all.get(&it.id)?.as_str());
        let base64 = in_file.filter(|_| pictures.given.insert(it.id.clone())).map(Into::into);
        Attached { id: it.id, description: it.description, base64 }
    });
    Some(Ok(Entry {
        id: question.id,
        category: question.category,
        difficulty: item.get("difficulty").and_then(scalar).unwrap_or_default(),
        text: question.text,
        options: question.options,
        explanation: question.explanation.unwrap_or_default(),
        seconds: question.seconds.map(|it| it.to_string()).unwrap_or_default(),
        keep_order: question.keep_order,
        key,
        picture,
        ..Entry::default()
    }))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn is_true(value: &Value) -> bool {
    scalar(value).is_some_and(|it| is_among("true 1 yes si", &fold(&it)))
}

/// An object's fields that are not null, under folded names: `correctAnswer` and `correct_answer` are one.
struct Fields<'a>(Vec<(String, &'a Value)>);

/// An option, and what its list says of it.
struct Choice {
    text: String,
    label: Option<String>,
    is_right: bool,
}

impl<'a> Fields<'a> {
    fn of(value: &'a Value) -> Self {
        let fields = value.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
        Self(fields.take(100).map(|(key, value)| (fold(key), value)).collect())
    }

    fn named(&self, names: &str) -> impl Iterator<Item = (&str, &'a Value)> {
        let found = names.split(' ').filter_map(|name| self.0.iter().find(|(key, _)| key == name));
        found.map(|(key, value)| (key.as_str(), *value))
    }

    fn get(&self, names: &str) -> Option<&'a Value> {
        self.named(names).next().map(|(_, value)| value)
    }

    /// Those that would have this role as a sheet's columns, each with its label.
    fn like(&self, role: ColumnRole) -> impl Iterator<Item = (&str, &'a Value, usize)> {
        self.0.iter().filter_map(move |(key, value)| {
            meaning(key).filter(|(own, _)| *own == role).map(|(_, label)| (key.as_str(), *value, label))
        })
    }

    fn question(&self) -> Option<String> {
        self.named(QUESTION)
            .find_map(|(_, it)| scalar(it).or_else(|| Self::of(it).get("text").and_then(scalar)))
    }

    fn is_question(&self) -> bool {
        let has_answers = || self.get(OPTIONS).is_some() || self.like(ColumnRole::Answer).next().is_some();
        self.get("questions preguntas").is_none() && self.question().is_some() && has_answers()
    }

    /// A reply does not name its encoding. Base64 shows in `type`; the URL encodings leave no space in a question.
    fn decoder(&self) -> fn(&str) -> Option<String> {
        let raw = |name| self.get(name).and_then(Value::as_str).unwrap_or_default();
        match raw("question") {
            _ if self.get("incorrectanswers").is_none() => from_html,
            _ if matches!(from_base64(raw("type")).as_deref(), Some("multiple" | "boolean")) => from_base64,
            question if !question.trim().contains(' ') && question.contains(['%', '+']) => from_url,
            _ => from_html,
        }
    }

    fn entry(&self, listed_under: &str, mapping: &FileMapping) -> Result<Entry, FileFault> {
        if self.question().is_none() {
            return Err(FileFault::new("bad_question", "it has no \"question\""));
        }
        let decode = self.decoder();
        let readable = |text: String| {
            decode(&text)
                .ok_or_else(|| FileFault::new("bad_question", format!("{} is not readable", quoted(&text))))
        };
        let text =
            |role| self.like(role).find_map(|(_, it, _)| scalar(it)).map_or(Ok(String::new()), readable);
        let category = text(ColumnRole::Category)?;
        let has_picture = self.like(ColumnRole::Picture).any(|(_, it, _)| it != "" && it != false);
        let mut entry = Entry {
            id: text(ColumnRole::Id)?,
            category: if category.is_empty() { excerpt(listed_under) } else { category },
            difficulty: text(ColumnRole::Difficulty)?,
            text: readable(self.question().unwrap_or_default())?,
            explanation: text(ColumnRole::Explanation)?,
            seconds: text(ColumnRole::Seconds)?,
            doubts: Vec::from_iter(has_picture.then_some(Doubt::PictureLeftOut)),
            ..Entry::default()
        };
        let (choices, field) = (self.choices(), self.answer());
        let answers = field.map(|(_, value)| answers(value)).unwrap_or_default();
        let answers = answers.into_iter().map(readable).collect::<Result<Vec<_>, _>>()?;
        let wrong = self.get(WRONG).and_then(Value::as_array).map(Vec::from_iter);
        let wrong = wrong.unwrap_or_else(|| self.like(ColumnRole::Wrong).map(|(_, it, _)| it).collect());
        let marked = Vec::from_iter((0..choices.len()).filter(|&place| choices[place].is_right));
        entry = match &answers[..] {
            [_, ..] if choices.is_empty() && !wrong.is_empty() => {
                let wrong = wrong.into_iter().filter_map(scalar).map(readable);
                let key =
                    if answers.len() > 1 { Key::Places((0..answers.len()).collect()) } else { Key::First };
                Entry {
                    options: answers.iter().cloned().map(Ok).chain(wrong).collect::<Result<_, _>>()?,
                    key,
                    ..entry
                }
            }
            [answer, ..] if choices.is_empty() => entry.without_options(answer, mapping.language),
            _ if choices.len() > MAX_KNOWN => return Err(Unplayable::TooManyOptions.into()),
            _ => {
                let options = choices.iter().map(|it| readable(it.text.clone())).collect::<Result<_, _>>()?;
                let by_label = by_label(&answers, &choices).filter(|_| mapping.answers.is_none());
                let key = match by_label {
                    _ if !marked.is_empty() => Key::Places(marked),
                    Some(places) => Key::Places(places),
                    None => {
                        Key::Typed(answers.join("\n"), field.and_then(|(name, value)| self.way(name, value)))
                    }
                };
                Entry { options, key, ..entry }
            }
        };
        Ok(entry.of_kind(&text(ColumnRole::Kind)?))
    }

    fn answer(&self) -> Option<(&str, &'a Value)> {
        // Beside "options", "answers" are the right ones. Beside options B and C, "a" is not the answer.
        let second_list = self.named(OPTIONS).skip(1).find(|(name, _)| is_among("answers respuestas", name));
        let short = self.named("a").next().filter(|_| self.get("b").is_none());
        let like_a_column = self.like(ColumnRole::Answer).map(|(name, value, _)| (name, value));
        self.named(ANSWER).chain(like_a_column).chain(second_list).chain(short).next()
    }

    /// The bank JSON counts `correctAnswer` from 0. In quotes it could also be an option's text.
    fn way(&self, name: &str, value: &Value) -> Option<AnswerWay> {
        let options = self.get("options").and_then(Value::as_array);
        let is_no_text =
            |all: &Vec<Value>| value.is_number() || !all.iter().any(|it| scalar(it) == scalar(value));
        let is_bank = name == "correctanswer" && options.is_some_and(is_no_text);
        way_of(name).or(is_bank.then_some(AnswerWay::Index))
    }

    fn choices(&self) -> Vec<Choice> {
        let plain = |text| Choice { text, label: None, is_right: false };
        let choice = |value: &Value| {
            let fields = Fields::of(value);
            Choice {
                text: scalar(value)
                    .or_else(|| fields.named(OPTION_TEXT).find_map(|(_, it)| scalar(it)))
                    .unwrap_or_default(),
                label: fields.get(OPTION_LABEL).and_then(scalar),
                is_right: fields.get(IS_RIGHT).is_some_and(is_true),
            }
        };
        let keyed = |(key, value): (&String, &Value)| match value {
            Value::Bool(is_right) => Choice { is_right: *is_right, ..plain(key.clone()) },
            _ => Choice { label: Some(key.clone()), ..choice(value) },
        };
        match self.get(OPTIONS) {
            Some(Value::Array(list)) => list.iter().take(MAX_KNOWN + 1).map(choice).collect(),
            Some(Value::Object(map)) => map.iter().take(MAX_KNOWN + 1).map(keyed).collect(),
            Some(other) => listed(&scalar(other).unwrap_or_default()).into_iter().map(plain).collect(),
            None => {
                let (mut choices, is_short) =
                    (Vec::new(), self.answer().is_some_and(|(name, _)| name == "a"));
                for (_, value, label) in self.like(ColumnRole::Option).filter(|_| !is_short) {
                    choices.resize_with(choices.len().max(label + 1), || plain(String::new()));
                    choices[label] = choice(value);
                }
                choices
            }
        }
    }
}

/// One answer, a list of them, or an object that says of each label whether it is right.
fn answers(value: &Value) -> Vec<String> {
    let all = match value {
        Value::Array(list) => list.iter().filter_map(scalar).collect(),
        Value::Object(marks) => {
            let right = marks.iter().filter(|(_, mark)| is_true(mark));
            right.map(|(label, _)| label.trim_end_matches("_correct").to_owned()).collect()
        }
        one => Vec::from_iter(scalar(one)),
    };
    all.iter().take(MAX_KNOWN).map(|answer: &String| answer.replace('\n', " ")).collect()
}

/// The options that the answers name by the labels that the file gives them, unless one is another option's text.
fn by_label(answers: &[String], choices: &[Choice]) -> Option<Vec<usize>> {
    let place = |answer: &String| {
        let has_it = |it: &Choice| it.label.as_ref().is_some_and(|label| label.eq_ignore_ascii_case(answer));
        let place = choices.iter().position(has_it)?;
        choices.iter().position(|it| it.text == *answer).is_none_or(|other| other == place).then_some(place)
    };
    answers.iter().map(place).collect()
}

fn from_html(text: &str) -> Option<String> {
    Some(without_entities(text))
}

fn from_base64(text: &str) -> Option<String> {
    String::from_utf8(BASE64_STANDARD.decode(text.trim()).ok()?).ok()
}

/// The legacy encoding writes a space as `+`, and both write a plus sign as `%2B`.
fn from_url(text: &str) -> Option<String> {
    percent_decode_str(&text.replace('+', " ")).decode_utf8().ok().map(Into::into)
}
