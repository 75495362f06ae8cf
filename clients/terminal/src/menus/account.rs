//! The account's menu, under the settings.

use tapete_protocol::{Account, Login, Token};

use super::{Menus, Step, labels};
use crate::door::is_shut_out;
use crate::paint::{self, Line};
use crate::session::{Flow, Stop};
use crate::sign_in::{BANNED, LOGGED_OUT};
use crate::words::{Words, say};

impl<'a, 'host> Menus<'a, 'host> {
    /// Asks for a name the first time, and what to do if the account has been logged out or the server is closed.
    pub(super) fn sign_in(&mut self) -> Flow<()> {
        let words = self.words();
        let signed_in = if self.session.profile.settings.name.is_some() {
            self.session.sign_in()
        } else {
            let name = self.name(&say!(words, "settings-name-ask"), &say!(words, "terminal-guest"))?;
            self.session.rename(name)
        };
        match signed_in {
            Err(Stop::Failed(failure)) if failure.has_reason(LOGGED_OUT) => {
                self.notice =
                    Some(format!("{} {}", failure.explain(&words, None), say!(words, "terminal-login-kept")));
                let ways: [(_, Step<'a, 'host>); 2] =
                    [("account-log-in", Self::log_in), ("account-as-guest", Self::go_on_as_guest)];
                let ways = Vec::from(ways.map(|(id, way)| (say!(words, id), way)));
                self.branch(&say!(words, "menu-account"), ways, |menus, way| way(menus))
            }
            // The menus stay open, since the way to another server is in them.
            Err(Stop::Failed(failure)) if failure.has_reason(BANNED) => {
                self.notice = Some(failure.explain(&words, None));
                Ok(())
            }
            Err(Stop::Failed(failure)) if is_shut_out(&failure) => {
                self.notice =
                    (!failure.has_reason("invitation_needed")).then(|| failure.explain(&words, None));
                self.knock()
            }
            other => other,
        }
    }

    /// After a refusal. What it finds out takes the place of the refusal's own words.
    pub(super) fn sign_in_again(&mut self) -> Flow<()> {
        self.sign_in()?;
        self.notice = self.session.take_remarks().or(self.notice.take());
        Ok(())
    }

    pub(super) fn account(&mut self) -> Flow<()> {
        loop {
            self.sign_in()?;
            let (words, has_login) = (self.words(), self.session.login().is_some());
            let account = self.session.player.map(|_| self.session.account()).transpose()?;
            let is_welcome = account.is_some();
            let has_moved = self.session.credential.as_ref().is_some_and(|it| it.has_moved);
            let steps: [(&str, bool, Option<Step<'a, 'host>>); _] = [
                ("account-create", is_welcome && !has_login, Some(Self::create_account)),
                ("account-log-in", !has_login, Some(Self::log_in)),
                ("account-move-offer", is_welcome, Some(Self::offer_transfer)),
                ("account-way-move", true, Some(Self::ask_for_transfer)),
                ("account-tokens", is_welcome, Some(Self::tokens)),
                ("account-change-password", is_welcome && has_login, Some(Self::change_password)),
                ("account-log-out", has_login || has_moved, Some(Self::log_out)),
                ("account-delete", is_welcome, Some(Self::delete_player)),
                ("back", true, None),
            ];
            let offered = steps.into_iter().filter(|it| it.1).map(|(id, _, step)| (say!(words, id), step));
            self.introduce(&account.map(|account| describe(&words, &account)).unwrap_or_default());
            let Some(step) = self.select(&say!(words, "menu-account"), offered.collect(), 0)? else {
                return Ok(());
            };
            let done = step(self);
            self.recover(done)?;
        }
    }

    fn create_account(&mut self) -> Flow<()> {
        let words = self.words();
        self.introduce(&[say!(words, "account-login-help")]);
        let login = self.login("")?;
        let password = self.new_password("account-password")?;
        self.session.create_account(&login, &password)?;
        self.report("account-created")
    }

    pub(super) fn log_in(&mut self) -> Flow<()> {
        let words = self.words();
        if self.session.player.is_some() {
            self.introduce(&[say!(words, "terminal-log-in-help")]);
        }
        let login = self.login(&self.session.login().unwrap_or_default())?;
        let password = self.secret(&say!(words, "account-password"))?;
        self.session.log_in(&login, &password)?;
        self.notice = Some(say!(words, "account-logged-in", name = self.own_name()));
        Ok(())
    }

