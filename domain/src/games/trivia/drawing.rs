//! Which questions a match gets. Those of every round are drawn at its start and kept by value, so that
//! it plays on whatever becomes of their bank.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Asked, Mode, Options, Selection, Source, View};
use crate::chance::Chance;
use crate::content::questions::{Difficulty, POOLED_ID_SEPARATOR, Question};
use crate::game::Party;
use crate::{Content, Invalid};

/// Keeps the commit that holds them far below the size that a store accepts.
const MAX_IN_A_MATCH: usize = 500;
/// More questions than the largest file holds. It bounds the work that a forged replay can ask for.
const LARGEST_BANK: usize = 1 << 22;

/// A question as one match asks it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drawn {
    pub(super) id: String,
    pub(super) place: usize,
    pub(super) order: Vec<u8>,
    pub(super) asked: Asked,
    pub(super) right: u8,
    pub(super) explanation: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) also_right: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seconds: Option<u16>,
}

impl Drawn {
    pub(super) fn is_right(&self, option: Option<u8>) -> bool {
        option.is_some_and(|option| option == self.right || self.also_right.contains(&option))
    }

    /// Whether the operator added it to the general pool.
    pub(super) fn is_from_import(&self) -> bool {
        self.id.contains(POOLED_ID_SEPARATOR)
    }
}

impl Selection {
    fn admits(self, difficulty: Option<Difficulty>) -> bool {
        let band = match difficulty {
            Some(Difficulty::Easy) => Self::Easy,
            Some(Difficulty::Medium) | None => Self::Medium,
            Some(Difficulty::Hard | Difficulty::VeryHard) => Self::Hard,
        };
        self == Self::Mixed || self == band
    }
}

impl Options {
    pub(super) fn per_round(&self, seats: usize) -> usize {
        usize::from(self.questions) * if self.mode == Mode::Turns { seats } else { 1 }
    }

    fn source<'a>(&self, content: &'a Content) -> Option<&'a [Question]> {
        match self.bank {
            Some(id) => content.questions.bank(id),
            None => Some(content.questions.pool(self.language)),
        }
    }

    fn allowed<'a>(&self, source: &'a [Question]) -> Vec<&'a Question> {
        let in_categories = |question: &Question| {
            self.categories.is_empty() || self.categories.contains(&question.category.to_lowercase())
        };
        source.iter().filter(|it| self.difficulty.admits(it.difficulty) && in_categories(it)).collect()
    }

    pub(super) fn check(&self, party: Party, content: &Content) -> Result<(), Invalid> {
        Invalid::unless_within("options.questions", self.questions, 1..=50)?;
        let source = self.source(content).ok_or_else(|| {
            Invalid::new("options.bank: there is no such bank, or it has been removed")
                .for_reason("no_such_bank")
        })?;
        let mut known: Vec<_> = source.iter().map(|question| question.category.to_lowercase()).collect();
        known.sort_unstable();
        known.dedup();
        if let Some(unknown) = self.categories.iter().find(|name| known.binary_search(name).is_err()) {
            known.truncate(20);
            let known = known.join(", ");
            return Err(Invalid::new(format!("options.categories: {unknown:?} is not one of {known}"))
                .for_reason("no_such_category"));
        }
        let needed = self.per_round(party.seats) * usize::from(party.best_of);
        let available = self.allowed(source).len();
        let (fault, reason, limit) = match needed {
            _ if needed > available => {
                (format!("the bank has {available} under these options"), "too_few_questions", available)
            }
            _ if needed > MAX_IN_A_MATCH => {
                (format!("a match can have {MAX_IN_A_MATCH}"), "quiz_too_long", MAX_IN_A_MATCH)
            }
            _ => return Ok(()),
        };
        let detail = format!("options.questions: this match needs {needed} questions, and {fault}");
        Err(Invalid::new(detail).for_reason(reason).with_limit(limit))
    }

    pub(super) fn draw(&self, count: usize, content: &Content, chance: &Chance) -> (Vec<Drawn>, Source) {
        let allowed = self.allowed(self.source(content).unwrap_or_default());
        let places = self.places(count, allowed.len(), chance);
        let drawn = places.map(|(place, index)| with_options_shuffled(allowed[place], place, index, chance));
        (drawn.collect(), Source::of(&allowed))
    }

    pub(super) fn source_in(&self, content: &Content) -> Source {
        Source::of(&self.allowed(self.source(content).unwrap_or_default()))
    }

    /// Draws the places and the orders again, and takes the question at each place from a replay's tables.
    pub(super) fn draw_as_shown(
        &self,
        count: usize,
        size: usize,
        shown: &[&View],
        chance: &Chance,
    ) -> Vec<Drawn> {
        let mut seen = HashMap::new();
        for (view, secrets) in shown.iter().filter_map(|view| Some((view, view.secrets.as_ref()?))) {
            let drawn = seen.entry(secrets.place).or_insert_with(|| Drawn {
                id: secrets.id.clone(),
                asked: view.question.clone(),
                right: secrets.right,
                also_right: secrets.also_right.clone(),
                order: secrets.order.clone(),
                ..Drawn::default()
            });
            if let Some(reveal) = &view.reveal {
                drawn.explanation.clone_from(&reveal.explanation);
            }
        }
        let recall = |(place, index)| {
            let seen: Drawn = seen.remove(&place).unwrap_or_default();
            // Only its bank could say whether a question keeps its order.
            Drawn {
                place,
                order: order_of_options(seen.asked.options.len(), seen.order.is_sorted(), index, chance),
                ..seen
            }
        };
        self.places(count, size.min(LARGEST_BANK), chance).map(recall).collect()
    }

    /// Where each of the match's questions is among those allowed, with its index in the match.
    fn places(
        &self,
        count: usize,
        size: usize,
        chance: &Chance,
    ) -> impl Iterator<Item = (usize, u32)> + use<> {
        let mut places: Vec<usize> = (0..size).collect();
        if !self.in_order {
            chance.at("questions", 0).shuffle(&mut places);
        }
        places.into_iter().take(count).zip(0..)
    }
}

