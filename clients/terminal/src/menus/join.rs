//! Ways into a match without a form: a quick match, a code, or one's own unfinished matches.

use super::Menus;
use crate::address::Invitation;
use crate::listing;
use crate::session::{Flow, Stop};
use crate::words::say;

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
        let invitation =
            self.text(&say!(words, "join-code"), "", &say!(words, "join-bad-code"), Invitation::read)?;
        let view = self.session.accept(invitation)?;
        self.play(view)
    }

    /// Does nothing where there is no unfinished match.
    pub(super) fn resume(&mut self) -> Flow<()> {
        let (words, matches) = (self.words(), self.session.unfinished()?);
        let id = match self.session.kept.take().map(|kept| kept.id) {
            // The list may be a moment behind.
            Some(kept) if !matches.iter().any(|listed| listed.id == kept) => kept,
            _ if matches.is_empty() => return Ok(()),
            _ => {
                let rows = listing::rows(&words, &matches).into_iter().map(|(label, id)| (label, Some(id)));
                let options = rows.chain([(say!(words, "menu-home"), None)]).collect();
                self.select(&say!(words, "menu-resume"), options, 0)?.ok_or(Stop::Back)?
            }
        };
        self.enter(id)
    }
}
