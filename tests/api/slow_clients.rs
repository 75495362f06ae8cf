//! Clients that speak HTTP badly, or too slowly.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use crate::limits::assert_names;
use crate::operations::{await_metric, metrics};
use crate::pair;
use crate::support::Server;
use crate::support::wire::{HANDSHAKE, TEXT, frame};

pub(crate) async fn sending(server: &Server, text: &str) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut stream = socket.connect(format!("127.0.0.1:{}", server.port()).parse().unwrap()).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// All that the server says before it hangs up.
pub(crate) async fn last_words(stream: &mut (impl AsyncReadExt + Unpin)) -> String {
    let mut bytes = Vec::new();
    _ = tokio::time::timeout(Duration::from_mins(1), stream.read_to_end(&mut bytes)).await.unwrap();
    String::from_utf8(bytes).unwrap()
}

fn problem(reply: &str) -> Result<Value, Value> {
    Err(serde_json::from_str(reply.rsplit("\r\n\r\n").next().unwrap()).expect(reply))
}

#[tokio::test]
async fn a_slow_request_is_told_so_and_a_silent_connection_is_closed() {
    let server = Server::with_settings("limits.header_time = 2s\nlimits.body_time = 1s");
    let mut silent = sending(&server, "").await;
    let mut half_a_body =
        sending(&server, "POST /api/v1/players HTTP/1.1\r\ncontent-length: 9\r\n\r\n{").await;
    let mut kept_alive = sending(&server, "GET /healthz HTTP/1.1\r\n\r\n").await;
    let (mut dripping, mut drip) = sending(&server, "GET /healthz HTTP/1.1\r\nslow: ").await.into_split();
    tokio::spawn(async move {
        while drip.write_all(b"z").await.is_ok() {
            tokio::time::sleep(Duration::from_millis(300)).await;
        }
    });
    assert_names(problem(&last_words(&mut dripping).await), 408, "limits.header_time = 2s");
    assert_names(problem(&last_words(&mut half_a_body).await), 408, "limits.body_time = 1s");
    assert_eq!(last_words(&mut silent).await, "");

    // Its time for headers starts with its next request.
    kept_alive.write_all(b"GET /healthz HTTP/1.1\r\n\r\n").await.unwrap();
    kept_alive.write_all(b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n").await.unwrap();
    assert_eq!(last_words(&mut kept_alive).await.matches("200 OK").count(), 3);
}

#[tokio::test]
async fn a_body_of_no_declared_length_is_cut_off_at_the_limit() {
    let server = Server::with_settings("limits.body_size = 15B");
    let head = "POST /api/v1/players HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n";
    let mut endless = sending(&server, &format!("{head}8\r\n12345678\r\n8\r\n12345678\r\n")).await;
    assert_names(problem(&last_words(&mut endless).await), 413, "limits.body_size = 15B");
}

#[tokio::test]
async fn an_address_may_hold_only_so_many_connections() {
    let server = Server::with_settings("limits.address_connections = 2\nlimits.header_time = 1h");
    let _held = (sending(&server, "").await, sending(&server, "").await);
    let reply = last_words(&mut sending(&server, "").await).await;
    assert_names(problem(&reply), 429, "limits.address_connections = 2");
}

#[tokio::test]
async fn a_stream_or_socket_that_is_never_read_is_dropped() {
    let server = Server::with_settings("limits.send_time = 1s\nlimits.rate = off");
    let (ana, _, path) = pair(&server, json!({"turn_seconds": 0})).await;
    let _stream = sending(&server, &format!("GET /api/v1{path}/stream HTTP/1.1\r\n\r\n")).await;
    let mut socket = sending(&server, HANDSHAKE).await;
    await_metric(&ana, "tapete_clients 2").await;
    let watch = json!({"type": "watch", "match": path.rsplit('/').next()}).to_string();
    socket.write_all(&frame(TEXT, watch)).await.unwrap();

    // Each change sends them the match, until the buffers on the way are full.
    for _ in 0..400 {
        ana.post(&format!("{path}/pause"), json!({})).await;
        ana.post(&format!("{path}/resume"), json!({})).await;
        if metrics(&ana).await.contains("\ntapete_clients 0\n") {
            return;
        }
    }
    await_metric(&ana, "tapete_clients 0").await;
}

#[tokio::test]
async fn a_reply_that_leaves_the_body_unread_says_that_the_connection_ends() {
    let server = Server::start();
    for (request, length, status) in [
        ("POST /api/v1/players", 70_000, "413"),
        ("POST /api/v1/matches", 9, "401"),
        ("POST /api/v1/nothing", 9, "404"),
        ("GET /healthz", 9, "200"),
    ] {
        let head = format!("{request} HTTP/1.1\r\ncontent-length: {length}\r\n\r\n");
        let reply = last_words(&mut sending(&server, &head).await).await;
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{reply}");
        assert!(reply.contains("connection: close"), "{reply}");
    }
}

#[tokio::test]
async fn a_body_that_was_read_leaves_the_connection_open() {
    let server = Server::start();
    let refused = "POST /api/v1/players HTTP/1.1\r\ncontent-length: 1\r\n\r\n{";
    let both = format!("{refused}GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n");
    let replies = last_words(&mut sending(&server, &both).await).await;
    assert!(replies.starts_with("HTTP/1.1 415") && replies.contains("200 OK"), "{replies}");
}
