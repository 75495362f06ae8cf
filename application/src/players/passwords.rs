//! Becoming an account, and changing its password.

use std::sync::Arc;

use tapete_protocol::{Login, OpenedAccount, Password, Problem, ProblemCode, TokenKind};

use super::Players;
use super::attempts::Source;
use super::ports::{Keys, KeysSaved, StoredToken};
use crate::kernel::{Admitted, Caller, Command, Label, Sender};

/// Sending the same again is safe.
pub struct CreateAccount {
    pub login: Login,
    pub password: Password,
}

impl Command for CreateAccount {
    type Room = Players;
    type Reply = OpenedAccount;

    fn label(&self) -> Label {
        Label { name: "create_account", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<OpenedAccount, Problem> {
        let Self { login, password } = self;
        password.check_fit_for(&login)?;
        let (owner, profile) = (caller.owner()?, room.profile_of(&caller).await?);
        let has_one =
            || ProblemCode::WrongStatus.because("this player has a login already").for_reason("has_login");
        if let Some(keys) = profile.keys.clone() {
            let is_resent = keys.login == login
                && room.try_password(&login, Source::Token(owner.token), password, Some(&keys)).await?;
            return if is_resent { room.opened(profile, keys, None).await } else { Err(has_one()) };
        }
        room.attempts.note_sign_up(owner.player.id)?;
        let password = room.hashing.hash(Source::Address(caller.address), password).await?;
        let keys = Keys { login, password };
        match room.store.save_keys(owner.player.id, &keys, None).await? {
            KeysSaved::Yes => room.opened(profile, keys, None).await,
            KeysSaved::Outdated => Err(has_one()),
            KeysSaved::LoginTaken => {
                Err(ProblemCode::LoginTaken.because("someone else has that login").for_reason("login_taken"))
            }
        }
    }
}

/// Ends every other log-in. Named tokens stay.
pub struct ChangePassword {
    pub current: Password,
    pub new: Password,
}

impl Command for ChangePassword {
    type Room = Players;
    type Reply = OpenedAccount;

    fn label(&self) -> Label {
        Label { name: "change_password", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<OpenedAccount, Problem> {
        let (owner, profile) = (caller.owner()?, room.profile_of(&caller).await?);
        let old = profile.keys.clone().ok_or_else(|| {
            ProblemCode::WrongStatus.because("a guest has no password; PUT /api/v1/me/account sets one")
        })?;
        self.new.check_fit_for(&old.login)?;
        room.confirm_password(&caller, self.current, &old).await?;
        let password = room.hashing.hash(Source::Token(owner.token), self.new).await?;
        let (player, keys) = (owner.player.id, Keys { login: old.login, password });

        let is_other_login =
            |token: &StoredToken| token.kind == TokenKind::Login && token.hash != owner.token;
        // First so that no crash leaves them standing, and again for any that began in between.
        room.revoke_where(player, is_other_login).await?;
        if room.store.save_keys(player, &keys, Some(&old.password)).await? != KeysSaved::Yes {
            return Err(wrong_password());
        }
        room.revoke_where(player, is_other_login).await?;
        room.opened(profile, keys, None).await
    }
}

impl Players {
    /// For what someone who finds a device logged in must not be able to do.
    pub(super) async fn confirm_password(
        self: &Arc<Self>,
        caller: &Caller,
        password: Password,
        keys: &Keys,
    ) -> Result<(), Problem> {
        let source = Source::Token(caller.bearer()?.token);
        let is_right = self.try_password(&keys.login, source, password, Some(keys)).await?;
        if is_right { Ok(()) } else { Err(wrong_password()) }
    }
}

/// No 401, which would tell the client that its token is void.
fn wrong_password() -> Problem {
    ProblemCode::Forbidden.because("that is not the account's password").for_reason("wrong_password")
}
