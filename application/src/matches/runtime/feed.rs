//! What one stream or socket is sent.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tapete_domain::matches::{Onlooker, Status};
use tapete_domain::tournaments::TournamentView;
use tapete_domain::{MatchId, Seat, TournamentId};
use tapete_protocol::{
    ChatChanged, ChatMessage, Lobby, Presence, Problem, ProblemCode, Rematch, RematchEnded, Renamed,
};

use super::connections::Slot;
use super::mailbox::{Mailbox, Notice};
use super::memory::LiveMatch;
use super::reading::{Reading, Showing};
use crate::kernel::Caller;
use crate::matches::Matches;

const TOURNAMENTS_WATCHED: usize = 16;

/// One thing to send.
pub enum Update {
    Match(Showing),
    Chat(Arc<ChatMessage>),
    ChatChanged(ChatChanged),
    Renamed(Renamed),
    Rematch(Arc<Rematch>),
    RematchEnded(RematchEnded),
    Presence(Arc<Presence>),
    Lobby(Arc<Lobby>),
    Tournament(Arc<TournamentView>),
    /// The caller's token is void, and the connection must end.
    Dismissal(Arc<Problem>),
}

/// The newest view of each match that a connection watches, whenever it has changed, and the news around it.
pub struct Feed {
    room: Arc<Matches>,
    mailbox: Arc<Mailbox>,
    watched: HashMap<MatchId, Watch>,
    mine: Option<Mine>,
    tournaments: Vec<TournamentId>,
    _slot: Slot,
}

struct Watch {
    live: Arc<LiveMatch>,
    has_presence: bool,
    attends: bool,
    reading: Reading,
}

#[derive(Default)]
struct Mine {
    wants_patches: bool,
    /// Holds the caller's unfinished matches in memory, where other nodes' commits reach them.
    matches: HashMap<MatchId, (Arc<LiveMatch>, Reading)>,
}

/// How a match is watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct WatchTerms {
    /// Which of the caller's seats.
    pub seat: Option<Seat>,
    pub has_presence: bool,
    /// The connection is its caller's being at the table.
    pub attends: bool,
    pub wants_patches: bool,
}

impl Matches {
    pub fn feed(self: &Arc<Self>, caller: Caller) -> Result<Feed, Problem> {
        let slot = self.connections.admit(&caller, &self.kernel.config)?;
        let mailbox = Arc::new(Mailbox::new(caller));
        self.connect(&mailbox);
        Ok(Feed {
            room: self.clone(),
            mailbox,
            watched: HashMap::new(),
            mine: None,
            tournaments: Vec::new(),
            _slot: slot,
        })
    }
}

impl Feed {
    pub fn caller(&self) -> &Caller {
        &self.mailbox.caller
    }

    /// For a socket, which learns who is calling after it opens and before it watches anything.
    pub async fn sign_in(&mut self, token: &str) -> Result<(), Problem> {
        let caller = self.room.players.identify(Some(token), self.caller().address).await?;
        self.room.connections.remove(&self.mailbox);
        match Arc::get_mut(&mut self.mailbox) {
            Some(mailbox) => mailbox.caller = caller,
            // A first frame failed halfway, and what it began to follow was another caller's.
            None => (self.mailbox, self.mine) = (Arc::new(Mailbox::new(caller)), None),
        }
        self.room.connect(&self.mailbox);
        Ok(())
    }

    /// The match as it stands comes first. Watching again replaces the terms.
    pub async fn watch(
        &mut self,
        id: MatchId,
        WatchTerms { seat, has_presence, attends, wants_patches }: WatchTerms,
    ) -> Result<(), Problem> {
        let live = self.room.current(id).await?;
        let limit = self.room.kernel.config.limits.watched_matches;
        if self.watched.len() >= limit.value && !self.watched.contains_key(&id) {
            let detail = format!("this connection watches too many matches ({limit}); unwatch one");
            return Err(ProblemCode::RateLimited.because(detail).retry_in(Duration::ZERO));
        }
        let mut loaded = live.lock();
        loaded.game.check_may_look(self.caller().player_id(), self.room.kernel.clock.now())?;
        loaded.game.seat_shown_to(Onlooker { player: self.caller().player_id(), seat })?;
        let reading = Reading::new(seat, wants_patches);
        let earlier = self.watched.insert(id, Watch { live: live.clone(), has_presence, attends, reading });
        if earlier.is_none() {
            loaded.watchers.retain(|watcher| watcher.strong_count() > 0);
            loaded.watchers.push(Arc::downgrade(&self.mailbox));
        }
        self.mailbox.post(&live);
        // The register locks matches in its turn.
        drop(loaded);
        self.room.note_look(&live);
        if earlier.is_some_and(|earlier| earlier.has_presence) {
            self.room.presence.remove(id, &self.mailbox);
        }
        if has_presence {
            self.room.presence.add(id, &self.mailbox);
        }
        self.caller().player_id().into_iter().for_each(|player| self.room.note_arrival(&live, player));
        Ok(())
    }

    pub fn unwatch(&mut self, id: MatchId) {
        if let Some(watch) = self.watched.remove(&id) {
            if let Some(Mine { wants_patches, matches }) = &mut self.mine {
                matches.entry(id).and_modify(|(_, reading)| *reading = Reading::new(None, *wants_patches));
            }
            if watch.has_presence {
                self.room.presence.remove(id, &self.mailbox);
            }
            self.end(watch);
            if self.mine.is_none() {
                self.mailbox.discard(|notice| notice.match_id() == Some(id));
            }
        }
    }

