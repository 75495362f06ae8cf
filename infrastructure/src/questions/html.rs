//! The plain text of the HTML that Moodle's editor writes.

use quick_xml::events::BytesStart;

use super::entry::Doubt;
use super::text::{is_among, without_entities};

/// Tags within which a word goes on.
const INLINE: &str = "a b i u s em strong span font small big code mark sub sup abbr";
const PLAIN: &str = "0123456789+-=()n";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙ";

#[derive(Default)]
pub(super) struct Html {
    pub text: String,
    /// The `src` and `alt` of each.
    pub images: Vec<(String, String)>,
    pub has_clips: bool,
    pub has_layout: bool,
}

impl Html {
    pub(super) fn read(mut rest: &str) -> Self {
        let (mut html, mut shifted_from) = (Self::default(), None);
        while let Some((before, tag, after)) = next_tag(rest) {
            html.text.push_str(&without_entities(before));
            let is_end = tag.starts_with('/');
            let name = tag.trim_start_matches('/').split([' ', '\n', '\t', '/']).next().unwrap_or_default();
            rest = after;
            match name.to_ascii_lowercase().as_str() {
                "sup" | "sub" if !is_end => shifted_from = Some(html.text.len()),
                name @ ("sup" | "sub") => {
                    let inner = html.text.split_off(shifted_from.take().unwrap_or(html.text.len()));
                    html.text.push_str(&shifted(inner.trim(), name == "sup"));
                }
                "style" | "script" if !is_end => rest = after.find("</").map_or("", |end| &after[end..]),
                "img" if !is_end => html.images.push(source_and_description(tag)),
                "audio" | "video" | "iframe" | "svg" | "object" => html.has_clips = true,
                "table" | "math" => html.has_layout = true,
                name if is_among(INLINE, name) => {}
                _ => html.text.push(' '),
            }
        }
        html.text.push_str(&without_entities(rest));
        html
    }

    pub(super) fn doubts(&self) -> impl Iterator<Item = Doubt> + use<> {
        [self.has_clips.then_some(Doubt::PictureLeftOut), self.has_layout.then_some(Doubt::Markup)]
            .into_iter()
            .flatten()
    }
}

/// The text before it, its inside, and the rest. As in a browser, `a < b` opens none.
fn next_tag(html: &str) -> Option<(&str, &str, &str)> {
    let opens_one =
        |&at: &usize| html[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c));
    let start = html.match_indices('<').map(|(at, _)| at).find(opens_one)?;
    let inside = &html[start + 1..];
    let (tag, rest) = inside.split_once(if inside.starts_with("!--") { "-->" } else { ">" })?;
    Some((&html[..start], tag, rest))
}

fn source_and_description(tag: &str) -> (String, String) {
    let image = BytesStart::from_content(tag, "img".len());
    let value = |name: &str| {
        let found = image.html_attributes().take(40).map_while(Result::ok).find(|it| it.key.as_ref() == name);
        found.map(|it| without_entities(&it.value)).unwrap_or_default()
    };
    (value("src"), value("alt"))
}

/// Without this, 10² would read 102.
fn shifted(text: &str, is_raised: bool) -> String {
    let (forms, sign) = if is_raised { (RAISED, '^') } else { (LOWERED, '_') };
    let form = |c: char| forms.chars().nth(PLAIN.find(if c == '−' { '-' } else { c })?);
    text.chars().map(form).collect::<Option<_>>().unwrap_or_else(|| match text {
        _ if is_raised && is_among("st nd rd th o a er º ª", text) => text.into(),
        _ => format!("{sign}({text})"),
    })
}
