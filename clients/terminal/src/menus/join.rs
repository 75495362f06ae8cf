//! Ways into a match without a form: a quick match, a code, or one's own unfinished matches.

use tapete_domain::{MatchId, TournamentId};

use super::Menus;
use crate::address::{Invitation, Ticket};
use crate::session::{Flow, Stop};
use crate::words::say;
use crate::{listing, tournaments};

enum Unfinished {
    Match(MatchId),
    Tournament(TournamentId),
}

impl Menus<'_, '_> {
    pub(super) fn quick_match(&mut self) -> Flow<()> {
        self.offer_lan()?;
        self.choose_game(2, |menus, game| {
            let words = menus.words();
            let rivals = [("terminal-quick-people", false), ("terminal-quick-programs", true)];
            let options = rivals.map(|(id, programs)| (say!(words, id), programs)).into();
            let programs = menus.select(&say!(words, "terminal-quick-ask"), options, 0)?;
            let view = menus.session.quick_match(&game, programs)?;
            menus.play(view)
        })
    }

    pub(super) fn join_by_code(&mut self) -> Flow<()> {
        let words = self.words();
        let read = |typed: &str| Invitation::read(typed).map(Ok).or_else(|| Ticket::read(typed).map(Err));
        let invitation =
            match self.text(&say!(words, "join-code"), "", &say!(words, "join-bad-code"), read)? {
                Ok(invitation) => invitation,
                Err(ticket) => return self.use_ticket(ticket),
            };
        let id = self.session.follow_link(invitation)?;
        self.enter(id)
    }

    pub(super) fn name_pupil(&mut self, id: MatchId) -> Flow<()> {
        if !self.session.would_be_pupil_at(id) {
            return Ok(());
        }
        let own = self.session.profile.settings.name.clone();
        let name =
            self.name(&say!(self.words(), "settings-name-ask"), own.as_ref().map_or("", |it| it.as_str()))?;
        if own.as_ref() == Some(&name) { Ok(()) } else { self.session.rename(name) }
    }

    /// Does nothing where there is no unfinished match or tournament.
    pub(super) fn resume(&mut self) -> Flow<()> {
        let (words, mut matches) = (self.words(), self.session.unfinished()?);
        // The list may be a moment behind.
        if let Some(kept) = self.session.kept.take().filter(|kept| matches.iter().all(|it| it.id != kept.id))
        {
            return self.enter(kept.id);
        }
        let own = self.session.unfinished_tournaments()?;
        // A tournament leads to its match.
        matches.retain(|listed| own.iter().all(|it| Some(it.id) != listed.tournament));
        if matches.is_empty() && own.is_empty() {
            return Ok(());
        }
        let own = tournaments::rows(&words, &own)
            .into_iter()
            .map(|(label, id)| (label, Some(Unfinished::Tournament(id))));
        let rows = listing::rows(&words, &matches)
            .into_iter()
            .map(|(label, id)| (label, Some(Unfinished::Match(id))));
        let options = own.chain(rows).chain([(say!(words, "menu-home"), None)]).collect();
        match self.select(&say!(words, "menu-resume"), options, 0)?.ok_or(Stop::Back)? {
            Unfinished::Match(id) => self.enter(id),
            Unfinished::Tournament(id) => self.visit(id),
        }
    }
}
