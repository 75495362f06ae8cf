//! Wordle's dictionaries, embedded as they lie in `content/words`.

use tapete_domain::words::Dictionary;
use tapete_domain::{Content, Language};

macro_rules! dictionary {
    ($language:literal) => {
        Dictionary::new(
            dictionary!($language, "guesses"),
            [
                dictionary!($language, "easy"),
                dictionary!($language, "medium"),
                dictionary!($language, "hard"),
            ],
        )
    };
    ($language:literal, $list:literal) => {
        include_str!(concat!("../content/words/", $language, "/", $list, ".txt"))
    };
}

pub(crate) fn with_shipped_words(content: Content) -> Content {
    content.with_dictionary(Language::Es, dictionary!("es")).with_dictionary(Language::En, dictionary!("en"))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::time::Duration;

    use serde_json::json;
    use tapete_domain::Level;
    use tapete_domain::arena::{Contest, Venue};
    use tapete_domain::games::wordle::Word;
    use tapete_domain::words::{Difficulty, LENGTHS};

    use super::*;

    fn dictionary(language: Language) -> Dictionary {
        *with_shipped_words(Content::default()).dictionary(language)
    }

    #[test]
    fn every_listed_word_is_found_as_a_player_would_send_it() {
        for dictionary in Language::ALL.map(dictionary) {
            for word in LENGTHS.flat_map(|length| dictionary.guesses(length)) {
                assert!(dictionary.has(Word::new(word).as_str()), "{word}");
            }
        }
    }

    #[test]
    fn inflected_forms_may_be_guessed() {
        for word in ["casas", "comí", "soñaban", "kiwis"] {
            assert!(dictionary(Language::Es).has(Word::new(word).as_str()), "{word}");
        }
        for word in ["geese", "jumped", "color", "colour"] {
            assert!(dictionary(Language::En).has(word), "{word}");
        }
    }

    fn refused(language: Language, words: &str) -> Vec<&str> {
        let dictionary = dictionary(language);
        words.split(' ').filter(|word| !dictionary.has(Word::new(word).as_str())).collect()
    }

    #[test]
    fn everyday_spanish_may_be_guessed() {
        for (kind, words) in [
            ("infinitives with pronouns", "irse verte hacerlo dárselo coserlo soñarlo"),
            ("gerunds with pronouns", "dándole yéndose"),
            ("imperatives with pronouns", "dame hazlo dímelo ponte mírame pásalo oídme vámonos"),
            ("voseo with pronouns", "decime sentate tenelo"),
            ("diminutives", "gatito casita osito taquito tacita agüita cosilla"),
            ("augmentatives", "perrazo golazo casota ojazos"),
            ("loanwords", "pizzas tickets fans carnets tuppers"),
            ("recent and colloquial words", "finde peli porfa selfie hackear trolea"),
            ("Latin American words", "celu prepa bondi refri mijo chelear"),
        ] {
            assert_eq!(refused(Language::Es, words), [""; 0], "{kind}");
        }
    }

    #[test]
    fn everyday_english_may_be_guessed() {
        for (kind, words) in [
            ("spellings", "donut foetus fetus tsarist czarist racoon"),
            ("irregular forms", "snuck leant shorn hewn"),
            ("informal words", "admin maths intro merch bestie woulda"),
            ("recent words", "vlog wifi covid noob upvote"),
        ] {
            assert_eq!(refused(Language::En, words), [""; 0], "{kind}");
        }
    }

    #[test]
    fn names_abbreviations_and_misbuilt_forms_are_refused() {
        for (language, words) in [
            (Language::Es, "bilbao javier avda dpto sres mírete miradse nacerlo"),
            (Language::En, "london sarah govt bldg xviii"),
        ] {
            assert_eq!(refused(language, words).join(" "), words);
        }
    }

    /// Saved replays hold these hashes, and cannot be verified against other answers.
    #[test]
    fn the_answers_are_the_released_ones() {
        for (language, length, starts) in [
            (Language::Es, 4, ["8d963b68", "f7a76fdc", "ea4628fd"]),
            (Language::Es, 5, ["e18de50c", "428e035c", "10f9435e"]),
            (Language::Es, 6, ["208d3d3a", "13cf7b0f", "e1edd8c9"]),
            (Language::Es, 7, ["b0f6d09a", "bea1b6f2", "0b12e1f9"]),
            (Language::En, 4, ["298da53d", "f63d667f", "00dd23ff"]),
            (Language::En, 5, ["16c39b98", "15c48e2c", "8f437c8c"]),
            (Language::En, 6, ["895d0c19", "2f491256", "dd9b4f1c"]),
            (Language::En, 7, ["fbf17cc0", "8df8c60e", "569cee0e"]),
        ] {
            for (difficulty, start) in Difficulty::ALL.into_iter().zip(starts) {
                let hash = dictionary(language).answers_hash(length, difficulty);
                assert!(hash.starts_with(start), "{language:?} {length} {difficulty:?}: {hash}");
            }
        }
    }

    #[test]
    fn each_tier_has_enough_answers_of_its_own_from_the_dictionary() {
        for dictionary in Language::ALL.map(dictionary) {
            let mut seen = HashSet::new();
            for (length, difficulty) in LENGTHS.flat_map(|length| Difficulty::ALL.map(|it| (length, it))) {
                assert!(dictionary.answers(length, difficulty).count() >= 150, "{length} {difficulty:?}");
                for word in dictionary.answers(length, difficulty) {
                    assert!(dictionary.has(word) && seen.insert(word), "{word}");
                }
            }
        }
    }

    #[test]
    fn the_hard_bot_finds_five_letter_words_in_few_guesses() {
        let content = with_shipped_words(Content::default());
        let venue = Venue { content: &content, clock: &|| Duration::ZERO, progress: &|| () };
        for (language, difficulty) in
            Language::ALL.into_iter().flat_map(|it| Difficulty::ALL.map(|tier| (it, tier)))
        {
            let setup =
                json!({"game": "wordle", "options": {"language": language, "difficulty": difficulty}});
            let setup = serde_json::from_value(setup).unwrap();
            let contest = Contest { setup, bots: vec![Level::Hard], rounds: 30, seed: "words".into() };
            let report = contest.run(&venue).unwrap();
            let bot = &report.bots[0];
            let guesses = bot.figures.iter().find(|figure| figure.name == "guesses a word found").unwrap();
            assert!(bot.lost == 0 && guesses.mean.high <= 3.7, "{report}");
        }
    }
}
