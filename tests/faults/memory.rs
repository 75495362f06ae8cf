//! Memory over many matches, and with readers that never read. Only the long form judges the sizes.

use std::process::Command;
use std::time::Instant;

use futures_util::SinkExt;
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::Message;

use crate::support::Server;
use crate::support::client::{Client, Socket};
use crate::{server, sized, until};

const SAMPLES: usize = 10;

pub(crate) fn resident_mib(server: &Server) -> f64 {
    let ps =
        Command::new("ps").args(["-o", "rss=", "-p", &server.process.id().to_string()]).output().unwrap();
    String::from_utf8(ps.stdout).unwrap().trim().parse::<f64>().unwrap() / 1024.0
}

/// The first half is for caches and the allocator to fill. After it, only noise is allowed.
fn assert_flat(samples: &[f64]) {
    let peak = |samples: &[f64]| samples.iter().copied().fold(0.0, f64::max);
    let (early, late) = samples.split_at(samples.len() / 2);
    assert!(sized(true, peak(late) <= peak(early) * 1.1 + 4.0), "memory grows: {samples:.0?} MiB");
}

pub(crate) async fn gauge(client: &Client, name: &str) -> usize {
    let metrics = client.page("/metrics").send().await.unwrap().text().await.unwrap();
    metrics.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap()
}

pub(crate) fn among_bots(setup: Value, seats: usize, delay_ms: u32) -> Value {
    let seats = vec![json!({"kind": "bot", "level": "easy"}); seats];
    json!({"setup": setup, "seats": seats, "practice": true, "bot_delay_ms": delay_ms})
}

async fn host_matches((host, mut socket): (Client, Socket), count: usize) -> (Client, Socket) {
    let request = among_bots(json!({"game": "tictactoe"}), 2, 0);
    for _ in 0..count {
        let id = host.post("/matches", request.clone()).await["id"].take();
        socket.send(json!({"type": "watch", "match": id})).await;
        while socket.next().await["match"]["status"] != "finished" {}
        socket.send(json!({"type": "unwatch", "match": id})).await;
    }
    (host, socket)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn finished_matches_leave_nothing_behind() {
    let (server, matches, started) = (server(&[]), sized(200, 100_000), Instant::now());
    let connect = async |_| {
        let host = Client::guest(&server, "Host").await.keeping_connections();
        let socket = host.socket().await;
        (host, socket)
    };
    let mut hosts = join_all((0..sized(4, 50)).map(connect)).await;
    let (at_start, each, mut samples) = (resident_mib(&server), matches / SAMPLES / hosts.len(), Vec::new());
    for _ in 0..SAMPLES {
        let tasks = hosts.into_iter().map(|host| tokio::spawn(host_matches(host, each)));
        hosts = join_all(tasks).await.into_iter().map(Result::unwrap).collect();
        samples.push(resident_mib(&server));
    }
    let (took, client) = (started.elapsed(), &hosts[0].0);
    until("matches to leave memory", async || gauge(client, "tapete_matches_in_memory").await == 0).await;
    println!(
        "{matches} matches in {took:.0?}: {at_start:.0} MiB at the start, and {samples:.0?} after each tenth"
    );
    assert_flat(&samples);
}

/// Asks for a match by stream or by socket, with so small a buffer that the server is soon held up.
async fn deaf_reader(server: &Server, id: &str, by_socket: bool) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4_096).unwrap();
    let mut stream = socket.connect(format!("127.0.0.1:{}", server.port()).parse().unwrap()).await.unwrap();
    if by_socket {
        let url = format!("{}/api/v1/socket", server.url.replace("http", "ws"));
        let (mut socket, _) = tokio_tungstenite::client_async(url, &mut stream).await.unwrap();
        socket.send(Message::text(json!({"type": "watch", "match": id}).to_string())).await.unwrap();
    } else {
        let request = format!("GET /api/v1/matches/{id}/stream HTTP/1.1\r\nHost: localhost\r\n\r\n");
        stream.write_all(request.as_bytes()).await.unwrap();
    }
    stream
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn readers_that_never_read_cost_no_queue() {
    // The server would otherwise drop them, and there would be nothing to measure.
    let server = Server::with_settings("limits.rate = off\nlimits.send_time = 1h");
    let (readers, versions) = (sized(40, 1_000), sized(300, 3_000));
    let host = Client::guest(&server, "Host").await;
    let setup = json!({"game": "blackjack", "options": {"hands": 500, "chips": 1_000_000}});
    let mut request = among_bots(setup, 5, 0);
    request["seats"][0] = json!({"kind": "open"});
    let path = host.create(request).await;
    let (id, at_start) = (path.trim_start_matches("/matches/"), resident_mib(&server));
    let mut streams = Vec::new();
    for number in 0..readers {
        streams.push(deaf_reader(&server, id, number % 2 == 0).await);
    }
    until("the readers", async || gauge(&host, "tapete_clients").await == readers).await;

    let mut samples = Vec::new();
    host.post(&format!("{path}/start"), json!({})).await;
    for tenth in 1..=SAMPLES {
        let goal = (versions * tenth / SAMPLES) as u64;
        host.await_reply(&path, |seen| seen["version"].as_u64().unwrap() >= goal).await;
        samples.push(resident_mib(&server));
    }
    assert_eq!(gauge(&host, "tapete_clients").await, readers);
    let view_bytes = host.get(&path).await.to_string().len();
    println!(
        "{readers} readers that never read, over {versions} views of about {view_bytes} bytes: {at_start:.0} MiB \
         before they came, and {samples:.0?} after each tenth"
    );
    assert_flat(&samples);
}
