//! Opening, renaming and exporting a bank. It is changed by importing a file in its place.

use std::collections::BTreeMap;

use tapete_domain::BankId;
use tapete_domain::questions::check_bank_name;
use tapete_protocol::{Bank, BankContents, BankExport, Problem};

use super::Banks;
use super::pictures::picture_ids;
use crate::kernel::{Admitted, Caller, Command, Label, Sender};

pub struct RenameBank {
    pub id: BankId,
    pub name: String,
}

impl Command for RenameBank {
    type Room = Banks;
    type Reply = Bank;

    fn label(&self) -> Label {
        Label { name: "rename_bank", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Banks>) -> Result<Bank, Problem> {
        room.own_bank(caller.player()?.id, self.id).await?;
        room.rename(self).await
    }
}

/// The operator's.
pub struct RenameAnyBank(pub RenameBank);

impl Command for RenameAnyBank {
    type Room = Banks;
    type Reply = Bank;

    fn label(&self) -> Label {
        Label { name: "rename_any_bank", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Banks>) -> Result<Bank, Problem> {
        room.rename(self.0).await
    }
}

impl Banks {
    async fn rename(&self, RenameBank { id, name }: RenameBank) -> Result<Bank, Problem> {
        let name = name.trim();
        check_bank_name(name)?;
        self.update(id, |bank| bank.name = name.into()).await?.ok_or_else(Problem::no_such_bank)
    }

    pub async fn open(&self, caller: &Caller, id: BankId) -> Result<BankContents, Problem> {
        self.own_bank(caller.player()?.id, id).await?;
        let (head, questions) = self.contents(id).await?.ok_or_else(Problem::no_such_bank)?;
        Ok(BankContents { revision: head.revision().to_string(), bank: head.bank, questions })
    }

    pub async fn export_own(&self, caller: &Caller, id: BankId) -> Result<BankExport, Problem> {
        self.own_bank(caller.player()?.id, id).await?;
        self.export(id).await
    }

    pub async fn export(&self, id: BankId) -> Result<BankExport, Problem> {
        let (head, mut questions) = self.contents(id).await?.ok_or_else(Problem::no_such_bank)?;
        let mut pictures = BTreeMap::new();
        for id in picture_ids(&questions) {
            pictures.extend(self.picture_as_text(&id).await?.map(|text| (id, text)));
        }
        // A picture that was lost must not keep the file from being imported.
        for question in &mut questions {
            question.picture.take_if(|it| !pictures.contains_key(&it.id));
        }
        Ok(BankExport { name: head.bank.name, questions, pictures })
    }
}
