//! Gzip for replies and streams, and `permessage-deflate` on the socket.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::DeflateEncoder;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::Server;
use crate::support::client::Client;
use crate::support::wire::*;
use crate::{id_in, mark, pair};

const OFFER: &str = "x-unknown, permessage-deflate; client_max_window_bits";

fn unpacked(gzip: &[u8]) -> String {
    std::io::read_to_string(GzDecoder::new(gzip)).unwrap()
}

fn deflated(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes.as_ref()).and_then(|()| encoder.flush()).unwrap();
    encoder.get_ref().strip_suffix(&[0, 0, 0xff, 0xff]).unwrap().to_vec()
}

#[tokio::test]
async fn a_large_reply_is_compressed_for_whoever_takes_gzip() {
    let server = Server::start();
    let client = Client::spectator(&server).without_gzip();
    let get = async |path: &str, codings: &str| {
        let reply = client.page(path).header("accept-encoding", codings).send().await.unwrap();
        (reply.headers().contains_key("content-encoding"), reply.bytes().await.unwrap())
    };
    for path in ["/api/v1/games", "/openapi.yaml"] {
        let ((is_packed, packed), (_, plain)) =
            (get(path, "br, GZIP;q=0.5").await, get(path, "identity").await);
        assert!(is_packed && packed.len() < plain.len() / 2);
        assert_eq!(unpacked(&packed).as_bytes(), plain);
        assert_eq!(get(path, "gzip; q=0").await, (false, plain));
    }
    assert!(!get("/api/v1/server", "gzip").await.0);
}

#[tokio::test]
async fn a_stream_of_patches_is_one_whole_gzip_file() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({})).await;
    let ben = ben.without_gzip();
    let open = async |query| {
        let request = ben.request(Method::GET, &format!("{path}/stream{query}"));
        request.header("accept-encoding", "gzip").send().await.unwrap()
    };
    assert!(!open("").await.headers().contains_key("content-encoding"));
    let mut stream = open("?patches=true").await;
    let mut bytes = stream.chunk().await.unwrap().unwrap().to_vec();
    ana.act(&path, mark("a1")).await;
    // All of an event can be read as soon as it has come.
    let readable = |bytes: &[u8]| {
        let mut text = Vec::new();
        _ = GzDecoder::new(bytes).read_to_end(&mut text);
        String::from_utf8(text).unwrap()
    };
    while !readable(&bytes).ends_with("]}\n\n") {
        bytes.extend(stream.chunk().await.unwrap().unwrap());
    }
    // That ends the stream, and the checksum comes.
    ben.post("/me/delete", json!({})).await;
    bytes.extend(stream.bytes().await.unwrap());
    assert!(unpacked(&bytes).contains("\n\nid: 3\nevent: patch\ndata: {\"match\":"));
}

#[tokio::test]
async fn a_socket_compresses_only_on_terms_that_both_can_keep() {
    let server = Server::start();
    let (_, _, path) = pair(&server, json!({})).await;
    let mut seen = Vec::<Value>::new();
    for (offer, kind) in
        [(OFFER, TEXT | COMPRESSED), ("permessage-deflate; server_max_window_bits=10", TEXT), ("", TEXT)]
    {
        let mut wire = Wire::offering(&server, offer, &[]).await;
        assert_eq!(wire.head.contains("permessage-deflate"), kind != TEXT);
        wire.say(json!({"type": "watch", "match": id_in(&path)})).await;
        let frame = wire.next().await;
        assert_eq!(frame.0, kind);
        seen.push(json_in(frame)["match"]["table"].take());
    }
    assert!(seen[0].is_object() && seen[0] == seen[1] && seen[1] == seen[2]);
}

#[tokio::test]
async fn a_clients_compressed_frames_are_read_however_they_are_cut() {
    let server = Server::start();
    let ping = |number: u32| format!(r#"{{"type": "ping", {} "ref": {number}}}"#, " ".repeat(300));
    let packed = deflated(ping(3));
    let frames = [
        frame(TEXT | COMPRESSED, deflated(ping(1))),
        frame(TEXT, ping(2)),
        frame(TEXT_BEGINS | COMPRESSED, &packed[..5]),
        frame(PONG, [TEXT | COMPRESSED; 3]),
        frame(TEXT_ENDS, &packed[5..]),
        frame(BINARY | COMPRESSED, deflated(ping(4))),
        frame(BINARY, ping(5)),
        frame(TEXT | COMPRESSED, deflated(ping(6))),
    ]
    .concat();
    for cut in [0, 1, 30, frames.len()] {
        let mut wire = Wire::offering(&server, OFFER, &frames[..cut]).await;
        for piece in frames[cut..].chunks(3) {
            wire.send(piece).await;
        }
        for number in [Some(1), Some(2), Some(3), None, None, Some(6)] {
            let reply = wire.next_json().await;
            assert_eq!((reply["ref"].as_u64(), reply["type"] == "done"), (number, number.is_some()));
        }
    }
}

#[tokio::test]
async fn a_frame_that_unpacks_to_too_much_or_to_no_text_ends_the_socket() {
    let server = Server::start();
    let bad = [
        (OFFER, deflated(vec![b' '; 1 << 20]), 1009),
        (OFFER, deflated([0xff]), 1007),
        (OFFER, vec![0xff; 9], 1007),
    ];
    for (offer, payload, code) in bad.into_iter().chain([("", deflated("{}"), 1002)]) {
        let mut wire = Wire::offering(&server, offer, &frame(TEXT | COMPRESSED, payload)).await;
        assert_eq!(wire.next().await, (CLOSE, u16::to_be_bytes(code).to_vec()));
    }
}
