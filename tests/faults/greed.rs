//! What one guest can cost the others, under the default limits. Only the long form judges memory and waits.

use std::cell::Cell;
use std::fmt::Write;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};

use crate::memory::{among_bots, resident_mib};
use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::{sized, until};

pub(crate) const MB_IN_A_MIB: f64 = 1.048_576;

pub(crate) fn endless_blackjack() -> Value {
    among_bots(json!({"game": "blackjack", "options": {"hands": 500, "chips": 1_000_000}}), 5, 0)
}

/// With the write-ahead log folded in.
fn stored_mb(server: &Server) -> f64 {
    let db = rusqlite::Connection::open(server.folder.path().join("tapete.sqlite")).unwrap();
    let sql = "SELECT page_count * page_size / 1e6 FROM pragma_page_count, pragma_page_size";
    db.query_one(sql, (), |row| row.get(0)).unwrap()
}

/// How long the first move of a new match takes to get the hard bot's answer.
pub(crate) async fn wait_for_a_bot(player: &Client) -> Duration {
    let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "hard"}]);
    let request =
        json!({"setup": {"game": "tictactoe"}, "seats": seats, "practice": true, "bot_delay_ms": 0});
    let (path, started) = (player.create(request).await, Instant::now());
    player.act(&path, json!({"type": "mark", "cell": "b2"})).await;
    player.await_reply(&path, |seen| seen["version"] == 3).await;
    let took = started.elapsed();
    player.post(&format!("{path}/leave"), json!({})).await;
    took
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn a_long_replay_that_nobody_reads() {
    // Only so that the match can be played in one go.
    let mut server = Server::with_settings("limits.player_storage = 100MiB");
    let (host, bystander) = (Client::guest(&server, "Host").await, Client::guest(&server, "Ana").await);
    let mut request = endless_blackjack();
    request["setup"]["options"]["hands"] = json!(sized(50, 500));
    let path = host.create(request).await;
    until("the match", async || host.get(&path).await["status"] == "finished").await;
    let versions = host.get(&path).await["version"].take();

    for (sockets, addresses) in sized([(20, 1), (20, 5)], [(360, 1), (3_600, 100)]) {
        server.restart();
        let (at_start, mut deaf) = (resident_mib(&server), Vec::new());
        let request = format!("GET /api/v1{path}/replay HTTP/1.1\r\nHost: localhost\r\n\r\n").repeat(5);
        for number in 0..sockets {
            let socket = TcpSocket::new_v4().unwrap();
            socket.set_recv_buffer_size(4_096).unwrap();
            socket.bind(format!("127.0.0.{}:0", 2 + number % addresses).parse().unwrap()).unwrap();
            deaf.push(socket.connect(format!("127.0.0.1:{}", server.port()).parse().unwrap()).await.unwrap());
            deaf[number].write_all(request.as_bytes()).await.unwrap();
        }
        let (started, mut peak, mut slowest) = (Instant::now(), at_start, Duration::ZERO);
        while started.elapsed().as_secs() < sized(1, 15) {
            slowest = slowest.max(wait_for_a_bot(&bystander).await);
            peak = peak.max(resident_mib(&server));
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        let (cost, asked_at) = ((peak - at_start) * MB_IN_A_MIB, Instant::now());
        if addresses == 1 {
            bystander.get(&format!("{path}/replay")).await;
            println!("Another address got its page in {:.0?}", asked_at.elapsed());
        }
        println!(
            "A replay of {versions} versions, on {sockets} sockets from {addresses} addresses that read nothing: \
             {cost:.0} MB; a move and a bot's answer took {slowest:.0?} at most"
        );
        assert!(sized(true, cost <= 150.0));
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn twenty_tables_of_bots_at_full_speed() {
    let server = Server::with_settings(sized("limits.player_storage = 1MiB", ""));
    let (host, at_start) = (Client::guest(&server, "Host").await, stored_mb(&server));
    let mut streams = Vec::new();
    for _ in 0..20 {
        let mut request = endless_blackjack();
        request["seats"][0] = json!({"kind": "open"});
        let path = host.create(request).await;
        streams.push((host.events(&format!("{path}/stream")).await, path));
    }
    join_all(streams.iter().map(async |(_, path)| host.post(&format!("{path}/start"), json!({})).await))
        .await;
    let follow = join_all(streams.iter_mut().map(async |(events, _)| while events.next().await.is_some() {}));
    let measure = async {
        let another = json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, {"kind": "open"}]});
        until("the budget", async || {
            host.try_post("/matches", another.clone()).await.unwrap_err()["reason"] == "storage_budget"
        })
        .await;
        let (at_once, seconds) = (stored_mb(&server) - at_start, sized(1, 40));
        tokio::time::sleep(Duration::from_secs(seconds)).await;
        (at_once, (stored_mb(&server) - at_start - at_once) * 3_600.0 / seconds as f64)
    };
    let (at_once, hourly) = tokio::select! {
        figures = measure => figures,
        _ = follow => panic!("the streams have ended"),
    };
    println!(
        "20 tables of bots with no delay, all followed: {at_once:.1} MB at once, and then {hourly:.1} MB an hour"
    );
    assert!(sized(at_once < 1.6, at_once + hourly <= 20.0));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn seventeen_files_of_the_shortest_questions() {
    let server = Server::start();
    let (host, at_start, mut sent) = (Client::guest(&server, "Host").await, stored_mb(&server), 0);
    let files = sized(1, 17);
    for bank in 0..files {
        let mut file = "question,answer,wrong 1\n".to_owned();
        for number in 0..sized(10_000, 50_000_u64) {
            let text = (bank << 32 | number).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 4;
            writeln!(file, "{text:015x},a,b").unwrap();
        }
        sent += file.len();
        answer(host.request(Method::POST, &format!("/banks?name={bank}")).body(file)).await.unwrap();
    }
    let (cost, sent) = (stored_mb(&server) - at_start, sent as f64 / 1e6);
    println!("{files} files of {sent:.1} MB in all take {cost:.1} MB");
    assert!(cost <= 3.0 * sent);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn uploads_that_hang_up_once_they_are_sent() {
    let server = crate::server(&[]);
    let host = Client::guest(&server, "Host").await;
    let rows = (0..4_000).map(|number| format!("{number} {},a,b\n", "what ".repeat(48)));
    let file = format!("question,answer,wrong 1\n{}", String::from_iter(rows));
    answer(host.request(Method::POST, "/banks?dry_run=true").body(file.clone())).await.unwrap();
    let request = format!(
        "POST /api/v1/banks?dry_run=true HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n\
         Content-Length: {}\r\n\r\n{file}",
        host.token.as_ref().unwrap(),
        file.len()
    );
    let (at_start, uploads) = (resident_mib(&server), sized(150, 600));
    let mut peak = at_start;
    for _ in 0..uploads {
        let mut socket = TcpStream::connect(format!("127.0.0.1:{}", server.port())).await.unwrap();
        socket.write_all(request.as_bytes()).await.unwrap();
        // Long enough for a server that is free to take the whole file in.
        tokio::time::sleep(Duration::from_millis(10)).await;
        peak = peak.max(resident_mib(&server));
    }
    let (cost, sent) = ((peak - at_start) * MB_IN_A_MIB, (uploads * file.len()) as f64 / 1e6);
    println!("{uploads} uploads of {sent:.0} MB in all, each hung up on once it was sent: {cost:.0} MB");
    assert!(cost < sent / 2.0);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn fifty_hints_at_once() {
    let server = Server::start();
    let (host, bystander) = (Client::guest(&server, "Host").await, Client::guest(&server, "Ana").await);
    let seats = json!([{"kind": "me"}, {"kind": "open"}]);
    let request = json!({"setup": {"game": "connect_four"}, "seats": seats, "practice": true, "turn_seconds": 0, "bot_delay_ms": 0});
    let path = host.create(request).await;
    bystander.post(&format!("{path}/join"), json!({})).await;
    // Out of the opening book, and far from the end.
    for (player, column) in [&host, &bystander].into_iter().cycle().zip([1, 7, 1, 7, 4, 4, 7, 1, 4, 4]) {
        player.act(&path, json!({"type": "drop", "column": column})).await;
    }
    let (hint, started, answered) = (format!("{path}/hint"), Instant::now(), Cell::new(0));
    host.get(&hint).await;
    let one_hint = started.elapsed();
    let flood = join_all((0..50).map(async |_| {
        loop {
            host.get(&hint).await;
            answered.set(answered.get() + 1);
        }
    }));
    let meanwhile = async {
        until("the first hint", async || answered.get() > 0).await;
        wait_for_a_bot(&bystander).await
    };
    let waited = tokio::select! {
        waited = meanwhile => waited,
        _ = flood => unreachable!("the flood has no end"),
    };
    let after_hanging_up = Instant::now();
    host.get(&hint).await;
    println!(
        "One hint takes {one_hint:.0?}. Amid 50, another's bot answered in {waited:.0?}, with {} of them done. After a \
         hang-up the next hint took {:.0?}",
        answered.get(),
        after_hanging_up.elapsed()
    );
    assert!(sized(true, answered.get() < 25));
}
