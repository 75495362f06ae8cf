//! Takes a file that has been read into the store.

use std::collections::{HashMap, HashSet};

use sha2::{Digest, Sha256};
use tapete_domain::questions::{Question, QuestionFile, check_bank_name};
use tapete_domain::{BankId, Content, Language, PlayerId, Timestamp};
use tapete_protocol::{Bank, BankCategory, BankImport, Problem};

use super::storage::Shelf;
use super::{Banks, pooling};
use crate::kernel::{Admitted, Command, Label, Sender};

const PREVIEWED: usize = 20;
const CATEGORIES_LISTED: usize = 100;

/// A question file on its way to becoming a bank.
pub struct AddBank {
    pub name: String,
    /// None adds it to the general pool.
    pub owner: Option<PlayerId>,
    pub file: QuestionFile,
    pub dry_run: bool,
}

/// The operator's, to which no quota applies.
impl Command for AddBank {
    type Room = Banks;
    type Reply = BankImport;

    fn label(&self) -> Label {
        Label { name: "add_bank", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Banks>) -> Result<BankImport, Problem> {
        self.import(&room).await
    }
}

impl AddBank {
    pub(super) async fn import(self, room: &Banks) -> Result<BankImport, Problem> {
        let now = room.kernel.clock.now();
        check_bank_name(&self.name)?;
        let questions = &self.file.questions;
        let fresh = Bank {
            id: self.id()?,
            name: self.name.clone(),
            owner_id: self.owner,
            language: self.file.language.filter(|_| self.owner.is_none()),
            size: questions.len(),
            categories: categories(questions),
            imported_at: now,
        };
        let stored = room.bank(fresh.id).await?;
        let (mut added, imported_at) = if self.owner.is_some() {
            (if stored.is_some() { 0 } else { questions.len() }, now)
        } else {
            let banks = room.banks(Shelf::Pool).await?;
            let pool = room.gather_pool(&banks).await?;
            // The latest bank has the last word, whatever the clocks say.
            let next = banks.last().map(|last| Timestamp::from_unix_ms(last.imported_at.unix_ms() + 1));
            (count_new(questions, &pool, fresh.language), next.map_or(now, |next| next.max(now)))
        };
        let is_overridden = stored.is_some() && added > 0;
        let bank = stored.filter(|_| added == 0).unwrap_or(Bank { imported_at, ..fresh });
        if added > 0 && !self.dry_run {
            let is_updated = is_overridden && room.update(&bank).await?;
            if !is_updated && !room.add(&bank, questions).await? {
                added = 0;
            }
        }
        let preview = questions.iter().take(PREVIEWED).cloned().collect();
        let QuestionFile { repeats, ignored_columns, .. } = self.file;
        Ok(BankImport { bank, dry_run: self.dry_run, added, repeats, ignored_columns, preview })
    }

    /// The same questions from the same owner are the same bank, whatever their file was like.
    fn id(&self) -> Result<BankId, Problem> {
        let identity = (self.owner, self.file.language, &self.file.questions);
        let hash = Sha256::digest(serde_json::to_vec(&identity).map_err(Problem::internal)?);
        Ok(BankId::from_random(hash.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte))))
    }
}

fn categories(questions: &[Question]) -> Vec<BankCategory> {
    let (mut categories, mut places) = (Vec::<BankCategory>::new(), HashMap::new());
    for question in questions {
        let place = *places.entry(&question.category).or_insert(categories.len());
        match categories.get_mut(place) {
            Some(category) => category.size += 1,
            None => categories.push(BankCategory { name: question.category.clone(), size: 1 }),
        }
    }
    categories.truncate(CATEGORIES_LISTED);
    categories
}

/// Any change that a player could see makes a question new.
fn count_new(questions: &[Question], pool: &Content, language: Option<Language>) -> usize {
    let substance = |it: &Question| {
        let filing = (pooling::general_category(&it.category), it.difficulty.map(|level| level as u8));
        (it.wording(), it.text.clone(), it.answer().to_owned(), it.explanation.clone(), filing)
    };
    let known: Vec<HashSet<_>> =
        pooling::languages(language).map(|it| pool.questions(it).iter().map(substance).collect()).collect();
    questions.iter().map(substance).filter(|it| known.iter().any(|pool| !pool.contains(it))).count()
}
