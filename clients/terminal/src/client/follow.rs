//! Following a match, a tournament or the lobby by server-sent events, through dropped links and restarts.

use std::convert::Infallible;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use eventsource_stream::Eventsource;
use futures_util::{StreamExt, stream};
use reqwest::Method;
use serde_json::Value;
use tapete_domain::matches::MatchView;
use tapete_domain::tournaments::TournamentView;
use tapete_protocol::{ChatMessage, Lobby, Presence};

use super::patches::Patched;
use super::{Answer, Client, Failure, lenient};

/// Two heartbeats and a half.
const SILENCE_LIMIT: Duration = Duration::from_secs(25);
const FIRST_WAIT: Duration = Duration::from_millis(200);
/// Well within the 10 s in which a restarted server lets no turn run out.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// A silent link is noticed within these two together, long before a heartbeat is missed.
const PROBE_GAP: Duration = Duration::from_secs(1);
const PROBE_LATE: Duration = Duration::from_millis(1500);
const PROBE_LOST: Duration = Duration::from_secs(4);

/// What asking the server for a sign of life has shown.
pub(crate) enum Pulse {
    Silent,
    /// It was only slow.
    Late,
    /// It answers again, but a stream from before may be dead.
    Back,
}

pub(crate) enum News {
    Match(Box<MatchView>),
    Chat(ChatMessage),
    ChatChanged,
    /// One was offered or accepted, or is no longer on offer.
    Rematch,
    Presence(Presence),
    Lobby(Lobby),
    Tournament(Box<TournamentView>),
    /// It is being reopened.
    LinkLost,
    /// Trying again would not help.
    Ended(Failure),
}

impl News {
    /// None for an event that this client does not know, or can do without.
    fn read(name: &str, data: &str, matches: &mut Patched) -> Answer<Option<Self>> {
        let json = || serde_json::from_str::<Value>(data);
        Ok(match name {
            "match" => Some(Self::Match(Box::new(lenient::match_view(matches.keep(json()?))?))),
            "patch" => Some(Self::Match(Box::new(lenient::match_view(matches.apply(data)?)?))),
            "lobby" => Some(Self::Lobby(lenient::lobby(&json()?))),
            "tournament" => Some(Self::Tournament(Box::new(lenient::tournament_view(json()?)?))),
            "chat" => lenient::read(data.as_bytes()).ok().map(Self::Chat),
            "chat_changed" => Some(Self::ChatChanged),
            "rematch" | "rematch_ended" => Some(Self::Rematch),
            "presence" => lenient::read(data.as_bytes()).ok().map(Self::Presence),
            _ => None,
        })
    }
}

impl Client {
    pub(crate) async fn follow(&self, path: &str, tell: impl Fn(News)) {
        let mut backoff = Backoff::default();
        loop {
            let on_news = |news| {
                backoff = Backoff::default();
                tell(news);
            };
            let Err(failure) = self.listen(path, SILENCE_LIMIT, on_news).await;
            if !failure.may_pass() {
                return tell(News::Ended(failure));
            }
            tracing::debug!("the stream broke: {failure:?}");
            tell(News::LinkLost);
            backoff.wait().await;
        }
    }

    pub(crate) async fn probe(&self, tell: impl Fn(Pulse)) {
        let mut was_lost = false;
        loop {
            tokio::time::sleep(PROBE_GAP).await;
            let request = self.http.get(format!("{}/api/v1/server", self.url)).timeout(PROBE_LOST);
            let mut answer = std::pin::pin!(async { request.send().await?.bytes().await });
            let in_time = tokio::time::timeout(PROBE_LATE, &mut answer).await.ok().map(|it| it.is_ok());
            if in_time != Some(true) {
                tell(Pulse::Silent);
            }
            let is_answered = match in_time {
                Some(is_answered) => is_answered,
                None => answer.await.is_ok(),
            };
            match (is_answered, was_lost, in_time) {
                (true, true, _) => tell(Pulse::Back),
                (true, false, None) => tell(Pulse::Late),
                _ => {}
            }
            was_lost = !is_answered;
        }
    }

    async fn listen(
        &self,
        path: &str,
        silence: Duration,
        mut on_news: impl FnMut(News),
    ) -> Answer<Infallible> {
        let silent = |_| Failure::unanswered("no heartbeat");
        let opening = self.accepted(self.request(Method::GET, path));
        let response = tokio::time::timeout(silence, opening).await.map_err(silent)??;
        // Timed here, since a heartbeat is a comment and makes no event.
        let chunks = stream::try_unfold(response, async |mut response| -> Answer<_> {
            let chunk = tokio::time::timeout(silence, response.chunk()).await.map_err(silent)??;
            Ok(chunk.map(|chunk| (chunk, response)))
        });
        let mut events = std::pin::pin!(chunks.eventsource());
        let mut matches = Patched::default();
        while let Some(event) = events.next().await {
            let event = event.map_err(|_| Failure::unanswered("the stream broke or fell silent"))?;
            News::read(&event.event, &event.data, &mut matches)?.into_iter().for_each(&mut on_news);
        }
        Err(Failure::unanswered("the stream ended"))
    }
}

/// Waits twice as long each time, with jitter, so that clients do not all return at once.
pub(super) struct Backoff(ExponentialBackoff);

impl Default for Backoff {
    fn default() -> Self {
        // The jitter adds up to as much again.
        let waits = ExponentialBuilder::new().with_min_delay(FIRST_WAIT / 2).with_max_delay(LONGEST_WAIT / 2);
        Self(waits.with_jitter().without_max_times().build())
    }
}

impl Backoff {
    pub(super) async fn wait(&mut self) {
        tokio::time::sleep(self.0.next().unwrap_or(LONGEST_WAIT)).await;
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;

    use super::*;

    #[test]
    fn waits_double_up_to_a_limit() {
        let mut backoff = Backoff::default();
        for most in [200, 400, 800, 1600, 3000, 3000] {
            assert!((most / 2..=most).contains(&backoff.0.next().unwrap().as_millis()));
        }
    }

    #[tokio::test]
    async fn a_link_with_no_heartbeat_is_given_up() {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let client = Client::new(&url, tokio::runtime::Handle::current()).unwrap();
        tokio::spawn(async move {
            let (mut link, _) = listener.accept().await.unwrap();
            link.readable().await.unwrap();
            link.write_all(b"HTTP/1.1 200 OK\r\n\r\n: beat\n\n").await.unwrap();
            std::future::pending::<()>().await;
        });
        let Err(failure) = client.listen("/lobby/stream", Duration::from_millis(300), |_| {}).await;
        assert!(matches!(&failure, Failure::Unreachable), "{failure:?}");
    }
}
