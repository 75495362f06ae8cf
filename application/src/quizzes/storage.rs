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
use crate::kernel::{Collection, Document, Filter, StoreResult};

/// About 6 MB, were every question as long as it may be.
const QUESTIONS_IN_A_PART: usize = 500;
/// A part that no head points at by then is what a failure left.
pub(super) const LONGEST_UPLOAD: Duration = Duration::from_hours(1);

/// A bank's questions never change: its id follows from them and its owner.
#[derive(Serialize, Deserialize)]
pub(crate) struct BankHead {
    #[serde(flatten)]
    bank: Bank,
    upload: String,
    /// What its parts take. Format 1 did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bytes: Option<usize>,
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
            Shelf::Pool => Filter::IsNull("owner_id"),
            Shelf::Of(owner) => Filter::is("owner_id", owner),
        };
        let heads = self.kernel.documents.find::<BankHead>(filter).await?;
        let mut banks = Vec::from_iter(heads.into_iter().map(|head| head.bank));
        banks.sort_by_key(|bank| (bank.imported_at, bank.id));
        Ok(banks)
    }

    /// How many banks the player has, and their bytes.
    pub(super) async fn holdings(&self, owner: PlayerId) -> StoreResult<(usize, usize)> {
        let heads = self.kernel.documents.find::<BankHead>(Filter::is("owner_id", owner)).await?;
        Ok((heads.len(), heads.iter().filter_map(|head| head.bytes).sum()))
    }

    pub(super) async fn bank(&self, id: BankId) -> StoreResult<Option<Bank>> {
        Ok(self.kernel.documents.get::<BankHead>(id).await?.map(|head| head.bank))
    }

    /// In their order. `None` if there is no such bank.
    pub async fn questions(&self, id: BankId) -> Result<Option<Vec<Question>>, Problem> {
        let Some(BankHead { bank, upload, .. }) = self.kernel.documents.get(id).await? else {
            return Ok(None);
        };
        let parts = self.kernel.documents.find::<BankPart>(Filter::is("upload", upload)).await?;
        let unpack =
            || parts.into_iter().map(|part| part.questions.unpack()).collect::<StoreResult<Vec<_>>>();
        let questions = Vec::from_iter(self.kernel.blocking(unpack).await??.into_iter().flatten());
        // Fewer means that it is being removed.
        Ok((questions.len() == bank.size).then_some(questions))
    }

    /// Says whether it was new.
    pub(super) async fn add(&self, bank: &Bank, questions: &[Question]) -> Result<bool, Problem> {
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
        let head = BankHead { bank: bank.clone(), upload, bytes: Some(bytes) };
        let is_new = self.kernel.documents.swap(None, &head).await?;
        if !is_new {
            self.delete_parts(&head.upload).await?;
        }
        Ok(is_new)
    }

    /// Gives a bank this name and time, in one step. Says whether it was there, and unchanged meanwhile.
    pub(super) async fn update(&self, bank: &Bank) -> StoreResult<bool> {
        let Some(old) = self.kernel.documents.get_to_swap::<BankHead>(bank.id).await? else {
            return Ok(false);
        };
        let new =
            BankHead { bank: bank.clone(), upload: old.document.upload.clone(), bytes: old.document.bytes };
        self.kernel.documents.swap(Some(old), &new).await
    }

    /// Says whether it was there.
    pub(super) async fn remove(&self, id: BankId) -> StoreResult<bool> {
        let Some(BankHead { upload, .. }) = self.kernel.documents.get(id).await? else { return Ok(false) };
        self.kernel.documents.delete::<BankHead>(Filter::key(id)).await?;
        self.library.forget(Some(id));
        self.delete_parts(&upload).await.map(|()| true)
    }

    async fn delete_parts(&self, upload: &str) -> StoreResult<()> {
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
