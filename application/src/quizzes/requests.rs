//! What players do with their own banks, and the operator with any.

use std::time::Duration;

use tapete_domain::{BankId, PlayerId};
use tapete_protocol::{Bank, BankImport, BankList, Problem, ProblemCode};

use super::Banks;
use super::importing::AddBank;
use super::storage::Shelf;
use crate::kernel::limits::Limits;
use crate::kernel::{Admitted, Caller, Command, Label, PageRequest, Sender, newest_first};

pub struct ImportBank {
    pub name: String,
    pub bytes: Vec<u8>,
    pub dry_run: bool,
}

impl Command for ImportBank {
    type Room = Banks;
    type Reply = BankImport;

    fn label(&self) -> Label {
        Label { name: "import_bank", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Banks>) -> Result<BankImport, Problem> {
        let (owner, Self { name, bytes, dry_run }) = (caller.player()?.id, self);
        let read = room.read_questions;
        room.kernel.storage.check(owner)?;
        // So that the quotas count what their last upload added.
        let _turn = room.uploads.take(owner).await;
        let file = room.kernel.think_for_player(owner, move || read(&bytes)).await??;
        let refusal = room.over_quota(owner, 1).await?;
        let import = AddBank { name, owner: Some(owner), file, dry_run: dry_run || refusal.is_some() }
            .import(&room)
            .await?;
        if let Some(refusal) = refusal.filter(|_| import.added > 0) {
            return Err(refusal);
        }
        // Its bytes are known only now. Counting again also holds the limits against an import on another node.
        if import.added > 0
            && !import.dry_run
            && let Some(refusal) = room.over_quota(owner, 0).await?
        {
            room.remove(import.bank.id).await?;
            return Err(refusal);
        }
        Ok(BankImport { dry_run, ..import })
    }
}

/// Matches that are running with the bank play on.
pub struct RemoveBank {
    pub id: BankId,
}

impl Command for RemoveBank {
    type Room = Banks;
    type Reply = Bank;

    fn label(&self) -> Label {
        Label { name: "remove_bank", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Banks>) -> Result<Bank, Problem> {
        let bank = room.own_bank(caller.player()?.id, self.id).await?;
        room.remove(self.id).await?;
        Ok(bank)
    }
}

/// The operator's. The reply says whether the bank was there.
pub struct RemoveAnyBank {
    pub id: BankId,
}

impl Command for RemoveAnyBank {
    type Room = Banks;
    type Reply = bool;

    fn label(&self) -> Label {
        Label { name: "remove_any_bank", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Banks>) -> Result<bool, Problem> {
        Ok(room.remove(self.id).await?)
    }
}

impl Banks {
    /// The refusal, if the player's banks and so many more would be past a limit.
    async fn over_quota(&self, owner: PlayerId, more: usize) -> Result<Option<Problem>, Problem> {
        let (Limits { banks, bank_bytes, .. }, (count, bytes)) =
            (&self.kernel.config.limits, self.holdings(owner).await?);
        Ok(match () {
            () if !self.kernel.config.rate_limits => None,
            () if count + more > banks.value => Some(
                banks.reached("too_many_banks", format!("you have too many banks ({banks}); remove one")),
            ),
            () if bytes > bank_bytes.value.bytes => {
                let problem = ProblemCode::RateLimited
                    .because(format!("your banks would be too large ({bank_bytes}); remove one"));
                Some(problem.for_reason("too_many_bank_bytes").retry_in(Duration::from_mins(1)))
            }
            () => None,
        })
    }

    pub async fn my_banks(&self, caller: &Caller, page: PageRequest) -> Result<BankList, Problem> {
        let banks = self.banks(Shelf::Of(caller.player()?.id)).await?;
        let (limit, after) = (page.limit(50, 200)?, page.after_time()?);
        let (items, next) = newest_first(banks.into_iter(), |bank| (bank.imported_at, bank.id), after, limit);
        Ok(BankList { items, next })
    }

    async fn own_bank(&self, player: PlayerId, id: BankId) -> Result<Bank, Problem> {
        match self.bank(id).await? {
            None => Err(Problem::no_such_bank()),
            Some(bank) if bank.owner_id == Some(player) => Ok(bank),
            Some(_) => Err(ProblemCode::Forbidden.because("that bank is not yours")),
        }
    }
}
