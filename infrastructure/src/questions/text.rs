//! From bytes to text, and from what people type to what is compared and shown.

use tapete_domain::questions::FileFault;
use unicode_normalization::UnicodeNormalization;

use crate::decode_text;

/// How .xlsx and .ods files open, and how .xls files do.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// The file's text, with line feeds for line ends.
pub(super) fn decode(bytes: &[u8]) -> Result<String, FileFault> {
    if WORKBOOK_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(FileFault::new("not_text", "this is a workbook; save its sheet as CSV and import that"));
    }
    let text = decode_text(bytes);
    if text.contains('\0') {
        return Err(FileFault::new("not_text", "this is not a text file; save it again as CSV"));
    }
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    Ok(unfenced(&text.replace("\r\n", "\n").replace('\r', "\n")).to_owned())
}

/// Text pasted from a chat comes between Markdown fences. The first one's line stays, so rows keep their numbers.
fn unfenced(text: &str) -> &str {
    let inner = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inner.map_or(text, |inner| inner.trim_start_matches(char::is_alphanumeric))
}

/// One line with single spaces and composed accents, without the invisible marks that pasting leaves.
pub(super) fn tidy(typed: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}');
    let visible: String = typed.chars().filter(|c| !is_invisible(c)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A heading or keyword without its case, accents, spaces and punctuation.
pub(super) fn fold(typed: &str) -> String {
    typed.nfkd().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

pub(super) fn without_entities(text: &str) -> String {
    html_escape::decode_html_entities(text).into_owned()
}
