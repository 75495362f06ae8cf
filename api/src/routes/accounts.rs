use poem_openapi::OpenApi;
use poem_openapi::param::{Path, Query};
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::players::{
    ChangePassword, CreateAccount, CreateToken, DeletePlayer, LogIn, RevokeToken,
};
use tapete_domain::Name;
use tapete_protocol::{
    Account, IssuedToken, Login, OpenedAccount, Password, Player, Problem, Session, Token, TokenList,
};

use super::{Tag, page};
use crate::wire::{Answer, Anyone, Body, Created, Json, Param, SignedIn};

/// What makes a guest an account.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewAccount {
    #[schemars(with = "Login")]
    login: String,
    password: Password,
}

/// A request to log in.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewSession {
    #[schemars(with = "Login")]
    login: String,
    password: Password,
    /// What the list of tokens is to call this log-in, such as `Firefox on Linux`.
    device: Option<Name>,
    /// The one that this device was last given for the account.
    device_key: Option<String>,
}

/// The password as it is, and as it is to be.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PasswordChange {
    current_password: Password,
    new_password: Password,
}

/// What a token is for.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewToken {
    name: Name,
}

/// What confirms a deletion.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Deletion {
    /// An account must give it.
    password: Option<Password>,
}

/// Read apart from the body, so that its refusal keeps the `reason`.
pub(super) fn read_login(typed: &str) -> Result<Login, Problem> {
    Ok(typed.parse()?)
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Accounts")]
impl Routes {
    /// Get the caller's account
    ///
    /// The player, with the login that only they can see.
    #[oai(path = "/me/account", method = "get", operation_id = "get_account")]
    async fn account(&self, who: SignedIn) -> Answer<Json<Account>> {
        Ok(Json(who.app.players.account(&who.caller).await?))
    }

    /// Become an account
    ///
    /// Gives a guest a login and a password. The id, the tokens and the records stay. Sending the same again
    /// is safe; a login that someone else has is 409 `login_taken`.
    #[oai(path = "/me/account", method = "put", operation_id = "create_account")]
    async fn create_account(&self, who: SignedIn, body: Body<NewAccount>) -> Answer<Json<OpenedAccount>> {
        let NewAccount { login, password } = body.0?;
        Ok(Json(who.app.dispatch(&who.caller, CreateAccount { login: read_login(&login)?, password }).await?))
    }

    /// Change the password
    ///
    /// Ends every other log-in, with its streams and sockets. Named tokens stay.
    #[oai(path = "/me/password", method = "put", operation_id = "change_password")]
    async fn change_password(
        &self,
        who: SignedIn,
        body: Body<PasswordChange>,
    ) -> Answer<Json<OpenedAccount>> {
        let PasswordChange { current_password: current, new_password: new } = body.0?;
        Ok(Json(who.app.dispatch(&who.caller, ChangePassword { current, new }).await?))
    }

    /// Log in
    ///
    /// Gives a new token. A wrong password and an unknown login get the same 401, and a few in a row get 429.
    #[oai(path = "/sessions", method = "post", operation_id = "log_in")]
    async fn log_in(&self, who: Anyone, body: Body<NewSession>) -> Answer<Created<Session>> {
        let NewSession { login, password, device, device_key } = body.0?;
        let command = LogIn { login: read_login(&login)?, password, device, device_key };
        Ok(Json(who.app.dispatch(&who.caller, command).await?))
    }

    /// Log out
    ///
    /// Revokes the token of this request. A guest who has no other cannot come back.
    #[oai(path = "/me/session", method = "delete", operation_id = "log_out")]
    async fn log_out(&self, who: SignedIn) -> Answer<Json<Token>> {
        Ok(Json(who.app.dispatch(&who.caller, RevokeToken::Current).await?))
    }

    /// List the caller's tokens
    ///
    /// Log-ins and named tokens, without their secrets.
    #[oai(path = "/me/tokens", method = "get", operation_id = "list_tokens")]
    async fn tokens(
        &self,
        who: SignedIn,
        /// From 1 to 200; 200 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<TokenList>> {
        Ok(Json(who.app.players.own_tokens(&who.caller, page(limit, after)?).await?))
    }

    /// Create a named token
    ///
    /// It plays as the caller, but cannot manage the account or its tokens.
    #[oai(path = "/me/tokens", method = "post", operation_id = "create_token")]
    async fn create_token(&self, who: SignedIn, body: Body<NewToken>) -> Answer<Created<IssuedToken>> {
        Ok(Json(who.app.dispatch(&who.caller, CreateToken { name: body.0?.name }).await?))
    }

    /// Revoke a token
    ///
    /// A log-in or a named one. Its streams and sockets end.
    #[oai(path = "/me/tokens/:id", method = "delete", operation_id = "revoke_token")]
    async fn revoke_token(
        &self,
        who: SignedIn,
        /// Its `id` in the list, never the token itself.
        id: Path<String>,
    ) -> Answer<Json<Token>> {
        Ok(Json(who.app.dispatch(&who.caller, RevokeToken::WithId(id.0)).await?))
    }

    /// Delete the caller
    ///
    /// Erases the name, login, tokens, local seats' names, chat, mutes and banks, and leaves every unfinished
    /// match. Old matches stay, with the seat marked `removed`. It cannot be undone.
    #[oai(path = "/me/delete", method = "post", operation_id = "delete_me")]
    async fn delete(&self, who: SignedIn, body: Body<Deletion>) -> Answer<Json<Player>> {
        Ok(Json(who.app.dispatch(&who.caller, DeletePlayer { password: body.0?.password }).await?))
    }
}
