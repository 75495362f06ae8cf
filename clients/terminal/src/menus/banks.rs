//! Choosing a quiz's questions: the server's, or a bank of the player's own.

use reqwest::Method;
use serde_json::Value;
use tapete_domain::BankId;
use tapete_protocol::Bank;

use super::{Menus, labels};
use crate::client::Answer;
use crate::files;
use crate::plan::Plan;
use crate::session::{Flow, Stop};
use crate::words::say;

#[derive(Clone)]
enum Source {
    Server,
    Own(Bank),
    Upload,
    Template,
    Remove,
    /// One of the operator's.
    ById,
}

impl Menus<'_, '_> {
    pub(super) fn own_banks(&self) -> Answer<Vec<Bank>> {
        self.session.client.wait(self.session.client.list("/banks", "items"))
    }

    pub(super) fn choose_bank(&mut self, plan: &mut Plan) -> Flow<()> {
        let words = self.words();
        loop {
            let banks = self.own_banks()?;
            let mut options = vec![(say!(words, "trivia-server-bank"), Source::Server)];
            options
                .extend(self.bank_rows(&banks).into_iter().map(|(label, bank)| (label, Source::Own(bank))));
            options.push((say!(words, "terminal-bank-upload"), Source::Upload));
            options.push((say!(words, "terminal-bank-template"), Source::Template));
            options
                .extend((!banks.is_empty()).then(|| (say!(words, "terminal-bank-remove"), Source::Remove)));
            options.push((say!(words, "terminal-bank-by-id"), Source::ById));
            let first = banks.iter().position(|bank| plan.uses(bank)).map_or(0, |index| index + 1);
            let done = match self.select(&say!(words, "trivia-option-bank"), options, first)? {
                Source::Server => {
                    plan.options.remove("bank");
                    Ok(())
                }
                Source::Own(bank) => {
                    Plan::use_bank(&mut plan.options, &bank);
                    Ok(())
                }
                Source::Upload => self.upload().map(|bank| Plan::use_bank(&mut plan.options, &bank)),
                Source::Template => self.save_template().and(Err(Stop::Back)),
                Source::Remove => self.remove_bank(&banks, plan).and(Err(Stop::Back)),
                Source::ById => self.bank_id().map(|id| drop(plan.options.insert("bank".into(), id))),
            };
            if self.recover(done)?.is_some() {
                return Ok(());
            }
        }
    }

    fn bank_rows(&self, banks: &[Bank]) -> Vec<(String, Bank)> {
        let size = |bank: &Bank| say!(self.words(), "banks-size", count = bank.size);
        labels::in_columns(banks.iter().map(|bank| ((bank.name.clone(), size(bank)), bank.clone())).collect())
    }

    fn save_template(&mut self) -> Flow<()> {
        let (words, client) = (self.words(), &self.session.client);
        let language = words.language.code();
        let sheet = client.wait(client.download(&format!("/banks/template?language={language}")))?;
        let (Ok(said) | Err(said)) = files::save(&words, &format!("tapete-{language}"), "csv", &sheet);
        self.notice = Some(said);
        Ok(())
    }

    fn remove_bank(&mut self, banks: &[Bank], plan: &mut Plan) -> Flow<()> {
        let words = self.words();
        let bank = self.select(&say!(words, "terminal-bank-remove"), self.bank_rows(banks), 0)?;
        self.introduce(&[say!(words, "banks-remove-confirm", name = bank.name.as_str())]);
        self.confirm(&bank.name, "banks-remove")?;
        let client = &self.session.client;
        client.wait(client.call::<Bank>(Method::DELETE, &format!("/banks/{}", bank.id)))?;
        if plan.uses(&bank) {
            plan.options.remove("bank");
        }
        Ok(())
    }

    fn bank_id(&mut self) -> Flow<Value> {
        let words = self.words();
        let read = |typed: &str| typed.trim().parse::<BankId>().ok().map(|id| id.to_string().into());
        self.text(&say!(words, "terminal-bank-by-id"), "", &say!(words, "terminal-bank-bad-id"), read)
    }
}
