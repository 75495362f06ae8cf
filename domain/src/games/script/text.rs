//! What a script has to say, and the words with which it says it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::{Language, Seat, steers_screen};

const MAX_TEXT_CHARS: usize = 2_000;
const MAX_WORD_CHARS: usize = 8_000;
const MAX_NAME_CHARS: usize = 40;
const MAX_TAGLINE_CHARS: usize = 120;

/// A key of the script's words, or else the text itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Text {
    Plain(String),
    /// With a text or a number for each `{placeholder}`.
    Filled(String, Map<String, Value>),
}

impl Text {
    pub fn key(&self) -> &str {
        let (Self::Plain(key) | Self::Filled(key, _)) = self;
        key
    }

    fn arguments(&self) -> Option<&Map<String, Value>> {
        if let Self::Filled(_, arguments) = self { Some(arguments) } else { None }
    }

    fn read(json: Value) -> Result<Self, String> {
        let expected = || "a text is a string, a number or [key, arguments]".to_owned();
        let text = match json {
            Value::String(text) => Self::Plain(text),
            Value::Number(number) => Self::Plain(number.to_string()),
            Value::Array(pair) => {
                let mut pair = pair.into_iter();
                match (pair.next(), pair.next(), pair.next()) {
                    (Some(Value::String(key)), None | Some(Value::Null), None) => Self::Plain(key),
                    (Some(Value::String(key)), Some(Value::Object(mut arguments)), None) => {
                        arguments.values_mut().for_each(|it| *it = scalar(it.take()));
                        Self::Filled(key, arguments)
                    }
                    _ => return Err(expected()),
                }
            }
            _ => return Err(expected()),
        };
        let arguments = text.arguments().into_iter().flat_map(Map::values).filter_map(Value::as_str);
        arguments.chain([text.key()]).try_for_each(|it| check_text(it, MAX_TEXT_CHARS))?;
        Ok(text)
    }
}

fn scalar(argument: Value) -> Value {
    match argument {
        Value::String(_) | Value::Number(_) => argument,
        Value::Null => "".into(),
        Value::Array(items) => {
            Vec::from_iter(items.into_iter().map(|it| plain(&scalar(it)))).join(", ").into()
        }
        other => other.to_string().into(),
    }
}

/// A text without its quotes.
pub(super) fn plain(json: &Value) -> String {
    json.as_str().map_or_else(|| json.to_string(), Into::into)
}

/// Line feeds are allowed.
pub(super) fn check_text(text: &str, max_chars: usize) -> Result<(), String> {
    if text.len() > max_chars && text.chars().count() > max_chars {
        return Err(format!("this text has more than {max_chars} characters"));
    }
    let control = text.chars().find(|&c| c != '\n' && steers_screen(c));
    control
        .map_or(Ok(()), |c| Err(format!("a text cannot hold the control character U+{:04X}", u32::from(c))))
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl JsonSchema for Text {
    fn schema_name() -> Cow<'static, str> {
        "ScriptText".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "A key of the script's `words`, or else the text itself; or `[key, arguments]`, with a text \
                            or a number for each `{placeholder}`. The argument `seat` stands for that seat's name. It \
                            is never markup.",
            "oneOf": [{"type": "string"}, {"type": "array", "items": {}, "minItems": 2, "maxItems": 2}],
        })
    }
}

/// A scripted game's texts, by key: `name`, `tagline`, `rules` and its own. One language stands in for the other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ScriptWords")]
pub struct Words {
    #[serde(default)]
    pub en: BTreeMap<String, String>,
    #[serde(default)]
    pub es: BTreeMap<String, String>,
}

impl Words {
    pub fn get(&self, language: Language, key: &str) -> Option<&str> {
        let (own, other) = match language {
            Language::En => (&self.en, &self.es),
            Language::Es => (&self.es, &self.en),
        };
        own.get(key).or_else(|| other.get(key)).map(String::as_str)
    }

