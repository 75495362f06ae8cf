//! Who is to play, and what.

use tapete_domain::games::GameInfo;
use tapete_domain::matches::Visibility;

use super::{Menus, Step, labels};
use crate::plan::Company;
use crate::session::Flow;
use crate::words::say;

impl<'a, 'host> Menus<'a, 'host> {
    pub(super) fn new_pvp(&mut self) -> Flow<()> {
        let words = self.words();
        let steps: [(&str, Step<'a, 'host>); _] = [
            ("terminal-quick", Self::quick_match),
            ("pvp-private", |menus| menus.gather(Company::Online(Visibility::Private))),
            ("pvp-public", |menus| menus.gather(Company::Online(Visibility::Public))),
            ("pvp-join", Self::join_by_code),
            ("pvp-lobby", Self::lobby),
            ("people-here", Self::who_is_here),
            ("pvp-local", |menus| menus.gather(Company::OneDevice)),
        ];
        let options = steps.map(|(id, step)| (say!(words, id), step)).into();
        self.branch(&say!(words, "menu-pvp"), options, |menus, step| step(menus))
    }

    pub(super) fn new_pve(&mut self) -> Flow<()> {
        self.choose_game(1, |menus, game| {
            let words = menus.words();
            let companies = [
                ("pve-alone", Company::Alone, game.min_seats == 1),
                ("pve-bots", Company::Bots, game.max_seats > 1),
                ("pve-watch", Company::BotsAlone, game.max_seats > 1),
            ];
            let offered = companies.into_iter().filter(|&(.., is_possible)| is_possible);
            let options = offered.map(|(id, company, _)| (say!(words, id), company)).collect();
            menus.branch(&words.game_name(&game), options, |menus, company| {
                menus.fill_in(game.clone(), company)
            })
        })
    }

    fn gather(&mut self, company: Company) -> Flow<()> {
        if company != Company::OneDevice {
            self.offer_lan()?;
        }
        self.choose_game(2, |menus, game| menus.fill_in(game, company))
    }

    /// Nobody elsewhere can reach a private server until it is opened to them.
    pub(super) fn offer_lan(&mut self) -> Flow<()> {
        if !self.session.is_private() || self.session.public_url().is_some() {
            return Ok(());
        }
        let words = self.words();
        self.introduce(&[say!(words, "terminal-lan-help")]);
        let options = vec![(say!(words, "terminal-lan-no"), false), (say!(words, "terminal-lan-yes"), true)];
        if self.select(&say!(words, "terminal-lan-ask"), options, 0)? {
            self.session.serve(true)?;
            self.sign_in()?;
        }
        Ok(())
    }

    /// Among those that seat so many, or more.
    pub(super) fn choose_game(
        &mut self,
        seats: usize,
        then: impl FnMut(&mut Self, GameInfo) -> Flow<()>,
    ) -> Flow<()> {
        let words = self.words();
        let row = |game: GameInfo| {
            ((words.game_name(&game), words.of_game(&game, "tagline").unwrap_or_default()), game)
        };
        let games = self.session.games()?.into_iter().filter(|game| game.max_seats >= seats);
        let options = labels::in_columns(games.map(row).collect());
        self.branch(&say!(words, "new-game"), options, then)
    }
}
