//! From bytes to text, and from what people type to what is compared and shown.

use encoding_rs::{Encoding, MACINTOSH, UTF_8, WINDOWS_1252};
use oem_cp::code_table::DECODING_TABLE_CP850;
use tapete_application::quizzes::Source;
use tapete_domain::steers_screen;
use tapete_protocol::{EncodingSample, FileFault, TextEncoding};
use unicode_normalization::UnicodeNormalization;

use crate::decode_text;

/// The file's text, with line feeds for line ends. Unless it is in Unicode, also how each encoding would read it:
/// no detector tells those of the Macintosh and of MS-DOS, so whoever knows the words is asked.
pub(super) fn decode(
    Source { bytes, mapping, .. }: Source,
) -> Result<(String, Vec<EncodingSample>), FileFault> {
    let text = mapping.encoding.map_or_else(|| decode_text(bytes), |encoding| decode_as(encoding, bytes));
    if text.contains('\0') {
        return Err(FileFault::new("not_text", "this is neither a workbook nor a text file"));
    }
    let sample = |&encoding: &TextEncoding| {
        let read = decode_as(encoding, bytes);
        let words =
            read.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|it| !it.is_ascii());
        EncodingSample {
            encoding,
            sample: excerpt(&Vec::from_iter(words.take(5)).join(" ")),
            used: read == text,
        }
    };
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let samples = TextEncoding::ALL.iter().filter(|_| !is_unicode).map(sample).collect();
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    Ok((unfenced(&text.replace("\r\n", "\n").replace('\r', "\n")).to_owned(), samples))
}

/// A reading with stray symbols in its words is not imported unasked, where another reading has fewer.
pub(super) fn check_spelling(
    text: &str,
    samples: &[EncodingSample],
    source: Source,
) -> Result<(), FileFault> {
    let is_cleaner =
        |it: &EncodingSample| stray_symbols(&decode_as(it.encoding, source.bytes)) < stray_symbols(text);
    if source.mapping.encoding.is_none() && samples.iter().any(is_cleaner) {
        let detail =
            "the file does not say its encoding, and its accents read badly; say which in `encoding`";
        return Err(FileFault::new("unclear_encoding", detail));
    }
    Ok(())
}

/// Counts what no language puts against a small letter.
fn stray_symbols(text: &str) -> usize {
    let is_usual =
        |c: char| c.is_ascii() || c.is_lowercase() || "¿¡«»‘’“”–—…°´·€£²³®™©×\u{A0}\u{AD}".contains(c);
    let is_stray = |&(one, next): &(char, char)| {
        one.is_ascii_lowercase() && (!is_usual(next) || "¿¡£".contains(next))
            || !is_usual(one) && !one.is_uppercase() && next.is_ascii_alphabetic()
    };
    text.chars().zip(text.chars().skip(1)).filter(is_stray).count()
}

fn decode_as(encoding: TextEncoding, bytes: &[u8]) -> String {
    match encoding {
        TextEncoding::Utf8 => UTF_8.decode(bytes).0.into_owned(),
        TextEncoding::Windows => WINDOWS_1252.decode(bytes).0.into_owned(),
        TextEncoding::Macintosh => MACINTOSH.decode(bytes).0.into_owned(),
        TextEncoding::Dos => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850),
    }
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

/// The start of a file's text, fit to be shown anywhere.
pub(super) fn excerpt(typed: &str) -> String {
    tidy(&String::from_iter(typed.chars().take(200)))
        .chars()
        .filter(|c| !steers_screen(*c))
        .take(60)
        .collect()
}

/// Whether a word is one of a list that has spaces between them.
pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
