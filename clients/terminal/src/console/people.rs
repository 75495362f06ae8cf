//! The line mode's commands for the door, another device and challenges.

use tapete_domain::{MatchId, Name, TransferCode};
use tapete_protocol::Player;

use super::{Awaited, Console};
use crate::address::{Pass, Ticket};
use crate::plan::Company;
use crate::poster::Poster;
use crate::session::Flow;
use crate::words::{is_alike, say};
use crate::{labels, paint};

impl Console<'_, '_> {
    pub(super) fn use_ticket(&mut self, ticket: Ticket) -> Flow<()> {
        self.get_up();
        self.session.turn_to_link(ticket.server)?;
        match ticket.pass {
            Pass::Transfer(code) => self.move_here(code),
            Pass::Newcomer(code) => {
                self.session.invitation = Some(code);
                self.sign_in_again()
            }
        }
    }

    /// It asks first, a script too, if another player would be put aside.
    pub(super) fn move_here(&mut self, code: TransferCode) -> Flow<()> {
        let prospect = self.session.preview_transfer(code)?;
        if !prospect.replaces {
            return self.session.take_transfer(code);
        }
        self.awaited = Some(Awaited::Consent(code));
        self.tell(&prospect.paragraphs.join("\n"))?;
        self.tell(&say!(self.session.words, "terminal-console-move", name = prospect.name))
    }

    pub(super) fn offer_transfer(&self) -> Flow<()> {
        let mut poster = Poster::new(self.session, "move#", self.session.offer_transfer()?.code.to_string());
        poster.advice = "account-move-help";
        let lines = poster.lines(&self.session.words, paint::size().0, |_| Vec::new());
        Ok(lines.into_iter().try_for_each(|line| self.session.look().print(line))?)
    }

    /// `off` and `on` say whether the player is in the list.
    pub(super) fn list_people(&self, switch: &str) -> Flow<()> {
        let words = &self.session.words;
        let people = match switch {
            "on" | "off" => self.session.set_listed(switch == "on")?,
            _ => self.session.people()?,
        };
        self.tell(&say!(
            words,
            if people.items.is_empty() { "people-nobody" } else { "terminal-console-people" }
        ))?;
        for player in &people.items {
            self.tell(&format!("  {}  {}", player.id, words.player_name(player, Name::USUAL_CHARS)))?;
        }
        self.tell(&format!("{}: {}", say!(words, "people-listed"), labels::switch(words, people.listed)))
    }

    /// By anyone's id, or by the name of just one of those who are here.
    pub(super) fn challenge(&mut self, whom: &str) -> Flow<()> {
        let here = self.session.people()?.items;
        let named = Vec::from_iter(here.iter().filter(|it| is_alike(whom, it.name.as_str())));
        match (whom.parse(), &named[..]) {
            (Ok(id), _) | (_, &[&Player { id, .. }]) => self.create(Company::Rival(id), Some(2)),
            _ => self.list_people(""),
        }
    }

    pub(super) fn decline(&self, id: MatchId) -> Flow<()> {
        self.session.decline(id)?;
        self.tell(&say!(self.session.words, "abandoned-declined"))
    }
}
