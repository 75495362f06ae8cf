//! The public matches, live.

use super::Menus;
use super::live::Page;
use crate::client::Failure;
use crate::listing;
use crate::session::Flow;
use crate::words::say;

impl Menus<'_, '_> {
    pub(super) fn lobby(&mut self) -> Flow<()> {
        let (words, mut lobby) = (self.words(), self.session.lobby()?);
        let id = self.select_live(None, |menus, selected| {
            match menus.session.lobby() {
                Ok(latest) => lobby = latest,
                Err(Failure::Unreachable) => menus.notice = Some(say!(words, "connection-lost")),
                Err(failure) => return Err(failure.into()),
            }
            let matches = || lobby.waiting.iter().chain(&lobby.playing);
            words.scripts.ask_for(&menus.session.client, matches().map(|listed| &listed.setup));
            let options = listing::rows(&words, matches());
            let help = match options.iter().position(|row| Some(row.1) == selected).unwrap_or(0) {
                _ if options.is_empty() => "terminal-keys-back",
                cursor if cursor < lobby.waiting.len() => "terminal-help-join",
                _ => "terminal-help-watch",
            };
            let remark = lobby.waiting.is_empty().then(|| say!(words, "lobby-empty"));
            Ok(Page { question: say!(words, "lobby-title"), remark, options, help: say!(words, help) })
        })?;
        self.enter(id)
    }
}
