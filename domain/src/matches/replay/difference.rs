//! Points at the first place in which two values differ.

use serde::Serialize;
use serde_json::{Value, json};

use super::Flaw;
use crate::games::GameKey;

impl Flaw {
    /// An optional field that `found` lacks is no difference: the replay may be older than the field.
    pub(super) fn unless_equal<T: PartialEq + Serialize>(
        path: impl FnOnce() -> String,
        found: &T,
        expected: &T,
    ) -> Result<(), Self> {
        if found == expected {
            return Ok(());
        }
        let (found, expected) = (json!(found), json!(expected));
        // What a script's view holds comes from its pinned file, so nothing in there can be newer than the replay.
        let levels = if expected["game"] == GameKey::Script.as_str() { 2 } else { usize::MAX };
        first_difference(path(), &found, &expected, levels).map_or(Ok(()), Err)
    }
}

/// Fields may be missing at the outer `levels` only.
fn first_difference(path: String, found: &Value, expected: &Value, levels: usize) -> Option<Flaw> {
    let deeper = |path, found, expected| first_difference(path, found, expected, levels.saturating_sub(1));
    let (inner, is_alike) = match (found, expected) {
        _ if found == expected => return None,
        (Value::Array(found), Value::Array(expected)) => {
            let differs = |(index, (found, expected))| deeper(format!("{path}[{index}]"), found, expected);
            (found.iter().zip(expected).enumerate().find_map(differs), found.len() == expected.len())
        }
        (Value::Object(fields), Value::Object(_)) => {
            let differs =
                |(name, found): (&String, _)| deeper(format!("{path}.{name}"), found, &expected[name]);
            (fields.iter().find_map(differs), levels > 0 || found == expected)
        }
        _ => (None, false),
    };
    inner.or_else(|| {
        (!is_alike).then(|| Flaw::Differs { path, found: found.to_string(), expected: expected.to_string() })
    })
}
