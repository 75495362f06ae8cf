//! Writing to a table, and reading what was said.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tapete_domain::matches::Refusal;
use tapete_domain::{Invalid, MatchId, PlayerId, check_plain};
use tapete_protocol::{ChatMessage, ChatPage, ChatSettings, Player, Problem, ProblemCode};

use super::ports::{NumberedSaying, Saying};
use super::{ChatErased, ChatSwitched, Said, Talk};
use crate::kernel::{
    Admitted, Caller, Collection, Command, Document, Filter, Label, PageRequest, Sender, StoreResult,
};

/// With its indexes and its idempotency key.
const BYTES_AROUND_A_MESSAGE: usize = 500;

pub struct Say {
    pub id: MatchId,
    pub text: String,
    /// Sending the same text under the same key again gives the same message.
    pub idempotency_key: Option<String>,
}

impl Command for Say {
    type Room = Talk;
    type Reply = ChatMessage;

    fn label(&self) -> Label {
        Label { name: "say", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Talk>) -> Result<ChatMessage, Problem> {
        let (Self { id, text, idempotency_key }, speaker) = (self, caller.player()?);
        let live = room.matches.current(id).await?;
        let text = room.check_message(&text)?;
        room.matches.check_may_look(&caller, id).await?;
        if live.lock().game.has_removed(speaker.id) {
            return Err(Refusal::Removed.into());
        }
        if !live.lock().game.gives_voice_to(speaker.id) {
            let detail = "spectators cannot write to a match that is being played";
            return Err(ProblemCode::Forbidden.because(detail).for_reason("spectator"));
        }
        if !room.is_chat_enabled(id).await? {
            let detail = "the match's creator has turned its chat off";
            return Err(ProblemCode::Forbidden.because(detail).for_reason("chat_off"));
        }
        room.chat_rate.spend(speaker.id)?;
        room.kernel.storage.check(speaker.id)?;
        room.kernel.storage.charge(speaker.id, || text.len() + BYTES_AROUND_A_MESSAGE);

        let (key, request) = (idempotency_key.as_deref(), ("say", id, text));
        let draft = room.players.claim_id(speaker.id, key, &request, room.kernel.entropy.number()).await?;
        let saying = Saying { speaker: speaker.id, text: text.to_owned(), sent_at: room.kernel.clock.now() };
        let said = room.store.add_message(id, draft, saying).await?;
        room.kernel.spread(Said { id, number: said.number }).await;
        Ok(message(id, said, speaker))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ChatOff {
    match_id: MatchId,
}

impl Document for ChatOff {
    const COLLECTION: &Collection = &Collection::of::<Self>("chat_off", &["match_id"]);
}

/// For the match's creator.
pub struct SetChat {
    pub id: MatchId,
    pub settings: ChatSettings,
}

impl Command for SetChat {
    type Room = Talk;
    type Reply = ChatSettings;

    fn label(&self) -> Label {
        Label { name: "set_chat", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Talk>) -> Result<ChatSettings, Problem> {
        let (Self { id, settings }, player) = (self, caller.player()?.id);
        if room.matches.open(id).await?.lock().game.creator() != player {
            return Err(
                ProblemCode::Forbidden.because("only the match's creator can turn its chat off or on")
            );
        }
        // Every watcher reads the chat again, so it costs what a message does.
        room.chat_rate.spend(player)?;
        if settings.enabled {
            room.kernel.documents.delete::<ChatOff>(Filter::key(id)).await?;
        } else {
            room.kernel.documents.put(&ChatOff { match_id: id }).await?;
        }
        room.kernel.spread(ChatSwitched { id }).await;
        Ok(settings)
    }
}

/// For a player who is deleted.
pub(super) struct EraseChat {
    pub player: PlayerId,
}

impl Command for EraseChat {
    type Room = Talk;
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "erase_chat", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Talk>) -> Result<(), Problem> {
        room.store.erase_chat(self.player).await?;
        room.kernel.spread(ChatErased { player: self.player }).await;
        Ok(())
    }
}

/// For a moderator.
pub(crate) struct EraseMessage {
    pub id: MatchId,
    pub number: u32,
}

impl Command for EraseMessage {
    type Room = Talk;
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "erase_message", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Talk>) -> Result<(), Problem> {
        room.store.erase_message(self.id, self.number).await?;
        room.kernel.spread(ChatSwitched { id: self.id }).await;
        Ok(())
    }
}

impl Talk {
    pub(crate) async fn saying(&self, id: MatchId, number: u32) -> Result<Saying, Problem> {
        let missing =
            || ProblemCode::NotFound.because("that chat has no such message").for_reason("no_such_message");
        Ok(self.store.messages(id, number..=number, &[], 1).await?.pop().ok_or_else(missing)?.saying)
    }

    /// For matches that are being pruned.
    pub(super) async fn delete_chats(&self, ids: &[MatchId]) -> StoreResult<()> {
        let deletions = ids.iter().map(|&id| self.kernel.documents.delete::<ChatOff>(Filter::key(id)));
        futures_util::future::try_join_all(Vec::from_iter(deletions)).await?;
        self.store.delete_chats(ids).await
    }

    async fn is_chat_enabled(&self, id: MatchId) -> StoreResult<bool> {
        Ok(self.kernel.documents.get::<ChatOff>(id).await?.is_none())
    }

    fn check_message<'a>(&self, typed: &'a str) -> Result<&'a str, Invalid> {
        let (text, limit) = (typed.trim(), self.kernel.config.limits.chat_length);
        if text.is_empty() {
            return Err(Invalid::new("text: a message cannot be empty"));
        }
        if text.chars().count() > limit.value {
            let detail = format!("text: a message has at most {} characters ({limit})", limit.value);
            return Err(Invalid::new(detail).for_reason("chat_too_long").with_limit(limit.value));
        }
        check_plain("text: a message", text, limit.value).map_err(|it| it.for_reason("chat_not_plain"))?;
        Ok(text)
    }

