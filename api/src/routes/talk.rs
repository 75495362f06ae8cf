use poem_openapi::OpenApi;
use poem_openapi::param::{Header, Path, Query};
use schemars::JsonSchema;
use serde::Deserialize;
use tapete_application::matches::RenameSeat;
use tapete_application::talk::{Say, SetChat, SetMuted};
use tapete_domain::matches::MatchView;
use tapete_domain::{MatchId, Name, PlayerId, Seat};
use tapete_protocol::{ChatMessage, ChatPage, ChatSettings, MuteList, Problem};

use super::{Tag, locate, page};
use crate::wire::{Answer, Anyone, Body, Created, Json, Param, SignedIn, required};

/// Something to say at a table.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewChatMessage {
    /// Up to 500 characters unless the operator has set another limit, with no control or direction-override
    /// characters. Spaces at its ends are dropped.
    #[schemars(length(min = 1))]
    text: String,
}

/// What a local seat is to be called.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SeatName {
    name: Name,
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Chat")]
impl Routes {
    /// Read a table's chat
    ///
    /// Newest first. To miss nothing, open a stream first and then read this.
    #[oai(path = "/matches/:id/chat", method = "get", operation_id = "list_chat")]
    async fn history(
        &self,
        who: Anyone,
        id: Path<Param<MatchId>>,
        /// From 1 to 200; 50 if left out.
        limit: Query<Option<Param<usize>>>,
        /// The `next` of the page before.
        after: Query<Option<String>>,
    ) -> Answer<Json<ChatPage>> {
        let (id, page) = locate(&who.app, id, page(limit, after)).await?;
        Ok(Json(who.app.talk.chat(&who.caller, id, page).await?))
    }

    /// Write to a table
    ///
    /// Before and after a match any player may. While it is played, only those who are still in it and a host
    /// with no seat: anyone else is refused with the reason `spectator`. With chat turned off it is `chat_off`.
    #[oai(path = "/matches/:id/chat", method = "post", operation_id = "send_chat")]
    async fn say(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        /// For 24 hours, the same text under the same key gives the same message.
        #[oai(name = "Idempotency-Key")]
        key: Header<Option<String>>,
        body: Body<NewChatMessage>,
    ) -> Answer<Created<ChatMessage>> {
        let (id, NewChatMessage { text }) = locate(&who.app, id, body.0).await?;
        Ok(Json(who.app.dispatch(&who.caller, Say { id, text, idempotency_key: key.0 }).await?))
    }

    /// Turn a table's chat off or on
    ///
    /// For the match's creator. Watchers get `chat_changed`.
    #[oai(path = "/matches/:id/chat", method = "patch", operation_id = "set_chat")]
    async fn set(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        body: Body<ChatSettings>,
    ) -> Answer<Json<ChatSettings>> {
        let (id, settings) = locate(&who.app, id, body.0).await?;
        Ok(Json(who.app.dispatch(&who.caller, SetChat { id, settings }).await?))
    }

    /// List whom the caller has muted
    ///
    /// Their messages are left out of the caller's history and streams, at every table.
    #[oai(path = "/me/mutes", method = "get", operation_id = "list_mutes")]
    async fn mutes(&self, who: SignedIn) -> Answer<Json<MuteList>> {
        Ok(Json(who.app.talk.mutes(&who.caller).await?))
    }

    /// Mute a player
    ///
    /// They are not told. Muting again changes nothing.
    #[oai(path = "/me/mutes/:id", method = "put", operation_id = "mute_player")]
    async fn mute(&self, who: SignedIn, id: Path<Param<PlayerId>>) -> Answer<Json<MuteList>> {
        set_muted(who, id.0, true).await
    }

    /// Unmute a player
    ///
    /// What they said meanwhile is in the history again.
    #[oai(path = "/me/mutes/:id", method = "delete", operation_id = "unmute_player")]
    async fn unmute(&self, who: SignedIn, id: Path<Param<PlayerId>>) -> Answer<Json<MuteList>> {
        set_muted(who, id.0, false).await
    }
}

async fn set_muted(who: SignedIn, id: Param<PlayerId>, is_muted: bool) -> Answer<Json<MuteList>> {
    let speaker = id.0.map_err(|_| Problem::no_such_player())?;
    Ok(Json(who.app.dispatch(&who.caller, SetMuted { speaker, is_muted }).await?))
}

pub(super) struct SeatRoutes;

#[OpenApi(tag = "Tag::Playing")]
impl SeatRoutes {
    /// Rename a seat
    ///
    /// For the match's creator, at any time: a local seat, or a pupil's in a quiz that they host with no seat.
    /// The match keeps its version, and watchers get `renamed`.
    #[oai(path = "/matches/:id/seats/:seat/name", method = "put", operation_id = "rename_seat")]
    async fn rename(
        &self,
        who: SignedIn,
        id: Path<Param<MatchId>>,
        /// From 0.
        seat: Path<Param<Seat>>,
        body: Body<SeatName>,
    ) -> Answer<Json<MatchView>> {
        let seat = required("seat", seat.0);
        let (id, (seat, SeatName { name })) =
            locate(&who.app, id, seat.and_then(|seat| Ok((seat, body.0?)))).await?;
        Ok(Json(who.app.dispatch(&who.caller, RenameSeat { id, seat, name }).await?))
    }
}