    fn end(&self, Watch { live, attends, .. }: Watch) {
        live.lock().forget_watcher(&self.mailbox);
        if let Some(player) = self.caller().player_id() {
            self.room.note_departure(live, player, attends);
        }
    }

    /// Watches every match of the caller's, new ones too. The unfinished ones come first.
    pub async fn watch_mine(&mut self, wants_patches: bool) -> Result<(), Problem> {
        let (room, player) = (&self.room, self.mailbox.caller.player()?.id);
        if self.mine.is_none() {
            room.followers.add(player, &self.mailbox);
        }
        let mine = self.mine.get_or_insert_default();
        mine.wants_patches = wants_patches;
        mine.matches.values_mut().for_each(|(_, reading)| *reading = Reading::new(None, wants_patches));
        let limit = room.kernel.config.limits.watched_matches.value;
        for status in [Status::Playing, Status::Waiting] {
            for summary in room.matches_of(player, status, None).await?.iter().take(limit) {
                self.watched.entry(summary.id).and_modify(|watch| watch.reading.send_again());
                room.current_if_sound(summary.id).await?.inspect(|live| self.mailbox.post(live));
            }
        }
        Ok(())
    }

    /// A page that is out of sight is not its player's looking.
    pub fn set_hidden(&self, is_hidden: bool) {
        self.mailbox.is_hidden.store(is_hidden, Ordering::Relaxed);
    }

    pub(crate) fn note_tournament(&mut self, id: TournamentId) -> Result<(), Problem> {
        if self.tournaments.len() == TOURNAMENTS_WATCHED {
            let detail =
                format!("a connection watches at most {TOURNAMENTS_WATCHED} tournaments; unwatch one");
            return Err(ProblemCode::RateLimited.because(detail).retry_in(Duration::ZERO));
        }
        self.tournaments.push(id);
        Ok(())
    }

    pub(crate) fn forget_tournament(&mut self, id: TournamentId) {
        self.tournaments.retain(|&watched| watched != id);
        self.mailbox.discard(|notice| matches!(notice, Notice::Tournament(view) if view.id == id));
    }

    /// For a room above, which has news of its own to deliver.
    pub(crate) fn mailbox(&self) -> &Arc<Mailbox> {
        &self.mailbox
    }

    /// `None` once the server is stopping. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Option<Update> {
        loop {
            return Some(match self.mailbox.take().await {
                Notice::End => return None,
                Notice::Match(live) => match self.show(&live) {
                    Some(showing) => Update::Match(showing),
                    None => continue,
                },
                Notice::Renamed(live) => {
                    if let Some(reading) = self.reading_of(live.id).filter(|it| it.wants_patches()) {
                        reading.send_again();
                        self.mailbox.post(&live);
                        continue;
                    }
                    let loaded = live.lock();
                    let is_behind = self.reading_of(live.id).is_some_and(|it| it.is_behind(&loaded));
                    if is_behind || self.mailbox.has_match(live.id) {
                        // The seats must fit the last version sent, so that one goes first.
                        self.mailbox.post(&live);
                        self.mailbox.deliver(Notice::Renamed(live.clone()));
                        continue;
                    }
                    Update::Renamed(Renamed {
                        r#match: live.id,
                        seats: loaded.game.seat_views(&loaded.names),
                    })
                }
                Notice::Chat(message) => Update::Chat(message),
                Notice::ChatChanged(id) => Update::ChatChanged(ChatChanged { r#match: id }),
                Notice::Rematch(rematch) => Update::Rematch(rematch),
                Notice::RematchEnded(end) => Update::RematchEnded(end),
                Notice::Presence(presence) => Update::Presence(presence),
                Notice::Lobby(lobby) => Update::Lobby(lobby),
                Notice::Tournament(view) => Update::Tournament(view),
                Notice::Dismissal(why) => Update::Dismissal(why),
            });
        }
    }

    /// A `watch` of the match sets the terms, where it is one of the caller's too.
    fn reading_of(&mut self, id: MatchId) -> Option<&mut Reading> {
        let watched = self.watched.get_mut(&id).map(|watch| &mut watch.reading);
        watched.or_else(|| Some(&mut self.mine.as_mut()?.matches.get_mut(&id)?.1))
    }

    fn show(&mut self, live: &Arc<LiveMatch>) -> Option<Showing> {
        // Changes are posted under this lock too, so none is missed.
        let mut loaded = live.lock();
        self.mailbox.discard(|notice| matches!(notice, Notice::Match(again) if again.id == live.id));
        let player = self.caller().player_id();
        let mut reading = self.watched.get_mut(&live.id).map(|watch| &mut watch.reading);
        let Some(Mine { wants_patches, matches }) = &mut self.mine else {
            return reading?.catch_up(&self.room, &mut loaded, player);
        };
        let (_, own) =
            matches.entry(live.id).or_insert_with(|| (live.clone(), Reading::new(None, *wants_patches)));
        let showing = reading.get_or_insert(own).catch_up(&self.room, &mut loaded, player);
        if loaded.game.status().is_over() || !loaded.game.concerned().any(|member| Some(member) == player) {
            matches.remove(&live.id);
        }
        showing
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.room.connections.remove(&self.mailbox);
        std::mem::take(&mut self.watched).into_values().for_each(|watch| self.end(watch));
    }
}
