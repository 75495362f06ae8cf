use poem_openapi::OpenApi;
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::players::{RegisterGuest, Rename};
use tapete_domain::Name;
use tapete_protocol::{Credentials, Player};

use super::Tag;
use crate::wire::{Answer, Anyone, Body, Created, Json, SignedIn};

/// Who is to play.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewPlayer {
    name: Name,
    /// A program must say so. It is then labelled and ranked apart, for good.
    #[serde(default)]
    program: bool,
    /// Its code. A server whose `access` is `invitation` refuses a newcomer without a good one.
    invitation: Option<String>,
}

/// What a player is to be called.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerName {
    pub name: Name,
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Players")]
impl Routes {
    /// Become a guest
    ///
    /// Gives a token at once. Names need not be unique. A closed server refuses with `invitation_needed` or
    /// `bad_invitation`.
    #[oai(path = "/players", method = "post", operation_id = "create_player")]
    async fn register(&self, who: Anyone, body: Body<NewPlayer>) -> Answer<Created<Credentials>> {
        let NewPlayer { name, program, invitation } = body.0?;
        Ok(Json(who.app.dispatch(&who.caller, RegisterGuest { name, program, invitation }).await?))
    }

    /// Get the caller
    ///
    /// The player whose token this is.
    #[oai(path = "/me", method = "get", operation_id = "get_me")]
    async fn me(&self, who: SignedIn) -> Answer<Json<Player>> {
        Ok(Json(who.caller.player()?.clone()))
    }

    /// Change the caller's name
    ///
    /// Every match and record shows the new name from now on.
    #[oai(path = "/me", method = "patch", operation_id = "rename_me")]
    async fn rename(&self, who: SignedIn, body: Body<PlayerName>) -> Answer<Json<Player>> {
        Ok(Json(who.app.dispatch(&who.caller, Rename { name: body.0?.name }).await?))
    }
}
