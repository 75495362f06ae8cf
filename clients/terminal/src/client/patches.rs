//! The matches as one stream last told them, to which its patches apply.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Answer, Failure};

#[derive(Default)]
pub(super) struct Patched(HashMap<String, Value>);

impl Patched {
    pub(super) fn keep(&mut self, whole: Value) -> Value {
        self.0.insert(whole["id"].as_str().unwrap_or_default().into(), whole.clone());
        whole
    }

    /// A failure has the stream opened again, and that begins with the whole match.
    pub(super) fn apply(&mut self, data: &str) -> Answer<Value> {
        #[derive(Deserialize)]
        struct Event {
            r#match: String,
            patch: json_patch::Patch,
        }
        let Event { r#match, patch } = serde_json::from_str(data)?;
        let known = self.0.get_mut(&r#match);
        let patched = known.and_then(|known| json_patch::patch(known, &patch).ok().map(|()| known.clone()));
        patched.ok_or_else(|| Failure::unanswered("a patch does not fit its match"))
    }
}
