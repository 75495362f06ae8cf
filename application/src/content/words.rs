use tapete_domain::games::wordle::Options;
use tapete_domain::words::{Difficulty, LENGTHS};
use tapete_domain::{Invalid, Language};
use tapete_protocol::{AnswerList, Problem, WordLists};

use super::Catalogue;

impl Catalogue {
    /// What is left out is as in Wordle's default options.
    pub fn word_lists(&self, language: Option<Language>, length: Option<u8>) -> Result<WordLists, Problem> {
        let standard = Options::default();
        let (language, length) = (language.unwrap_or(standard.language), length.unwrap_or(standard.length));
        Invalid::unless_within("length", length, LENGTHS)?;
        let dictionary = self.shipped.dictionary(language);
        let answers = |difficulty| AnswerList {
            difficulty,
            words: dictionary.answers(length, difficulty).map(Into::into).collect(),
            hash: dictionary.answers_hash(length, difficulty),
        };
        let guesses = dictionary.guesses(length).map(Into::into).collect();
        Ok(WordLists { language, length, guesses, answers: Difficulty::ALL.map(answers).into() })
    }
}
