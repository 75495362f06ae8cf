//! Who the profile is at its server: signing in, and what an account can do.

use reqwest::Method;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tapete_domain::Name;
use tapete_protocol::{Account, Credentials, IssuedToken, OpenedAccount, Player, ProblemCode, Token};

use crate::client::{Answer, Failure};
use crate::profile::Identity;
use crate::session::{Flow, Session};
use crate::words::say;

/// The key of the identity for this computer's data folder, whose server's port may change.
const THIS_COMPUTER: &str = "local";
/// The reason that this client gives to the refusal of an account's token.
pub(crate) const LOGGED_OUT: &str = "logged_out";
pub(crate) const BANNED: &str = "banned";

impl Session<'_> {
    /// Becomes the player that this profile is at this server, or a new guest. A guest takes the profile's
    /// name, and an account gives it its own. Nobody with an account is made a guest without being asked.
    pub(crate) fn sign_in(&mut self) -> Flow<()> {
        let name = self.profile.settings.name.as_ref();
        let name = name.map_or_else(|| say!(self.words, "terminal-guest"), Name::to_string);
        let known = self.identity()?;
        (self.client.token, self.player) = (known.token, None);
        let player = match self.account() {
            Ok(account) if account.login.is_some() => return self.adopt(account),
            Ok(Account { player, .. }) if player.name.as_str() == name => player,
            Ok(_) => self.call(Method::PATCH, "/me", json!({ "name": name }))?,
            Err(failure) if !failure.is(ProblemCode::Unauthorized) || failure.has_reason(BANNED) => {
                return Err(failure.into());
            }
            Err(Failure::Refused(problem)) if known.login.is_some() => {
                return Err(Failure::Refused(problem.for_reason(LOGGED_OUT)).into());
            }
            Err(_) => {
                self.client.token = None;
                let Credentials { player, token } =
                    self.call(Method::POST, "/players", json!({ "name": name }))?;
                self.client.token = Some(token.clone());
                self.change_identity(|identity| identity.token = Some(token))?;
                player
            }
        };
        self.player = Some(player.id);
        Ok(())
    }

    pub(crate) fn rename(&mut self, name: Name) -> Flow<()> {
        if self.player.is_some() {
            self.call::<Player>(Method::PATCH, "/me", json!({ "name": name }))?;
        }
        self.profile.settings.name = Some(name);
        self.profile.save()?;
        self.sign_in()
    }

    pub(crate) fn account(&self) -> Answer<Account> {
        self.client.wait(self.client.get("/me/account"))
    }

    pub(crate) fn identity(&self) -> Flow<Identity> {
        Ok(self.profile.identity(&self.server_key())?)
    }

    pub(crate) fn create_account(&mut self, login: &str, password: &str) -> Flow<()> {
        let opened =
            self.call(Method::PUT, "/me/account", json!({ "login": login, "password": password }))?;
        self.open(opened)
    }

    pub(crate) fn log_in(&mut self, login: &str, password: &str) -> Flow<()> {
        let client = say!(self.words, "account-terminal");
        let device = say!(self.words, "account-device", client = client, system = system_name());
        let key = self.identity()?.device_keys.remove(&login.trim().to_lowercase());
        let body = json!({ "login": login, "password": password, "device": device, "device_key": key });
        // The token at hand may be void, which would get the request refused.
        let mut visitor = self.client.clone();
        visitor.token = None;
        let tapete_protocol::Session { opened, token } =
            visitor.wait(visitor.send(Method::POST, "/sessions", body))?;
        (self.client.token, self.kept) = (Some(token), None);
        self.open(opened)
    }

    pub(crate) fn change_password(&mut self, current: &str, new: &str) -> Flow<()> {
        let body = json!({ "current_password": current, "new_password": new });
        self.open(self.call(Method::PUT, "/me/password", body)?)
    }

    /// A computer that someone walks away from must forget the token, even if the server cannot be told.
    pub(crate) fn log_out(&mut self) -> Flow<()> {
        _ = self.call::<Token>(Method::DELETE, "/me/session", json!({}));
        self.forget_player()
    }

    pub(crate) fn delete_player(&mut self, password: Option<&str>) -> Flow<()> {
        self.call::<Player>(Method::POST, "/me/delete", json!({ "password": password }))?;
        self.change_identity(|identity| {
            identity.device_keys.retain(|it, _| Some(it) != identity.login.as_ref())
        })?;
        self.forget_player()
    }

    pub(crate) fn tokens(&self) -> Answer<Vec<Token>> {
        self.client.wait(self.client.list("/me/tokens", "items"))
    }

    pub(crate) fn create_token(&self, name: &str) -> Answer<IssuedToken> {
        self.call(Method::POST, "/me/tokens", json!({ "name": name }))
    }

    pub(crate) fn revoke_token(&self, id: &str) -> Answer<Token> {
        self.call(Method::DELETE, &format!("/me/tokens/{id}"), json!({}))
    }

    /// The next to sign in is a new guest, who is asked for a name.
    fn forget_player(&mut self) -> Flow<()> {
        (self.client.token, self.player, self.kept, self.profile.settings.name) = (None, None, None, None);
        self.profile.save()?;
        self.change_identity(|identity| (identity.token, identity.login) = (None, None))
    }

    fn open(&mut self, OpenedAccount { account, device_key }: OpenedAccount) -> Flow<()> {
        let entry = account.login.as_ref().map(|login| (login.to_string(), device_key));
        self.change_identity(|identity| identity.device_keys.extend(entry))?;
        self.adopt(account)
    }

    fn adopt(&mut self, Account { player, login, .. }: Account) -> Flow<()> {
        self.player = Some(player.id);
        if self.profile.settings.name.as_ref() != Some(&player.name) {
            self.profile.settings.name = Some(player.name);
            self.profile.save()?;
        }
        let current = (self.client.token.clone(), login.map(|login| login.to_string()));
        self.change_identity(|identity| (identity.token, identity.login) = current)
    }

    fn change_identity(&self, change: impl FnOnce(&mut Identity)) -> Flow<()> {
        Ok(self.profile.change_identity(&self.server_key(), change)?)
    }

    fn server_key(&self) -> String {
        let is_local =
            self.host.data_folder_url().is_some_and(|url| url.trim_end_matches('/') == self.client.url);
        if is_local { THIS_COMPUTER.to_owned() } else { self.client.url.clone() }
    }

    fn call<T: DeserializeOwned>(&self, method: Method, path: &str, body: Value) -> Answer<T> {
        self.client.wait(self.client.send(method, path, body))
    }
}

fn system_name() -> &'static str {
    match std::env::consts::OS {
        "linux" => "Linux",
        "macos" => "macOS",
        "windows" => "Windows",
        other => other,
    }
}
