//! What a script says of itself.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::sandbox::read;
use super::{Fault, MAX_MOVE_CHARS, Options, Script, ScriptHash, ScriptKey, Words};
use crate::game::Game;
use crate::games::{GameInfo, GameKey};
use crate::{Invalid, Language, check_plain};

const MAX_OPTIONS: usize = 16;
const MAX_VALUES: usize = 100;
const MAX_ICON_BYTES: usize = 16 << 10;

/// It is stored beside the file, so that listing games runs no script.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub key: ScriptKey,
    pub seats: [usize; 2],
    /// Each with its values, the default first.
    pub options: Vec<(String, Vec<Value>)>,
    pub words: Words,
    pub icon: Option<String>,
    pub minutes: u16,
    pub bots: Bots,
    /// Where each of its functions begins.
    pub lines: BTreeMap<String, u32>,
}

/// How a scripted game's medium and hard bots choose: by the server's `search`, by the script's `own` rule, or at
/// `random`, as the game has secrets and no way to guess them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ScriptBots")]
pub enum Bots {
    Search,
    Own,
    Random,
}

/// What a list of games shows of a scripted one, in one language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ScriptTitle")]
pub struct Title {
    pub language: Language,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tagline: Option<String>,
}

#[derive(Deserialize)]
struct Description {
    key: ScriptKey,
    seats: [usize; 2],
    options: Option<Map<String, Value>>,
    words: Words,
    icon: Option<String>,
    minutes: Option<u16>,
    lines: BTreeMap<String, u32>,
}

impl Manifest {
    pub(super) fn read(json: &str) -> Result<Self, Fault> {
        let Description { key, seats, options, words, icon, minutes, lines } =
            read(json).map_err(Fault::new)?;
        key.check_free().map_err(Fault::new)?;
        if !(Script::SEATS.contains(&seats[0]) && (seats[0]..=*Script::SEATS.end()).contains(&seats[1])) {
            return Err(Fault::new("seats must be [fewest, most], from 1 to 8"));
        }
        words.check().map_err(Fault::new)?;
        if icon.as_ref().is_some_and(|it| !it.trim_start().starts_with("<svg") || it.len() > MAX_ICON_BYTES) {
            return Err(Fault::new("icon must be an <svg> element of up to 16 KiB"));
        }
        let options = options.unwrap_or_default();
        if options.len() > MAX_OPTIONS {
            return Err(Fault::new(format!("options has more than {MAX_OPTIONS}")));
        }
        let options = options.into_iter().map(read_option).collect::<Result<_, _>>()?;
        let bots = if lines.contains_key("bot") { Bots::Own } else { Bots::Search };
        Ok(Self {
            key,
            seats,
            options,
            words,
            icon,
            minutes: minutes.unwrap_or(Script::MINUTES),
            bots,
            lines,
        })
    }

    pub fn seats(&self) -> RangeInclusive<usize> {
        self.seats[0]..=self.seats[1]
    }

    /// The options that a match keeps: every setting in the script's order, and the file's hash.
    pub fn pin(&self, hash: ScriptHash, asked: &Map<String, Value>) -> Result<Options, Invalid> {
        if let Some(name) = asked.keys().find(|&name| self.options.iter().all(|(known, _)| known != name)) {
            let known = Vec::from_iter(self.options.iter().map(|(name, _)| &**name));
            return Err(Invalid::new(format!(
                "options.settings: {} has no {name:?}, only {known:?}",
                self.key
            )));
        }
        let setting = |(name, values): &(String, Vec<Value>)| {
            let is_asked =
                |value: &&Value| asked.get(name).is_none_or(|it| it == *value || is_same_number(it, value));
            let refusal =
                || Invalid::new(format!("options.settings.{name} must be one of {}", json!(values)));
            Ok((name.clone(), values.iter().find(is_asked).ok_or_else(refusal)?.clone()))
        };
        let settings = self.options.iter().map(setting).collect::<Result<_, Invalid>>()?;
        Ok(Options { key: self.key, settings, hash: Some(hash) })
    }

    pub fn info(&self, hash: ScriptHash) -> GameInfo {
        let schema = |(name, values): &(String, Vec<Value>)| {
            (name.clone(), json!({"enum": values, "default": values.first()}))
        };
        let defaults = self.pin(hash, &Map::new()).unwrap_or_default().settings;
        let properties = json!({
            "key": {"type": "string", "enum": [self.key], "default": self.key},
            "settings": {
                "type": "object", "properties": Map::from_iter(self.options.iter().map(schema)), "default": defaults,
            },
        });
        let title = |language| Title {
            language,
            name: self.words.word(language, "name").into(),
            tagline: self.words.get(language, "tagline").map(Into::into),
        };
        GameInfo {
            game: GameKey::Script,
            script: Some(self.key),
            min_seats: self.seats[0],
            max_seats: self.seats[1],
            options: Map::from_iter([("type".into(), "object".into()), ("properties".into(), properties)]),
            turn_seconds: Script::turn_seconds(&Options::default(), self.seats[0]),
            minutes: self.minutes,
            hash: Some(hash),
            titles: Language::ALL.map(title).into(),
        }
    }
}

fn is_same_number(one: &Value, other: &Value) -> bool {
    one.is_number() && one.as_f64() == other.as_f64()
}

fn read_option((name, values): (String, Value)) -> Result<(String, Vec<Value>), Fault> {
    let is_short = |text: &str| check_plain("", text, MAX_MOVE_CHARS).is_ok();
    let is_plain =
        |value: &Value| value.is_number() || value.is_boolean() || value.as_str().is_some_and(is_short);
    match values {
        Value::Array(values)
            if is_short(&name) && (1..=MAX_VALUES).contains(&values.len()) && values.iter().all(is_plain) =>
        {
            Ok((name, values))
        }
        _ => Err(Fault::new(format!(
            "options.{name} must list 1 to {MAX_VALUES} numbers, booleans or short texts"
        ))),
    }
}
