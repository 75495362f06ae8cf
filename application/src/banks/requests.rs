//! What players do with their own banks.

use tapete_domain::{BankId, PlayerId};

use super::{Bank, BankImport, BankList, Delivery};
use crate::bus::{Admitted, Label, Sender};
use crate::ports::Shelf;
use crate::queries::newest_first;
use crate::{App, Caller, Command, PageRequest, Problem, ProblemCode};

pub struct ImportBank {
    pub name: String,
    pub bytes: Vec<u8>,
    pub dry_run: bool,
}

impl Command for ImportBank {
    type Reply = BankImport;

    fn label(&self) -> Label {
        Label { name: "import_bank", sender: Sender::Player }
    }

    async fn handle(self, Admitted { app, caller }: Admitted) -> Result<BankImport, Problem> {
        let (owner, Self { name, bytes, dry_run }) = (caller.player()?.id, self);
        let file = app.in_thinking_pool(move |app| (app.read_questions)(&bytes)).await??;
        let limit = app.config.limits.banks;
        let is_full = app.config.rate_limits && app.store.banks(Shelf::Of(owner)).await?.len() >= limit.value;
        let delivery = Delivery { name, owner: Some(owner), file, dry_run: dry_run || is_full };
        let import = delivery.import(&*app.store, &app.content, app.clock.now()).await?;
        if is_full && import.added > 0 {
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
    type Reply = Bank;

    fn label(&self) -> Label {
        Label { name: "remove_bank", sender: Sender::Player }
    }

    async fn handle(self, Admitted { app, caller }: Admitted) -> Result<Bank, Problem> {
        let bank = app.own_bank(caller.player()?.id, self.id).await?;
        app.store.remove_bank(self.id).await?;
        Ok(bank)
    }
}

impl App {
    pub async fn my_banks(&self, caller: &Caller, page: PageRequest) -> Result<BankList, Problem> {
        let banks = self.store.banks(Shelf::Of(caller.player()?.id)).await?;
        let (limit, after) = (page.limit(50, 200)?, page.after_time()?);
        let (items, next) = newest_first(banks.into_iter(), |bank| (bank.imported_at, bank.id), after, limit);
        Ok(BankList { items, next })
    }

    async fn own_bank(&self, player: PlayerId, id: BankId) -> Result<Bank, Problem> {
        match self.store.bank(id).await? {
            None => Err(Problem::no_such_bank()),
            Some(bank) if bank.owner_id == Some(player) => Ok(bank),
            Some(_) => Err(ProblemCode::Forbidden.because("that bank is not yours")),
        }
    }
}

impl Problem {
    pub fn no_such_bank() -> Self {
        ProblemCode::NotFound.because("there is no bank with that id").for_reason("no_such_bank")
    }
}
