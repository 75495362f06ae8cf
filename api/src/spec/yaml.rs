//! Writes the document as YAML.

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_saphyr::{DoubleQuoted, FlowMap, FlowSeq};

pub(super) fn write(document: &Value) -> String {
    let options = serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX };
    serde_saphyr::to_string_with_options(&Node { value: document, is_example: false }, options)
        .unwrap_or_default()
}

/// An example stays on one line.
struct Node<'a> {
    value: &'a Value,
    is_example: bool,
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let node = |value, key: &str| Node {
            value,
            is_example: self.is_example || matches!(key, "example" | "examples"),
        };
        match self.value {
            Value::Array(items) => {
                let items = Vec::from_iter(items.iter().map(|item| node(item, "")));
                if self.is_example {
                    FlowSeq(items).serialize(serializer)
                } else {
                    items.serialize(serializer)
                }
            }
            Value::Object(fields) => {
                let fields = Fields(fields.iter().map(|(key, value)| (key, node(value, key))).collect());
                if self.is_example {
                    FlowMap(fields).serialize(serializer)
                } else {
                    fields.serialize(serializer)
                }
            }
            // Within one line, PyYAML takes a bare `?` for syntax.
            Value::String(text) if self.is_example => DoubleQuoted(text).serialize(serializer),
            scalar => scalar.serialize(serializer),
        }
    }
}

/// In their order.
struct Fields<'a>(Vec<(&'a String, Node<'a>)>);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, node)| (key, node)))
    }
}
