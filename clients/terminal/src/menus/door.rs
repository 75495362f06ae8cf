//! The ways into a closed server, and to and from another device.

use tapete_domain::TransferCode;

use super::{Menus, Step};
use crate::address::{Pass, Ticket};
use crate::paint;
use crate::poster::Poster;
use crate::session::{Flow, Stop};
use crate::words::say;

impl<'a, 'host> Menus<'a, 'host> {
    pub(super) fn knock(&mut self) -> Flow<()> {
        let words = self.words();
        let ways: [(_, Step<'a, 'host>); _] = [
            ("account-way-invited", |menus| menus.ask_for_ticket("account-door-code", "account-door-help")),
            ("account-log-in", Self::log_in),
            ("account-way-move", Self::ask_for_transfer),
            ("terminal-other-server", Self::set_server),
        ];
        let ways = Vec::from(ways.map(|(id, way)| (say!(words, id), way)));
        self.branch(&say!(words, "account-door-closed"), ways, |menus, way| way(menus))
    }

    pub(super) fn ask_for_transfer(&mut self) -> Flow<()> {
        self.ask_for_ticket("join-code", "account-move-code-help")
    }

    fn ask_for_ticket(&mut self, question: &str, help: &str) -> Flow<()> {
        let words = self.words();
        self.introduce(&[say!(words, help)]);
        let ticket =
            self.text(&say!(words, question), "", &say!(words, "terminal-bad-ticket"), Ticket::read)?;
        self.use_ticket(ticket)
    }

    pub(super) fn use_ticket(&mut self, ticket: Ticket) -> Flow<()> {
        self.session.turn_to_link(ticket.server)?;
        match ticket.pass {
            Pass::Transfer(code) => self.move_here(code),
            Pass::Newcomer(code) => {
                self.session.invitation = Some(code);
                self.session.sign_in()
            }
        }
    }

    pub(super) fn move_here(&mut self, code: TransferCode) -> Flow<()> {
        let (words, prospect) = (self.words(), self.session.preview_transfer(code)?);
        self.introduce(&prospect.paragraphs);
        let answers = vec![
            (say!(words, "account-move-confirm", name = prospect.name), true),
            (say!(words, "cancel"), false),
        ];
        match self.select(&say!(words, "account-move"), answers, usize::from(prospect.replaces))? {
            true => self.session.take_transfer(code),
            false => Err(Stop::Back),
        }
    }

    pub(super) fn offer_transfer(&mut self) -> Flow<()> {
        let (words, code) = (self.words(), self.session.offer_transfer()?.code);
        let mut poster = Poster::new(self.session, "move#", code.to_string());
        poster.advice = "account-move-help";
        self.preface = poster.lines(&words, paint::size().0, |_| Vec::new());
        self.select(&say!(words, "account-move-offer"), vec![(say!(words, "back"), ())], 0)
    }
}
