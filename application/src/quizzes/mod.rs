//! What Trivia needs beyond its rules: imported question banks, and a quiz's answers for its host.

mod answers;
mod importing;
mod library;
mod pooling;
mod requests;
mod storage;

pub use answers::{AnswerRow, AnswerSheets};
pub use importing::AddBank;
pub use requests::{ImportBank, RemoveAnyBank, RemoveBank};
pub use storage::Shelf;
pub(crate) use storage::{BankHead, BankPart};

use std::sync::Arc;

use tapete_domain::Content;
use tapete_domain::questions::{FileFault, QuestionFile};

use crate::kernel::{Kernel, PlayerLocks, Room};
use crate::players::StandingChanged;
use library::Library;
use storage::LONGEST_UPLOAD;

/// Reads a question file in any of the formats that are known.
pub type QuestionReader = fn(&[u8]) -> Result<QuestionFile, FileFault>;

pub struct Banks {
    kernel: Arc<Kernel>,
    shipped: Arc<Content>,
    read_questions: QuestionReader,
    library: Library,
    quota_locks: PlayerLocks,
}

impl Room for Banks {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Banks {
    pub fn new(kernel: Arc<Kernel>, shipped: Arc<Content>, read_questions: QuestionReader) -> Arc<Self> {
        let (library, quota_locks) = Default::default();
        let banks = Arc::new(Self { kernel, shipped, read_questions, library, quota_locks });
        // A deleted player's questions must not stay in memory either.
        banks.kernel.signals.on(&banks, async |room, _: StandingChanged| room.library.forget(None));
        banks
    }

    pub fn start(self: &Arc<Self>) {
        self.kernel.tasks.repeat("bank_parts", self, LONGEST_UPLOAD, async |room| {
            Ok(room.delete_orphaned_parts().await?)
        });
    }
}
