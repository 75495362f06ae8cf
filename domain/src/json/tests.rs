use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::*;
use crate::game::BotRng;

const AWKWARD: [&str; 10] = ["", "a", "0", "-", "a/b", "~1", "\"", "\\", "ñ,]}", "\\\":{\n"];

fn patch_between(old: &Value, new: &Value) -> Value {
    format!("[{}]", patch_fields(inside(&old.to_string()), inside(&new.to_string()))).parse().unwrap()
}

fn any(rng: &mut BotRng, depth: u8) -> Value {
    let word = |rng: &mut BotRng| AWKWARD.choose(rng).unwrap().to_string();
    match rng.random_range(if depth == 0 { 0..4 } else { 2..7 }) {
        0 => Value::Null,
        1 => word(rng).into(),
        2 => rng.random_range(0..3).into(),
        // Long, so that replacing all around it is not the shortest way.
        3 => word(rng).repeat(40).into(),
        4 => Value::Object((0..rng.random_range(0..6)).map(|_| (word(rng), any(rng, depth - 1))).collect()),
        _ => (0..rng.random_range(0..9)).map(|_| any(rng, depth - 1)).collect(),
    }
}

fn disturb(value: &mut Value, rng: &mut BotRng) {
    match value {
        _ if rng.random_ratio(1, 15) => *value = any(rng, 2),
        Value::Array(items) => {
            items.retain(|_| rng.random_ratio(7, 8));
            items.iter_mut().for_each(|item| disturb(item, rng));
            for _ in 0..rng.random_range(0..3) {
                items.insert(rng.random_range(0..=items.len()), any(rng, 1));
            }
        }
        Value::Object(fields) => {
            fields.retain(|_, _| rng.random_ratio(7, 8));
            fields.values_mut().for_each(|field| disturb(field, rng));
            fields.extend(
                rng.random_ratio(1, 3).then(|| (AWKWARD.choose(rng).unwrap().to_string(), any(rng, 1))),
            );
        }
        _ => {}
    }
}

#[test]
fn another_library_applies_any_patch_to_the_right_result() {
    let mut rng = BotRng::seed_from_u64(0);
    for _ in 0..1_000 {
        let mut old = json!({"a/b": any(&mut rng, 3), "list": [any(&mut rng, 2), any(&mut rng, 2)]});
        let mut new = old.clone();
        new.as_object_mut().unwrap().values_mut().for_each(|field| disturb(field, &mut rng));
        let patch: json_patch::Patch = serde_json::from_value(patch_between(&old, &new)).unwrap();
        json_patch::patch(&mut old, &patch).unwrap();
        assert_eq!(old, new);
    }
}

#[test]
fn a_patch_is_as_short_as_the_change() {
    let line = |number| json!({"number": number, "what": "a line that is longer than an operation is"});
    let old =
        json!({"board": Vec::from_iter((0..60).map(|cell| cell % 2)), "log": [line(1), line(2), line(3)]});
    let mut new = json!({"board": old["board"], "log": [line(2), line(3), line(4)]});
    new["board"][7] = 0.into();
    assert_eq!(patch_between(&old, &old), json!([]));
    assert_eq!(
        patch_between(&old, &new),
        json!([
            {"op": "replace", "path": "/board/7", "value": 0},
            {"op": "remove", "path": "/log/0"},
            {"op": "add", "path": "/log/2", "value": line(4)},
        ])
    );
    let whole = json!([{"op": "replace", "path": "/hand", "value": [4, 5, 6]}]);
    assert_eq!(patch_between(&json!({"hand": [1, 2, 3]}), &json!({"hand": [4, 5, 6]})), whole);
}