impl Source {
    /// Covers the wording too, so that a replay from before a question was corrected is not taken for a forgery.
    fn of(allowed: &[&Question]) -> Self {
        let mut hash = Sha256::new();
        for question in allowed {
            let Question { id, category, difficulty, text, options, right, explanation, .. } = question;
            let texts = [id, category, text].into_iter().chain(options).chain(explanation);
            texts.for_each(|text| [text.as_str(), "\n"].iter().for_each(|part| hash.update(part)));
            hash.update([*right, difficulty.map_or(0, |difficulty| difficulty as u8 + 1)]);
            // A question that has none of these hashes as it did before they existed.
            hash.update(&question.also_right);
            question.picture.iter().for_each(|it| hash.update(format!("{}\n{}\n", it.id, it.description)));
            hash.update(if question.keeps_order() { "in order\n" } else { "" });
        }
        Self { size: allowed.len(), sha256: hex::encode(hash.finalize()) }
    }
}

fn order_of_options(count: usize, keeps_order: bool, index: u32, chance: &Chance) -> Vec<u8> {
    let mut order: Vec<u8> = (0..=u8::MAX).take(count).collect();
    if !keeps_order {
        chance.at("options", index).shuffle(&mut order);
    }
    order
}

fn with_options_shuffled(question: &Question, place: usize, index: u32, chance: &Chance) -> Drawn {
    let keeps_order = question.keeps_order();
    let order = order_of_options(question.options.len(), keeps_order, index, chance);
    // In the order shown, so that which of them the bank names first is not told.
    let mut rights =
        (0..).zip(&order).filter(|(_, from)| question.rights().any(|it| it == **from)).map(|(to, _)| to);
    Drawn {
        id: question.id.clone(),
        place,
        asked: Asked {
            category: question.category.clone(),
            difficulty: question.difficulty,
            text: question.text.clone(),
            options: order.iter().map(|&from| question.options[usize::from(from)].clone()).collect(),
            picture: question.picture.clone(),
        },
        right: rights.next().unwrap_or(0),
        also_right: rights.collect(),
        seconds: question.seconds,
        explanation: question.explanation.clone(),
        order,
    }
}