    pub async fn chat(
        self: &Arc<Self>,
        caller: &Caller,
        id: MatchId,
        page: PageRequest,
    ) -> Result<ChatPage, Problem> {
        self.matches.check_may_look(caller, id).await?;
        let limit = page.limit(50, 200)?;
        let newest = page.after(|number| number.parse::<u32>().ok()?.checked_sub(1))?.unwrap_or(u32::MAX);
        let muted = match caller.player_id() {
            Some(listener) => self.muted_by(listener).await?,
            None => Vec::new(),
        };
        let mut said = self.store.messages(id, 0..=newest, &muted, limit + 1).await?;
        let has_more = said.len() > limit;
        said.truncate(limit);
        Ok(ChatPage {
            next: said.last().filter(|_| has_more).map(|oldest| oldest.number.to_string()),
            items: self.with_speakers(id, said).await?,
            enabled: self.is_chat_enabled(id).await?,
        })
    }

    /// Leaves out what was said by anyone who is banned or deleted.
    pub(super) async fn with_speakers(
        &self,
        id: MatchId,
        said: Vec<NumberedSaying>,
    ) -> StoreResult<Vec<ChatMessage>> {
        if said.is_empty() {
            return Ok(Vec::new());
        }
        let speakers =
            self.players.find(&said.iter().map(|it| it.saying.speaker).collect::<Vec<_>>()).await?;
        let signed = |said: NumberedSaying| {
            let speaker = speakers.iter().find(|speaker| speaker.id == said.saying.speaker)?;
            Some(message(id, said, speaker))
        };
        Ok(said.into_iter().filter_map(signed).collect())
    }
}

fn message(id: MatchId, NumberedSaying { number, saying }: NumberedSaying, speaker: &Player) -> ChatMessage {
    ChatMessage { r#match: id, number, player: speaker.clone(), text: saying.text, sent_at: saying.sent_at }
}
