//! What is sent of a feed, as plain text or as DEFLATE blocks.
//!
//! Each large part is compressed by itself, once for all its readers, and the rest goes in stored blocks. So a
//! connection holds no compressor, and no name or message is compressed along with a seat's secrets.

use std::cell::RefCell;
use std::sync::Arc;

use flate2::{Compress, Compression, FlushCompress};
use tapete_application::matches::Part;

/// Below this, compressing saves less than a packet's headers.
const WORTH_DEFLATING: usize = 256;

/// A list of parts, between a head and a tail.
#[derive(Clone, Copy)]
pub(crate) struct Outgoing<'a> {
    pub head: &'a str,
    pub parts: &'a [Arc<Part>],
    pub tail: &'a str,
}

impl<'a> Outgoing<'a> {
    pub(crate) fn plain(text: &'a str) -> Self {
        Self { head: text, parts: &[], tail: "" }
    }

    /// At most.
    pub(crate) fn bytes(self) -> usize {
        self.head.len() + self.parts.iter().map(|part| part.text().len() + 1).sum::<usize>() + self.tail.len()
    }

    pub(crate) fn is_worth_deflating(self) -> bool {
        self.parts.iter().any(|part| part.text().len() >= WORTH_DEFLATING)
    }

    pub(crate) fn for_each_text(self, mut take: impl FnMut(&str)) {
        self.walk(|text, _| take(text));
    }

    /// No block is the last, and each ends on a whole byte.
    pub(crate) fn write_blocks(self, out: &mut Vec<u8>) {
        let mut plain = Vec::new();
        self.walk(|text, part| match part.filter(|_| text.len() >= WORTH_DEFLATING) {
            Some(part) => {
                store(&std::mem::take(&mut plain), out);
                out.extend_from_slice(part.deflated(deflate));
            }
            None => plain.extend_from_slice(text.as_bytes()),
        });
        store(&plain, out);
    }

    fn walk(self, mut take: impl FnMut(&str, Option<&Part>)) {
        take(self.head, None);
        for (place, part) in self.parts.iter().filter(|part| !part.text().is_empty()).enumerate() {
            if place > 0 {
                take(",", None);
            }
            take(part.text(), Some(part));
        }
        take(self.tail, None);
    }
}

/// RFC 1951, section 3.2.4.
fn store(bytes: &[u8], out: &mut Vec<u8>) {
    for block in bytes.chunks(u16::MAX.into()) {
        let length = block.len() as u16;
        out.push(0);
        out.extend([length, !length].into_iter().flat_map(u16::to_le_bytes));
        out.extend_from_slice(block);
    }
}

/// Blocks that refer to nothing before them, and so can follow any others.
pub(crate) fn deflate(bytes: &[u8]) -> Vec<u8> {
    thread_local! {
        static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(3), false));
    }
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        let mut blocks = Vec::with_capacity(bytes.len() + 64);
        // With room to spare it has written everything.
        if compressor.compress_vec(bytes, &mut blocks, FlushCompress::Sync).is_err()
            || blocks.len() >= bytes.len()
        {
            blocks.clear();
            store(bytes, &mut blocks);
        }
        blocks
    })
}
