//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// In whatever encoding an editor or a spreadsheet saved it. Where the bytes leave a doubt, Spain's is likeliest.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