    fn log_out(&mut self) -> Flow<()> {
        if self.session.login().is_none() {
            let words = self.words();
            self.introduce(&[say!(words, "account-move-leave", name = self.own_name())]);
            self.confirm(&say!(words, "account-log-out"), "account-log-out")?;
        }
        self.session.log_out()?;
        self.report("account-logged-out")?;
        self.sign_in()
    }

    fn go_on_as_guest(&mut self) -> Flow<()> {
        self.session.go_on_as_guest()?;
        self.sign_in()
    }

    fn change_password(&mut self) -> Flow<()> {
        let words = self.words();
        self.introduce(&[say!(words, "account-change-help")]);
        let current = self.secret(&say!(words, "account-current-password"))?;
        let new = self.new_password("account-new-password")?;
        self.session.change_password(&current, &new)?;
        self.report("account-changed")
    }

    fn delete_player(&mut self) -> Flow<()> {
        let words = self.words();
        self.introduce(&[say!(words, "account-delete-help")]);
        self.confirm(&say!(words, "account-delete"), "account-delete-confirm")?;
        let login = self.session.login();
        let password = login.map(|_| self.secret(&say!(words, "account-current-password"))).transpose()?;
        self.session.delete_player(password.as_deref())?;
        self.report("account-deleted")
    }

    fn tokens(&mut self) -> Flow<()> {
        enum Pick {
            Token(Token),
            New,
            Back,
        }
        loop {
            let words = self.words();
            let row = |token: Token| (describe_token(&words, &token), Pick::Token(token));
            let mut options = labels::in_columns(self.session.tokens()?.into_iter().map(row).collect());
            options
                .extend([(say!(words, "account-token-new"), Pick::New), (say!(words, "back"), Pick::Back)]);
            let done = match self.select(&say!(words, "account-tokens"), options, 0)? {
                Pick::Token(token) if token.current => Ok(()),
                Pick::Token(token) => self.revoke(&token),
                Pick::New => self.create_token(),
                Pick::Back => return Ok(()),
            };
            self.recover(done)?;
        }
    }

    fn create_token(&mut self) -> Flow<()> {
        let words = self.words();
        self.introduce(&[say!(words, "account-token-help")]);
        let name = self.name(&say!(words, "account-token-name"), "")?;
        let token = self.session.create_token(name.as_str())?.token;
        // In pieces only where the screen would cut it short.
        let characters: Vec<char> = token.chars().collect();
        let rows = characters.chunks(paint::size().0).map(|row| Line::from(String::from_iter(row)));
        self.read(&say!(words, "account-token-shown-once"), rows.collect())
    }

    fn revoke(&mut self, token: &Token) -> Flow<()> {
        let (words, (name, _)) = (self.words(), describe_token(&self.session.words, token));
        self.confirm(&name, "account-token-revoke")?;
        self.session.revoke_token(&token.id)?;
        self.notice = Some(say!(words, "account-token-revoked", name = name));
        Ok(())
    }

    fn login(&mut self, default: &str) -> Flow<String> {
        let words = self.words();
        let read = |typed: &str| typed.parse().ok().map(|login: Login| login.to_string());
        self.text(&say!(words, "account-login"), default, &say!(words, "refused-bad_login"), read)
    }

    /// Asks until it is typed the same twice.
    fn new_password(&mut self, question: &str) -> Flow<String> {
        let words = self.words();
        loop {
            self.introduce(&[say!(words, "account-password-help")]);
            let password = self.secret(&say!(words, question))?;
            if password == self.secret(&say!(words, "account-password-again"))? {
                return Ok(password);
            }
            self.report("account-password-mismatch")?;
        }
    }

    fn report(&mut self, id: &str) -> Flow<()> {
        self.notice = Some(say!(self.words(), id));
        Ok(())
    }
}

fn describe(words: &Words, Account { player, login, .. }: &Account) -> Vec<String> {
    let standing = match login {
        Some(login) => say!(words, "account-signed-in", login = login.as_str()),
        None => say!(words, "account-guest"),
    };
    let program = player.program.then(|| say!(words, "account-program"));
    let id = say!(words, "account-player-id", id = player.id.to_string());
    [Some(standing), program, Some(id)].into_iter().flatten().collect()
}

fn describe_token(words: &Words, token: &Token) -> (String, String) {
    let name = token.name.as_ref().map_or_else(|| say!(words, "account-token-first"), ToString::to_string);
    let kind = if token.current { "current" } else { token.kind.as_str() };
    (name, say!(words, format!("account-token-{kind}")))
}
