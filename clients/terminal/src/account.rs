//! What a player can do with their account.

use reqwest::Method;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tapete_domain::Name;
use tapete_protocol::{Account, IssuedToken, OpenedAccount, Player, Token};

use crate::client::Answer;
use crate::keyring::{Credential, DeviceKey};
use crate::session::{Flow, Session};
use crate::words::say;

impl Session<'_> {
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

    /// Of the account in use, even if it is banned or logged out.
    pub(crate) fn login(&self) -> Option<String> {
        self.credential.as_ref()?.login.clone()
    }

    pub(crate) fn create_account(&mut self, login: &str, password: &str) -> Flow<()> {
        let opened =
            self.call(Method::PUT, "/me/account", json!({ "login": login, "password": password }))?;
        self.open(opened)
    }

    /// A guest that was in use stays behind the account, and is back after logging out.
    pub(crate) fn log_in(&mut self, login: &str, password: &str) -> Flow<()> {
        self.identify_server()?;
        let device = self.device_name();
        let is_its =
            |it: &DeviceKey| it.login == login.trim().to_lowercase() && it.issuer.may_be(&self.issuer);
        let key = self.profile.keyring.read()?.device_keys.into_iter().find(is_its).map(|it| it.key);
        let body = json!({ "login": login, "password": password, "device": device, "device_key": key });
        // The token at hand may be void, which would get the request refused.
        let visitor = self.client.bearing(None);
        let tapete_protocol::Session { opened, token } =
            visitor.wait(visitor.send(Method::POST, "/sessions", body))?;
        let credential = Credential::new(self.issuer.clone(), token);
        self.profile.keyring.change(|keys| keys.credentials.insert(0, credential.clone()))?;
        (self.credential, self.kept) = (Some(credential), None);
        self.open(opened)
    }

    pub(crate) fn device_name(&self) -> String {
        let client = say!(self.words, "account-terminal");
        say!(self.words, "account-device", client = client, system = system_name())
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

    /// The refused token stays: the server may only have been given an older backup.
    pub(crate) fn go_on_as_guest(&mut self) -> Flow<()> {
        self.profile.keyring.change(|keys| {
            let here = keys.credentials.iter_mut().filter(|it| it.may_go_to(&self.issuer));
            here.filter(|it| it.login.is_some())
                .for_each(|it| (it.yields_to_guest, it.is_missed) = (true, true));
        })?;
        self.leave_player()
    }

    pub(crate) fn delete_player(&mut self, password: Option<&str>) -> Flow<()> {
        self.call::<Player>(Method::POST, "/me/delete", json!({ "password": password }))?;
        let login = self.login();
        let is_its = |it: &DeviceKey| Some(&it.login) == login.as_ref() && it.issuer.may_be(&self.issuer);
        self.profile.keyring.change(|keys| keys.device_keys.retain(|it| !is_its(it)))?;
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

    /// With any older token of the same account, which would log it in again.
    fn forget_player(&mut self) -> Flow<()> {
        if let Some(own) = &self.credential {
            let is_own = |it: &Credential| {
                it.token == own.token
                    || it.login.is_some() && it.login == own.login && it.issuer.may_be(&own.issuer)
            };
            self.profile.keyring.change(|keys| keys.credentials.retain(|it| !is_own(it)))?;
        }
        self.leave_player()
    }

    /// The next to sign in is the guest from before, or else a new one, who is asked for a name.
    fn leave_player(&mut self) -> Flow<()> {
        (self.client.token, self.credential, self.player, self.kept) = (None, None, None, None);
        let mut known = self.profile.keyring.read()?.credentials.into_iter();
        let next = known.find(|it| it.may_go_to(&self.issuer) && !it.is_missed);
        self.profile.settings.name = next.and_then(|it| it.name?.parse().ok());
        Ok(self.profile.save()?)
    }

    fn open(&mut self, OpenedAccount { account, device_key: key }: OpenedAccount) -> Flow<()> {
        let login = account.login.map(|login| login.to_string());
        if let Some(credential) = self.credential.clone() {
            self.adopt(credential, &account.player, login.clone())?;
        }
        if let Some(new) = login.map(|login| DeviceKey { issuer: self.issuer.clone(), login, key }) {
            self.profile.keyring.change(|keys| {
                keys.device_keys.retain(|it| it.login != new.login || it.issuer != new.issuer);
                keys.device_keys.insert(0, new);
            })?;
        }
        self.take_name(&account.player.name)
    }

    pub(crate) fn call<T: DeserializeOwned>(&self, method: Method, path: &str, body: Value) -> Answer<T> {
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
