//! Reads what a newer server sends. The shared types refuse unknown options and actions, as a server must.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tapete_domain::games::{GameKey, Move};
use tapete_domain::matches::MatchView;
use tapete_domain::steers_screen;
use tapete_domain::tournaments::TournamentView;
use tapete_protocol::Lobby;

use super::Answer;

/// A name that could steer the terminal is no `Name`, but it need not cost the whole reply.
pub(super) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Answer<T> {
    let retry = |_| T::deserialize(tamed(serde_json::from_slice(bytes)?));
    Ok(serde_json::from_slice(bytes).or_else(retry)?)
}

fn tamed(json: Value) -> Value {
    match json {
        Value::String(text) => text.replace(steers_screen, " ").into(),
        Value::Array(items) => items.into_iter().map(tamed).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, value)| (name, tamed(value))).collect(),
        other => other,
    }
}

pub(super) fn lobby(json: &Value) -> Lobby {
    let online = u32::deserialize(&json["online"]).unwrap_or(0);
    // Whoever asks is online, with or without a stream.
    Lobby { waiting: entries(&json["waiting"]), playing: entries(&json["playing"]), online: online.max(1) }
}

pub(crate) fn entries<T: DeserializeOwned>(list: &Value) -> Vec<T> {
    let read = |entry: &Value| {
        let mut entry = tamed(entry.clone());
        drop_unknown_options(&mut entry);
        T::deserialize(entry).ok()
    };
    list.as_array().into_iter().flatten().filter_map(read).collect()
}

/// Gives up as little as it can: first unknown options and choices, then the narration.
pub(super) fn match_view(mut json: Value) -> Answer<MatchView> {
    if let Ok(view) = MatchView::deserialize(&json) {
        return Ok(view);
    }
    drop_unknown_options(&mut json);
    if let Some(Value::Array(choices)) = json.pointer_mut("/prompt/choices") {
        choices.retain(|choice| Move::deserialize(choice).is_ok());
    }
    Ok(MatchView::deserialize(&json).or_else(|_| {
        if let Some(recent) = json.pointer_mut("/table/view/recent") {
            *recent = json!([]);
        }
        MatchView::deserialize(&json)
    })?)
}

pub(super) fn tournament_view(mut json: Value) -> Answer<TournamentView> {
    if let Some(Value::Array(setups)) = json.get_mut("setups") {
        setups.iter_mut().for_each(keep_known_options);
    }
    Ok(TournamentView::deserialize(&json)?)
}

fn drop_unknown_options(json: &mut Value) {
    json.get_mut("setup").into_iter().for_each(keep_known_options);
}

fn keep_known_options(setup: &mut Value) {
    let Ok(game) = GameKey::deserialize(&setup["game"]) else { return };
    let schema = Value::Object(game.info().options);
    if let Some(Value::Object(options)) = setup.get_mut("options") {
        // A script's own options are inside `settings`, which takes any.
        let is_a_scripts =
            |name: &str| game == GameKey::Script && ["key", "settings", "hash"].contains(&name);
        options.retain(|name, _| is_a_scripts(name) || schema["properties"].get(name).is_some());
    }
}

#[cfg(test)]
mod tests {
    use tapete_protocol::ListedMatch;

    use super::*;

    fn from_a_newer_server(game: &str) -> Value {
        let choice = |action| json!({"game": game, "action": {"type": action}});
        json!({
            "id": "7k3m9x2qfa", "version": 2, "status": "playing", "round": 1, "best_of": 1, "weather": "fine",
            "setup": {"game": game, "options": {"reshuffle": true, "jokers": 2}}, "created_at": 0,
            "turn_seconds": 0, "practice": false, "visibility": "private", "creator_id": "p4f8d2k9x7m3q",
            "seats": [], "waiting_for": [], "can_undo": false, "rounds": [],
            "prompt": {"id": 1, "choices": [choice("shout"), choice("draw")]},
            "table": {"game": game, "view": {
                "hand_sizes": [], "top": "7H", "suit": "hearts", "discards": [], "stock_size": 1,
                "reshuffle": true, "passes": 0, "recent": [{"number": 1, "what": {"type": "shouted"}}],
            }},
            "fairness": {"scheme": "", "commitment": "", "entropy": []},
        })
    }

    #[test]
    fn unknown_fields_options_choices_and_happenings_are_ignored() {
        let view = match_view(from_a_newer_server("crazy_eights")).unwrap();
        assert_eq!(view.prompt.unwrap().choices.len(), 1);
        assert_eq!(serde_json::to_value(view.setup).unwrap()["options"], json!({"reshuffle": true}));
    }

    #[test]
    fn a_listed_script_keeps_its_file_and_its_settings() {
        let options = json!({"key": "mus", "settings": {"kings": 8}, "hash": "ab".repeat(32)});
        let mut listed = from_a_newer_server("script");
        listed["setup"]["options"] = options.clone();
        listed["setup"]["options"]["edition"] = 2.into();
        assert_eq!(json!(entries::<ListedMatch>(&json!([listed]))[0].setup)["options"], options);
    }

    #[test]
    fn a_list_leaves_out_unknown_games() {
        let list = json!([from_a_newer_server("mus"), from_a_newer_server("crazy_eights")]);
        assert_eq!(entries::<ListedMatch>(&list).len(), 1);
    }
}
