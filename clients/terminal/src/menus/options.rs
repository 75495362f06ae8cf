//! A game's options, asked for as its JSON Schema describes them.

use serde_json::Value;

use super::{Menus, labels};
use crate::plan::Plan;
use crate::scripts::Edition;
use crate::session::{Flow, Stop};
use crate::words::{Words, say};

/// A wider range of numbers is typed.
const MOST_LISTED: i64 = 12;

impl Menus<'_, '_> {
    pub(super) fn ask_option(&mut self, plan: &Plan, name: &str) -> Flow<Value> {
        let (words, game) = (self.words(), Edition::from(&plan.game));
        let (_, schema, current) =
            plan.asked_options().into_iter().find(|option| option.0 == name).ok_or(Stop::Back)?;
        let (question, label) = (title(&words, game, name), |value: &Value| label(&words, game, name, value));
        let presets =
            plan.form().presets.iter().filter(|preset| preset.0 == name).flat_map(|preset| preset.1);
        let values: Vec<Value> = presets.map(|&number| number.into()).collect();
        let values = if values.is_empty() { listed(schema) } else { values };
        let members = members(schema);
        let (min, max) =
            (schema["minimum"].as_i64().unwrap_or(0), schema["maximum"].as_i64().unwrap_or(i32::MAX.into()));

        let is_switch = values.is_empty() || values.len() == 2 && values.iter().all(Value::is_boolean);
        if let Some(is_on) = current.as_bool().filter(|_| is_switch) {
            Ok((!is_on).into())
        } else if !members.is_empty() {
            let is_ticked = |&index: &usize| {
                current.as_array().is_none_or(|ticked| ticked.is_empty() || ticked.contains(&members[index]))
            };
            let ticked: Vec<usize> = (0..members.len()).filter(is_ticked).collect();
            let chosen = self.several(&question, &members.iter().map(label).collect::<Vec<_>>(), &ticked)?;
            // Where an empty list means all, that includes members which the example lacks.
            if chosen.len() == members.len() && schema["default"] == Value::Array(Vec::new()) {
                return Ok(schema["default"].clone());
            }
            Ok(chosen.into_iter().map(|index| members[index].clone()).collect())
        } else if !values.is_empty() {
            self.pick(&question, values, &current, label)
        } else if !has_type(schema, "integer") {
            let read = |typed: &str| Some(Some(typed.trim()).filter(|text| !text.is_empty()).into());
            self.text(&question, "", "", read)
        } else if max.saturating_sub(min) < MOST_LISTED {
            self.pick(&question, (min..=max).map(Value::from), &current, label)
        } else {
            let range = say!(words, "terminal-number-range", min = min, max = max);
            let read = move |typed: &str| {
                typed.trim().parse::<i64>().ok().filter(|number| (min..=max).contains(number))
            };
            let default = current.as_i64().map(|number| number.to_string()).unwrap_or_default();
            self.text(&format!("{question} ({min}–{max})"), &default, &range, read).map(Value::from)
        }
    }
}

pub(super) fn title(words: &Words, game: Edition, name: &str) -> String {
    own_word(words, game, name, &format!("option-{name}")).unwrap_or_else(|| name.replace('_', " "))
}

pub(super) fn value(words: &Words, plan: &Plan, name: &str) -> String {
    let Some((_, schema, value)) = plan.asked_options().into_iter().find(|option| option.0 == name) else {
        return String::new();
    };
    match value.as_array() {
        Some(ticked) if ticked.is_empty() || ticked.len() == members(schema).len() => {
            say!(words, "terminal-all")
        }
        _ => label(words, (&plan.game).into(), name, &value),
    }
}

fn label(words: &Words, game: Edition, name: &str, value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let id = format!("option-{name}-{}", text.replace(|c: char| !c.is_ascii_alphanumeric(), "_"));
    own_word(words, game, &text, &id).unwrap_or_else(|| match value {
        Value::Null => "–".to_owned(),
        &Value::Bool(is_on) => labels::switch(words, is_on),
        Value::Array(values) => {
            values.iter().map(|value| label(words, game, name, value)).collect::<Vec<_>>().join(", ")
        }
        _ => text,
    })
}

/// A script's word with that key, or a compiled game's message with that id.
fn own_word(words: &Words, game: Edition, key: &str, id: &str) -> Option<String> {
    if game.id.script.is_some() { words.of_script(game, key) } else { words.of_game(game, id) }
}

/// The values that a schema names, in whichever way it does.
fn listed(schema: &Value) -> Vec<Value> {
    let array = |key: &str| schema[key].as_array().into_iter().flatten();
    let nested = array("oneOf").chain(array("anyOf")).flat_map(listed);
    array("enum").chain(schema.get("const")).cloned().chain(nested).collect()
}

/// What a list may hold: the values that its items name, or else those of its example.
fn members(schema: &Value) -> Vec<Value> {
    let named = listed(&schema["items"]);
    if named.is_empty() { schema["examples"][0].as_array().cloned().unwrap_or_default() } else { named }
}

fn has_type(schema: &Value, name: &str) -> bool {
    schema["type"] == name
        || schema["type"].as_array().is_some_and(|types| types.iter().any(|one| one == name))
}

#[test]
fn values_are_found_in_plain_and_documented_enums() {
    let schema = serde_json::json!({"oneOf": [{"enum": ["easy", "medium"]}, {"const": "hard"}]});
    assert_eq!(listed(&schema), ["easy", "medium", "hard"]);
    assert!(listed(&serde_json::json!({"type": "integer"})).is_empty());
}
