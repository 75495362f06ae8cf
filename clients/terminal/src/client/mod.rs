//! The server's public API.

mod failure;
mod follow;
mod lenient;
mod locate;
mod patches;
mod tournaments;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use reqwest::{Method, RequestBuilder, Response};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tapete_domain::games::Move;
use tapete_domain::matches::{MatchView, PromptId};
use tapete_domain::{MatchId, Seat};
use tapete_protocol::Lobby;
use tokio::runtime::Handle;

pub(crate) use failure::{DAMAGED, Failure};
use follow::Backoff;
pub(crate) use follow::{News, Pulse};
pub(crate) use lenient::entries;
pub use locate::find_server;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const REPLY_TIMEOUT: Duration = Duration::from_secs(15);
/// A request that is safe to repeat does not wait out a connection that has gone silent.
const RESEND_AFTER: Duration = Duration::from_secs(6);
const POST_ATTEMPTS: usize = 4;
const PAGE_ATTEMPTS: usize = 6;
const LONGEST_PAGE_WAIT: Duration = Duration::from_secs(5);

pub(crate) type Answer<T> = Result<T, Failure>;

/// One server, as one player. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    pub(crate) runtime: Handle,
    /// With no slash at its end.
    pub(crate) url: String,
    pub(crate) token: Option<String>,
    /// Once the address has redirected a request, no clone sends it a token until it is located again.
    was_redirected: Arc<AtomicBool>,
}

impl Client {
    pub(crate) fn new(url: &str, runtime: Handle) -> Answer<Self> {
        let (http, url) = (locate::http_client(url)?, url.trim_end_matches('/').to_owned());
        Ok(Self { http, runtime, url, token: None, was_redirected: Arc::default() })
    }

    /// The same server, as another player or as nobody.
    pub(crate) fn bearing(&self, token: Option<&str>) -> Self {
        Self { token: token.map(str::to_owned), ..self.clone() }
    }

    /// Blocks until a request is answered.
    pub(crate) fn wait<T>(&self, request: impl Future<Output = T>) -> T {
        self.runtime.block_on(request)
    }

    pub(crate) async fn get<T: DeserializeOwned>(&self, path: &str) -> Answer<T> {
        self.read(self.request(Method::GET, path)).await
    }

    /// One of many. It waits a little for a busy server, so that the pages before it are not wasted.
    pub(crate) async fn get_page<T: DeserializeOwned>(&self, path: &str) -> Answer<T> {
        for _ in 1..PAGE_ATTEMPTS {
            let wait = match self.get(path).await {
                Err(failure) => failure.wait_asked().filter(|&it| it <= LONGEST_PAGE_WAIT).ok_or(failure)?,
                page => return page,
            };
            tokio::time::sleep(wait).await;
        }
        self.get(path).await
    }

