//! Uploads, and replies that can be large. Each holds a turn from before it is read or built until its last byte is
//! sent, so clients that start many and finish none hold only so much memory, and wait behind their own address.

use std::net::IpAddr;

use hyper::body::Bytes;
use poem::http::Method;
use poem::{Body, Request, Response};
use tapete_application::kernel::limits::{Turn, Turns};

/// How their paths end. Each kind has turns of its own.
const ENDINGS: [&str; 8] =
    ["/replay", "/words", "/answers", "/records", "/matches", "/chat", "/banks", "/mutes"];
const FOR_AN_ADDRESS: usize = 4;
const IN_ALL: usize = 20;
/// A connection's own buffers hold as much.
const SMALL_BYTES: usize = 32 << 10;

pub(crate) struct Bulk {
    replies: [Turns<Option<IpAddr>>; ENDINGS.len()],
    uploads: Turns<Option<IpAddr>>,
}

struct Held {
    bytes: Bytes,
    _turn: Turn,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Bulk {
    pub(crate) fn new() -> Self {
        let turns = || Turns::new(FOR_AN_ADDRESS, IN_ALL);
        Self { replies: ENDINGS.map(|_| turns()), uploads: turns() }
    }

    /// `None` for a small request with a small reply.
    pub(crate) fn turns_for(&self, request: &Request) -> Option<&Turns<Option<IpAddr>>> {
        let kind = ENDINGS.iter().position(|ending| request.uri().path().ends_with(ending))?;
        match *request.method() {
            Method::GET | Method::HEAD => Some(&self.replies[kind]),
            Method::POST if ENDINGS[kind] == "/banks" => Some(&self.uploads),
            _ => None,
        }
    }
}

pub(crate) async fn hold_until_sent(response: &mut Response, turn: Turn) {
    // It is in memory already, so it cannot fail to be read.
    let bytes = response.take_body().into_bytes().await.unwrap_or_default();
    let is_small = bytes.len() <= SMALL_BYTES;
    response.set_body(Body::from_bytes(if is_small {
        bytes
    } else {
        Bytes::from_owner(Held { bytes, _turn: turn })
    }));
}
