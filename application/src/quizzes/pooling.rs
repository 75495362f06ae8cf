//! The general pool: the shipped questions, and then the operator's.

use tapete_domain::questions::{POOLED_ID_SEPARATOR, Question};
use tapete_domain::{Content, Language};
use tapete_protocol::{Bank, Problem};

use super::Banks;

/// The first of these that a category's name holds places it. They cover the Open Trivia DB's, and Spanish.
const CLUES: [(&str, &[&str]); 7] = [
    ("technology", &["tech", "computer", "gadget", "vehicle", "tecnolog", "informática"]),
    ("entertainment", &["entertainment", "celebrit", "film", "music", "entreten", "cine", "música"]),
    ("history", &["histor", "mytholog", "politic", "mitolog"]),
    ("geography", &["geograph", "geograf"]),
    ("sports", &["sport", "deporte"]),
    ("science", &["science", "animal", "math", "ciencia", "matemática", "biolog", "física", "química"]),
    ("art", &["art", "literatur"]),
];

pub(super) fn languages(only: Option<Language>) -> impl Iterator<Item = Language> {
    Language::ALL.into_iter().filter(move |&language| only.is_none_or(|only| only == language))
}

impl Banks {
    pub(super) async fn gather_pool(&self, banks: &[Bank]) -> Result<Content, Problem> {
        let (shipped, mut stored) = (Content::clone(&self.shipped), Vec::new());
        if banks.is_empty() {
            return Ok(shipped);
        }
        for bank in banks {
            stored.push((bank.clone(), self.questions(bank.id).await?.unwrap_or_default()));
        }
        // One file can hold a hundred thousand questions.
        self.kernel.blocking(move || merge(shipped, &stored)).await
    }
}

fn merge(shipped: Content, stored: &[(Bank, Vec<Question>)]) -> Content {
    Language::ALL.into_iter().fold(shipped, |content, language| {
        let offered = stored.iter().filter(|(bank, _)| languages(bank.language).any(|own| own == language));
        let added = offered.flat_map(|(bank, questions)| {
            questions.iter().map(|question| Question {
                id: format!("{}{POOLED_ID_SEPARATOR}{}", bank.id, question.id),
                category: general_category(&question.category).into(),
                ..question.clone()
            })
        });
        content.with_questions(language, added)
    })
}

pub(super) fn general_category(name: &str) -> &'static str {
    let name = name.to_lowercase();
    let has = |clue: &&str| name.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(clue));
    CLUES.iter().find(|(_, clues)| clues.iter().any(has)).map_or("general", |(category, _)| category)
}

#[cfg(test)]
mod tests {
    use tapete_domain::questions::CATEGORIES;

    use super::*;

    #[test]
    fn any_category_finds_its_place_among_the_eight() {
        assert_eq!(CATEGORIES.map(general_category), CATEGORIES);
        let names = [
            "Science: Computers",
            "Science & Nature",
            "Entertainment: Cartoons",
            "Geografía",
            "Earth",
            "Unit 4",
        ];
        assert_eq!(
            names.map(general_category),
            ["technology", "science", "entertainment", "geography", "general", "general"]
        );
    }
}
