//! Banks as documents. A bank can outgrow one, so its questions go in parts. They are written first, under a number
//! of that upload's own, and the bank exists once its head points at them.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tapete_domain::questions::Question;
use tapete_domain::{BankId, PlayerId, Timestamp};
use tapete_protocol::{Bank, Problem};

use super::Banks;
use super::packing::{StoredQuestions, pack};
use super::pictures::picture_ids;
use crate::kernel::{Collection, Document, Filter, StoreResult};

/// About 6 MB, were every question as long as it may be.
const QUESTIONS_IN_A_PART: usize = 500;
/// A part that no head points at by then is what a failure left.
pub(super) const LONGEST_UPLOAD: Duration = Duration::from_hours(1);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct BankHead {
    #[serde(flatten)]
    pub(super) bank: Bank,
    pub(super) upload: String,
    /// What its parts take. Format 1 did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) bytes: Option<usize>,
    /// Where it is not the bank's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    revision: Option<BankId>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) pictures: BTreeSet<String>,
}

impl BankHead {
    /// It follows from the questions and their owner. A bank's id is its first revision, unless that was taken.
    pub(super) fn revision(&self) -> BankId {
        self.revision.unwrap_or(self.bank.id)
    }
}

pub(super) fn owned_by(owner: Option<PlayerId>) -> Filter {
    owner.map_or(Filter::IsNull("owner_id"), |owner| Filter::is("owner_id", owner))
}

impl Document for BankHead {
    const COLLECTION: &Collection = &Collection::of::<Self>("banks", &["id"]).erased_with(&["owner_id"]);
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BankPart {
    upload: String,
    place: u32,
    owner_id: Option<PlayerId>,
    written_at: Timestamp,
    questions: StoredQuestions,
}

impl Document for BankPart {
    const COLLECTION: &Collection = &Collection::of::<Self>("bank_parts", &["upload", "place"])
        .indexed_by(&["upload", "written_at"])
        .erased_with(&["owner_id"]);
}

/// Which banks to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    All,
    /// Those with no owner, which the operator has added to the general pool.
    Pool,
    Of(PlayerId),
}

impl Banks {
    /// Oldest first, and then by id.
    pub async fn banks(&self, shelf: Shelf) -> StoreResult<Vec<Bank>> {
        let filter = match shelf {
            Shelf::All => Filter::All,
            Shelf::Pool => owned_by(None),
            Shelf::Of(owner) => owned_by(Some(owner)),
        };
        let heads = self.kernel.documents.find::<BankHead>(filter).await?;
        let mut banks = Vec::from_iter(heads.into_iter().map(|head| head.bank));
        banks.sort_by_key(|bank| (bank.imported_at, bank.id));
        Ok(banks)
    }

    pub(super) async fn heads(&self, owner: Option<PlayerId>) -> StoreResult<Vec<BankHead>> {
        self.kernel.documents.find(owned_by(owner)).await
    }

    pub(super) async fn head(&self, id: BankId) -> StoreResult<Option<BankHead>> {
        self.kernel.documents.get(id).await
    }

    pub async fn bank(&self, id: BankId) -> StoreResult<Option<Bank>> {
        Ok(self.head(id).await?.map(|head| head.bank))
    }

    /// In their order. `None` if there is no such bank.
    pub async fn questions(&self, id: BankId) -> Result<Option<Vec<Question>>, Problem> {
        Ok(self.contents(id).await?.map(|(_, questions)| questions))
    }

    pub(super) async fn contents(&self, id: BankId) -> Result<Option<(BankHead, Vec<Question>)>, Problem> {
        let mut tried = None;
        while let Some(head) = self.head(id).await?.filter(|head| tried.as_ref() != Some(&head.upload)) {
            let parts = self.kernel.documents.find::<BankPart>(Filter::is("upload", &head.upload)).await?;
            let unpack =
                || parts.into_iter().map(|part| part.questions.unpack()).collect::<StoreResult<Vec<_>>>();
            let questions = Vec::from_iter(self.kernel.blocking(unpack).await??.into_iter().flatten());
            if questions.len() == head.bank.size {
                return Ok(Some((head, questions)));
            }
            // Fewer means that it is being replaced or removed.
            tried = Some(head.upload);
        }
        Ok(None)
    }

