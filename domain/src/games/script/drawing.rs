//! A scene as it is sent. It is checked once, at its ruling, and from then on handled as text.

use super::Scene;
use super::sandbox::text_of;
use crate::json::{Written, field, inside, members};

/// A stored scene on its backdrop, less the moves that are not among these.
pub(super) fn drawn(scene: &str, backdrop: &str, legal: &[String]) -> Written<Scene> {
    let written = Vec::from_iter(legal.iter().map(text_of));
    let text = String::with_capacity(scene.len() + backdrop.len() + 1);
    let mut offers = Offers { legal: written.iter().map(String::as_str).collect(), backdrop, text };
    offers.legal.sort_unstable();
    offers.copy(scene);
    Written::of(offers.text)
}

struct Offers<'a> {
    /// As JSON strings.
    legal: Vec<&'a str>,
    /// Until the first map has taken it.
    backdrop: &'a str,
    text: String,
}

impl Offers<'_> {
    /// A scene, a part, an item, or a list of them.
    fn copy(&mut self, json: &str) {
        match json.as_bytes().first() {
            _ if self.backdrop.is_empty() && !json.contains("\"move") => self.text.push_str(json),
            Some(b'[') => self.list(['[', ']'], json, |offers, item| {
                offers.copy(item);
                true
            }),
            Some(b'{') => self.list(['{', '}'], json, Self::copy_field),
            _ => self.text.push_str(json),
        }
    }

    /// Whether it stays.
    fn copy_field(&mut self, member: &str) -> bool {
        let (name, value) = field(member);
        self.text.extend(["\"", name, "\":"]);
        match name {
            "parts" | "rows" | "items" => self.copy(value),
            "places" => {
                let (backdrop, first) = (std::mem::take(&mut self.backdrop), self.text.len() + 1);
                self.copy(value);
                if !backdrop.is_empty() && value.starts_with('[') {
                    self.text.insert_str(first, if value == "[]" { "" } else { "," });
                    self.text.insert_str(first, backdrop);
                }
            }
            "moves" => self.list(['{', '}'], value, |offers, target| {
                offers.text.push_str(target);
                offers.is_legal(field(target).1)
            }),
            _ => self.text.push_str(value),
        }
        match name {
            "move" => self.is_legal(value),
            "moves" => !self.text.ends_with("{}"),
            _ => true,
        }
    }

    fn list(&mut self, [open, close]: [char; 2], json: &str, copy: impl Fn(&mut Self, &str) -> bool) {
        self.text.push(open);
        let start = self.text.len();
        for member in members(inside(json)) {
            let before = self.text.len();
            self.text.extend((before > start).then_some(','));
            if !copy(self, member) {
                self.text.truncate(before);
            }
        }
        self.text.push(close);
    }

    fn is_legal(&self, chosen: &str) -> bool {
        self.legal.binary_search(&chosen).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_illegal_moves_are_taken_out_whatever_the_texts_say() {
        let label = json!(["said", {"move": "no", "parts": "\"move\":\"no\""}]);
        let scene = |items: [serde_json::Value; 3]| {
            let parts =
                json!([{"type": "grid", "rows": [[null, items[0]]]}, {"type": "row", "items": items}]);
            json!({"status": label, "parts": parts})
        };
        let stored = scene([
            json!({"move": "no", "x": 1}),
            json!({"label": label, "move": "y\"es", "moves": {"move": "no"}}),
            json!({"moves": {"a1": "no", "a2": "{}", "a3": "no"}}),
        ]);
        let offered = scene([
            json!({"x": 1}),
            json!({"label": label, "move": "y\"es"}),
            json!({"moves": {"a2": "{}"}}),
        ]);
        let legal = ["{}".into(), "y\"es".into()];
        assert_eq!(json!(drawn(&stored.to_string(), "", &legal)), offered);
        assert_eq!(*drawn("", "", &legal), Scene::default());
    }
}
