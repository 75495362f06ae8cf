//! The questions that come with the binary: one file a category, each question in both languages.

use serde::Deserialize;
use tapete_domain::questions::Question;
use tapete_domain::{Content, Language};

use super::entry::difficulty;

macro_rules! files {
    ($($category:literal)+) => {
        [$(($category, include_str!(concat!("../../content/questions/", $category, ".json")))),+]
    };
}

const FILES: [(&str, &str); 8] =
    files!("history" "science" "sports" "geography" "art" "entertainment" "technology" "general");

#[derive(Deserialize)]
struct File {
    questions: Vec<Bilingual>,
}

#[derive(Deserialize)]
struct Bilingual {
    id: String,
    difficulty: String,
    en: Wording,
    es: Wording,
}

#[derive(Deserialize)]
struct Wording {
    question: String,
    answer: String,
    wrong: [String; 3],
    explanation: String,
}

/// The test below proves that every file reads.
fn shipped(language: Language) -> impl Iterator<Item = Question> {
    FILES.into_iter().flat_map(move |(category, json)| {
        let questions = serde_json::from_str::<File>(json).map(|file| file.questions).unwrap_or_default();
        questions.into_iter().map(move |both| {
            let wording = match language {
                Language::Es => both.es,
                Language::En => both.en,
            };
            Question {
                id: both.id,
                category: category.into(),
                difficulty: difficulty(&both.difficulty).ok(),
                text: wording.question,
                options: [wording.answer].into_iter().chain(wording.wrong).collect(),
                right: 0,
                explanation: Some(wording.explanation),
                ..Question::default()
            }
        })
    })
}

pub(crate) fn with_shipped_questions(content: Content) -> Content {
    Language::ALL
        .into_iter()
        .fold(content, |content, language| content.with_questions(language, shipped(language)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tapete_domain::questions::{CATEGORIES, Difficulty};

    use super::*;

    #[test]
    fn each_category_has_fifty_sound_questions_of_every_difficulty_in_both_languages() {
        for (category, json) in FILES {
            assert_eq!(serde_json::from_str::<File>(json).err().map(|it| it.to_string()), None, "{category}");
        }
        for language in Language::ALL {
            let questions: Vec<_> = shipped(language).collect();
            for question in &questions {
                assert_eq!(question.check(), Ok(()), "{}", question.id);
                assert!(question.difficulty.is_some(), "{}", question.id);
            }
            for category in CATEGORIES {
                let own: Vec<_> = questions.iter().filter(|it| it.category == category).collect();
                assert!(own.len() >= 50, "{category} has {}", own.len());
                let has = |level| own.iter().any(|it| it.difficulty == Some(level));
                assert!(Difficulty::ALL.into_iter().all(has), "{category}");
            }
        }
    }

    #[test]
    fn no_id_or_question_is_there_twice() {
        for language in Language::ALL {
            let mut seen = HashSet::new();
            for question in shipped(language) {
                assert!(seen.insert(question.id.clone()), "{}", question.id);
                assert!(seen.insert(question.text.to_lowercase()), "{}", question.text);
            }
            assert_eq!(with_shipped_questions(Content::default()).questions(language).len() * 2, seen.len());
        }
    }
}
