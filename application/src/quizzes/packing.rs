//! Questions as they are stored. As JSON, short ones would take ten times the room of the file that they came in.

use std::io::{self, BufReader, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};
use tapete_domain::questions::Question;

use crate::kernel::{StoreError, StoreResult};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum StoredQuestions {
    /// Their JSON in zlib, which has a checksum, and then in Base64.
    Packed(String),
    /// As a migration from format 1 leaves them.
    Plain(Vec<Question>),
}

pub(super) fn pack(questions: &[Question]) -> io::Result<String> {
    let mut packed = Vec::new();
    ZlibEncoder::new(&serde_json::to_vec(questions)?[..], Compression::default()).read_to_end(&mut packed)?;
    Ok(BASE64_STANDARD.encode(packed))
}

impl StoredQuestions {
    pub(super) fn unpack(self) -> StoreResult<Vec<Question>> {
        let read = |text| {
            serde_json::from_reader(BufReader::new(ZlibDecoder::new(&BASE64_STANDARD.decode(text).ok()?[..])))
                .ok()
        };
        match self {
            Self::Plain(questions) => Ok(questions),
            Self::Packed(text) => {
                read(text).ok_or_else(|| StoreError::Unreadable("a bank's questions".into()))
            }
        }
    }
}
