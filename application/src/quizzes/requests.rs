//! What players do with their own banks, and the operator with any.

use std::time::Duration;

use tapete_domain::{BankId, PlayerId};
use tapete_protocol::{Bank, BankImport, BankList, FileLayout, FileMapping, Problem, ProblemCode};

use super::importing::{AddBank, Replacing};
use super::storage::{BankHead, Shelf};
use super::{Banks, Source};
use crate::kernel::limits::Limits;
use crate::kernel::{Admitted, Caller, Command, Label, PageRequest, Sender, newest_first};

const UNNAMED: &str = "Questions";

#[derive(Default)]
pub struct ImportBank {
    /// A bank that is replaced keeps its own if this is left out.
    pub name: Option<String>,
    pub bytes: Vec<u8>,
    pub mapping: FileMapping,
    pub replacing: Option<Replacing>,
    pub dry_run: bool,
}

impl Command for ImportBank {
    type Room = Banks;
    type Reply = BankImport;

    fn label(&self) -> Label {
        Label { name: "import_bank", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Banks>) -> Result<BankImport, Problem> {
        let (owner, Self { name, bytes, mapping, replacing, dry_run }) = (caller.player()?.id, self);
        let usual_name = match &replacing {
            Some(replaced) => room.own_bank(owner, replaced.id).await?.name,
            None => UNNAMED.into(),
        };
        room.kernel.storage.check(owner)?;
        // So that the quotas count what their last upload added.
        let _turn = room.uploads.take(owner).await;
        let file = room.read(owner, bytes, mapping, room.readers.questions).await??;
        let name = name.unwrap_or(usual_name);
        AddBank { name, owner: Some(owner), file, replacing, dry_run }.import(&room, Some(owner)).await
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
    pub async fn layout(
        &self,
        caller: &Caller,
        bytes: Vec<u8>,
        mapping: FileMapping,
    ) -> Result<FileLayout, Problem> {
        Ok(self.read(caller.player()?.id, bytes, mapping, self.readers.layout).await??)
    }

    async fn read<T: Send + 'static>(
        &self,
        player: PlayerId,
        bytes: Vec<u8>,
        mapping: FileMapping,
        read: fn(Source) -> T,
    ) -> Result<T, Problem> {
        let unpacked = self.kernel.config.limits.unpacked_size;
        self.kernel
            .think_for_player(player, move || read(Source { bytes: &bytes, mapping: &mapping, unpacked }))
            .await
    }

    /// Refuses so many more banks and bytes, if they would take the player past a limit.
    pub(super) async fn check_quotas(
        &self,
        owner: PlayerId,
        more: usize,
        more_bytes: usize,
    ) -> Result<(), Problem> {
        let (Limits { banks, bank_bytes, .. }, heads) =
            (&self.kernel.config.limits, self.heads(Some(owner)).await?);
        match () {
            () if !self.kernel.config.rate_limits => Ok(()),
            () if heads.len() + more > banks.value => {
                Err(banks.reached("too_many_banks", format!("you have too many banks ({banks}); remove one")))
            }
            () if heads.iter().filter_map(|it| it.bytes).sum::<usize>() + more_bytes
                > bank_bytes.value.bytes =>
            {
                let problem = ProblemCode::RateLimited
                    .because(format!("your banks would be too large ({bank_bytes}); remove one"));
                Err(problem.for_reason("too_many_bank_bytes").retry_in(Duration::from_mins(1)))
            }
            () => Ok(()),
        }
    }

    /// A bank's bytes are known only once its parts are written. Says whether the head was put.
    pub(super) async fn put_within_quotas(
        &self,
        payer: Option<PlayerId>,
        old: Option<&BankHead>,
        head: BankHead,
    ) -> Result<bool, Problem> {
        let Some(payer) = payer else { return Ok(self.put_head(old, head).await?) };
        // A replacement is counted before, as it cannot be undone. One that does not grow always fits.
        let growth = old.and_then(|old| head.bytes?.checked_sub(old.bytes.unwrap_or(0))).unwrap_or(0);
        if growth > 0
            && let Err(refusal) = self.check_quotas(payer, 0, growth).await
        {
            self.delete_parts(&head.upload).await?;
            return Err(refusal);
        }
        let id = head.bank.id;
        let is_put = self.put_head(old, head).await?;
        // A new bank is counted after, which also holds the limits against an import on another node.
        if is_put
            && old.is_none()
            && let Err(refusal) = self.check_quotas(payer, 0, 0).await
        {
            self.remove(id).await?;
            return Err(refusal);
        }
        Ok(is_put)
    }

    pub async fn my_banks(&self, caller: &Caller, page: PageRequest) -> Result<BankList, Problem> {
        let banks = self.banks(Shelf::Of(caller.player()?.id)).await?;
        let (limit, after) = (page.limit(50, 200)?, page.after_time()?);
        let (items, next) = newest_first(banks.into_iter(), |bank| (bank.imported_at, bank.id), after, limit);
        Ok(BankList { items, next })
    }

    pub(super) async fn own_bank(&self, player: PlayerId, id: BankId) -> Result<Bank, Problem> {
        match self.bank(id).await? {
            None => Err(Problem::no_such_bank()),
            Some(bank) if bank.owner_id == Some(player) => Ok(bank),
            Some(_) => Err(ProblemCode::Forbidden.because("that bank is not yours")),
        }
    }
}
