use poem_openapi::OpenApi;
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::matchmaking::SetListed;
use tapete_application::moderation::Report;
use tapete_application::notices::{Subscribe, Unsubscribe};
use tapete_protocol::{NewReport, People, PlayerReport, PushStatus, PushTarget};

use super::Tag;
use crate::wire::{Answer, Body, Created, Json, SignedIn};

/// Whether to be in the list of who is here.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Listing {
    listed: bool,
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::People")]
impl Routes {
    /// List who is here
    ///
    /// To challenge one of them, create a match with an `invited` seat.
    #[oai(path = "/people", method = "get", operation_id = "list_people")]
    async fn people(&self, who: SignedIn) -> Answer<Json<People>> {
        Ok(Json(who.app.matchmaking.people(&who.caller).await?))
    }

    /// Stay off the list of who is here
    ///
    /// Or be in it again. Whoever stays off still counts among those online, and can be challenged.
    #[oai(path = "/me/listing", method = "put", operation_id = "set_listed")]
    async fn set_listed(&self, who: SignedIn, body: Body<Listing>) -> Answer<Json<People>> {
        Ok(Json(who.app.dispatch(&who.caller, SetListed(body.0?.listed)).await?))
    }

    /// Report a player
    ///
    /// Only moderators read it. Sending the same again is safe.
    #[oai(path = "/reports", method = "post", operation_id = "report_player")]
    async fn report(&self, who: SignedIn, body: Body<NewReport>) -> Answer<Created<PlayerReport>> {
        Ok(Json(who.app.dispatch(&who.caller, Report(body.0?)).await?))
    }

    /// Get the state of the caller's notices
    ///
    /// With the key that a browser subscribes with.
    #[oai(path = "/me/push", method = "get", operation_id = "get_push")]
    async fn push(&self, who: SignedIn) -> Answer<Json<PushStatus>> {
        Ok(Json(who.app.notices.status(&who.caller).await?))
    }

    /// Ask for notices
    ///
    /// A Web Push of `{kind, match, language, text}` for each `turn`, `challenge` and `round` that comes while the
    /// caller is not looking. It lasts as long as this token. An endpoint elsewhere than at the server's
    /// `push.services` is refused with `unknown_push_service`.
    #[oai(path = "/me/push", method = "put", operation_id = "subscribe_to_push")]
    async fn subscribe(&self, who: SignedIn, body: Body<PushTarget>) -> Answer<Json<PushStatus>> {
        Ok(Json(who.app.dispatch(&who.caller, Subscribe(body.0?)).await?))
    }

    /// Stop notices
    ///
    /// Those that this token asked for.
    #[oai(path = "/me/push", method = "delete", operation_id = "unsubscribe_from_push")]
    async fn unsubscribe(&self, who: SignedIn) -> Answer<Json<PushStatus>> {
        Ok(Json(who.app.dispatch(&who.caller, Unsubscribe).await?))
    }
}
