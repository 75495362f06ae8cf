//! Replies and streams in gzip. Requests are never inflated.

use poem::http::{HeaderValue, header};
use poem::{Request, Response};

use super::outgoing::{Outgoing, deflate};

/// A smaller reply fits in one packet as it is.
const WORTH_COMPRESSING: usize = 1_400;
/// A larger one would hold up the requests behind it.
const QUICK_TO_COMPRESS: usize = 64 << 10;
const COMPRESSIBLE: [&str; 4] = ["application/json", "application/yaml", "text/csv", "text/plain"];

/// RFC 1952, with no name and no time.
pub(super) const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
const EMPTY_LAST_BLOCK: [u8; 2] = [3, 0];

pub(crate) fn takes_gzip(request: &Request) -> bool {
    let is_gzip = |coding: &str| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, number)| number.trim().parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
    };
    request.header(header::ACCEPT_ENCODING).is_some_and(|codings| codings.split(',').any(is_gzip))
}

/// What follows the header, from blocks that may have been compressed for other readers.
#[derive(Default)]
pub(super) struct Member {
    checksum: crc32fast::Hasher,
    length: u32,
}

impl Member {
    pub(super) fn write(&mut self, outgoing: Outgoing, out: &mut Vec<u8>) {
        outgoing.for_each_text(|text| self.count(text.as_bytes()));
        outgoing.write_blocks(out);
    }

    fn count(&mut self, bytes: &[u8]) {
        self.checksum.update(bytes);
        self.length = self.length.wrapping_add(bytes.len() as u32);
    }

    pub(super) fn end(self) -> Vec<u8> {
        [&EMPTY_LAST_BLOCK[..], &self.checksum.finalize().to_le_bytes(), &self.length.to_le_bytes()].concat()
    }
}

/// For a caller who takes gzip.
pub(crate) async fn compress_if_it_pays(response: &mut Response) {
    let is_text =
        response.content_type().is_some_and(|it| COMPRESSIBLE.iter().any(|kind| it.starts_with(kind)));
    if !is_text || response.headers().contains_key(header::CONTENT_ENCODING) {
        return;
    }
    // These are in memory already, so they cannot fail to be read.
    let plain = response.take_body().into_bytes().await.unwrap_or_default();
    let pack = {
        let plain = plain.clone();
        move || {
            let mut member = Member::default();
            member.count(&plain);
            [&HEADER[..], &deflate(&plain), &member.end()].concat()
        }
    };
    let packed = match plain.len() {
        ..WORTH_COMPRESSING => None,
        WORTH_COMPRESSING..QUICK_TO_COMPRESS => Some(pack()),
        _ => tapete_application::kernel::on_own_thread(pack).await.ok(),
    };
    let Some(packed) = packed else { return response.set_body(plain) };
    response.set_body(packed);
    mark(response);
}

pub(super) fn mark(response: &mut Response) {
    response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    response.headers_mut().append(header::VARY, HeaderValue::from_static("accept-encoding"));
}
