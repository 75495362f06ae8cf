//! Questions as they are stored. As JSON, short ones would take ten times the room of the file that they came in.

use std::io::{self, BufReader, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};
use tapete_domain::questions::{Question, give_an_order};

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
            Self::Plain(questions) => Ok(questions.into_iter().map(upcast).collect()),
            Self::Packed(text) => {
                read(text).ok_or_else(|| StoreError::Unreadable("a bank's questions".into()))
            }
        }
    }
}

/// Format 1 shuffled every question, and so stored the right option first wherever its file gave no order.
fn upcast(question: Question) -> Question {
    if question.right > 0 {
        return question;
    }
    let mut options =
        Vec::from_iter(question.options.into_iter().zip(0..).map(|(it, place)| (it, place == 0)));
    give_an_order(&mut options);
    let right = options.iter().take_while(|(_, is_right)| !is_right).count() as u8;
    Question { options: options.into_iter().map(|(option, _)| option).collect(), right, ..question }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_of_format_1_that_points_at_its_options_gets_an_order() {
        let stored = |options: [&str; 3], right| {
            let question = Question { options: options.map(Into::into).into(), right, ..Question::default() };
            let Question { options, right, .. } =
                StoredQuestions::Plain(vec![question]).unpack().unwrap().remove(0);
            (options.join("|"), right)
        };
        assert_eq!(stored(["All of the above", "Owl", "Bat"], 0), ("Bat|Owl|All of the above".into(), 2));
        assert_eq!(stored(["Owl", "Cow", "None of the above"], 0), ("Cow|Owl|None of the above".into(), 1));
        assert_eq!(stored(["Owl", "Cow", "None of the above"], 2), ("Owl|Cow|None of the above".into(), 2));
        assert_eq!(stored(["Owl", "Cow", "Ant"], 0), ("Owl|Cow|Ant".into(), 0));
    }
}
