//! The extension `permessage-deflate` (RFC 7692), with nothing kept between messages. Tungstenite lacks it.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

use flate2::read::DeflateDecoder;
use poem::http::{HeaderMap, header};
use tungstenite::protocol::frame::FrameHeader;

pub(super) const TERMS: &str = "permessage-deflate; server_no_context_takeover; client_no_context_takeover";

/// In a frame's first byte.
const COMPRESSED: u8 = 0x40;
const FINAL: u8 = 0x80;
const TEXT: u8 = 1;
const BINARY: u8 = 2;
/// What the sender cuts off a message, and a last block.
const ENDING: &[u8] = &[0, 0, 0xff, 0xff, 3, 0];

/// Parts are compressed once for all, so an offer that wants a smaller window is declined.
pub(super) fn is_offered(headers: &HeaderMap) -> bool {
    let lines =
        headers.get_all(header::SEC_WEBSOCKET_EXTENSIONS).into_iter().filter_map(|it| it.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|offer| {
        let mut words = offer.split(';').map(str::trim);
        let is_met =
            |word: &str| word.starts_with("client_max_window_bits") || word.ends_with("_no_context_takeover");
        words.next() == Some("permessage-deflate") && words.all(is_met)
    })
}

/// Relabels a client's compressed text as binary, which tungstenite unmasks, joins and bounds like any other.
#[derive(Default)]
pub(super) struct Relabeller {
    header: Vec<u8>,
    payload_left: u64,
    /// For each binary message that has yet to come out: whether it is compressed text.
    are_text: VecDeque<bool>,
}

impl Relabeller {
    /// Takes all that the client sends, in order.
    pub(super) fn pass(&mut self, mut bytes: &mut [u8]) {
        loop {
            let skipped = self.payload_left.min(bytes.len() as u64);
            self.payload_left -= skipped;
            let Some((byte, rest)) = bytes[skipped as usize..].split_first_mut() else { return };
            if self.header.is_empty() {
                self.relabel(byte);
            }
            self.header.push(*byte);
            bytes = rest;
            // Tungstenite ends the connection at a header that cannot be read.
            if let Some(header) = FrameHeader::parse(&mut Cursor::new(&self.header)).transpose() {
                self.payload_left = header.map_or(u64::MAX, |(_, length)| length);
                self.header.clear();
            }
        }
    }

    fn relabel(&mut self, first: &mut u8) {
        let kind = *first & !FINAL;
        if kind == COMPRESSED | TEXT || kind & !COMPRESSED == BINARY {
            self.are_text.push_back(kind == COMPRESSED | TEXT);
            *first = *first & FINAL | BINARY;
        }
    }

    /// To be asked once for each binary message.
    pub(super) fn was_text(&mut self) -> bool {
        self.are_text.pop_front().unwrap_or(false)
    }
}

/// It stops one byte past the limit.
pub(super) fn inflate(message: &[u8], limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(message.chain(ENDING)).take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
