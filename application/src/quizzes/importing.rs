//! Takes a file that has been read into the store.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use sha2::{Digest, Sha256};
use tapete_domain::questions::{Question, check_bank_name};
use tapete_domain::{BankId, Content, Language, PlayerId, Timestamp};
use tapete_protocol::{Bank, BankCategory, BankImport, Problem, ProblemCode};

use super::pictures::LEAST_BYTES;
use super::storage::{BankHead, Shelf};
use super::{Banks, QuestionFile, pooling};
use crate::kernel::{Admitted, Command, Label, Sender};

/// Beside the doubtful ones, once they are stored.
const PREVIEWED: usize = 20;
const CATEGORIES_LISTED: usize = 100;

/// A question file on its way to becoming a bank.
pub struct AddBank {
    pub name: String,
    /// None adds it to the general pool.
    pub owner: Option<PlayerId>,
    pub file: QuestionFile,
    pub replacing: Option<Replacing>,
    pub dry_run: bool,
}

/// The bank whose questions a file's take the place of.
pub struct Replacing {
    pub id: BankId,
    /// Only if it still has this one.
    pub revision: Option<String>,
}

/// The operator's, to which no quota applies.
impl Command for AddBank {
    type Room = Banks;
    type Reply = BankImport;

    fn label(&self) -> Label {
        Label { name: "add_bank", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Banks>) -> Result<BankImport, Problem> {
        self.import(&room, None).await
    }
}

impl AddBank {
    /// `payer` is whose quotas apply.
    pub(super) async fn import(
        mut self,
        room: &Banks,
        payer: Option<PlayerId>,
    ) -> Result<BankImport, Problem> {
        check_bank_name(&self.name)?;
        let in_file = take(&mut self.file.pictures);
        let pictures = room.place_pictures(self.owner, &mut self.file.questions, in_file).await?;
        let (revision, heads) = (self.revision()?, room.heads(self.owner).await?);
        let replaced = self.replacing.as_ref().map(|it| it.among(&heads, revision)).transpose()?;
        let same = heads
            .iter()
            .find(|it| it.revision() == revision && replaced.is_none_or(|old| old.bank == it.bank));
        let id = match replaced.or(same) {
            Some(head) => head.bank.id,
            // A bank that began with these questions has been changed since.
            None if heads.iter().any(|it| it.bank.id == revision) => {
                BankId::from_random(room.kernel.entropy.number())
            }
            None => revision,
        };
        let (mut added, imported_at) = self.novelty(room, same.is_some()).await?;
        let questions = &self.file.questions;
        let mut bank = Bank {
            id,
            name: self.name.clone(),
            owner_id: self.owner,
            language: self.file.language.filter(|_| self.owner.is_none()),
            size: questions.len(),
            categories: categories(questions),
            imported_at,
        };
        if let Some(same) = same.filter(|_| added == 0) {
            bank = Bank {
                name: if replaced.is_some() { bank.name } else { same.bank.name.clone() },
                ..same.bank.clone()
            };
        }
        let changes = added > 0 || replaced.is_some_and(|old| old.bank != bank);
        if let Some(payer) = payer.filter(|_| added > 0) {
            if replaced.is_none() {
                room.check_quotas(payer, 1, 0).await?;
            }
            room.check_room_for_pictures(payer, pictures.values().map(|it| it.len().max(LEAST_BYTES)).sum())
                .await?;
        }
        if changes && !self.dry_run {
            let is_updated =
                same.is_some() && room.update(id, |stored| relabel(stored, &bank)).await?.is_some();
            if !is_updated {
                for (id, picture) in &pictures {
                    room.put_picture(self.owner, id, picture).await?;
                }
                let head = room.write_parts(&bank, revision, questions).await?;
                if !room.put_within_quotas(payer, replaced, head).await? {
                    replaced.map_or(Ok(()), |_| Err(changed_meanwhile()))?;
                    added = 0;
                }
            }
        }
        Ok(self.report(bank, revision, added))
    }

    /// The same questions from the same owner are the same bank, whatever their file was like.
    fn revision(&self) -> Result<BankId, Problem> {
        let identity = (self.owner, self.file.language, &self.file.questions);
        let hash = Sha256::digest(serde_json::to_vec(&identity).map_err(Problem::internal)?);
        Ok(BankId::from_random(hash.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte))))
    }

    /// How many questions are new, and the time that the bank gets.
    async fn novelty(&self, room: &Banks, is_stored: bool) -> Result<(usize, Timestamp), Problem> {
        let (questions, now) = (&self.file.questions, room.kernel.clock.now());
        if self.owner.is_some() {
            return Ok((if is_stored { 0 } else { questions.len() }, now));
        }
        let banks = room.banks(Shelf::Pool).await?;
        let pool = room.gather_pool(&banks).await?;
        // The latest bank has the last word, whatever the clocks say.
        let next = banks.last().map(|last| Timestamp::from_unix_ms(last.imported_at.unix_ms() + 1));
        Ok((count_new(questions, &pool, self.file.language), next.map_or(now, |next| next.max(now))))
    }

    fn report(self, bank: Bank, revision: BankId, added: usize) -> BankImport {
        let QuestionFile {
            questions,
            repeats,
            mut doubts,
            left_out,
            ignored_columns,
            ignored_sheets,
            ignored_pictures,
            encodings,
            ..
        } = self.file;
        let (mut rest, mut preview) = (Vec::from_iter(questions.into_iter().map(Some)), Vec::new());
        for doubt in &mut doubts {
            // Several doubts of one question come together.
            preview.extend(doubt.place.and_then(|place| rest.get_mut(place)?.take()));
            doubt.place = preview.len().checked_sub(1);
        }
        preview.extend(rest.into_iter().flatten().take(if self.dry_run { usize::MAX } else { PREVIEWED }));
        let (revision, dry_run) = (revision.to_string(), self.dry_run);
        BankImport {
            bank,
            revision,
            dry_run,
            added,
            repeats,
            ignored_columns,
            ignored_sheets,
            ignored_pictures,
            encodings,
            left_out,
            doubts,
            preview,
        }
    }
}

impl Replacing {
    fn among<'a>(&self, heads: &'a [BankHead], new: BankId) -> Result<&'a BankHead, Problem> {
        let head = heads.iter().find(|it| it.bank.id == self.id).ok_or_else(Problem::no_such_bank)?;
        // A request that is sent again finds its own work.
        let is_expected = self.revision.as_ref().is_none_or(|it| *it == head.revision().to_string());
        if is_expected || head.revision() == new { Ok(head) } else { Err(changed_meanwhile()) }
    }
}

fn relabel(stored: &mut Bank, bank: &Bank) {
    (stored.name, stored.imported_at) = (bank.name.clone(), bank.imported_at);
}

fn changed_meanwhile() -> Problem {
    ProblemCode::WrongStatus.because("the bank has changed since that revision").for_reason("bank_changed")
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
        let rights = Vec::from_iter(it.rights().map(|place| it.options.get(usize::from(place)).cloned()));
        let showing =
            (it.seconds, it.keep_order, it.picture.as_ref().map(|picture| picture.description.clone()));
        (it.wording(), it.text.clone(), rights, it.explanation.clone(), filing, showing)
    };
    let known: Vec<HashSet<_>> =
        pooling::languages(language).map(|it| pool.questions(it).iter().map(substance).collect()).collect();
    questions.iter().map(substance).filter(|it| known.iter().any(|pool| !pool.contains(it))).count()
}
