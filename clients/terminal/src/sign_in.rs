//! Choosing among the profile's credentials. One that is refused is kept, and tried again the next time.

use reqwest::Method;
use serde_json::json;
use tapete_domain::Name;
use tapete_protocol::{Account, Credentials, Player, ProblemCode};

use crate::client::Failure;
use crate::keyring::{Credential, Issuer};
use crate::session::{Flow, Session};
use crate::words::say;

/// The reason that this client gives to the refusal of an account's token.
pub(crate) const LOGGED_OUT: &str = "logged_out";
pub(crate) const BANNED: &str = "banned";

impl Session<'_> {
    /// Becomes the first of the profile's players that this server knows, or a new guest. A guest takes the
    /// profile's name, and an account, or a guest who has been renamed elsewhere, gives it its own.
    pub(crate) fn sign_in(&mut self) -> Flow<()> {
        (self.client.token, self.player, self.lookout) = (None, None, None);
        self.identify_server()?;
        let former = self.credential.clone();
        let (known, credential, mut player, login) = loop {
            let known = self.profile.keyring.read()?.of_address(&self.issuer);
            if let Some((credential, account)) = self.first_accepted(&known)? {
                break (known, credential, account.player, account.login);
            }
            let _turn = self.profile.keyring.turn_to_make_guest()?;
            if self.profile.keyring.read()?.of_address(&self.issuer) == known {
                let (credential, player) = self.make_guest()?;
                break (known, credential, player, None);
            }
        };

        let is_back = self.tell_of_change(&known, &credential, former.as_ref(), &player)?;
        self.client.token = Some(credential.token.clone());
        let was_renamed = credential.name.as_ref().is_some_and(|seen| seen != player.name.as_str());
        if login.is_some() || is_back || was_renamed {
            self.take_name(&player.name)?;
        } else if player.name.as_str() != self.guest_name() {
            player = self.call(Method::PATCH, "/me", json!({ "name": self.guest_name() }))?;
        }
        self.adopt(credential, &player, login.map(|login| login.to_string()))
    }

    /// Becomes that player, and notes what the server has said of the credential.
    pub(crate) fn adopt(&mut self, mut held: Credential, player: &Player, login: Option<String>) -> Flow<()> {
        let Issuer { address, is_local, store } = self.issuer.clone();
        held.issuer = Issuer {
            address,
            is_local: is_local || held.issuer.is_local,
            store: store.or(held.issuer.store),
        };
        (held.login, held.name) = (login, Some(player.name.to_string()));
        (held.is_missed, held.yields_to_guest) = (false, false);
        self.profile.keyring.change(|keys| {
            let same = keys.credentials.iter_mut().filter(|it| it.token == held.token);
            same.for_each(|it| it.clone_from(&held));
        })?;
        if self.credential.as_ref().is_some_and(|former| former.token != held.token) {
            self.kept = None;
        }
        (self.client.token, self.player) = (Some(held.token.clone()), Some(player.id));
        self.credential = Some(held);
        Ok(())
    }

    pub(crate) fn take_name(&mut self, name: &Name) -> Flow<()> {
        if self.profile.settings.name.as_ref() != Some(name) {
            self.profile.settings.name = Some(name.clone());
            self.profile.save()?;
        }
        Ok(())
    }

    pub(crate) fn name_on(&self, credential: &Credential) -> String {
        credential.name.clone().or_else(|| credential.login.clone()).unwrap_or_else(|| self.guest_name())
    }

    /// Nobody whose account is refused is made a guest without being asked.
    fn first_accepted(&mut self, known: &[Credential]) -> Flow<Option<(Credential, Account)>> {
        let (mut logged_out, mut accepted) = (None, None);
        for credential in known.iter().filter(|it| it.may_go_to(&self.issuer)) {
            let bearer = self.client.bearing(Some(&credential.token));
            match bearer.wait(bearer.get::<Account>("/me/account")) {
                Ok(account) => {
                    accepted = Some((credential.clone(), account));
                    break;
                }
                Err(failure) if failure.has_reason(BANNED) => {
                    (self.client.token, self.credential) = (bearer.token, Some(credential.clone()));
                    return Err(failure.into());
                }
                Err(Failure::Refused(problem)) if problem.code == ProblemCode::Unauthorized => {
                    let is_expected = credential.yields_to_guest || !credential.issuer.may_be(&self.issuer);
                    if credential.login.is_some() && !is_expected {
                        logged_out.get_or_insert((credential, problem));
                    }
                }
                Err(failure) => return Err(failure.into()),
            }
        }
        match logged_out.filter(|_| accepted.as_ref().is_none_or(|(_, account)| account.login.is_none())) {
            Some((credential, problem)) => {
                self.credential = Some(credential.clone());
                Err(Failure::Refused(problem.for_reason(LOGGED_OUT)).into())
            }
            None => Ok(accepted),
        }
    }

    /// It goes last, so that whoever it stands in for is tried first.
    fn make_guest(&mut self) -> Flow<(Credential, Player)> {
        let (mut body, invitation) = (json!({ "name": self.guest_name() }), self.invitation.take());
        if let Some(code) = invitation {
            body["invitation"] = json!(code);
        }
        let Credentials { player, token } = self.call(Method::POST, "/players", body)?;
        let credential = Credential::new(self.issuer.clone(), token);
        self.profile.keyring.change(|keys| keys.credentials.push(credential.clone()))?;
        if invitation.is_some() {
            self.settle_here()?;
        }
        Ok((credential, player))
    }

    /// Says once who was passed over for the chosen one, and whether that one is back, which it also gives.
    fn tell_of_change(
        &mut self,
        known: &[Credential],
        chosen: &Credential,
        former: Option<&Credential>,
        player: &Player,
    ) -> Flow<bool> {
        let passed: Vec<_> = known.iter().take_while(|it| it.token != chosen.token).collect();
        // Another process may have noted the change first, and this one's player has yet to hear of it.
        let was_in_use = |it: &Credential| former.is_some_and(|former| former.token == it.token);
        let mut later = known.iter().skip(passed.len() + 1);
        let is_back =
            chosen.is_missed || later.any(|it| was_in_use(it) && it.issuer.has_other_store(&self.issuer));
        let name = player.name.as_str();
        if let Some(missed) = passed.iter().find(|it| !it.is_missed || was_in_use(it)) {
            let is_other = missed.issuer.has_other_store(&self.issuer);
            let id = if is_other { "terminal-other-data" } else { "terminal-not-known" };
            self.remarks.push(say!(self.words, id, name = self.name_on(missed)));
            if !is_back {
                self.remarks.push(say!(self.words, "terminal-stand-in"));
            }
            self.profile.keyring.change(|keys| {
                let is_passed = |it: &&mut Credential| passed.iter().any(|passed| passed.token == it.token);
                keys.credentials.iter_mut().filter(is_passed).for_each(|it| it.is_missed = true);
            })?;
        }
        if is_back {
            self.remarks.push(say!(self.words, "terminal-player-back", name = name));
        }
        Ok(is_back)
    }

    fn guest_name(&self) -> String {
        let name = self.profile.settings.name.as_ref();
        name.map_or_else(|| say!(self.words, "terminal-guest"), Name::to_string)
    }
}