    /// Stores the questions, and gives the head that would make them the bank's.
    pub(super) async fn write_parts(
        &self,
        bank: &Bank,
        revision: BankId,
        questions: &[Question],
    ) -> Result<BankHead, Problem> {
        let (upload, written_at) =
            (format!("{:016x}", self.kernel.entropy.number()), self.kernel.clock.now());
        let mut bytes = 0;
        for (some, place) in questions.chunks(QUESTIONS_IN_A_PART).map(<[_]>::to_vec).zip(0..) {
            let packed = self.kernel.blocking(move || pack(&some)).await?.map_err(Problem::internal)?;
            bytes += packed.len();
            let (upload, owner_id, questions) =
                (upload.clone(), bank.owner_id, StoredQuestions::Packed(packed));
            self.kernel.documents.put(&BankPart { upload, place, owner_id, written_at, questions }).await?;
        }
        bank.owner_id.inspect(|&owner| self.kernel.storage.charge_address(owner, bytes));
        let (revision, pictures) = (Some(revision).filter(|&it| it != bank.id), picture_ids(questions));
        Ok(BankHead { bank: bank.clone(), upload, bytes: Some(bytes), revision, pictures })
    }

    /// Makes `head` the bank, if `old` still is, and discards whichever is left over. Says whether it did.
    pub(super) async fn put_head(&self, old: Option<&BankHead>, head: BankHead) -> StoreResult<bool> {
        let stored = self.kernel.documents.get_to_swap::<BankHead>(head.bank.id).await?;
        let is_as_it_was = stored.as_ref().map(|it| &it.document.upload) == old.map(|it| &it.upload);
        let is_put = is_as_it_was && self.kernel.documents.swap(stored, &head).await?;
        match old {
            _ if !is_put => self.delete_parts(&head.upload).await?,
            Some(old) => self.discard(old.clone()).await?,
            None => {}
        }
        Ok(is_put)
    }

    /// Changes what is said of a bank, and not its questions. `None` if there is no such bank.
    pub(super) async fn update(&self, id: BankId, change: impl Fn(&mut Bank)) -> StoreResult<Option<Bank>> {
        while let Some(old) = self.kernel.documents.get_to_swap::<BankHead>(id).await? {
            let mut new = old.document.clone();
            change(&mut new.bank);
            if new.bank == old.document.bank || self.kernel.documents.swap(Some(old), &new).await? {
                return Ok(Some(new.bank));
            }
        }
        Ok(None)
    }

    /// Says whether it was there.
    pub(super) async fn remove(&self, id: BankId) -> StoreResult<bool> {
        let Some(head) = self.head(id).await? else { return Ok(false) };
        self.kernel.documents.delete::<BankHead>(Filter::key(id)).await?;
        self.discard(head).await.map(|()| true)
    }

    /// Deletes what only a head that is no longer stored had.
    async fn discard(&self, head: BankHead) -> StoreResult<()> {
        self.library.forget(head.bank.id);
        self.delete_parts(&head.upload).await?;
        self.release_pictures(head.pictures, owned_by(head.bank.owner_id)).await
    }

    pub(super) async fn delete_parts(&self, upload: &str) -> StoreResult<()> {
        self.kernel.documents.delete::<BankPart>(Filter::is("upload", upload)).await.map(drop)
    }

    pub(super) async fn delete_orphaned_parts(&self) -> StoreResult<()> {
        let old = Filter::Below("written_at", (self.kernel.clock.now() - LONGEST_UPLOAD).unix_ms());
        let keys = self.kernel.documents.keys::<BankPart>(old).await?;
        let mut orphans = BTreeSet::from_iter(keys.iter().filter_map(|key| key.split(':').next()));
        for head in self.kernel.documents.find_every::<BankHead>(Filter::All).await? {
            orphans.remove(&*head.upload);
        }
        for upload in orphans {
            self.delete_parts(upload).await?;
        }
        Ok(())
    }
}
