//! Logging in.

use sha2::{Digest, Sha256};
use tapete_domain::Name;
use tapete_protocol::{Login, OpenedAccount, Password, Problem, ProblemCode, Session, TokenKind};

use super::Players;
use super::attempts::Source;
use super::ports::{Keys, PasswordHash, Profile};
use crate::kernel::{Admitted, Command, Label, Sender, TokenHash};

pub struct LogIn {
    pub login: Login,
    pub password: Password,
    pub device: Option<Name>,
    pub device_key: Option<String>,
}

impl Command for LogIn {
    type Room = Players;
    type Reply = Session;

    fn label(&self) -> Label {
        Label { name: "log_in", sender: Sender::Visitor }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<Session, Problem> {
        let Self { login, password, device, device_key } = self;
        device.iter().try_for_each(|name| room.kernel.config.limits.check_name(name))?;
        let profile = room.store.profile_with_login(&login).await?;
        let keys = profile.as_ref().and_then(|profile| profile.keys.clone());
        let known_device =
            keys.as_ref().zip(device_key).and_then(|(keys, key)| device_of(&key, &keys.password));
        let source = known_device.map_or(Source::Address(caller.address), Source::Device);

        let is_right = room.try_password(&login, source, password, keys.as_ref()).await?;
        let (profile, keys) = profile.zip(keys).filter(|_| is_right).ok_or_else(wrong_login)?;
        if profile.banned {
            return Err(Problem::banned());
        }
        let player = profile.player.id;
        let (token, stored) = room.issue_token(player, TokenKind::Login, device).await?;
        // A new password ends the log-ins that it finds, and this one may have come just too late for that.
        if room.store.profile(player).await?.and_then(|now| now.keys).as_ref() != Some(&keys) {
            room.store.remove_tokens(&[stored.hash]).await?;
            return Err(wrong_login());
        }
        room.end_oldest_logins(player, stored.hash).await?;
        Ok(Session { opened: room.opened(profile, keys, known_device).await?, token })
    }
}

fn wrong_login() -> Problem {
    ProblemCode::Unauthorized.because("the login or the password is wrong").for_reason("wrong_login")
}

impl Players {
    /// A device that is known already keeps its number.
    pub(super) async fn opened(
        &self,
        profile: Profile,
        keys: Keys,
        device: Option<u64>,
    ) -> Result<OpenedAccount, Problem> {
        let device_key = device_key(device.unwrap_or_else(|| self.kernel.entropy.number()), &keys.password);
        Ok(OpenedAccount {
            account: self.account_of(Profile { keys: Some(keys), ..profile }).await?,
            device_key,
        })
    }
}

/// A number, sealed with the password's hash, whose random salt only the store knows. So nothing more is
/// stored, and a key is no help in guessing the password.
fn device_key(device: u64, password: &PasswordHash) -> String {
    let seal = Sha256::new().chain_update(&password.0).chain_update(device.to_be_bytes()).finalize();
    format!("{device:016x}{}", hex::encode(&seal[..16]))
}

fn device_of(key: &str, password: &PasswordHash) -> Option<u64> {
    let device = u64::from_str_radix(key.get(..16)?, 16).ok()?;
    // Comparing hashes takes a time that says nothing about the seal.
    (TokenHash::of(key) == TokenHash::of(&device_key(device, password))).then_some(device)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_key_fits_one_password_and_one_number() {
        let (old, new) = (PasswordHash("old".into()), PasswordHash("new".into()));
        let key = device_key(7, &old);
        assert_eq!((device_of(&key, &old), device_of(&key, &new)), (Some(7), None));
        for forged in [format!("1{}", &key[1..]), key[..16].to_owned(), "ñ€".repeat(9), String::new()] {
            assert_eq!(device_of(&forged, &old), None);
        }
    }
}
