//! A WebSocket client that works byte by byte, and counts them.

use std::io::Read;
use std::time::Duration;

use flate2::read::DeflateDecoder;
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::Server;

/// The key and its answer are the example in RFC 6455.
pub(crate) const HANDSHAKE: &str = "GET /api/v1/socket HTTP/1.1\r\nconnection: keep-alive, Upgrade\r\n\
    upgrade: WebSocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n";
const ACCEPTED: &str = "sec-websocket-accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=";

// A frame's first byte.
pub(crate) const TEXT: u8 = 0x81;
pub(crate) const COMPRESSED: u8 = 0x40;
pub(crate) const TEXT_BEGINS: u8 = 0x01;
pub(crate) const TEXT_ENDS: u8 = 0x80;
pub(crate) const BINARY: u8 = 0x82;
pub(crate) const CLOSE: u8 = 0x88;
pub(crate) const PING: u8 = 0x89;
pub(crate) const PONG: u8 = 0x8a;

/// Masked with zeros.
pub(crate) fn frame(kind: u8, payload: impl AsRef<[u8]>) -> Vec<u8> {
    let payload = payload.as_ref();
    let length = match payload.len() {
        short @ ..126 => vec![0x80 | short as u8],
        long => [&[0xfe][..], &u16::try_from(long).unwrap().to_be_bytes()].concat(),
    };
    [&[kind][..], &length, &[0; 4], payload].concat()
}

pub(crate) struct Wire {
    pub stream: TcpStream,
    /// The reply to the handshake.
    pub head: String,
    pub received: usize,
}

impl Wire {
    /// `behind` leaves in the same packet as the handshake.
    pub(crate) async fn open(server: &Server, behind: &[u8]) -> Self {
        Self::offering(server, "", behind).await
    }

    pub(crate) async fn offering(server: &Server, extensions: &str, behind: &[u8]) -> Self {
        let stream = TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let mut wire = Self { stream, head: String::new(), received: 0 };
        let handshake =
            HANDSHAKE.replace("\r\n\r\n", &format!("\r\nsec-websocket-extensions: {extensions}\r\n\r\n"));
        wire.send(&[handshake.as_bytes(), behind].concat()).await;
        while !wire.head.ends_with("\r\n\r\n") {
            let letter = wire.bytes(1).await[0].into();
            wire.head.push(letter);
        }
        assert!(wire.head.starts_with("HTTP/1.1 101") && wire.head.contains(ACCEPTED), "{}", wire.head);
        wire
    }

    pub(crate) async fn send(&mut self, bytes: &[u8]) {
        self.stream.write_all(bytes).await.unwrap();
    }

    pub(crate) async fn say(&mut self, json: Value) {
        self.send(&frame(TEXT, json.to_string())).await;
    }

    async fn bytes(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        tokio::time::timeout(Duration::from_mins(1), self.stream.read_exact(&mut bytes))
            .await
            .unwrap()
            .unwrap();
        self.received += count;
        bytes
    }

    /// The next frame that is no heartbeat.
    pub(crate) async fn next(&mut self) -> (u8, Vec<u8>) {
        loop {
            let head = self.bytes(2).await;
            let length = match head[1] {
                127 => u64::from_be_bytes(self.bytes(8).await.try_into().unwrap()) as usize,
                126 => u16::from_be_bytes(self.bytes(2).await.try_into().unwrap()).into(),
                short => short.into(),
            };
            let payload = self.bytes(length).await;
            if payload != br#"{"type":"heartbeat"}"# {
                return (head[0], payload);
            }
        }
    }

    pub(crate) async fn next_json(&mut self) -> Value {
        json_in(self.next().await)
    }
}

pub(crate) fn json_in((kind, payload): (u8, Vec<u8>)) -> Value {
    if kind == TEXT {
        return serde_json::from_slice(&payload).unwrap();
    }
    assert_eq!(kind, TEXT | COMPRESSED);
    // What RFC 7692 has the reader add, and a last block.
    let (ended, mut text) = ([&payload[..], &[0, 0, 0xff, 0xff, 3, 0]].concat(), String::new());
    DeflateDecoder::new(&ended[..]).read_to_string(&mut text).unwrap();
    text.parse().unwrap()
}