    /// The word, or else the key itself.
    pub fn word<'a>(&'a self, language: Language, key: &'a str) -> &'a str {
        self.get(language, key).unwrap_or(key)
    }

    /// `seat` and `card` put those two arguments into words, where they can.
    pub fn say(
        &self,
        language: Language,
        text: &Text,
        seat: &dyn Fn(Seat) -> Option<String>,
        card: &dyn Fn(&str) -> Option<String>,
    ) -> String {
        let argument = |name: &str| {
            let value = text.arguments()?.get(name)?;
            let special = match (name, value) {
                ("seat", _) => Seat::deserialize(value).ok().and_then(seat),
                ("card", Value::String(code)) => card(code),
                _ => None,
            };
            special.or_else(|| {
                Some(value.as_str().map_or_else(|| plain(value), |it| self.word(language, it).into()))
            })
        };
        let piece = |(before, name): (&str, Option<&str>)| match name {
            Some(name) => format!("{before}{}", argument(name).unwrap_or_else(|| format!("{{{name}}}"))),
            None => before.to_owned(),
        };
        pieces(self.word(language, text.key())).map(piece).collect()
    }

    pub(super) fn check(&self) -> Result<(), String> {
        if self.get(Language::En, "name").is_none_or(|name| name.trim().is_empty()) {
            return Err("words needs a name, in en or es".into());
        }
        self.all().try_for_each(|(language, key, text)| {
            let checked = match key {
                "name" => crate::check_plain("it", text, MAX_NAME_CHARS).map_err(|it| it.to_string()),
                "tagline" => crate::check_plain("it", text, MAX_TAGLINE_CHARS).map_err(|it| it.to_string()),
                _ => check_text(text, MAX_WORD_CHARS),
            };
            checked.map_err(|why| format!("words.{language}.{}: {why}", key.escape_debug()))
        })
    }

    /// Refuses a text that would not read as its author meant.
    pub(super) fn check_use(&self, text: &Text) -> Result<(), String> {
        let (key, arguments) = (text.key(), text.arguments());
        for language in Language::ALL {
            let word = self.get(language, key);
            let Some(word) = word.or(arguments.map(|_| key)) else { continue };
            let mut names = pieces(word).filter_map(|(_, name)| name).peekable();
            if self.get(language, key).is_none()
                && names.peek().is_none()
                && arguments.is_some_and(|it| !it.is_empty())
            {
                return Err(format!("words has no {key:?}, which is given arguments"));
            }
            if let Some(name) = names.find(|&name| arguments.is_none_or(|it| !it.contains_key(name))) {
                return Err(format!("{key:?} is said with no argument for its {{{name}}}"));
            }
        }
        Ok(())
    }

    /// What is allowed, but may be a mistake.
    pub(super) fn notes(&self) -> Vec<String> {
        let has_markup = |text: &str| {
            let starts_tag = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
            text.split('<').skip(1).any(|rest| starts_tag(rest) && rest.contains('>'))
        };
        let is_bilingual = !self.en.is_empty() && !self.es.is_empty();
        let note = |(language, key, text): (&str, &str, &str)| {
            let why = match () {
                () if has_markup(text) => "has markup, which players will see as text",
                () if is_bilingual && self.en.contains_key(key) != self.es.contains_key(key) => {
                    "is in one language only"
                }
                () => return None,
            };
            Some(format!("words.{language}.{} {why}", key.escape_debug()))
        };
        self.all().filter_map(note).collect()
    }

    fn all(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        [("en", &self.en), ("es", &self.es)]
            .into_iter()
            .flat_map(|(language, words)| words.iter().map(move |(key, text)| (language, &**key, &**text)))
    }
}

/// Each stretch of a word, with the name of the placeholder that follows it.
fn pieces(word: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    word.split_inclusive('}').map(|piece| {
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let split =
            piece.strip_suffix('}').and_then(|open| open.rsplit_once('{')).filter(|(_, name)| is_name(name));
        split.map_or((piece, None), |(before, name)| (before, Some(name)))
    })
}