    pub(crate) async fn send<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Value,
    ) -> Answer<T> {
        self.read(self.request(method, path).json(&body)).await
    }

    /// The entries of one of the reply's lists, less those of games that this client does not know.
    pub(crate) async fn list<T: DeserializeOwned>(&self, path: &str, field: &str) -> Answer<Vec<T>> {
        Ok(lenient::entries(&self.get::<Value>(path).await?[field]))
    }

    pub(crate) async fn look_at(&self, id: MatchId) -> Answer<MatchView> {
        lenient::match_view(self.get(&format!("/matches/{id}")).await?)
    }

    /// As one of the player's own seats sees it.
    pub(crate) async fn look_from(&self, id: MatchId, seat: Seat) -> Answer<MatchView> {
        lenient::match_view(self.get(&format!("/matches/{id}?seat={}", seat.index())).await?)
    }

    pub(crate) async fn lobby(&self) -> Answer<Lobby> {
        Ok(lenient::lobby(&self.get("/lobby").await?))
    }

    /// Tries again after a lost reply, under one key, so that nothing is made twice.
    pub(crate) async fn post_once<T: DeserializeOwned>(&self, path: &str, body: &Value) -> Answer<T> {
        let (key, mut backoff) = (random_text(), Backoff::default());
        let attempt =
            || self.read(self.request(Method::POST, path).header("Idempotency-Key", &key).json(body));
        for _ in 1..POST_ATTEMPTS {
            match attempt().await {
                Err(Failure::Unreachable) => backoff.wait().await,
                answer => return answer,
            }
        }
        attempt().await
    }

    pub(crate) async fn create(&self, new_match: &Value) -> Answer<MatchView> {
        lenient::match_view(self.post_once("/matches", new_match).await?)
    }

    pub(crate) async fn retry(&self, id: MatchId, version: u32) -> Answer<MatchView> {
        lenient::match_view(
            self.post_once(&format!("/matches/{id}/retry"), &json!({ "version": version })).await?,
        )
    }

    pub(crate) async fn quick_match(&self, setup: Value, programs: bool) -> Answer<MatchView> {
        let body = json!({ "setup": setup, "programs": programs, "entropy": random_text() });
        lenient::match_view(self.post_once("/quick-matches", &body).await?)
    }

    /// Offers a rematch, or accepts the one on offer.
    pub(crate) async fn rematch(&self, id: MatchId) -> Answer<MatchView> {
        let body = json!({ "entropy": random_text() });
        lenient::match_view(self.post_once(&format!("/matches/{id}/rematch"), &body).await?)
    }

    /// Adds entropy, so that this player knows that nobody chose the deal.
    pub(crate) async fn join(&self, id: MatchId) -> Answer<MatchView> {
        self.post_to(id, "join", json!({ "entropy": random_text() })).await
    }

    /// `start`, `leave`, `undo` and the like.
    pub(crate) async fn order(&self, id: MatchId, verb: &str) -> Answer<MatchView> {
        self.post_to(id, verb, json!({})).await
    }

    /// Sends the move until it is answered, which is safe: a prompt is used only once.
    pub(crate) async fn play(&self, id: MatchId, prompt: PromptId, chosen: &Move) -> Answer<MatchView> {
        self.insist(Method::POST, id, "moves", json!({ "prompt": prompt, "move": chosen })).await
    }

    /// None puts a shared device down.
    pub(crate) async fn pass_device(&self, id: MatchId, seat: Option<Seat>) -> Answer<MatchView> {
        self.insist(Method::PUT, id, "device", json!({ "seat": seat })).await
    }

    async fn insist(&self, method: Method, id: MatchId, part: &str, body: Value) -> Answer<MatchView> {
        let mut backoff = Backoff::default();
        loop {
            match tokio::time::timeout(RESEND_AFTER, self.change(method.clone(), id, part, body.clone()))
                .await
            {
                Ok(Err(failure)) if failure.may_pass() => backoff.wait().await,
                Ok(answer) => return answer,
                Err(_) => {}
            }
        }
    }

    async fn post_to(&self, id: MatchId, verb: &str, body: Value) -> Answer<MatchView> {
        self.change(Method::POST, id, verb, body).await
    }

    /// Any request under a match's path that answers with the match.
    pub(crate) async fn change(
        &self,
        method: Method,
        id: MatchId,
        part: &str,
        body: Value,
    ) -> Answer<MatchView> {
        lenient::match_view(self.send(method, &format!("/matches/{id}/{part}"), body).await?)
    }

    pub(crate) async fn offered_rematch(&self, id: MatchId) -> Answer<Option<MatchView>> {
        let offer: Value = self.get(&format!("/matches/{id}/rematch")).await?;
        offer.get("rematch").filter(|view| !view.is_null()).cloned().map(lenient::match_view).transpose()
    }

    /// A request with no body.
    pub(crate) async fn call<T: DeserializeOwned>(&self, method: Method, path: &str) -> Answer<T> {
        self.read(self.request(method, path)).await
    }

    pub(crate) async fn upload<T: DeserializeOwned>(
        &self,
        path: &str,
        query: &[(&str, &str)],
        file: Vec<u8>,
    ) -> Answer<T> {
        let request = self.request(Method::POST, path).query(query);
        self.read(request.header("Content-Type", "application/octet-stream").body(file)).await
    }

    pub(crate) async fn download(&self, path: &str) -> Answer<Vec<u8>> {
        self.body_of(self.request(Method::GET, path)).await
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        tracing::debug!("{method} {path}");
        let request = self.http.request(method, format!("{}/api/v1{path}", self.url));
        match self.token.as_ref().filter(|_| !self.was_redirected.load(Ordering::Relaxed)) {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    async fn read<T: DeserializeOwned>(&self, request: RequestBuilder) -> Answer<T> {
        lenient::read(&self.body_of(request).await?)
    }

    async fn body_of(&self, request: RequestBuilder) -> Answer<Vec<u8>> {
        Ok(self.accepted(request.timeout(REPLY_TIMEOUT)).await?.bytes().await?.into())
    }

    async fn accepted(&self, request: RequestBuilder) -> Answer<Response> {
        let response = request.send().await?;
        if response.status().is_redirection() {
            self.was_redirected.store(true, Ordering::Relaxed);
            return Err(Failure::Redirected);
        }
        checked(response).await
    }
}

async fn checked(response: Response) -> Answer<Response> {
    let status = response.status();
    if status.is_success() {
        return Ok(response);
    }
    tracing::debug!("answered {status}");
    Err(match serde_json::from_slice(&response.bytes().await?) {
        Ok(problem) => Failure::Refused(problem),
        // A proxy's page, while the server behind it is down.
        Err(_) if status.is_server_error() => Failure::unanswered(status),
        Err(_) => Failure::Unreadable(status.to_string()),
    })
}

fn random_text() -> String {
    format!("{:032x}", rand::random::<u128>())
}
