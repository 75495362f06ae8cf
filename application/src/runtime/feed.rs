//! What one stream or socket is sent.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tapete_domain::matches::{MatchView, Onlooker, Status};
use tapete_domain::{MatchId, Seat};
use tokio::sync::OwnedSemaphorePermit;

use super::{Letter, Live, Mailbox};
use crate::limits::Occupant;
use crate::talk::{ChatChanged, ChatMessage, Lobby, Presence, Rematch, RematchEnded, Renamed};
use crate::{App, Caller, Problem, ProblemCode};

/// One thing to send.
#[expect(clippy::large_enum_variant, reason = "nearly all are matches, and a box would cost each move")]
pub enum Update {
    Match(MatchView),
    Chat(Arc<ChatMessage>),
    ChatChanged(ChatChanged),
    Renamed(Renamed),
    Rematch(Arc<Rematch>),
    RematchEnded(RematchEnded),
    Presence(Arc<Presence>),
    Lobby(Arc<Lobby>),
    /// The caller's token is void, and the connection must end.
    Dismissal(Arc<Problem>),
}

/// The newest view of each match that a connection watches, whenever it has changed, and the news around it.
pub struct Feed {
    app: Arc<App>,
    mailbox: Arc<Mailbox>,
    watched: HashMap<MatchId, Watch>,
    /// Of the few watches that name one. Apart, so that most views need no look-up.
    seats: HashMap<MatchId, Seat>,
    /// Holds the caller's unfinished matches in memory, where other nodes' commits reach them.
    mine: Option<HashMap<MatchId, Arc<Live>>>,
    _slot: (OwnedSemaphorePermit, Option<Occupant>),
}

struct Watch {
    live: Arc<Live>,
    has_presence: bool,
    attends: bool,
}

/// How a match is watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct WatchTerms {
    /// Which of the caller's seats.
    pub seat: Option<Seat>,
    pub has_presence: bool,
    /// The connection is its caller's being at the table.
    pub attends: bool,
}

impl App {
    pub fn feed(self: &Arc<Self>, caller: Caller) -> Result<Feed, Problem> {
        let place = self.address_clients.enter(caller.address)?;
        let slot = self.client_slots.clone().try_acquire_owned().map_err(|_| {
            let detail =
                format!("the server has its {} live connections (max.clients)", self.config.max_clients);
            ProblemCode::Unavailable.because(detail).retry_in(Duration::from_secs(5))
        })?;
        let mailbox = Arc::new(Mailbox::new(caller));
        self.connect(&mailbox);
        Ok(Feed {
            app: self.clone(),
            mailbox,
            watched: HashMap::new(),
            seats: HashMap::new(),
            mine: None,
            _slot: (slot, place),
        })
    }
}

impl Feed {
    pub fn caller(&self) -> &Caller {
        &self.mailbox.caller
    }

    /// For a socket, which learns who is calling after it opens and before it watches anything.
    pub async fn sign_in(&mut self, token: &str) -> Result<(), Problem> {
        let caller = self.app.identify(Some(token), self.caller().address).await?;
        self.app.connections.remove(&self.mailbox);
        match Arc::get_mut(&mut self.mailbox) {
            Some(mailbox) => mailbox.caller = caller,
            // A first frame failed halfway, and what it began to follow was another caller's.
            None => (self.mailbox, self.mine) = (Arc::new(Mailbox::new(caller)), None),
        }
        self.app.connect(&self.mailbox);
        Ok(())
    }

    /// The match as it stands comes first. Watching again replaces the terms.
    pub async fn watch(
        &mut self,
        id: MatchId,
        WatchTerms { seat, has_presence, attends }: WatchTerms,
    ) -> Result<(), Problem> {
        let live = self.app.current(id).await?;
        let limit = self.app.config.limits.watched_matches;
        if self.watched.len() >= limit.value && !self.watched.contains_key(&id) {
            let detail = format!("this connection watches too many matches ({limit}); unwatch one");
            return Err(ProblemCode::RateLimited.because(detail).retry_in(Duration::ZERO));
        }
        let mut seated = live.lock();
        if seat.is_some() {
            self.app.view(&seated, Onlooker { player: self.caller().player_id(), seat })?;
        }
        let earlier = self.watched.insert(id, Watch { live: live.clone(), has_presence, attends });
        self.seats.remove(&id);
        self.seats.extend(seat.map(|seat| (id, seat)));
        if earlier.is_none() {
            seated.watchers.retain(|watcher| watcher.strong_count() > 0);
            seated.watchers.push(Arc::downgrade(&self.mailbox));
        }
        self.mailbox.post(&live);
        // The register locks matches in its turn.
        drop(seated);
        if earlier.is_some_and(|earlier| earlier.has_presence) {
            self.app.talk.presence.remove(id, &self.mailbox);
        }
        if has_presence {
            self.app.talk.presence.add(id, &self.mailbox);
        }
        self.caller().player_id().into_iter().for_each(|player| self.app.note_arrival(&live, player));
        Ok(())
    }

