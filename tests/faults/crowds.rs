//! What a crowded table costs. Only the long form judges the figures.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::scripts::usage;
use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::support::wire::{Wire, json_in};
use crate::{server, sized};

const AS_A_BROWSER: &str = "permessage-deflate";
const ANSWERING: Duration = Duration::from_secs(4);

async fn watching(server: &Server, client: &Client, path: &str, extensions: &str) -> (Wire, Value) {
    let mut wire = Wire::offering(server, extensions, &[]).await;
    if let Some(token) = &client.token {
        wire.say(json!({"type": "hello", "token": token})).await;
    }
    wire.say(json!({"type": "watch", "match": path.trim_start_matches("/matches/"), "patches": true})).await;
    let seen = wire.next_json().await["match"].take();
    wire.received = 0;
    (wire, seen)
}

/// Seven in ten answer rightly. It counts from the first answer until the next question is on every screen.
async fn one_question(seats: usize, extensions: &'static str) -> (usize, usize, Duration) {
    let server = server(&[]);
    let host = Client::guest(&server, "Host").await;
    let sums = String::from_iter((1..4).map(|n| format!("What is {n} times {n}?,{},10,11,12\n", n * n)));
    let sheet = format!("Question,Answer,Wrong 1,Wrong 2,Wrong 3\n{sums}");
    let bank = answer(host.request(Method::POST, "/banks").body(sheet)).await.unwrap()["bank"]["id"].take();
    let setup = json!({"game": "trivia", "options": {"bank": bank, "questions": 3}});
    let open = vec![json!({"kind": "open"}); seats];
    let path = host.create(json!({"setup": setup, "seats": open, "turn_seconds": 120})).await;
    let mut pupils = Vec::new();
    for number in 0..seats {
        pupils.push(Client::guest(&server, &format!("Pupil {number}")).await.without_gzip());
        pupils[number].post(&format!("{path}/join"), json!({})).await;
    }
    let mut screens = Vec::new();
    for pupil in &pupils {
        screens.push(watching(&server, pupil, &path, extensions).await);
    }
    let first = screens[0].1["version"].as_u64().unwrap();
    let (mut answers, mut readers, started) = (Vec::new(), Vec::new(), Instant::now());
    for (number, (pupil, (mut wire, seen))) in pupils.into_iter().zip(screens).enumerate() {
        let options = seen["table"]["view"]["question"]["options"].as_array().unwrap();
        let is_right = |option: &Value| option.as_str().unwrap().len() == 1;
        let right = options.iter().position(is_right).unwrap();
        let pick = if number % 10 < 7 { right } else { (right + number % 10 - 6) % 4 };
        let body = json!({"prompt": seen["prompt"]["id"], "move": seen["prompt"]["choices"][pick]});
        let mut request = pupil.request(Method::POST, &format!("{path}/moves")).json(&body);
        if !extensions.is_empty() {
            request = request.header("accept-encoding", "gzip");
        }
        // 37 has no factor in common with the sizes, so seats answer out of their order.
        let due = started + ANSWERING * (number * 37 % seats) as u32 / seats as u32;
        answers.push(tokio::spawn(async move {
            tokio::time::sleep_until(due.into()).await;
            let sent = Instant::now();
            (sent, request.send().await.unwrap().error_for_status().unwrap().bytes().await.unwrap().len())
        }));
        // Frames are unpacked afterwards, so that reading does not hold up the measuring.
        readers.push(tokio::spawn(async move {
            let mut frames = Vec::new();
            while let Ok(frame) = tokio::time::timeout_at((started + 3 * ANSWERING).into(), wire.next()).await
            {
                frames.push((Instant::now(), frame));
            }
            (wire.received, frames)
        }));
    }
    let mut answers = Vec::from_iter(join_all(answers).await.into_iter().map(Result::unwrap));
    answers.sort();
    let (mut received, mut lag) = (0, Duration::ZERO);
    for (bytes, frames) in join_all(readers).await.into_iter().map(Result::unwrap) {
        let shown =
            Vec::from_iter(frames.into_iter().map(|(at, it)| (at, json_in(it)["version"].as_u64().unwrap())));
        assert!(sized(true, shown.last().unwrap().1 > first + seats as u64), "the next question never came");
        for ((sent, _), version) in answers.iter().zip(first + 1..) {
            lag = lag.max(shown.iter().find(|it| it.1 >= version).unwrap().0 - *sent);
        }
        received += bytes;
    }
    (received, answers.iter().map(|it| it.1).sum(), lag)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn a_class_answers_a_question() {
    for &(seats, most_bytes) in sized(&[(14, 0)][..], &[(40, 500_000), (200, 5_000_000)]) {
        for &extensions in sized(&[AS_A_BROWSER][..], &[AS_A_BROWSER, ""]) {
            let (streamed, replied, lag) = one_question(seats, extensions).await;
            let how = if extensions.is_empty() { "uncompressed" } else { "compressed" };
            println!(
                "{seats} seats, {how}: {streamed} bytes of patches and {replied} of replies to moves; \
                 every screen has each answer within {lag:.0?}"
            );
            let is_within = streamed + replied <= most_bytes && lag <= Duration::from_millis(300);
            assert!(sized(true, is_within || extensions.is_empty()));
        }
    }
}

/// Plays Pucherín, whose matches are long. Gives each move's time.
async fn play(server: &Server, spectators: usize, moves: usize, pause: Duration) -> (Vec<Duration>, usize) {
    let ana = Client::guest(server, "Ana").await.keeping_connections();
    let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Ben"}]);
    let request = json!({"setup": {"game": "pucherin"}, "seats": seats, "best_of": 7, "practice": true, "bot_delay_ms": 0});
    let path = ana.create(request).await;
    let (stop, stopped) = tokio::sync::watch::channel(());
    let mut readers = Vec::new();
    for _ in 0..spectators {
        let (mut wire, _) = watching(server, &Client::spectator(server), &path, AS_A_BROWSER).await;
        let mut stopped = stopped.clone();
        readers.push(tokio::spawn(async move {
            tokio::select! {
                _ = stopped.changed() => {}
                () = async { loop { wire.next().await; } } => {}
            }
            wire.received
        }));
    }
    let (mut seen, mut times) = (ana.get(&path).await, Vec::new());
    while times.len() < moves && seen["status"] == "playing" {
        tokio::time::sleep(pause).await;
        if seen["prompt"].is_null() {
            seen = ana.get(&path).await;
            continue;
        }
        let (body, sent) =
            (json!({"prompt": seen["prompt"]["id"], "move": seen["prompt"]["choices"][0]}), Instant::now());
        seen = ana.post(&format!("{path}/moves"), body).await;
        times.push(sent.elapsed());
    }
    drop(stop);
    times.sort();
    (times, join_all(readers).await.into_iter().map(Result::unwrap).sum())
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn spectators_of_a_fast_table_hold_up_no_other() {
    let (server, (spectators, moves)) = (server(&[]), sized((14, 10), (500, 150)));
    let median = |times: &[Duration]| times[times.len() / 2];
    let (alone, _) = play(&server, 0, moves, Duration::from_millis(10)).await;
    let (before, started) = (usage(&[server.process.id()]).0, Instant::now());
    let ((fast, bytes), (beside, _)) = tokio::join!(
        play(&server, spectators, moves, Duration::from_millis(10)),
        play(&server, 0, moves, Duration::from_millis(15))
    );
    println!(
        "{spectators} spectators of {} moves: {bytes} bytes and {:.2?} of CPU in {:.1?}; a move at another table takes \
         {:.1?}, against {:.1?} alone",
        fast.len(),
        usage(&[server.process.id()]).0 - before,
        started.elapsed(),
        median(&beside),
        median(&alone),
    );
    assert!(bytes > 0 && sized(true, median(&beside) < 3 * median(&alone)));
}
