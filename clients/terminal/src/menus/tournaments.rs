//! The way to a tournament: hosting one, a code, or a list.

use tapete_domain::TournamentId;

use super::Menus;
use crate::session::Flow;
use crate::tournaments::{self, Hall};
use crate::words::say;

#[derive(Clone, Copy)]
enum Entry {
    Listed(TournamentId),
    Host,
    Code,
    Public,
    Past,
}

impl Menus<'_, '_> {
    pub(super) fn tournaments(&mut self) -> Flow<()> {
        let (words, own) = (self.words(), self.session.unfinished_tournaments()?);
        let entries = [
            ("tournament-host-one", Entry::Host),
            ("pvp-join", Entry::Code),
            ("tournament-public", Entry::Public),
            ("terminal-tournament-past", Entry::Past),
        ];
        let own = tournaments::rows(&words, &own).into_iter().map(|(label, id)| (label, Entry::Listed(id)));
        let options = own.chain(entries.map(|(id, entry)| (say!(words, id), entry))).collect();
        self.branch(&say!(words, "tournament-many"), options, |menus, entry| {
            let (title, none, listed) = match entry {
                Entry::Listed(id) => return menus.visit(id),
                Entry::Host => return menus.host_tournament(),
                Entry::Code => return menus.join_by_code(),
                Entry::Public => {
                    ("tournament-public", "tournament-none", menus.session.public_tournaments()?)
                }
                Entry::Past => (
                    "terminal-tournament-past",
                    "terminal-tournament-no-past",
                    menus.session.past_tournaments()?,
                ),
            };
            if listed.is_empty() {
                menus.notice = Some(say!(words, none));
            }
            let id = menus.select(&say!(words, title), tournaments::rows(&words, &listed), 0)?;
            menus.visit(id)
        })
    }

    pub(super) fn visit(&mut self, id: TournamentId) -> Flow<()> {
        let mut hall = self.session.visit(id)?;
        self.attend(&mut hall)
    }

    /// However it ends, the questions that led to it are not asked again.
    pub(super) fn attend(&mut self, hall: &mut Hall) -> Flow<()> {
        let attended = tournaments::attend(self.session, hall);
        self.recover(attended).map(drop)
    }
}
