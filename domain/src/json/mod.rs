//! JSON as text. Cutting and comparing text costs a fraction of parsing it, and most of a view does not change.
//!
//! All of it takes valid JSON with no white space, as serde_json and `JSON.stringify` write it.

mod patch;
#[cfg(test)]
mod tests;
mod written;

pub use patch::patch_fields;
pub use written::Written;

/// What stands between the brackets of an array or an object.
pub fn inside(json: &str) -> &str {
    json.get(1..json.len().saturating_sub(1)).unwrap_or_default()
}

/// The items of an array, or the fields of an object, given without the brackets.
pub(crate) fn members(mut list: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let (member, rest) = list.split_at_checked(first_length(list.as_bytes()))?;
        list = rest.get(1..).unwrap_or_default();
        Some(member).filter(|member| !member.is_empty())
    })
}

/// A field's name, still escaped, and its value.
pub(crate) fn field(member: &str) -> (&str, &str) {
    let end = string_end(member.as_bytes(), 0);
    (member.get(1..end).unwrap_or_default(), member.get(end + 2..).unwrap_or_default())
}

/// How many arrays and objects lie one within another.
pub(crate) fn depth(json: &str) -> usize {
    let (mut at, mut depth, mut deepest) = (0, 0_usize, 0);
    while let Some(byte) = json.as_bytes().get(at) {
        match byte {
            b'"' => at = string_end(json.as_bytes(), at),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => (deepest, depth) = (deepest.max(depth), depth.saturating_sub(1)),
            _ => {}
        }
        at += 1;
    }
    deepest
}

fn first_length(list: &[u8]) -> usize {
    let (mut at, mut depth) = (0, 0);
    while let Some(byte) = list.get(at) {
        match byte {
            b'"' => at = string_end(list, at),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b',' if depth == 0 => return at,
            _ => {}
        }
        at += 1;
    }
    list.len()
}

/// Where the quote is that closes the one at `start`.
fn string_end(json: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while let Some(&byte) = json.get(at).filter(|&&byte| byte != b'"') {
        at += if byte == b'\\' { 2 } else { 1 };
    }
    at
}
