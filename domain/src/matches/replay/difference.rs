//! Points at the first place in which two values differ.

use serde::Serialize;
use serde_json::{Value, json};

use super::Flaw;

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
        first_difference(path(), &json!(found), &json!(expected)).map_or(Ok(()), Err)
    }
}

fn first_difference(path: String, found: &Value, expected: &Value) -> Option<Flaw> {
    let (inner, is_alike) = match (found, expected) {
        _ if found == expected => return None,
        (Value::Array(found), Value::Array(expected)) => {
            let differs =
                |(index, (found, expected))| first_difference(format!("{path}[{index}]"), found, expected);
            (found.iter().zip(expected).enumerate().find_map(differs), found.len() == expected.len())
        }
        (Value::Object(fields), Value::Object(_)) => {
            let differs = |(name, found): (&String, _)| {
                first_difference(format!("{path}.{name}"), found, &expected[name])
            };
            (fields.iter().find_map(differs), true)
        }
        _ => (None, false),
    };
    inner.or_else(|| {
        (!is_alike).then(|| Flaw::Differs { path, found: found.to_string(), expected: expected.to_string() })
    })
}
