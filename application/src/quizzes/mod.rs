//! What Trivia needs beyond its rules: imported question banks, and a quiz's answers for its host.

mod answers;
mod editing;
mod files;
mod importing;
mod library;
mod packing;
mod pictures;
mod pooling;
mod report;
mod requests;
mod storage;

pub use answers::{AnswerRow, AnswerSheets, PlayedQuiz};
pub use editing::{RenameAnyBank, RenameBank};
pub use files::{FileReaders, QuestionFile, Source};
pub use importing::{AddBank, Replacing};
pub use pictures::AddPicture;
pub(crate) use pictures::BankPicture;
pub use requests::{ImportBank, RemoveAnyBank, RemoveBank};
pub use storage::Shelf;
pub(crate) use storage::{BankHead, BankPart};

use std::sync::Arc;

use tapete_domain::{Content, PlayerId};

use crate::kernel::limits::Turns;
use crate::kernel::{Kernel, Room};
use crate::players::StandingChanged;
use library::Library;
use storage::LONGEST_UPLOAD;

const UPLOADS_AT_ONCE: usize = 4;

pub struct Banks {
    kernel: Arc<Kernel>,
    shipped: Arc<Content>,
    readers: FileReaders,
    library: Library,
    /// One at a time for each player, which also holds their quota on this node.
    uploads: Turns<PlayerId>,
}

impl Room for Banks {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Banks {
    pub fn new(kernel: Arc<Kernel>, shipped: Arc<Content>, readers: FileReaders) -> Arc<Self> {
        let (library, uploads) = (Library::default(), Turns::new(1, UPLOADS_AT_ONCE));
        let banks = Arc::new(Self { kernel, shipped, readers, library, uploads });
        // A deleted player's questions must not stay in memory either.
        banks.kernel.signals.on(&banks, async |room, _: StandingChanged| room.library.forget_all());
        banks
    }

    pub fn start(self: &Arc<Self>) {
        self.kernel.tasks.repeat("bank_parts", self, LONGEST_UPLOAD, async |room| {
            room.delete_orphaned_parts().await?;
            Ok(room.delete_unused_pictures().await?)
        });
    }
}