    pub fn unwatch(&mut self, id: MatchId) {
        if let Some(watch) = self.watched.remove(&id) {
            self.seats.remove(&id);
            if watch.has_presence {
                self.app.talk.presence.remove(id, &self.mailbox);
            }
            self.end(watch);
            if self.mine.is_none() {
                self.mailbox.discard(|letter| letter.table() == Some(id));
            }
        }
    }

    fn end(&self, Watch { live, attends, .. }: Watch) {
        live.lock().watchers.retain(|watcher| watcher.as_ptr() != Arc::as_ptr(&self.mailbox));
        if let Some(player) = self.caller().player_id() {
            self.app.note_departure(live, player, attends);
        }
    }

    /// Watches every match of the caller's, new ones too. The unfinished ones come first.
    pub async fn watch_mine(&mut self) -> Result<(), Problem> {
        let (app, player) = (&self.app, self.mailbox.caller.player()?.id);
        if self.mine.is_none() {
            self.mine = Some(HashMap::new());
            app.followers.add(player, &self.mailbox);
        }
        for status in [Status::Playing, Status::Waiting] {
            for summary in app.matches_of(player, status, None).await? {
                self.mailbox.post(&app.current(summary.id).await?);
            }
        }
        Ok(())
    }

    pub fn watch_lobby(&self) {
        self.app.add_lobby_watcher(&self.mailbox);
    }

    pub fn unwatch_lobby(&self) {
        self.app.talk.lobby.remove(&self.mailbox);
    }

    /// `None` once the server is stopping. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Option<Update> {
        loop {
            return Some(match self.mailbox.take().await {
                Letter::End => return None,
                Letter::Match(live) => Update::Match(self.show(&live)?),
                Letter::Renamed(live) => {
                    let seated = live.lock();
                    if self.mailbox.has_match(live.id) {
                        // The seats must fit the last version sent, so that one goes first.
                        self.mailbox.deliver(Letter::Renamed(live.clone()));
                        continue;
                    }
                    Update::Renamed(Renamed {
                        r#match: live.id,
                        seats: seated.game.seat_views(&seated.names),
                    })
                }
                Letter::Chat(message) => Update::Chat(message),
                Letter::ChatChanged(id) => Update::ChatChanged(ChatChanged { r#match: id }),
                Letter::Rematch(rematch) => Update::Rematch(rematch),
                Letter::RematchEnded(end) => Update::RematchEnded(end),
                Letter::Presence(presence) => Update::Presence(presence),
                Letter::Lobby(lobby) => Update::Lobby(lobby),
                Letter::Dismissal(why) => Update::Dismissal(why),
            });
        }
    }

    fn show(&mut self, live: &Arc<Live>) -> Option<MatchView> {
        // Changes are posted under this lock too, so none is missed or shown twice.
        let seated = live.lock();
        self.mailbox.discard(|letter| matches!(letter, Letter::Match(again) if again.id == live.id));
        let player = self.caller().player_id();
        if let Some(mine) = &mut self.mine {
            let is_mine = seated.game.players().any(|seated| Some(seated) == player);
            if is_mine && !seated.game.status().is_over() {
                mine.insert(live.id, live.clone());
            } else {
                mine.remove(&live.id);
            }
        }
        let seat = self.seats.get(&live.id).copied();
        // The chosen seat may since have been given up.
        let view = |seat| self.app.view(&seated, Onlooker { player, seat }).ok();
        view(seat).or_else(|| view(None))
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.app.connections.remove(&self.mailbox);
        std::mem::take(&mut self.watched).into_values().for_each(|watch| self.end(watch));
    }
}
