//! The profile's settings. Each change is saved at once.

use std::rc::Rc;

use tapete_domain::Level;
use tapete_messages::Language;

use super::{Menus, Step, labels};
use crate::address;
use crate::games::Form;
use crate::session::Flow;
use crate::words::{Words, say};

impl<'a, 'host> Menus<'a, 'host> {
    pub(super) fn settings(&mut self) -> Flow<()> {
        let mut cursor = 0;
        loop {
            let (words, settings) = (self.words(), &self.session.profile.settings);
            let server = settings.server.clone().unwrap_or_else(|| say!(words, "terminal-this-computer"));
            let rows: [(&str, String, Step<'a, 'host>); _] = [
                ("settings-name", self.own_name(), Self::set_name),
                ("menu-account", self.session.login().unwrap_or_default(), Self::account),
                ("settings-language", language_name(&words, words.language), Self::set_language),
                ("settings-server", server, Self::set_server),
                ("new-rounds", labels::rounds(&words, settings.best_of), Self::set_rounds),
                ("new-level", labels::level(&words, settings.level), Self::set_level),
                ("new-clock", labels::clock(&words, settings.turn_seconds), Self::set_clock),
                ("terminal-ascii", labels::switch(&words, settings.ascii), Self::switch_ascii),
                (
                    "terminal-colour-blind",
                    labels::switch(&words, settings.colour_blind),
                    Self::switch_colours,
                ),
            ];
            let row = |(index, (id, value, step))| ((say!(words, id), value), Some((index, step)));
            let mut options = labels::in_columns(rows.into_iter().enumerate().map(row).collect());
            options.push((say!(words, "back"), None));
            let Some((index, step)) = self.select(&say!(words, "menu-settings"), options, cursor)? else {
                return Ok(());
            };
            cursor = index;
            let done = step(self);
            self.recover(done)?;
            self.session.profile.save()?;
        }
    }

    pub(super) fn own_name(&self) -> String {
        self.session.profile.settings.name.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    fn set_name(&mut self) -> Flow<()> {
        let name = self.name(&say!(self.words(), "settings-name-ask"), &self.own_name())?;
        self.session.rename(name)
    }

    fn set_language(&mut self) -> Flow<()> {
        let words = self.words();
        let question = say!(words, "settings-language");
        let language = self
            .pick(&question, Language::ALL, &words.language, |&language| language_name(&words, language))?;
        self.session.profile.settings.language = Some(language.code().to_owned());
        self.session.words = Rc::new(words.in_language(language));
        Ok(())
    }

    /// A server is kept only once it has answered.
    pub(super) fn set_server(&mut self) -> Flow<()> {
        let words = self.words();
        self.introduce(&[say!(words, "terminal-server-help")]);
        let read = |typed: &str| {
            if typed.trim().is_empty() { Some(None) } else { address::server_url(typed).map(Some) }
        };
        let server =
            self.text(&say!(words, "settings-server"), "", &say!(words, "terminal-bad-server"), read)?;
        // Typing an address here is the way to undo a redirect that was remembered.
        self.session
            .profile
            .keyring
            .change(|keys| server.as_ref().and_then(|url| keys.upgrades.remove(url)))?;
        self.session.connect(server.as_deref())?;
        let server = server.map(|_| self.session.client.url.clone());
        (self.session.profile.settings.server, self.session.kept) = (server, None);
        self.session.profile.save()?;
        self.sign_in()
    }

    fn set_rounds(&mut self) -> Flow<()> {
        let (words, current) = (self.words(), self.session.profile.settings.best_of);
        self.session.profile.settings.best_of =
            self.pick(&say!(words, "new-rounds"), labels::ROUNDS, &current, |&count| {
                labels::rounds(&words, count)
            })?;
        Ok(())
    }

    fn set_level(&mut self) -> Flow<()> {
        let (words, current) = (self.words(), self.session.profile.settings.level);
        self.session.profile.settings.level =
            self.pick(&say!(words, "new-level"), Level::ALL, &current, |&level| {
                labels::level(&words, level)
            })?;
        Ok(())
    }

    fn set_clock(&mut self) -> Flow<()> {
        let (words, current) = (self.words(), self.session.profile.settings.turn_seconds);
        self.session.profile.settings.turn_seconds =
            self.pick(&say!(words, "new-clock"), Form::STANDARD.clock_choices(), &current, |&seconds| {
                labels::clock(&words, seconds)
            })?;
        Ok(())
    }

    fn switch_ascii(&mut self) -> Flow<()> {
        self.session.profile.settings.ascii ^= true;
        Ok(())
    }

    fn switch_colours(&mut self) -> Flow<()> {
        self.session.profile.settings.colour_blind ^= true;
        Ok(())
    }
}

fn language_name(words: &Words, language: Language) -> String {
    say!(words, format!("language-{}", language.code()))
}
