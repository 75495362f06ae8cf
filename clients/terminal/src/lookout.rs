//! Following the lobby and the player's own matches away from a table. The open streams also count the player as online.

use tapete_domain::matches::{MatchView, Status};
use tapete_domain::{MatchId, PlayerId};
use tapete_protocol::Lobby;
use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::client::{Answer, Client, Failure, News};
use crate::departure::Kept;
use crate::people::Challenge;
use crate::scripts::Edition;
use crate::session::Session;
use crate::words::{Words, say};

/// Why a match wants its player, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Call {
    Awaits,
    Challenges,
    Started,
    Paused,
}

/// One of the player's matches, as it was last heard of.
#[derive(Clone)]
pub(crate) struct OwnMatch {
    pub(crate) id: MatchId,
    /// None once there is no seat to go back to.
    kept: Option<Kept>,
    /// Its creator, if they have no seat.
    host: Option<PlayerId>,
    /// Whether it has started or come to await the player since they last looked.
    pub(crate) is_news: bool,
    pub(crate) game: Edition,
    status: Status,
    call: Option<Call>,
    pub(crate) challenge: Option<Challenge>,
}

impl OwnMatch {
    fn new(view: &MatchView, before: Option<&Self>, player: Option<PlayerId>) -> Self {
        let challenge = Challenge::in_view(view, player);
        // A tournament's match is under way from the first that is heard of it.
        let is_sprung = before.is_none() && view.tournament.is_some();
        let has_started = is_sprung
            || before.is_some_and(|it| it.status == Status::Waiting || it.call == Some(Call::Started));
        let call = match view.status {
            _ if challenge.is_some() => Some(Call::Challenges),
            Status::Playing if view.paused.is_some() => view.you.map(|_| Call::Paused),
            Status::Playing if view.prompt.is_some() => Some(Call::Awaits),
            Status::Playing if has_started => Some(Call::Started),
            _ => None,
        };
        let is_pressing = matches!(call, Some(Call::Awaits | Call::Challenges | Call::Started));
        let is_new = is_sprung || before.is_none() && challenge.is_some();
        let is_news = is_pressing && (is_new || before.is_some_and(|it| it.is_news || it.call != call));
        Self {
            id: view.id,
            kept: Kept::of(view),
            host: Some(view.creator_id)
                .filter(|&id| view.seats.iter().all(|seat| seat.player_id != Some(id))),
            is_news,
            game: Edition::from(&view.setup),
            status: view.status,
            call,
            challenge,
        }
    }

    pub(crate) fn can_be_resumed_by(&self, player: Option<PlayerId>) -> bool {
        self.kept.is_some() || self.host.is_some() && self.host == player && !self.status.is_over()
    }

    pub(crate) fn awaits_move(&self) -> bool {
        self.call == Some(Call::Awaits)
    }

    pub(crate) fn call(&self, words: &Words) -> Option<String> {
        let id = match self.call? {
            Call::Awaits => "elsewhere-awaits",
            Call::Challenges => return Some(self.challenge.as_ref()?.text(words)),
            Call::Started => "elsewhere-started",
            Call::Paused => "elsewhere-paused",
        };
        Some(say!(words, id, game = words.game_name(self.game)))
    }
}

pub(crate) struct Lookout {
    /// The server and the token that it was posted for.
    post: (String, Option<String>),
    /// None until the first word from the server.
    latest: watch::Receiver<Option<Answer<Lobby>>>,
    own: watch::Sender<Vec<OwnMatch>>,
    /// Dropping it ends the streams.
    _task: JoinSet<()>,
}

impl Lookout {
    fn new(client: &Client, player: Option<PlayerId>) -> Self {
        let ((sender, latest), mut task, own) = (watch::channel(None), JoinSet::new(), client.clone());
        let tell = move |news| {
            let heard = match news {
                News::Lobby(lobby) => Ok(lobby),
                News::LinkLost => Err(Failure::Unreachable),
                News::Ended(failure) => Err(failure),
                _ => return,
            };
            sender.send_replace(Some(heard));
        };
        task.spawn_on(async move { own.follow("/lobby/stream", tell).await }, &client.runtime);

        let (own, follower) = (watch::Sender::<Vec<OwnMatch>>::default(), client.clone());
        let matches = own.clone();
        let note = move |news| {
            let News::Match(view) = news else { return };
            matches.send_modify(|matches| match matches.iter_mut().find(|it| it.id == view.id) {
                Some(known) => *known = OwnMatch::new(&view, Some(known), player),
                None => matches.push(OwnMatch::new(&view, None, player)),
            });
        };
        task.spawn_on(async move { follower.follow("/me/stream?patches=true", note).await }, &client.runtime);
        Self { post: (client.url.clone(), client.token.clone()), latest, own, _task: task }
    }
}

impl Session<'_> {
    /// The lobby as it was last heard of, if it has been.
    pub(crate) fn glance_at_lobby(&mut self) -> Option<Answer<Lobby>> {
        self.lookout().latest.borrow().clone()
    }

    /// Whether the streams have found that the server does not know the player, or has moved. It is news once.
    pub(crate) fn must_sign_in_again(&mut self) -> bool {
        let is_refused = |lookout: &mut Lookout| matches!(&*lookout.latest.borrow(), Some(Err(failure)) if failure.calls_for_sign_in());
        self.player.is_some() && self.lookout.take_if(is_refused).is_some()
    }

    /// Those that have been heard of, the most pressing first. Each is news once.
    pub(crate) fn own_matches(&mut self) -> Vec<OwnMatch> {
        let mut matches = Vec::new();
        self.lookout().own.send_modify(|own| {
            matches.clone_from(own);
            own.iter_mut().for_each(|it| it.is_news = false);
        });
        if let Some(heard) = matches.iter().find(|it| self.kept.is_some_and(|kept| kept.id == it.id)) {
            self.kept = heard.kept;
        }
        self.words
            .scripts
            .ask_for(&self.client, matches.iter().filter(|it| it.call.is_some()).map(|it| it.game));
        matches.sort_by_key(|it| (it.call.is_none(), it.call));
        matches
    }

    /// Waits for the first word, if none has come.
    pub(crate) fn lobby(&mut self) -> Answer<Lobby> {
        let mut latest = self.lookout().latest.clone();
        let heard = self.client.wait(latest.wait_for(Option::is_some)).ok().and_then(|heard| heard.clone());
        // A stream that was refused is asked for again next time.
        self.lookout.take_if(|_| latest.has_changed().is_err());
        heard.unwrap_or(Err(Failure::Unreachable))
    }

    fn lookout(&mut self) -> &Lookout {
        let client = &self.client;
        self.lookout.take_if(|lookout| lookout.post != (client.url.clone(), client.token.clone()));
        self.lookout.get_or_insert_with(|| Lookout::new(client, self.player))
    }
}
