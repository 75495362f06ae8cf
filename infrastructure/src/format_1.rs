//! What format 1 stored differently, where both stores and exports have it alike.

use serde_json::{Value, json};
use tapete_domain::games::Setup;

const QUESTIONS_IN_A_PART: usize = 500;

/// Bests were kept under the whole of a setup's JSON. `None` for a key that is not such a one.
pub(crate) fn bests_key(old: &str) -> Option<String> {
    serde_json::from_str::<Setup>(old).ok()?.bests_key()
}

pub(crate) fn bank_head(mut body: Value, upload: &Value) -> Option<Value> {
    body.as_object_mut()?.insert("upload".into(), upload.clone());
    Some(body)
}

pub(crate) fn bank_part(upload: &Value, place: i64, owner: &Value, questions: &[Value]) -> Value {
    json!({"upload": upload, "place": place, "owner_id": owner, "written_at": 0, "questions": questions})
}

/// An export had each bank in one row. Gives its documents, each with its collection's name.
pub(crate) fn exported_bank(row: &Value) -> Option<Vec<(&'static str, Value)>> {
    let parts = row["questions"].as_array()?.chunks(QUESTIONS_IN_A_PART).zip(0..);
    let parts =
        parts.map(|(some, place)| ("bank_parts", bank_part(&row["id"], place, &row["owner_id"], some)));
    Some(parts.chain([("banks", bank_head(row["body"].clone(), &row["id"])?)]).collect())
}
