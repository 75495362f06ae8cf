//! What players do with their own banks, and the operator with any.

use tapete_domain::{BankId, PlayerId};
use tapete_protocol::{Bank, BankImport, BankList, Problem, ProblemCode};

use super::Banks;
use super::importing::AddBank;
use super::storage::Shelf;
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
        let file = room.kernel.in_thinking_pool(move || read(&bytes)).await??;
        let (_turn, limit) = (room.quota_locks.lock(&[owner]).await, room.kernel.config.limits.banks);
        let holds_more_than = async |count| {
            Ok::<_, Problem>(
                room.kernel.config.rate_limits && room.banks(Shelf::Of(owner)).await?.len() > count,
            )
        };
        let is_full = holds_more_than(limit.value.saturating_sub(1)).await?;
        let import =
            AddBank { name, owner: Some(owner), file, dry_run: dry_run || is_full }.import(&room).await?;
        // Counting again holds the limit against an import that overlaps on another node.
        let has_overflowed = import.added > 0 && !import.dry_run && holds_more_than(limit.value).await?;
        if has_overflowed {
            room.remove(import.bank.id).await?;
        }
        if has_overflowed || is_full && import.added > 0 {
            let detail = format!("you have too many banks ({limit}); remove one");
            return Err(limit.reached("too_many_banks", detail));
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
