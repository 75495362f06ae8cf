//! A program that uses the public API.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::Server;

/// Long enough for a loaded machine; a passing test never waits for it.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    pub url: String,
    pub token: Option<String>,
    pub id: String,
}

impl Client {
    pub(crate) fn spectator(server: &Server) -> Self {
        // No idle connections, as a restart would break them, and no certificates, which are slow to load.
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).tls_certs_only([]);
        Self { http: http.build().unwrap(), url: server.url.clone(), token: None, id: String::new() }
    }

    pub(crate) async fn guest(server: &Server, name: &str) -> Self {
        let spectator = Self::spectator(server);
        let made = spectator.post("/players", json!({"name": name})).await;
        Self {
            token: made["token"].as_str().map(Into::into),
            id: made["player"]["id"].as_str().unwrap().into(),
            ..spectator
        }
    }

    /// For load, which would otherwise use up the ports.
    pub(crate) fn keeping_connections(self) -> Self {
        Self { http: reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap(), ..self }
    }

    /// It neither asks for gzip nor unpacks it.
    pub(crate) fn without_gzip(self) -> Self {
        Self {
            http: reqwest::Client::builder().no_proxy().no_gzip().tls_certs_only([]).build().unwrap(),
            ..self
        }
    }

    pub(crate) fn with_token(self, token: &str) -> Self {
        Self { token: Some(token.into()), ..self }
    }

    /// The same player, through another node.
    pub(crate) fn at(&self, server: &Server) -> Self {
        Self { url: server.url.clone(), ..self.clone() }
    }

    /// For a path outside the API.
    pub(crate) fn page(&self, path: &str) -> RequestBuilder {
        self.http.get(format!("{}{path}", self.url))
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}/api/v1{path}", self.url)).timeout(PATIENCE);
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    /// The reply, or the problem.
    pub(crate) async fn try_get(&self, path: &str) -> Result<Value, Value> {
        answer(self.request(Method::GET, path)).await
    }

    pub(crate) async fn try_post(&self, path: &str, body: Value) -> Result<Value, Value> {
        answer(self.request(Method::POST, path).json(&body)).await
    }

    pub(crate) async fn get(&self, path: &str) -> Value {
        self.try_get(path).await.unwrap()
    }

    pub(crate) async fn post(&self, path: &str, body: Value) -> Value {
        self.try_post(path, body).await.unwrap()
    }

    /// Creates a match, and gives its path.
    pub(crate) async fn create(&self, request: Value) -> String {
        format!("/matches/{}", self.post("/matches", request).await["id"].as_str().unwrap())
    }

    /// The body with which the caller would make this action now.
    pub(crate) async fn move_for(&self, path: &str, action: Value) -> Value {
        let seen = self.get(path).await;
        json!({"prompt": seen["prompt"]["id"], "move": {"game": seen["setup"]["game"], "action": action}})
    }

    pub(crate) async fn act(&self, path: &str, action: Value) -> Value {
        self.post(&format!("{path}/moves"), self.move_for(path, action).await).await
    }

    /// Asks until the reply passes the test.
    pub(crate) async fn await_reply(&self, path: &str, test: impl Fn(&Value) -> bool) -> Value {
        let started = std::time::Instant::now();
        loop {
            let reply = self.get(path).await;
            if test(&reply) {
                return reply;
            }
            assert!(started.elapsed() < PATIENCE, "{path} still gives {reply}");
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }

    pub(crate) async fn events(&self, path: &str) -> Events {
        // The limit is for the whole stream, and bots play at a person's pace.
        let response = self.request(Method::GET, path).timeout(5 * PATIENCE).send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Events { response, unread: Vec::new() }
    }

    /// `None` if the server is not there. It has no time limit.
    pub(crate) async fn try_events(&self, path: &str) -> Option<Events> {
        let response = self.request(Method::GET, path).timeout(Duration::from_hours(1)).send().await.ok()?;
        response.status().is_success().then(|| Events { response, unread: Vec::new() })
    }

    /// Says hello, unless this is a spectator.
    pub(crate) async fn socket(&self) -> Socket {
        let url = format!("{}/api/v1/socket", self.url.replace("http", "ws"));
        let mut socket = Socket(tokio_tungstenite::connect_async(url).await.unwrap().0);
        if let Some(token) = &self.token {
            socket.send(json!({"type": "hello", "token": token})).await;
        }
        socket
    }
}

pub(crate) async fn answer(request: RequestBuilder) -> Result<Value, Value> {
    let response = request.send().await.unwrap();
    let (status, content_type) = (response.status(), response.headers()["content-type"].clone());
    let body: Value = response.json().await.unwrap();
    if status.is_success() {
        return Ok(body);
    }
    assert_eq!(
        (content_type.to_str().unwrap(), &body["status"]),
        ("application/problem+json", &json!(status.as_u16()))
    );
    Err(body)
}

pub(crate) struct Events {
    response: Response,
    unread: Vec<u8>,
}

impl Events {
    /// The next event's data, or `None` once the server has ended the stream.
    pub(crate) async fn next(&mut self) -> Option<Value> {
        self.next_named().await.map(|(_, data)| data)
    }

    /// `None` if the stream breaks off, too.
    pub(crate) async fn try_next(&mut self) -> Option<Value> {
        self.read().await.ok()?.map(|(_, data)| data)
    }

    pub(crate) async fn next_named(&mut self) -> Option<(String, Value)> {
        self.read().await.unwrap()
    }

    async fn read(&mut self) -> reqwest::Result<Option<(String, Value)>> {
        let mut name = String::new();
        loop {
            while let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.unread.drain(..=end).collect();
                if let Some(event) = line.strip_prefix(b"event:") {
                    name = str::from_utf8(event).unwrap().trim().to_owned();
                } else if let Some(data) = line.strip_prefix(b"data:") {
                    return Ok(Some((name, serde_json::from_slice(data).unwrap())));
                }
            }
            let Some(chunk) = self.response.chunk().await? else { return Ok(None) };
            self.unread.extend(chunk);
        }
    }
}

pub(crate) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(crate) async fn send(&mut self, frame: impl ToString) {
        self.0.send(Message::text(frame.to_string())).await.unwrap();
    }

    /// The next frame that is no heartbeat.
    pub(crate) async fn next(&mut self) -> Value {
        let wait = async {
            loop {
                match self.next_of_any_type().await {
                    frame if frame["type"] == "heartbeat" => {}
                    frame => return frame,
                }
            }
        };
        tokio::time::timeout(PATIENCE, wait).await.unwrap()
    }

    /// Fails if anything but the end comes next.
    pub(crate) async fn await_close(&mut self) {
        let message = tokio::time::timeout(PATIENCE, self.0.next()).await.unwrap();
        assert!(!matches!(message, Some(Ok(Message::Text(_)))), "{message:?}");
    }

    pub(crate) async fn next_of_any_type(&mut self) -> Value {
        let message = tokio::time::timeout(PATIENCE, self.0.next()).await.unwrap();
        serde_json::from_str(message.unwrap().unwrap().to_text().unwrap()).unwrap()
    }
}
