//! The WebSocket protocol itself, byte by byte.

use serde_json::json;

use crate::operations::await_metric;
use crate::slow_clients::{last_words, sending};
use crate::support::Server;
use crate::support::client::Client;
use crate::support::wire::*;

fn request(reference: u32) -> String {
    json!({"type": "unwatch_lobby", "ref": reference}).to_string()
}

#[tokio::test]
async fn frames_are_answered_in_order_however_they_are_cut_into_packets() {
    let server = Server::start();
    let all: Vec<u8> = (1..=60).flat_map(|reference| frame(TEXT, request(reference))).collect();
    let (early, late) = all.split_at(1_001);
    let mut wire = Wire::open(&server, early).await;
    for piece in late.chunks(7) {
        wire.send(piece).await;
    }
    for reference in 1..=60 {
        assert_eq!(wire.next_json().await, json!({"type": "done", "ref": reference}));
    }
}

#[tokio::test]
async fn a_ping_is_answered_even_between_the_parts_of_a_long_message() {
    let server = Server::start();
    let mut wire = Wire::open(&server, &frame(TEXT_BEGINS, " ".repeat(9_000))).await;
    for word in ["one", "two"] {
        wire.send(&frame(PING, word)).await;
        assert_eq!(wire.next().await, (PONG, word.into()));
    }
    wire.send(&[frame(PONG, "unasked"), frame(TEXT_ENDS, request(5))].concat()).await;
    assert_eq!(wire.next_json().await["ref"], 5);

    wire.send(&frame(BINARY, request(6))).await;
    assert_eq!(wire.next_json().await["problem"]["code"], "unsupported_media_type");
}

#[tokio::test]
async fn a_close_is_echoed_and_frees_the_place() {
    let server = Server::start();
    let (mut wire, normal) = (Wire::open(&server, &[]).await, 1000_u16.to_be_bytes());
    await_metric(&Client::spectator(&server), "tapete_clients 1").await;
    wire.send(&frame(CLOSE, normal)).await;
    assert_eq!(wire.next().await, (CLOSE, normal.into()));
    assert_eq!(last_words(&mut wire.stream).await, "");
    await_metric(&Client::spectator(&server), "tapete_clients 0").await;
}

#[tokio::test]
async fn a_frame_that_breaks_the_protocol_ends_its_socket_alone() {
    let server = Server::with_settings("limits.frame_size = 100B");
    let mut bystander = Wire::open(&server, &[]).await;
    let unmasked = vec![TEXT, 2, b'{', b'}'];
    let endless = [&[TEXT][..], &[0xff; 9], &[0; 4]].concat();
    let too_many_parts = [frame(TEXT_BEGINS, [b' '; 300]), frame(TEXT_ENDS, [b' '; 300])].concat();
    for broken in [unmasked, endless, too_many_parts, frame(TEXT, [0xff]), frame(TEXT_ENDS, "{}")] {
        let mut wire = Wire::open(&server, &broken).await;
        assert_eq!(wire.next().await.0, CLOSE, "{broken:?}");
        assert_eq!(last_words(&mut wire.stream).await, "", "{broken:?}");
    }
    bystander.send(&frame(TEXT, request(1))).await;
    assert_eq!(bystander.next_json().await["type"], "done");
    await_metric(&Client::spectator(&server), "tapete_clients 1").await;
}

#[tokio::test]
async fn a_faulty_handshake_gets_a_problem() {
    let server = Server::start();
    for (right, wrong) in [
        ("HTTP/1.1", "HTTP/1.0"),
        ("Upgrade", "nothing"),
        ("WebSocket", "h2c"),
        ("version: 13", "version: 8"),
        ("sec-websocket-key", "other"),
    ] {
        let head = HANDSHAKE.replace(right, wrong).replace("keep-alive", "close");
        let reply = last_words(&mut sending(&server, &head).await).await;
        assert!(reply.contains(" 400 ") && reply.contains("no WebSocket handshake"), "{reply}");
    }
}
