//! The main menu, which says as it happens when a match of the player's starts or awaits them.

use tapete_domain::MatchId;
use tapete_protocol::{ListedMatch, ProblemCode};

use super::live::Page;
use super::{Menus, labels};
use crate::client::Failure;
use crate::paint;
use crate::session::{Flow, Stop};
use crate::words::say;

const CALLS_SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    GoTo(MatchId),
    Pvp,
    Pve,
    Daily,
    Tournaments,
    Resume,
    Records,
    Settings,
    Quit,
}

impl Menus<'_, '_> {
    pub(super) fn home(&mut self) -> Flow<()> {
        loop {
            let matches = self.check_in();
            let matches = self.recover(matches)?;
            // A server that does not answer is not waited for twice.
            if matches.is_some() {
                self.preface.extend(self.records_summary());
            }
            let streak = matches.as_ref().and_then(|_| self.daily_note());
            let matches = matches.unwrap_or_default();
            let done = match self
                .select_live(Some(Entry::Pvp), |menus, _| menus.home_page(&matches, streak.as_deref()))
            {
                Ok(Entry::GoTo(id)) => self.enter(id),
                Ok(Entry::Pvp) => self.new_pvp(),
                Ok(Entry::Pve) => self.new_pve(),
                Ok(Entry::Daily) => self.dailies(),
                Ok(Entry::Tournaments) => self.tournaments(),
                Ok(Entry::Resume) => self.resume(),
                Ok(Entry::Records) => self.records(),
                Ok(Entry::Settings) => self.settings(),
                Ok(Entry::Quit) => return Ok(()),
                Err(stop) => Err(stop),
            };
            self.recover(done)?;
        }
    }

    /// `listed` are the unfinished matches as the menu opened, which count until the stream tells of them.
    fn home_page(&mut self, listed: &[ListedMatch], streak: Option<&str>) -> Flow<Page<Entry>> {
        if self.session.must_sign_in_again() {
            return Err(Stop::Back);
        }
        let (words, own) = (self.words(), self.session.own_matches());
        if own.iter().any(|it| it.is_news) {
            paint::ring()?;
        }
        let is_unheard_of = |id| own.iter().all(|it| it.id != id);
        let can_resume = own.iter().any(|it| it.can_be_resumed_by(self.session.player))
            || listed.iter().map(|it| it.id).chain(self.session.kept.map(|it| it.id)).any(is_unheard_of);
        let awaiting = own.iter().filter(|it| it.awaits_move()).count();

        let entries = [
            ("menu-pvp", Entry::Pvp),
            ("menu-pve", Entry::Pve),
            ("menu-daily", Entry::Daily),
            ("tournament-many", Entry::Tournaments),
            ("menu-resume", Entry::Resume),
            ("menu-records", Entry::Records),
            ("menu-settings", Entry::Settings),
            ("menu-quit", Entry::Quit),
        ];
        let offered = entries.into_iter().filter(|&(_, entry)| entry != Entry::Resume || can_resume);
        let help = |id: &str| match id {
            "menu-resume" if awaiting > 0 => say!(words, "terminal-awaiting", count = awaiting),
            "menu-daily" => streak.map_or_else(|| say!(words, "daily-help"), str::to_owned),
            "tournament-many" => say!(words, "terminal-tournament-menu-help"),
            _ => words.find(&format!("{id}-help")).unwrap_or_default(),
        };
        let calls = own
            .iter()
            .filter_map(|it| Some(((say!(words, "elsewhere-go"), it.call(&words)?), Entry::GoTo(it.id))));
        let rows =
            calls.take(CALLS_SHOWN).chain(offered.map(|(id, entry)| ((say!(words, id), help(id)), entry)));
        Ok(Page {
            question: say!(words, "menu-home"),
            remark: None,
            options: labels::in_columns(rows.collect()),
            help: say!(words, "terminal-help-select"),
        })
    }

    /// The unfinished matches. It mends a session whose server has forgotten the player,
    /// or was another profile's private one and has stopped.
    fn check_in(&mut self) -> Flow<Vec<ListedMatch>> {
        let matches = match self.session.unfinished() {
            Err(Failure::Unreachable) if self.session.is_at_home => {
                self.session.connect(None).map(|()| None)?
            }
            Err(failure) if failure.is(ProblemCode::Unauthorized) || failure.calls_for_sign_in() => None,
            matches => Some(matches?),
        };
        let matches =
            matches.map_or_else(|| self.sign_in_again().and_then(|()| Ok(self.session.unfinished()?)), Ok)?;
        // The heading tells how many are online, if that can be known.
        _ = self.session.lobby();
        Ok(matches)
    }
}
