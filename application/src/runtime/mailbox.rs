//! What a connection has yet to be sent. News replaces older news of its kind, so a slow reader costs little.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::Arc;

use parking_lot::Mutex;
use tapete_domain::MatchId;
use tokio::sync::Notify;

use super::Live;
use crate::talk::{ChatMessage, Lobby, Presence, Rematch, RematchEnded};
use crate::{Caller, Problem};

/// A reader with this many messages unread is sent to the chat's history instead.
pub(crate) const MAX_UNREAD_CHAT: usize = 32;

/// Whatever is large is shared by all who get it, or built when it is sent.
#[derive(Clone)]
pub(crate) enum Letter {
    Match(Arc<Live>),
    Renamed(Arc<Live>),
    Chat(Arc<ChatMessage>),
    ChatChanged(MatchId),
    Rematch(Arc<Rematch>),
    RematchEnded(RematchEnded),
    Presence(Arc<Presence>),
    Lobby(Arc<Lobby>),
    /// The feed's last.
    Dismissal(Arc<Problem>),
    /// The server is stopping. It is never taken out.
    End,
}

impl Letter {
    pub(super) fn table(&self) -> Option<MatchId> {
        match self {
            Self::Match(live) | Self::Renamed(live) => Some(live.id),
            Self::Chat(message) => Some(message.r#match),
            Self::ChatChanged(id) => Some(*id),
            Self::Rematch(rematch) => Some(rematch.r#match),
            Self::RematchEnded(end) => Some(end.r#match),
            Self::Presence(presence) => Some(presence.r#match),
            Self::Lobby(_) | Self::Dismissal(_) | Self::End => None,
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other) && self.table() == other.table()
    }

    fn is_chat(&self) -> bool {
        matches!(self, Self::Chat(_))
    }
}

pub(crate) struct Mailbox {
    pub caller: Caller,
    letters: Mutex<VecDeque<Letter>>,
    bell: Notify,
}

impl Mailbox {
    pub(super) fn new(caller: Caller) -> Self {
        Self { caller, letters: Mutex::default(), bell: Notify::new() }
    }

    /// Notes that a match has changed.
    pub(super) fn post(&self, live: &Arc<Live>) {
        self.deliver(Letter::Match(live.clone()));
    }

    pub(crate) fn deliver(&self, letter: Letter) {
        file(&mut self.letters.lock(), letter);
        self.bell.notify_one();
    }

    /// The letter that has waited longest.
    pub(super) async fn take(&self) -> Letter {
        loop {
            if let Some(letter) = next(&mut self.letters.lock()) {
                return letter;
            }
            self.bell.notified().await;
        }
    }

    pub(super) fn has_match(&self, id: MatchId) -> bool {
        self.letters.lock().iter().any(|letter| matches!(letter, Letter::Match(live) if live.id == id))
    }

    pub(crate) fn discard(&self, is_unwanted: impl Fn(&Letter) -> bool) {
        self.letters.lock().retain(|letter| !is_unwanted(letter));
    }
}

fn next(letters: &mut VecDeque<Letter>) -> Option<Letter> {
    match letters.front()? {
        Letter::End => Some(Letter::End),
        _ => letters.pop_front(),
    }
}

fn file(letters: &mut VecDeque<Letter>, letter: Letter) {
    match &letter {
        Letter::Dismissal(_) | Letter::End => return letters.push_front(letter),
        Letter::Chat(message) => {
            let read_again = Letter::ChatChanged(message.r#match);
            let is_behind = letters.iter().any(|unread| unread.is_like(&read_again))
                || letters.iter().filter(|unread| unread.is_chat()).count() >= MAX_UNREAD_CHAT;
            return if is_behind { file(letters, read_again) } else { letters.push_back(letter) };
        }
        Letter::ChatChanged(id) => {
            letters.retain(|unread| !(unread.is_chat() && unread.table() == Some(*id)))
        }
        _ => {}
    }
    match letters.iter_mut().find(|unread| unread.is_like(&letter)) {
        Some(older) => *older = letter,
        None => letters.push_back(letter),
    }
}

#[cfg(test)]
mod tests {
    use tapete_domain::Timestamp;

    use super::*;

    fn chat(table: u64, number: u32) -> Letter {
        let player =
            serde_json::from_str(r#"{"id": "p000000000001", "name": "Ana", "program": false}"#).unwrap();
        let (r#match, sent_at) = (MatchId::from_random(table), Timestamp::default());
        Letter::Chat(Arc::new(ChatMessage { r#match, number, player, text: "Hi".into(), sent_at }))
    }

    fn presence(table: u64, spectators: u32) -> Letter {
        let r#match = MatchId::from_random(table);
        Letter::Presence(Arc::new(Presence { r#match, connected: Vec::new(), spectators }))
    }

    fn unread_after(posted: impl IntoIterator<Item = Letter>) -> Vec<String> {
        let mut letters = VecDeque::new();
        posted.into_iter().for_each(|letter| file(&mut letters, letter));
        let describe = |letter: &Letter| match letter {
            Letter::Chat(message) => format!("chat {}", message.number),
            Letter::ChatChanged(id) => format!("read {id} again"),
            Letter::Presence(presence) => format!("{} watch", presence.spectators),
            _ => "other".to_owned(),
        };
        letters.iter().map(describe).collect()
    }

    #[test]
    fn news_replaces_its_like_and_chat_keeps_its_order() {
        let posted = [presence(1, 5), chat(1, 1), presence(2, 6), chat(1, 2), presence(1, 7)];
        assert_eq!(unread_after(posted), ["7 watch", "chat 1", "6 watch", "chat 2"]);
    }

    #[test]
    fn a_reader_far_behind_is_sent_to_the_history_of_that_table_alone() {
        let flood = |count| [chat(2, 9)].into_iter().chain((1..count).map(|number| chat(1, number)));
        assert_eq!(unread_after(flood(32)).len(), MAX_UNREAD_CHAT);
        assert_eq!(unread_after(flood(10_000)), ["chat 9", "read 0000000001 again"]);
    }
}
