//! Coming into a server by an invitation, or from another device.

use reqwest::Method;
use serde_json::json;
use tapete_domain::TransferCode;
use tapete_protocol::{Credentials, Player, Transfer};

use crate::client::{Answer, Failure};
use crate::keyring::Credential;
use crate::session::{Flow, Session};
use crate::words::say;

/// Whether a closed server has turned a newcomer away.
pub(crate) fn is_shut_out(failure: &Failure) -> bool {
    ["invitation_needed", "bad_invitation", "too_many_codes"].iter().any(|reason| failure.has_reason(reason))
}

/// What taking a code from another device would do, in words.
pub(crate) struct Prospect {
    pub(crate) name: String,
    pub(crate) paragraphs: Vec<String>,
    /// Whether another player would be put aside.
    pub(crate) replaces: bool,
}

impl Session<'_> {
    /// Turns to a link's server, if it is another. The player is then not signed in.
    pub(crate) fn turn_to_link(&mut self, server: Option<String>) -> Flow<bool> {
        let is_here = |url: &String| *url == self.client.url || Some(url) == self.public_url().as_ref();
        let Some(url) = server.filter(|url| !is_here(url)) else { return Ok(false) };
        self.connect(Some(&url)).map(|()| true)
    }

    pub(crate) fn offer_transfer(&self) -> Answer<Transfer> {
        self.client.wait(self.client.call(Method::PUT, "/me/transfer"))
    }

    pub(crate) fn preview_transfer(&self, code: TransferCode) -> Flow<Prospect> {
        let visitor = self.client.bearing(None);
        let request = visitor.send(Method::POST, "/sessions/transfer/preview", json!({ "code": code }));
        let name = visitor.wait(request).map(|player: Player| player.name.to_string())?;
        let mut known = self.profile.keyring.read()?.credentials.into_iter();
        let own = known.find(|it| it.may_go_to(&self.issuer) && !it.is_missed);
        let warning = own.map(|own| say!(self.words, "account-move-replaces", name = self.name_on(&own)));
        let brings = say!(self.words, "account-move-brings", name = name.as_str());
        Ok(Prospect {
            name,
            replaces: warning.is_some(),
            paragraphs: [brings].into_iter().chain(warning).collect(),
        })
    }

    /// Whoever was in use stays behind them, as behind a log-in.
    pub(crate) fn take_transfer(&mut self, code: TransferCode) -> Flow<()> {
        let (visitor, body) =
            (self.client.bearing(None), json!({ "code": code, "device": self.device_name() }));
        let Credentials { player, token } =
            visitor.wait(visitor.send(Method::POST, "/sessions/transfer", body))?;
        let name = Some(player.name.to_string());
        let credential = Credential { has_moved: true, name, ..Credential::new(self.issuer.clone(), token) };
        self.profile.keyring.change(|keys| keys.credentials.insert(0, credential))?;
        self.take_name(&player.name)?;
        self.remarks.push(say!(self.words, "account-logged-in", name = player.name.as_str()));
        self.settle_here()?;
        self.sign_in()
    }

    /// The link that let the player in cannot be used to come back.
    pub(crate) fn settle_here(&mut self) -> Flow<()> {
        let url = self.client.url.clone();
        if !self.is_at_home && self.profile.settings.server.as_ref() != Some(&url) {
            self.remarks.push(say!(self.words, "terminal-settled", url = url.as_str()));
            self.profile.settings.server = Some(url);
            self.profile.save()?;
        }
        Ok(())
    }
}
