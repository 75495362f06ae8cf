//! Going to another device with no password. The code travels in a body, which no proxy logs.

use poem_openapi::OpenApi;
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::players::{OfferTransfer, TakeTransfer};
use tapete_domain::{Name, TransferCode};
use tapete_protocol::{Credentials, Player, Transfer};

use super::Tag;
use crate::wire::{Answer, Anyone, Body, Created, Json, SignedIn};

/// The code that another device shows.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TransferRequest {
    #[schemars(with = "TransferCode")]
    code: String,
    /// What the list of tokens is to call this log-in.
    device: Option<Name>,
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Accounts")]
impl Routes {
    /// Get a code for another device
    ///
    /// It works once, for five minutes, at `/move#CODE` or with `POST /sessions/transfer`. It voids the caller's last.
    #[oai(path = "/me/transfer", method = "put", operation_id = "offer_transfer")]
    async fn offer(&self, who: SignedIn) -> Answer<Json<Transfer>> {
        Ok(Json(who.app.dispatch(&who.caller, OfferTransfer).await?))
    }

    /// See whom a code would bring
    ///
    /// It uses nothing up, so that a client can ask before it replaces its own player. A bad code is 403
    /// `bad_transfer`.
    #[oai(path = "/sessions/transfer/preview", method = "post", operation_id = "preview_transfer")]
    async fn preview(&self, who: Anyone, body: Body<TransferRequest>) -> Answer<Json<Player>> {
        Ok(Json(who.app.players.preview_transfer(&who.caller, &body.0?.code).await?))
    }

    /// Log in with a code
    ///
    /// Gives a new token. The first device keeps its own.
    #[oai(path = "/sessions/transfer", method = "post", operation_id = "take_transfer")]
    async fn take(&self, who: Anyone, body: Body<TransferRequest>) -> Answer<Created<Credentials>> {
        let TransferRequest { code, device } = body.0?;
        Ok(Json(who.app.dispatch(&who.caller, TakeTransfer { code, device }).await?))
    }
}
