//! What a connection has yet to be sent. News replaces older news of its kind, so a slow reader costs little.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use parking_lot::Mutex;
use tapete_domain::MatchId;
use tapete_domain::tournaments::TournamentView;
use tapete_protocol::{ChatMessage, Lobby, Presence, Problem, Rematch, RematchEnded};
use tokio::sync::Notify;

use super::memory::LiveMatch;
use crate::kernel::Caller;

/// A reader with this many messages unread is sent to the chat's history instead.
pub(crate) const MAX_UNREAD_CHAT: usize = 32;

/// Whatever is large is shared by all who get it, or built when it is sent.
#[derive(Clone)]
pub(crate) enum Notice {
    Match(Arc<LiveMatch>),
    Renamed(Arc<LiveMatch>),
    Chat(Arc<ChatMessage>),
    ChatChanged(MatchId),
    Rematch(Arc<Rematch>),
    RematchEnded(RematchEnded),
    Presence(Arc<Presence>),
    Lobby(Arc<Lobby>),
    Tournament(Arc<TournamentView>),
    /// The feed's last.
    Dismissal(Arc<Problem>),
    /// The server is stopping. It is never taken out.
    End,
}

impl Notice {
    pub(super) fn match_id(&self) -> Option<MatchId> {
        match self {
            Self::Match(live) | Self::Renamed(live) => Some(live.id),
            Self::Chat(message) => Some(message.r#match),
            Self::ChatChanged(id) => Some(*id),
            Self::Rematch(rematch) => Some(rematch.r#match),
            Self::RematchEnded(end) => Some(end.r#match),
            Self::Presence(presence) => Some(presence.r#match),
            Self::Lobby(_) | Self::Tournament(_) | Self::Dismissal(_) | Self::End => None,
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tournament(one), Self::Tournament(other)) => one.id == other.id,
            _ => discriminant(self) == discriminant(other) && self.match_id() == other.match_id(),
        }
    }

    fn is_chat(&self) -> bool {
        matches!(self, Self::Chat(_))
    }
}

pub(crate) struct Mailbox {
    pub caller: Caller,
    pub(super) is_hidden: AtomicBool,
    notices: Mutex<VecDeque<Notice>>,
    bell: Notify,
}

impl Mailbox {
    pub(super) fn new(caller: Caller) -> Self {
        Self { caller, is_hidden: AtomicBool::default(), notices: Mutex::default(), bell: Notify::new() }
    }

    /// Notes that a match has changed.
    pub(super) fn post(&self, live: &Arc<LiveMatch>) {
        self.deliver(Notice::Match(live.clone()));
    }

    pub(crate) fn deliver(&self, notice: Notice) {
        file(&mut self.notices.lock(), notice);
        self.bell.notify_one();
    }

    /// The notice that has waited longest.
    pub(super) async fn take(&self) -> Notice {
        loop {
            if let Some(notice) = next(&mut self.notices.lock()) {
                return notice;
            }
            self.bell.notified().await;
        }
    }

    pub(super) fn has_match(&self, id: MatchId) -> bool {
        self.notices.lock().iter().any(|notice| matches!(notice, Notice::Match(live) if live.id == id))
    }

    pub(crate) fn discard(&self, is_unwanted: impl Fn(&Notice) -> bool) {
        self.notices.lock().retain(|notice| !is_unwanted(notice));
    }
}

fn next(notices: &mut VecDeque<Notice>) -> Option<Notice> {
    match notices.front()? {
        Notice::End => Some(Notice::End),
        _ => notices.pop_front(),
    }
}

fn file(notices: &mut VecDeque<Notice>, notice: Notice) {
    match &notice {
        Notice::Dismissal(_) | Notice::End => return notices.push_front(notice),
        Notice::Chat(message) => {
            let read_again = Notice::ChatChanged(message.r#match);
            let is_behind = notices.iter().any(|unread| unread.is_like(&read_again))
                || notices.iter().filter(|unread| unread.is_chat()).count() >= MAX_UNREAD_CHAT;
            return if is_behind { file(notices, read_again) } else { notices.push_back(notice) };
        }
        Notice::ChatChanged(id) => {
            notices.retain(|unread| !(unread.is_chat() && unread.match_id() == Some(*id)))
        }
        _ => {}
    }
    match notices.iter_mut().find(|unread| unread.is_like(&notice)) {
        Some(older) => *older = notice,
        None => notices.push_back(notice),
    }
}

#[cfg(test)]
mod tests {
    use tapete_domain::Timestamp;

    use super::*;

    fn chat(table: u64, number: u32) -> Notice {
        let player =
            serde_json::from_str(r#"{"id": "p000000000001", "name": "Ana", "program": false}"#).unwrap();
        let (r#match, sent_at) = (MatchId::from_random(table), Timestamp::default());
        Notice::Chat(Arc::new(ChatMessage { r#match, number, player, text: "Hi".into(), sent_at }))
    }

    fn presence(table: u64, spectators: u32) -> Notice {
        let r#match = MatchId::from_random(table);
        Notice::Presence(Arc::new(Presence { r#match, connected: Vec::new(), spectators }))
    }

    fn unread_after(posted: impl IntoIterator<Item = Notice>) -> Vec<String> {
        let mut notices = VecDeque::new();
        posted.into_iter().for_each(|notice| file(&mut notices, notice));
        let describe = |notice: &Notice| match notice {
            Notice::Chat(message) => format!("chat {}", message.number),
            Notice::ChatChanged(id) => format!("read {id} again"),
            Notice::Presence(presence) => format!("{} watch", presence.spectators),
            _ => "other".to_owned(),
        };
        notices.iter().map(describe).collect()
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
